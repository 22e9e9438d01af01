package workbench

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/riposte-sim/riposte/sim/bx"
)

// scannerMarks returns the quoted characters in the source of the engine's scanner, so
// that one which is added there is tried here.
func scannerMarks(t *testing.T) (marks []string) {
	t.Helper()
	for _, name := range []string{"scan.go", "markdown.go"} {
		source, err := os.ReadFile("../../../../sim/keys/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, literal := range regexp.MustCompile(`'(\\u....|\\.|.)'`).FindAll(source, -1) {
			if mark, err := strconv.Unquote(string(literal)); err == nil {
				marks = append(marks, mark)
			}
		}
	}
	if !slices.Contains(marks, "«") {
		t.Fatalf("the scanner has moved: found only %q", marks)
	}
	return slices.Compact(slices.Sorted(slices.Values(marks)))
}

// sideTexts returns sides that bx can read, typed in all the ways that it allows.
func sideTexts(t *testing.T) []string {
	t.Helper()
	texts := []string{
		"HP = 4, Armor_Class=5; shield",
		`shield name='Al | hp=2' hp=2d6ro<=2 + 1 weapon=two handed sword|hit-points=3 slow=no`,
		"name=shield weapon=1d4 / 1d4 hp=6d6=6",
		`name=“Bo” hp=1 on-hit=poison silver`,
		"hit\u2011points=4 wea\u00adpon=sword", // as a typesetter leaves them
		ghoul + " hp=3 | AC 5 (mail and shield), HD 1, D 1-6; 120' (40') shield",
		"hp=1 | Orc\n===\n| AC | HD |\n|---|---|\n| 6 | 1 |\nAC 6, HD 1, D 1-4",
	}
	for _, ending := range []string{"only hit by magic", "bite magic", "Special: magic", "Treasure: 200 sp, magic", "MV 30' shield magic"} {
		texts = append(texts, "AC 5, HD 1, D 1-6, "+ending)
	}
	marks := scannerMarks(t)
	var tries []string
	for _, mark := range append(marks, "\t", "\n", "\u0085", "\u00a0") {
		tries = append(tries, mark+"shield"+mark+"hp=3"+mark+"magic", "ac"+mark+"="+mark+"5 hp"+mark+"="+mark+"3")
		for _, closer := range marks {
			tries = append(tries, "hp=2 name="+mark+"Al|hp=3 "+closer+closer+" magic"+closer+" shield")
		}
	}
	return append(texts, slices.DeleteFunc(tries, func(text string) bool {
		_, err := bx.System().ParseSide(text)
		return err != nil
	})...)
}

// editEach makes each edit in every member of each text. An edit with no value writes
// again what the key's control shows, if anything.
const editEach = `import("./static/sidetext.js").then((m) => {
	const [infos, texts, edits] = JSON.parse(%s);
	const shown = (member, key) => m.readMember(member, infos).pairs.findLast((pair) => pair.key === key)?.value ?? "";
	const edit = (text, [key, value]) => m.joinMembers(m.splitMembers(text).map((member) => m.withKey(member, infos, key, value || shown(member, key))));
	return JSON.stringify(texts.map((text) => edits.map((one) => edit(text, one))));
})`

// A control must show and change the key that the engine reads, and nothing else.
func TestBrowserFindsTheKeysThatTheEngineReads(t *testing.T) {
	p := openTab(t, "system=boxing")
	system, texts := bx.System(), sideTexts(t)
	edits := [][2]string{{"hp", "7"}, {"weapon", "1d8 + 1"}, {"shield", "no"}, {"magic", "no"}, {"name"}, {"hp"}, {"weapon"}, {"magic"}}
	input, _ := json.Marshal([]any{system.Keys(), texts, edits})
	var edited [][]string
	if err := json.Unmarshal([]byte(p.eval(editEach, string(input))), &edited); err != nil {
		t.Fatal(err)
	}
	for i, text := range texts {
		for j, edit := range edits {
			want, err := system.Parse(text, "hp=1")
			if err == nil && edit[1] != "" {
				want, err = want.With("a."+edit[0], edit[1])
			}
			if err != nil {
				t.Fatalf("%q: %v", text, err)
			}
			got, err := system.Parse(edited[i][j], "hp=1")
			if err != nil || got.String() != want.String() {
				t.Errorf("%q with %s became %q, which is %s, %v; want %s", text, edit, edited[i][j], got, err, want)
			}
		}
	}
}
