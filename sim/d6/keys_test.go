package d6_test

import (
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
)

var spellings = map[string]string{
	"skill=5d+0 armour=+1D weapon=Str+2d":          "skill=5D armor=1D weapon=STR+2D",
	"skill=4d6 + 2 weapon=STR + 1D + 1 dodge=3D":   "skill=4D+2 dodge=3D weapon=STR+1D+1",
	"skill=3D+2+1D+1 parry=6D−1D armor=2":          "skill=5D parry=5D armor=2",
	"weapon=strength+2 offhand=STR":                "weapon=STR+2 offhand=STR",
	"weapon=Blaster Pistol, ambidextrous":          "weapon=blaster-pistol ambidextrous",
	"weapon=4D+1 ranged difficulty=0":              "weapon=4D+1 ranged difficulty=0",
	"offhand=knife actions=3 pair=3, 1 react=FULL": "offhand=knife actions=3 pair=1,3 react=full",
	"dodge=none armor=0 pair=None offhand=none":    "offhand=none pair=none",
}

func TestSpellings(t *testing.T) {
	for typed, want := range spellings {
		duel, err := d6.System().From(parse(t, typed, ""))
		if err != nil || duel.Side(0).String() != want {
			t.Errorf("%s reads as %v (%v), want %s", typed, duel, err, want)
		}
	}
}

func FuzzFighterReadsBack(f *testing.F) {
	for typed := range spellings {
		f.Add(typed)
	}
	system := d6.System()
	f.Fuzz(func(t *testing.T, typed string) {
		duel, err := system.Parse(typed, "")
		if err != nil {
			return
		}
		printed := duel.Side(0).String()
		again, err := system.Parse(printed, "")
		if err != nil || again.Side(0).String() != printed {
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
	duel, err := d6.System().Parse("weapon=STR+1D offhand=knife pair=1", "weapon=blaster-pistol offhand=3D pair=none react=none")
	if err != nil {
		t.Fatal(err)
	}
	source, err := duel.Go()
	for _, want := range []string{
		"d6.StrengthPlus(dice.Code{Dice: 1", "OffHand: d6.Knife, Pair: d6.OnActions(1)",
		"d6.BlasterPistol, OffHand: d6.Damage(dice.Code{Dice: 3", "Pair: d6.NoPairs, React: d6.NoReaction",
	} {
		if !strings.Contains(source.Expr, want) {
			t.Errorf("%s (%v) lacks %s", source.Expr, err, want)
		}
	}
}

func TestABareCodeIsSaidToBeMelee(t *testing.T) {
	for sides, want := range map[[2]string]bool{
		{"weapon=4D", "dodge=4D"}:                        true,
		{"weapon=4D", "parry=4D"}:                        true,
		{"weapon=4D dodge=4D", "skill=3D"}:               false, // the foe does not react
		{"weapon=4D ranged", "dodge=4D"}:                 false,
		{"weapon=4D offhand=blaster-pistol", "dodge=4D"}: false,
		{"weapon=blaster-pistol", "dodge=4D"}:            false,
		{"weapon=STR+1D", "dodge=4D"}:                    false,
	} {
		d, err := d6.System().Parse(sides[0], sides[1])
		if notes := d.Notes(); err != nil || strings.Contains(strings.Join(notes, ""), "weapon=4D is a melee weapon") != want || (len(notes) > 0) != want {
			t.Errorf("%q: got %q, %v", sides, notes, err)
		}
	}
}

func TestTypedRefusals(t *testing.T) {
	for typed, want := range map[string]string{
		"skill=0D":                            "at least one die",
		"strength=3":                          "at least one die",
		"weapon=4":                            "at least one die",
		"dodge=31D":                           "limit is 30D",
		"skill=3d8":                           "six-sided",
		"armor=-1":                            "dice or pips to add",
		"weapon=STR-1D":                       "as in STR+2D",
		"weapon=vibroblad":                    "did you mean vibroblade?",
		"actions=0":                           "1 to 20",
		"moves=2":                             "moves=2 is more than actions=1",
		"offhand=knife pair=2":                "beyond actions=1",
		"offhand=knife pair=0":                "actions from 1",
		"pair=1":                              "needs a second weapon",
		"weapon=none offhand=knife":           "weapon=none",
		"weapon=blaster-pistol offhand=knife": "two ranged weapons",
		"weapon=vibroblade offhand=blaster-pistol":    "two ranged weapons",
		"weapon=blaster-rifle offhand=4D":             "cannot be paired",
		"weapon=blaster-pistol offhand=blaster-rifle": "cannot be paired",
	} {
		duel, err := d6.System().Parse(typed, "")
		if err == nil {
			_, err = duel.Fight()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want one with %q", typed, err, want)
		}
	}
}

func TestStructRefusals(t *testing.T) {
	for key, duel := range map[string]d6.Duel{
		"skill":      {A: d6.Fighter{Skill: dice.Code{Dice: -1}}},
		"perception": {B: d6.Fighter{Perception: dice.Code{Pips: 2}}},
		"armor":      {A: d6.Fighter{Armor: dice.Code{Dice: -1, Pips: 1}}},
		"weapon":     {A: d6.Fighter{Weapon: d6.Damage(dice.Code{})}},
		"offhand":    {A: d6.Fighter{OffHand: d6.StrengthPlus(dice.Code{Dice: -5})}},
		"pair":       {A: d6.Fighter{OffHand: d6.Knife, Pair: d6.OnActions(0, 1)}},
		"react":      {A: d6.Fighter{React: 3}},
		"wild":       {Rules: d6.Rules{Wild: 3}},
	} {
		if _, err := duel.Fight(); err == nil || !strings.Contains(err.Error(), key+" cannot be") {
			t.Errorf("the error is %v, want one about %s", err, key)
		}
	}
}
