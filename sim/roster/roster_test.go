package roster_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"

	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/roster"
)

const plain = "name,hp,ac,shield,weapon\nÉowyn,10,-1,yes,1d8\nRed Orc,5,7,,2d4\n"

var plainEntrants = []string{"name=Éowyn hp=10 ac=-1 shield weapon=1d8", `name="Red Orc" hp=5 ac=7 weapon=2d4`}

func encode(e encoding.Encoding, text string) string {
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return encoded
}

func swap(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(plain) }

// savings all list the same two entrants.
var savings = map[string]string{
	"plain":           plain,
	"semicolons":      swap(",", ";"),
	"tabs":            swap(",", "\t"),
	"CRLF":            swap("\n", "\r\n"),
	"CR":              swap("\n", "\r"),
	"no last line":    strings.TrimSpace(plain),
	"UTF-8 mark":      "\ufeff" + plain,
	"UTF-16LE":        encode(utf.UTF16(utf.LittleEndian, utf.UseBOM), swap(",", "\t", "\n", "\r\n")),
	"UTF-16BE":        encode(utf.UTF16(utf.BigEndian, utf.UseBOM), plain),
	"unmarked LE":     encode(utf.UTF16(utf.LittleEndian, utf.IgnoreBOM), plain),
	"unmarked BE":     encode(utf.UTF16(utf.BigEndian, utf.IgnoreBOM), plain),
	"Windows-1252":    encode(charmap.Windows1252, swap("-1", "–1")),
	"split accent":    swap("É", "E\u0301"),
	"sep line":        "sep=;\n" + swap(",", ";"),
	"code fence":      "```csv\n" + plain + "```\n",
	"title":           "Level, by name, of our foes\n\n" + swap(",", ";"),
	"title is a key":  "Name,,,,\n,,,,\n" + plain,
	"empty rows":      swap("\n", "\n\n,,,,\n \n"),
	"empty columns":   "," + swap("\n", ",,\n,"),
	"repeated heads":  swap("Red", "name,hp,ac,shield,weapon\nRed"),
	"case":            swap("name", "NAME", "hp", "Hit Points", "1d8", "1D8", "yes", "YES"),
	"spaces":          swap(",", " ,\u00a0", "Red Orc", `  "Red  Orc" `),
	"wrapped":         swap("Red Orc", "\"Red\nOrc\"", "hp", "\"hit\npoints\""),
	"x for a flag":    swap("yes", "x", ",,", ",-,"),
	"TRUE for a flag": swap("yes", "TRUE", ",,", ",FALSE,"),
	"in German":       swap("yes", "WAHR", ",,", ";FALSCH;", "10", "10,00", ",", ";"),
	"decimals":        swap("10", "10.0", "-1", "−1.00"),
	"exponents":       swap("10", "1.0E+01", "-1", "-1e+00"),
	"Markdown":        "# Foes\n\n| Name | HP | AC | Shield | Weapon |\n|:--|--:|--:|:-:|---|\n| **Éowyn** | 10 | -1 | x | `1d8` |\n| Red Orc | 5 | 7 | | 2d4 |\n",
	"aligned":         "name     hp  ac  shield  weapon\nÉowyn    10  -1  yes     1d8\nRed Orc   5   7  -       2d4\n",
	"single spaces":   swap(",,", " - ", ",", " ", "Red Orc", `"Red Orc"`),
	"guarded ranges":  swap("1d8", "'1-8", "2d4", `"=""2-8"""`),
}

func read(t *testing.T, text string, system *keys.System) (entrants, warnings []string) {
	t.Helper()
	r, err := roster.Read(strings.NewReader(text), system)
	if err != nil {
		t.Fatal(err)
	}
	for _, entrant := range r.Entrants {
		entrants = append(entrants, entrant.String())
	}
	return entrants, r.Warnings
}

func TestHoweverItWasSaved(t *testing.T) {
	for name, text := range savings {
		t.Run(name, func(t *testing.T) {
			if got, warnings := read(t, text, bx.System()); !slices.Equal(got, plainEntrants) || len(warnings) > 0 {
				t.Errorf("read %q, with warnings %q", got, warnings)
			}
		})
	}
}

func TestCellsMeanWhatKeysDo(t *testing.T) {
	for _, c := range []struct {
		system       *keys.System
		sheet, typed string
	}{
		{bx.System(), "hp\n7", "hp=7"},
		{bx.System(), "name,hp\n8-Jan,2-8", "name=8-Jan hp=2d4"},
		{bx.System(), "name,hp\n'=A1,3", `name="=A1" hp=3`},
		{bx.System(), "name,hp\n'Tis,3", `name="'Tis" hp=3`},
		{bx.System(), "name,hp\n\"Red\" Orc,3", `name='"Red" Orc' hp=3`},
		{bx.System(), "hp,ac,weapon,offhand,twice\n9,0,1-10,1-4,-2/-4", "hp=9 ac=0 weapon=1d10 offhand=1d4 twice=-2/-4"},
		{d20.System(), "hp;weapon;offhand;routine\n9;1d8/19/x2/medium;dagger;1,0", "hp=9 weapon=1d8/19/x2/medium offhand=dagger routine=1,0"},
		{d6.System(), "Skill\tArmour\tWeapon\n5d+1\t+1D\tSTR+2D", "skill=5D+1 armor=1D weapon=STR+2D"},
	} {
		want, err := c.system.ParseSide(c.typed)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := read(t, c.sheet, c.system); !slices.Equal(got, []string{want.String()}) {
			t.Errorf("%q is read as %q, want %v", c.sheet, got, want)
		}
	}
}

func TestWhatIsIgnoredIsNamed(t *testing.T) {
	_, got := read(t, "Author,me\nhp,HD,,shiled,weapon\n5,big,old,x,1/8\n,a note\nTotal,,,1\n", bx.System())
	want := []string{
		"row 1 is ignored: it is above the heads in row 2",
		`column B is ignored: "HD" is not a key of bx`,
		"column C is ignored: it has no head",
		`column D is ignored: "shiled" is not a key of bx; did you mean shield?`,
		`row 3, column E: weapon "1/8" is read as it stands, but may be a range that the spreadsheet turned into a date`,
		"row 4 is ignored: it has nothing under a key",
		`row 5 is ignored: "Total" is taken for a summary of other rows`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("warnings are\n%s", strings.Join(got, "\n"))
	}
}

func checkRefused(t *testing.T, text, want string) {
	t.Helper()
	if _, err := roster.Read(strings.NewReader(text), bx.System()); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.60q gives error %v, want %q", text, err, want)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                  "empty",
		"Orc,5\n":                              "no row of column heads",
		"hp  ac  thac0\n5      19":             "row 2 has fewer cells",
		"name,hp\n":                            "nobody is listed",
		"PK\x03\x04":                           "workbook",
		"\x89PNG\r\n\x1a\n\x00 and so on":      "not text",
		"hp,ac,Hit points\n1,2,3":              "row 1, column C: hp is also the head of column A",
		"name,hp\nOrc, red,5":                  "row 2, column C: the row has more cells",
		"name,hp\n\"Orc,5\nElf,4":              "row 2, column A: a quote",
		"name,hp\nOrc,":                        "row 2, column B: hp",
		"name,hp\n\x1b[2J,5":                   "row 2, column A: name",
		"hp,ac\n5,7.5":                         "row 2, column B: ac",
		"hp,ac\n5,#N/A":                        "row 2, column B: ac",
		"hp\n1.000":                            "row 2, column A: hp",
		"hp,shield\n5,maybe":                   "row 2, column B: shield",
		"hp,shield,offhand\n5,x,dagger":        "row 2",
		"Foes\n\nname,hp\n\"A\nB\",1\n\nC,few": "row 6, column B: hp",
		strings.Repeat(",", 27) + "hp\n" + strings.Repeat(",", 27) + "0": "row 2, column AB: hp",

		"hp\n" + strings.Repeat("5\n", 2001):       "limit of 2,000 entrants",
		"hp" + strings.Repeat(",a", 200):           "limit of 200 columns",
		"hp,notes\n5," + strings.Repeat("a", 70e3): "row 2: over the limit",
		plain + strings.Repeat("\n", 1<<20):        "the file is over the limit",
	} {
		checkRefused(t, text, want)
	}
}

func TestRangesTurnedIntoDates(t *testing.T) {
	for _, date := range []string{
		"8-Jan", "Jan-08", "08. Jan", "12-févr.", "8-Jan-26", "January 8, 2026", "1/8/2026", "1/8/26", "08.01.2026",
		"2026-01-08", "2026-01-08 00:00:00", "08-01", "46030", "1月8日",
	} {
		checkRefused(t, "hp;weapon\n5;"+date, `row 2, column B: weapon "`+date+`" is a date`)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range savings {
		f.Add(text)
	}
	for _, text := range bestiaries {
		f.Add(text)
	}
	systems := []*keys.System{bx.System(), d20.System(), d6.System()}
	f.Fuzz(func(t *testing.T, text string) {
		for _, system := range systems {
			r, err := roster.Read(strings.NewReader(text), system)
			if err != nil {
				r = &roster.Roster{Warnings: []string{err.Error()}}
			}
			for _, message := range r.Warnings {
				if strings.ContainsFunc(message, unicode.IsControl) {
					t.Fatalf("%q has a control code", message)
				}
			}
			for _, entrant := range r.Entrants {
				if back, err := system.ParseSide(entrant.String()); err != nil || back.String() != entrant.String() {
					t.Fatalf("%v reads back as %v (%v)", entrant, back, err)
				}
			}
		}
	})
}
