package textout

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/riposte-sim/riposte/plots"
)

func TestLine(t *testing.T) {
	for text, want := range map[string]string{
		"Orc ½ 鬼":       "Orc ½ 鬼",
		"\x1b[2Jred\a":  `\x1b[2Jred\a`,
		"two\r\nlines":  "two  lines",
		"\u009b31m":     `\u009b31m`,
		"\u202eevil":    `\u202eevil`,
		"latin-1 \x9b!": `latin-1 \ufffd!`,
	} {
		if got := Line(text); got != want {
			t.Errorf("Line(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestJSONMeansTheSame(t *testing.T) {
	const text = "a\x7f\u009b\u202e\x1bé"
	encoded, err := json.Marshal(text)
	if err != nil {
		t.Fatal(err)
	}
	var back string
	safe := JSON(encoded)
	if err := json.Unmarshal(safe, &back); err != nil || back != text || Line(string(safe)) != string(safe) {
		t.Errorf("%q reads back as %q, %v", safe, back, err)
	}
}

func TestCommandReadsBackInAShell(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no shell")
	}
	words := []string{"plain", "", "a b", "it's", `"x"`, "$HOME", "`id`", "a|b", "*", "~", "#", "1d6!", "=x", "a\\b", "½", "{a,b}"}
	out, err := exec.Command("sh", "-c", `printf '%s\n' `+Command(words...)).Output()
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(words, strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")); diff != "" {
		t.Error(diff)
	}
}

func TestCSVHasNoFormula(t *testing.T) {
	table := plots.Table{Headers: []string{"=name"}}
	for _, text := range []string{"=1+1", " @SUM(A1)", "\t+cmd", "-2/-4", "-2", "+1.5", "a=b", `say "x", y`} {
		table.Rows = append(table.Rows, []plots.Entry{{Text: text}})
	}
	for _, x := range []float64{-0.25, 1e12, 3e-9} {
		table.Rows = append(table.Rows, []plots.Entry{{Text: "rounded", Number: x, IsNumber: true}})
	}
	got, err := CSV(table)
	if err != nil {
		t.Fatal(err)
	}
	const want = "'=name\n'=1+1\n' @SUM(A1)\n' +cmd\n'-2/-4\n-2\n+1.5\na=b\n\"say \"\"x\"\", y\"\n-0.25\n1000000000000\n3e-09\n"
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Error(diff)
	}
}

func TestPage(t *testing.T) {
	var p Page
	p.Gap()
	p.Terms([]Term{{"A", strings.Repeat("word ", 19) + "end"}, {"Rules", "none"}})
	p.Gap()
	p.Gap()
	p.Table(plots.Table{Headers: []string{"Who", "Score"}, Rows: [][]plots.Entry{
		{{Text: "鬼鬼"}, {Text: "5%", IsNumber: true}},
		{{Text: "\x1b"}, {}},
	}})
	want := "  A      " + strings.Repeat("word ", 17) + `word
         word end
  Rules  none

  Who   Score
  ────  ─────
  鬼鬼     5%
  \x1b
`
	if diff := cmp.Diff(want, string(p.Bytes())); diff != "" {
		t.Error(diff)
	}
}
