package d20_test

import (
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/dice"
)

var spellings = map[string]string{
	"HP=9 Weapon=Short Sword":                      "hp=9 weapon=short-sword",
	"hp=9 ac=0 flat=0 bab=+0 bonus=0 unarmed=0":    "hp=9 ac=0 flat=0 bab=0 bonus=0 unarmed=0",
	"hp=9 weapon=1d8/19–20/×2/Medium":              "hp=9 weapon=longsword",
	"hp=9 weapon=1d8 + 1 / 19-20 / x3 str=−1":      "hp=9 str=-1 weapon=1d8+1/19/x3",
	"hp=9 weapon=1d10/19-20 x3/two-handed":         "hp=9 weapon=1d10/19/x3/two-handed",
	"hp=9 weapon=1d10/3-20":                        "hp=9 weapon=1d10/3/x2",
	"hp=9 weapon=1d10/x3":                          "hp=9 weapon=1d10/20/x3",
	"hp=9 weapon=2d4/18/x2/large/two-handed":       "hp=9 weapon=2d4/18/x2/large/two-handed",
	"hp=9 weapon=1d3":                              "hp=9 weapon=1d3",
	"hp=9 hands=3 offhand=dagger, 1d6/small, ac=5": "hp=9 ac=5 hands=3 offhand=dagger,1d6/20/x2/small",
	"hp=9 hands=3 offhand=best(1d4,1d6),unarmed":   "hp=9 hands=3 offhand=best(1d4,1d6),unarmed",
	"hp=9 offhand=dagger routine=1, 0":             "hp=9 offhand=dagger routine=1,0",
	"hp=2d8 size=LARGE routine=Best extra=2d6":     "hp=2d8 size=large routine=best extra=2d6",
}

func TestSpellings(t *testing.T) {
	for typed, want := range spellings {
		duel, err := d20.System().From(parse(t, typed, "hp=1"))
		if err != nil || duel.Side(0).String() != want {
			t.Errorf("%s reads as %v (%v), want %s", typed, duel, err, want)
		}
	}
}

func FuzzFighterReadsBack(f *testing.F) {
	for typed := range spellings {
		f.Add(typed)
	}
	system := d20.System()
	f.Fuzz(func(t *testing.T, typed string) {
		duel, err := system.Parse(typed, "hp=1")
		if err != nil {
			return
		}
		again, err := system.Parse(duel.Side(0).String(), "hp=1")
		if err != nil || again.String() != duel.String() {
			t.Fatalf("%v reads back as %v (%v)", duel, again, err)
		}
		if fight, err := duel.Fight(); err == nil {
			if _, err := fight.Plan(); err != nil {
				t.Errorf("%v is accepted, but: %v", duel, err)
			}
		}
	})
}

func TestGoSource(t *testing.T) {
	duel, err := d20.System().Parse("hp=9 ac=0 size=large weapon=1d8/19/x3/huge/two-handed routine=best", "hp=9 offhand=short-sword routine=1,0")
	if err != nil {
		t.Fatal(err)
	}
	source, err := duel.Go()
	for _, want := range []string{
		"AC: new(0), Size: d20.Large", "Routine: d20.BestRoutine", "[]d20.Weapon{d20.ShortSword}, Routine: d20.Using(1, 0)",
		`d20.Weapon{Damage: dice.Of("1d8"), Threat: 19, Multiplier: 3, Size: d20.Huge, TwoHanded: true}`,
	} {
		if !strings.Contains(source.Expr, want) {
			t.Errorf("%s (%v) lacks %s", source.Expr, err, want)
		}
	}
}

func TestTypedRefusals(t *testing.T) {
	for typed, want := range map[string]string{
		"hp=9 weapon=1d8 x3":                          "write 1d8/20/x3",
		"hp=9 weapon=1d8/3":                           "write 1d8/20/x3",
		"ac=12":                                       "hp is required",
		"hp=0":                                        "hp=0 is out of range",
		"hp=9 weapon=greatsword offhand=dagger":       "take 3 hands",
		"hp=9 weapon=greatsword hands=1":              "take 2 hands",
		"hp=9 offhand=unarmed,unarmed unarmed=2":      "take 3 hands",
		"hp=9 hands=33":                               "1 to 32",
		"hp=9 bonus=1":                                "bonus=1 needs",
		"hp=9 offhand=unarmed,unarmed bonus=2":        "of which 1 count",
		"hp=9 offhand=dagger routine=0,0":             "routine uses 0 of the off-hand",
		"hp=9 offhand=dagger routine=0,2":             "routine uses weapon 2",
		"hp=9 offhand=dagger routine=0,1,0":           "it gives 3, and this fighter makes 2",
		"hp=9 routine=bset":                           "did you mean best?",
		"hp=9 routine=-1":                             "weapon number",
		"hp=9 weapon=none offhand=dagger":             "weapon=none",
		"hp=9 offhand=dagger,none":                    "leave none out",
		"hp=9 weapon=longswrod":                       "did you mean longsword?",
		"hp=9 weapon=1d8/21":                          "threat from 1 to 20",
		"hp=9 weapon=1d8/18-19":                       "threat from 1 to 20",
		"hp=9 weapon=1d8/19/2":                        "each at most once",
		"hp=9 weapon=1d8/x0":                          "multiplier from x1",
		"hp=9 weapon=1d8/lrage":                       "did you mean large?",
		"hp=9 weapon=600d2":                           "deals too much",
		"hp=9 offhand=1" + strings.Repeat(",1d4", 31): "limit is 31 weapons",
	} {
		duel, err := d20.System().Parse(typed, "hp=1")
		if err == nil {
			_, err = duel.Fight()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want one with %q", typed, err, want)
		}
	}
}

func TestStructRefusals(t *testing.T) {
	claw := d20.Unarmed
	claw.Damage = dice.D(1, 6)
	for want, f := range map[string]d20.Fighter{
		"size cannot":    {Size: 10},
		"bab cannot":     {BAB: new(-1)},
		"routine cannot": {Routine: d20.Using(-1)},
		"weapon cannot":  {Weapon: d20.Weapon{Threat: 19}},
		"offhand cannot": {OffHand: []d20.Weapon{{Damage: dice.D(1, 6), Size: -1}}},
		"extra cannot":   {Extra: dice.Of("1d")},
		"changed copy":   {Weapon: claw},
		"is no weapon":   {OffHand: []d20.Weapon{d20.None}},
		"threat from":    {Weapon: d20.Weapon{Damage: dice.D(1, 6), Threat: 30}},
	} {
		f.HP = dice.Number(1)
		if _, err := f.Attacks(f); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one with %q", err, want)
		}
	}
}

func TestAnAbilityScoreForAModifierGetsAWarning(t *testing.T) {
	side, err := d20.System().ParseSide("hp=9 str=17")
	if w := side.Warnings(); err != nil || len(w) != 1 || !strings.Contains(w[0], "write str=3") {
		t.Errorf("got %q, %v", w, err)
	}
}
