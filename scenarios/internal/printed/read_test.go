package printed_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/riposte-sim/riposte/scenarios/internal/printed"
)

// axis varies a key that takes whole numbers, in a system whose keys are thac0, ac and hp.
func axis(key string, values ...string) printed.Axis {
	return printed.Axis{
		Path: "a." + key, Values: values,
		Takes: func(value string) bool {
			_, err := strconv.Atoi(value)
			return err == nil
		},
		Names: func(words string) (this, other bool) {
			words = strings.ToLower(words)
			return words == key, words != key && (words == "thac0" || words == "ac" || words == "hp")
		},
	}
}

// summary writes a grid on one line.
func summary(g *printed.Grid) string {
	text := fmt.Sprint(g.Rows.Values, g.Columns.Values)
	for _, row := range g.Figures {
		for _, f := range row {
			if f == nil {
				text += " -"
			} else {
				text += " " + f.Text
			}
		}
	}
	return text
}

const (
	plain      = "THAC0,9,8,-1\n19,2.475,2.25,0.2\n17,1.250,-,-3\n14,4,5,6\n"
	understood = "[19 17 14] [9 8 -1] 2.475 2.25 0.2 1.250 - -3 4 5 6"
)

func swap(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(plain) }

var savings = map[string]string{
	"plain":            plain,
	"tabs":             swap(",", "\t"),
	"decimal commas":   swap(",", ";", ".", ","),
	"quoted commas":    "THAC0,9,8,-1\n19,\"2,475\",\"2,25\",\"0,2\"\n17,\"1,250\",,-3\n14,4,5,6\n",
	"spaces":           swap(",", " "),
	"spaces, commas":   swap(",", " ", ".", ","),
	"aligned":          "       AC 9  AC 8  AC -1\n19    2.475  2.25    0.2\n17    1.250     –     −3\n14  4  5  6\n",
	"spaced words":     "Damage by AC\nAC 9 AC 8 AC -1\nTHAC0 19 2.475 2.25 0.2\nTHAC0 17 1.250 - -3\nTHAC0 14 4 5 6\n",
	"Markdown":         "## Table 3\n\n| THAC0 | 9 | 8 | −1 |\n|--|--:|--:|--:|\n| **19** | 2.475 | 2.25 | 0.2 |\n| **17** | 1.250 | | −3 |\n| 14 | 4 | 5 | 6 |\n",
	"code fence":       "~~~\n" + swap(",", "  ") + "~~~",
	"no corner":        swap("THAC0,", "", ",", "\t"),
	"empty corner":     swap("THAC0", ""),
	"another corner":   swap("THAC0", "ETW0"),
	"numbered corner":  swap("THAC0", "Table 1"),
	"labelled heads":   swap("9,8,-1", "AC9,AC 8 [11],Plate +3 (AC -1)", "19,", "THAC0: 19,"),
	"decimal heads":    swap("19,", "19.0,", ",8,", ",8.00,"),
	"exponent heads":   swap("19,", "1.9E+01,", "14,", "1.4E+01,"),
	"title":            "Damage, by armour,,\n,,,\n,Armour class,,\n" + plain,
	"title with digit": "Table 3; 2026\n\n" + plain,
	"margins":          "," + swap("\n", ",,\n,"),
	"repeated heads":   swap("17,", "THAC0,9,8,-1\n17,"),
	"label column":     swap("THAC0", "Level,THAC0", "19,", "1,19,", "17,", "4,17,", "14,", "7,14,"),
	"footnote mark":    swap("2.25", "2.25*"),
	"UTF-16":           "\xff\xfe" + strings.Join(strings.Split(swap("\n", "\r\n"), ""), "\x00") + "\x00",
}

func TestHoweverItWasSaved(t *testing.T) {
	for name, text := range savings {
		g, err := printed.Read(text, axis("thac0"), axis("ac"), false)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if summary(g) != understood || g.Warnings != nil {
			t.Errorf("%s is read as %s, with warnings %q", name, summary(g), g.Warnings)
		}
		g, err = printed.Read(text, axis("thac0", "19", "17", "14"), axis("ac", "9", "8", "-1"), false)
		if name == "repeated heads" {
			continue
		}
		if err != nil {
			t.Errorf("%s, with values listed: %v", name, err)
		} else if summary(g) != understood || g.Warnings != nil {
			t.Errorf("%s, with values listed, is read as %s, with warnings %q", name, summary(g), g.Warnings)
		}
	}
}

func TestLabels(t *testing.T) {
	const text = "\t\tChance to hit\nTier\tTHAC0\tMail\t\tPlate\n1-3\t19\t35%\t30%\t25%\t20%\n4-6\t17\t45 %\t40%\t35%\t30%\n"
	for _, rows := range []printed.Axis{axis("thac0"), axis("thac0", "19", "17")} {
		for _, text := range []string{text, strings.ReplaceAll(text, "\t", " "), strings.ReplaceAll(text, "\t", ",")} {
			g, err := printed.Read(text, rows, axis("ac", "5", "4", "3", "2"), true)
			if err != nil {
				t.Errorf("%q: %v", text, err)
			} else if summary(g) != "[19 17] [5 4 3 2] 35% 30% 25% 20% 45% 40% 35% 30%" || g.Warnings != nil {
				t.Errorf("%q is read as %s, with warnings %q", text, summary(g), g.Warnings)
			}
		}
	}
}

func TestFigures(t *testing.T) {
	for _, c := range []struct {
		cells   string
		chances bool
		want    float64 // of the first
	}{
		{"1,250;0,5", false, 1.25},
		{"1,250;0.5", false, 1250},
		{"1,250;1,250,000", false, 1250},
		{"1.250;2,5", false, 1250},
		{"1.250;2.500", false, 1.25},
		{"1.250,5;1", false, 1250.5},
		{"1\u00a0250,500;1", false, 1250.5},
		{"0,250;1", false, 0.25},
		{"+.5;1", false, 0.5},
		{"2,475E-01;1", false, 0.2475},
		{"12,5 %;1%", true, 0.125},
		{"55;50", true, 0.55},
		{"55;50", false, 55},
		{"50;55%", true, 0.5},
		{"1;0.5", true, 1},
	} {
		g, err := printed.Read(";9;8\n19;"+c.cells, axis("thac0"), axis("ac"), c.chances)
		if err != nil {
			t.Errorf("%s: %v", c.cells, err)
		} else if got := g.Figures[0][0].Value; math.Abs(got-c.want) > 1e-12 {
			t.Errorf("%s begins with %v, want %v", c.cells, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"\n":                                        "empty",
		"Just words\n":                              "no rows of figures",
		";9;8\n19;1,250;2,500":                      `row 2, column B: "1,250" may be 1250 or 1.250`,
		";9;8;7\n19;0.5;0,5;1.250":                  `row 2, column D: "1.250" may be`,
		";9;8\n19;55%;0.5":                          "row 2, column C: \"0.5\" has no % sign, and other figures do: write 0.5% or 50%",
		swap("2.25", "<1"):                          `row 2, column C: "<1" is not a figure`,
		swap("2.25", "#REF!"):                       `row 2, column C: "#REF!" is not a figure`,
		swap("2.25", "2,25"):                        "row 2, column E: the row has more cells",
		swap(",8,", ",Plate,"):                      `row 1, column C: the head "Plate" is not a value of a.ac`,
		swap("9,8,-1", "Mail,Plate,Magic"):          "list the values in order",
		swap("9,8,-1", "Mail 1,Mail 2,Hat 1"):       "are not alike",
		swap("17,", "4-6,"):                         `row 3, column A: the head "4-6"`,
		swap("19,", "1-3,"):                         `row 2, column A: the head "1-3"`,
		swap("17,", ","):                            "row 3, column A: the head is empty",
		swap("THAC0,9,8,-1\n", ""):                  "head",
		"19,55,50\n17,65,60\n14,80,75":              "no row of heads",
		swap(",-,", ",", ",", " "):                  "row 3 has fewer cells",
		",THAC0 19,THAC0 17\nAC 9,5%,6%":            "right way round",
		"A,B,9,8\n1,19,5%,6%":                       "column A or B",
		swap("2.25", `"2.25`):                       "row 2, column C: a quote",
		"x,1,2\n" + strings.Repeat("1,2,3\n", 5001): "limit of 10,000 cells",
	} {
		if g, err := printed.Read(text, axis("thac0"), axis("ac"), true); err == nil {
			t.Errorf("%.60q is read as %.60s, want %q", text, summary(g), want)
		} else if !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gives error %v, want %q", text, err, want)
		}
	}
}

func TestWhatIsIgnoredIsNamed(t *testing.T) {
	rows, columns := axis("thac0"), axis("ac")
	for _, c := range []struct {
		text          string
		rows, columns printed.Axis
		want          string
	}{
		{plain + "Average,1,2,3\n", rows, columns, "row 5 is ignored"},
		{plain + "* From page 3\n", rows, columns, "row 5 is ignored"},
		{swap(",", " ") + "From page 3\n", rows, columns, "row 5 is ignored"},
		{swap("-1\n", "-1,Notes\n", "0.2", "0.2,weak"), rows, columns, "column E is ignored"},
		{swap("-1\n", "-1,Mean\n", "0.2", "0.2,1.5"), rows, columns, "column E is ignored"},
		{swap("9,8,-1", "RK 9,RK 8,RK -1"), rows, columns, `"RK 9" is read as a.ac=9`},
		{swap("THAC0", "HP"), rows, columns, `"HP" stands above`},
		{plain, axis("thac0", "17", "14"), columns, "row 2 is ignored"},
		{plain, rows, axis("ac", "8", "-1"), "column B is ignored"},
		{plain, rows, axis("ac", "-1", "8", "9"), "in other places"},
	} {
		if g, err := printed.Read(c.text, c.rows, c.columns, false); err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if len(g.Warnings) != 1 || !strings.Contains(g.Warnings[0], c.want) {
			t.Errorf("%q has warnings %q, want %q", c.text, g.Warnings, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range savings {
		f.Add(text, uint8(0), uint8(0))
		f.Add(text, uint8(3), uint8(2))
	}
	values := []string{"1", "2", "3"}
	f.Fuzz(func(t *testing.T, text string, rows, columns uint8) {
		listed := func(n uint8) []string { return append([]string(nil), values[:n%4]...) }
		g, err := printed.Read(text, axis("thac0", listed(rows)...), axis("ac", listed(columns)...), rows > 100)
		if err != nil {
			g = &printed.Grid{Warnings: []string{err.Error()}}
		}
		if strings.ContainsFunc(strings.Join(g.Warnings, ""), unicode.IsControl) || len(g.Figures) != len(g.Rows.Values) {
			t.Fatalf("got %+v", g)
		}
		for _, row := range g.Figures {
			for _, f := range row {
				if len(row) != len(g.Columns.Values) || f != nil && (math.IsInf(f.Value, 0) || math.IsNaN(f.Value)) {
					t.Fatalf("got %s", summary(g))
				}
			}
		}
	})
}
