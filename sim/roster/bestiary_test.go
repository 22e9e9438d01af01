package roster_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/roster"
)

var monsters = []string{
	`name="Mire cat" hp=2d8+1 thac0=17 ac=6 weapon=1d3/1d3/1d6`,
	`name=Gnat hp=1d4 thac0=19 ac=7 weapon=1d2 on-hit=poison`,
}

const (
	catLine  = "AC 6 [13], HD 2+1, Att 2 × claw (1d3), 1 × bite (1d6)"
	gnatLine = "AC 7; HD ½; #AT 1; D 1-2 + poison"
)

// bestiaries all list the same two monsters.
var bestiaries = map[string]string{
	"own columns":       "Monster,AC,HD,Attacks,Damage,Move,XP\nMire cat,6 [13],2+1,2 claws/1 bite,1-3/1-3/1-6,120' (40'),25\nGnat,7 [12],½,1 sting,1d2 + poison,30',6\n",
	"long heads":        "Name\tArmour Class\tHit Dice\t#AT\nMire cat\t6\t2+1\t2 × claw (1d3), 1 × bite (1d6)\nGnat\t7\t1/2\tsting (1d2 + poison)\n",
	"an answer":         "Monster;AAC;HD;Damage\nMire cat;13;2+1;1d3/1d3/1d6\nGnat;12;1 to 3 hp=1d4 thac0=19;1d2 + poison\n",
	"a column of lines": "Stat line\n\"Mire cat: " + catLine + "\"\n\"Gnat: " + gnatLine + "\"\n",
	"names and lines":   "Monster,Stats\nMire cat,\"" + catLine + "\"\nGnat," + gnatLine + "\n",
	"bare lines":        "Mire cat: " + catLine + "\n\nGnat: " + gnatLine + "\n",
	"lines and a head":  "Stat line\nMire cat: " + catLine + "\nGnat: " + gnatLine + "\n",
	"no heads":          "Mire cat,\"" + catLine + "\"\nGnat,\"" + gnatLine + "\"\n",
}

func TestBestiaries(t *testing.T) {
	for name, text := range bestiaries {
		got, warnings := read(t, text, bx.System())
		if !slices.Equal(got, monsters) || len(warnings) != 1 || !strings.Contains(warnings[0], "taken to kill") {
			t.Errorf("%s: got %q, with warnings %q", name, got, warnings)
		}
	}
}

func TestKeysBesideABestiarysColumns(t *testing.T) {
	for text, want := range map[string]string{
		"Monster,HD,AC,Damage,Count,Slow\nSlug,1,8,1d4,1d3,x": "name=Slug hp=1d8 thac0=19 ac=8 weapon=1d4 slow count=1d3",
		"Monster,HD,HP,AC,Damage\nSlug,2,7,10,1d4":            "name=Slug hp=7 thac0=18 ac=10 weapon=1d4",
		"Stats,AC\n\"AC 5, HD 1, D 1-4\",3":                   "hp=1d8 thac0=19 ac=3 weapon=1d4",
	} {
		if got, _ := read(t, text, bx.System()); !slices.Equal(got, []string{want}) {
			t.Errorf("%q is read as %q, want %s", text, got, want)
		}
	}
}

func TestBadRowsAreRefusedOrSkipped(t *testing.T) {
	const text = "Monster,AC,HD,Damage\nA,5,1*,1d4\nB,5,3 to 5,1d4\nC,15,1,1d4\nD,5,1-Jan,1d4\nE,5,1*,1d6\nF,5,1*,1d8\n"
	_, err := roster.Read(strings.NewReader(text), bx.System())
	if _, ofRow := errors.AsType[roster.RowError](err); !ofRow || !strings.Contains(err.Error(), "row 3: hit dice") {
		t.Errorf("without skipping: got %v", err)
	}
	r, err := roster.ReadSkipping(strings.NewReader(text), bx.System())
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"rows 2, 6-7: hit dice", "skipped row 3: hit dice", "skipped row 4, column B: AC 15", "skipped row 5, column C", "rows read: 3; skipped: 3"}
	if len(r.Entrants) != 3 || len(r.Entrants[2].LeftOut()) != 1 || !slices.EqualFunc(r.Warnings, want, strings.HasPrefix) {
		t.Errorf("got %v, with warnings\n%s", r.Entrants, strings.Join(r.Warnings, "\n"))
	}
	if _, err := roster.ReadSkipping(strings.NewReader("AC,HD\n15,1\n"), bx.System()); err == nil || !strings.Contains(err.Error(), "no row can be read") {
		t.Errorf("with only bad rows: got %v", err)
	}
}
