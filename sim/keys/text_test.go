package keys_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

func TestTypedText(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "",
		"HP=10, Armour=0; MOUNTED":      "hp=10 armor=0 mounted",
		"hp = 10 ,,\n\trank =+3":        "hp=10 rank=3",
		"hp=1d8 + 1 armor=− 1":          "hp=1d8+1 armor=-1",
		"hp=1d8 -1 mounted":             "hp=1d8-1 mounted",
		"hp=1d6 × 10\u00a0mounted":      "hp=1d6x10 mounted",
		"hp=4d6 kh3":                    "hp=4d6kh3",
		"pay=010":                       "pay=10",
		"mounted=no hp=1":               "hp=1",
		"mounted=TRUE":                  "mounted",
		"mood=Very Angry hp=1":          "hp=1 mood=very-angry",
		"gear=lance,lance,hp=1":         "hp=1 gear=lance,lance",
		"gear=lance, war horn, mounted": "mounted gear=lance,war-horn",
		"gear=lance, rank rank=2":       "rank=2 gear=lance,rank",
		`gear="lance , lance"`:          "gear=lance,lance",
		"name=Zoë–½ hp=1":               "name=Zoë–½ hp=1",
		"name=O'Neil|name='a | b'":      `name=O'Neil | name="a | b"`,
		"name=“Red Orc”":                `name="Red Orc"`,
		`name="Al ""Big"" Orc"`:         `name="Al ""Big"" Orc"`,
		"name=mounted":                  "name=mounted",
		"name=- mounted":                "name=- mounted",
		"count=3 hp=1|target=Random":    "hp=1 count=3 | target=random",
	} {
		side, err := system.ParseSide(text)
		if err != nil || side.String() != want {
			t.Errorf("%q: got %q, %v, want %q", text, side, err, want)
		}
	}
}

func TestBadTextNamesItsPlaceAndTheWayOut(t *testing.T) {
	for _, c := range []struct {
		text   string
		member int
		key    string
		says   string
	}{
		{"hp=1 | armr=1", 1, "", `side B, member 2: unknown key "armr": did you mean armor?`},
		{"xyzzy=1", 0, "", "the keys are name, hp, "},
		{"gear=lance, monted", 0, "", "did you mean mounted?"},
		{"lance", 0, "", "did you mean gear=lance?"},
		{"armor=1 Armour=1", 0, "armor", "armor is given twice"},
		{"mounted mounted=no", 0, "mounted", "given twice"},
		{"rank=1 pay=1", 0, "pay", "rank and pay cannot both be given"},
		{"rank=10", 0, "rank", `rank cannot be "10": give a whole number from 0 to 9`},
		{"rank=1.5", 0, "rank", "whole number"},
		{"rank=99999999999999999999", 0, "rank", "whole number"},
		{"pay=1,000", 0, "pay", `"1,000"`},
		{"hp=1 0", 0, "", `unknown key "0"`},
		{"hp= rank=1", 0, "hp", "hp needs a value"},
		{"hp", 0, "hp", "hp needs a value"},
		{"=1", 0, "", "unknown key"},
		{"mood=sad", 0, "mood", "give calm or very-angry"},
		{"mood=clam", 0, "mood", "did you mean calm?"},
		{"mounted=maybe", 0, "mounted", "give yes or no"},
		{"name=Red Orc", 0, "name", "in quotes"},
		{`name="Red Orc`, 0, "name", "not closed"},
		{"name=\"a\x1b[2J\"", 0, "name", `"a\x1b[2J": leave out`},
		{"name=a\u202eb", 0, "name", "control characters"},
		{"name=\xff", 0, "name", "UTF-8"},
		{"name=" + strings.Repeat("é", keys.MaxName+1), 0, "name", "limit is 60"},
		{"count=101", 0, "count", "1 to 100"},
		{"hp=1 | ", 1, "", "no keys"},
		{strings.Repeat("hp=1|", 100) + "hp=1", 0, "", "limit is 1 to 100"},
		{strings.Repeat(" ", keys.MaxText+1), 0, "", "limit"},
	} {
		_, err := system.Parse("hp=1", c.text)
		says(t, err, c.says)
		if got, ok := errors.AsType[*keys.Error](err); !ok || *got.Side != sim.B || got.Member != c.member || got.Key != c.key || got.Rule {
			t.Errorf("%.40q: got %#v, want side B, member %d, key %q", c.text, got, c.member, c.key)
		}
	}
}

func TestRules(t *testing.T) {
	duel := parse(t, "hp=1", "hp=2", "Last_Rally", "light=Night, mud=yes")
	want := []string{"tourney", "hp=1", "hp=2", "--rule", "mud=on", "--rule", "light=night", "--rule", "last-rally=on"}
	if !slices.Equal(duel.Args(), want) {
		t.Errorf("got %q, want %q", duel.Args(), want)
	}
	if got := duel.Matchup().(Joust).Rules; !got.Mud || !got.Night || len(got.House) != 1 || got.House[0].Name != rally.Name {
		t.Errorf("got %+v", got)
	}
	for want, rules := range map[string][]string{
		"give day or night":   {"light=dusk"},
		"give off or on":      {"feint=often"},
		"did you mean feint?": {"fient=on"},
		"mud is given twice":  {"mud=on", "mud=off"},
	} {
		_, err := system.Parse("hp=1", "hp=1", rules...)
		says(t, err, want)
		if got, ok := errors.AsType[*keys.Error](err); !ok || !got.Rule || got.Side != nil {
			t.Errorf("%q: got %#v", rules, got)
		}
	}
}

func TestPairsAsARosterGivesThem(t *testing.T) {
	side, err := system.Side(
		[]keys.Pair{{Key: " NAME ", Value: " Sir Kay "}, {Key: "Armour", Value: "3.00"}, {Key: "mounted", Value: "x"}, {Key: "rank", Value: ""}, {Key: "pay", Value: "5"}},
		[]keys.Pair{{Key: "name", Value: "Bors"}, {Key: "mounted", Value: "FALSE"}, {Key: "hp", Value: " 2 "}},
	)
	if want := `name="Sir Kay" armor=3 pay=5 mounted | name=Bors hp=2`; err != nil || side.String() != want {
		t.Fatalf("got %q, %v, want %q", side, err, want)
	}
	if again, err := system.Side(side.Members()...); err != nil || again.String() != side.String() {
		t.Errorf("its own pairs give %q, %v", again, err)
	}
	if got := side.Name(); got != "Sir Kay and Bors" {
		t.Errorf("the name is %q", got)
	}
	if err := side.Check(); !errors.Is(err, keys.ErrMissing) {
		t.Errorf("with no hp, Check gives %v", err)
	}
}

func TestEveryShortAwkwardNameReadsBack(t *testing.T) {
	awkward := strings.Split(`a "'“”«=|,;\+(`+"\u00a0\u200b", "")
	for _, first := range awkward {
		for _, second := range awkward {
			for _, third := range awkward {
				name := strings.TrimSpace(first + second + third)
				side, err := system.Side([]keys.Pair{{Key: "name", Value: name}, {Key: "mounted", Value: "yes"}})
				if err != nil {
					t.Fatal(err)
				}
				again, err := system.ParseSide(side.String())
				if err != nil || again.String() != side.String() || again.Name() != name {
					t.Fatalf("%q reads back as %q, %v", side, again, err)
				}
			}
		}
	}
}
