package sheet_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/riposte-sim/riposte/sim/sheet"
)

var splits = []struct {
	text, delimiter string
	want            []string // each cell that has text, after its place
}{
	{"a,\"b,\n c\"\n\n,d", ",", []string{"row 1, column A: a", "row 1, column B: b, c", "row 3, column B: d"}},
	{"sep=:\n1,5:2", ":", []string{"row 1, column A: 1,5", "row 1, column B: 2"}},
	{"| | **a** |\n|:-|-:|\n| b\\|c | _1_ |", "|", []string{"row 1, column B: a", "row 3, column A: b|c", "row 3, column B: 1"}},
	{"a | b\n--- | ---\n- | 2", "|", []string{"row 1, column A: a", "row 1, column B: b", "row 3, column A: -", "row 3, column B: 2"}},
	{"| a |\n| - |\n| - |", "|", []string{"row 1, column A: a", "row 3, column A: -"}},
	{"  AC 9   AC 8\n", "  ", []string{"row 1, column A: AC 9", "row 1, column B: AC 8"}},
	{"AC\u00a09 \t8", " ", []string{"row 1, column A: AC 9", "row 1, column B: 8"}},
}

func TestSplit(t *testing.T) {
	for _, c := range splits {
		readings, err := sheet.Split(c.text)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, r := range readings {
			for _, row := range r.Rows {
				for i, cell := range row.Cells {
					if r.Delimiter == c.delimiter && cell != "" {
						got = append(got, row.Place(i)+": "+cell)
					}
				}
			}
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%q: %s", c.text, diff)
		}
	}
}

func FuzzSplit(f *testing.F) {
	for _, c := range splits {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, file string) {
		text, err := sheet.ReadText(strings.NewReader(file))
		if err != nil {
			return
		}
		readings, _ := sheet.Split(text) // an empty file has none
		for _, r := range readings {
			last := 0
			for _, row := range r.Rows {
				all := strings.Join(row.Cells, "")
				if row.Number <= last || row.Width < len(row.Cells) || all == "" || !utf8.ValidString(all) || strings.ContainsAny(all, "\n\t\x00") {
					t.Fatalf("after row %d, %q gives %#v", last, r.Delimiter, row)
				}
				last = row.Number
			}
		}
	})
}
