package d20_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/d20"
)

// Each line, with its base attack bonus, Strength and size, is as the 3.5 System
// Reference Document prints it.
func TestNaturalAttacksComeToThePrintedLine(t *testing.T) {
	for _, c := range []struct {
		name, parts, line string
		bonuses           []int
	}{
		{"troll", "bab=4 str=6 size=large natural='2 claws 1d6 and bite 1d6'", "2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)", []int{9, 9, 4}},
		{"ape", "bab=3 str=5 size=large natural='2 claws (1d6), bite (1d6)'", "2 claws +7 melee (1d6+5) and bite +2 melee (1d6+2)", []int{7, 7, 2}},
		{"minotaur", "bab=6 str=4 size=large weapon=3d6/x3/two-handed natural='gore 1d8'", "Greataxe +9/+4 melee (3d6+6/×3) and gore +4 melee (1d8+2)", []int{9, 4, 4}},
		{"gargoyle", "bab=4 str=2 multiattack=on natural='2 claws 1d4, bite 1d6, gore 1d6'", "2 claws +6 melee (1d4+2) and bite +4 melee (1d6+1) and gore +4 melee (1d6+1)", []int{6, 6, 4, 4}},
		{"boar", "bab=2 str=2 natural=1d8", "Gore +4 melee (1d8+3)", []int{4}},
		{"rhinoceros", "bab=6 str=8 size=large natural='gore 2d6'", "Gore +13 melee (2d6+12)", []int{13}},
		// Weapon Finesse puts Dexterity +2 in place of Strength -4.
		{"cat", "bab=0 str=-4 hit=6 size=tiny natural='2 claws 1d2 and bite 1d3'", "2 claws +4 melee (1d2–4) and bite –1 melee (1d3–4)", []int{4, 4, -1}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var damage [2]float64
			for i, text := range []string{"hp=9 " + c.parts, "hp=9 full-attack='" + c.line + "'"} {
				attacks, err := fighter(t, text).Attacks(fighter(t, "hp=9"))
				var bonuses []int
				for _, a := range attacks {
					bonuses = append(bonuses, a.Bonus)
				}
				if err != nil || !slices.Equal(bonuses, c.bonuses) {
					t.Errorf("%s attacks at %v (%v), want %v", text, bonuses, err, c.bonuses)
				}
				damage[i] = firstRoundDamage(t, text)
			}
			near(t, "mean damage", damage[0], damage[1])
		})
	}
}

func firstRoundDamage(t *testing.T, text string) float64 {
	t.Helper()
	job := engine.Job{Matchup: parse(t, text, "hp=9 ac=20 weapon=none"), Settings: engine.Settings{Method: engine.Exact}, FirstRound: true}
	return runJob(t, job).FirstRound.Exact.A.Damage
}

func TestTraitsCountNaturalAttacks(t *testing.T) {
	// Against AC 20 a claw hits on 11 and the bite on 16. One hit in twenty is doubled.
	const troll, plain = "hp=9 full-attack='2 claws +9 (1d6+6) and bite +4 (1d6+3)' ", 1.05 * (2*0.5*9.5 + 0.25*6.5)
	near(t, "damage", firstRoundDamage(t, troll), plain)
	near(t, "damage with rend", firstRoundDamage(t, troll+"rend=2d6+9"), plain+0.5*0.5*16)
	near(t, "damage with a bite's venom", firstRoundDamage(t, troll+"on-hit=none/none/10 dc=11"), plain+0.25*0.5*10)
}

func TestListedAttacksAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"natural='2 claws +9 (1d6+6)'":                       "full-attack instead",
		"natural=claws":                                      "name and dice",
		"natural='0 claws 1d6'":                              "from 1 to 32",
		"natural='20 arms 1d6, 20 legs 1d6'":                 "limit is 32",
		"natural=1d6 multiattack=on":                         "does nothing",
		"natural=1d6,1d6 on-hit=none/none/poison":            "on-hit",
		"full-attack='bite +4 (1d6 plus poison)'":            "on-hit",
		"full-attack='bite +4 (1d6) or sling +2 (1d4)'":      "choice",
		"full-attack='sting +4 melee touch (1d6)'":           "touch attacks",
		"full-attack='bite (1d6)'":                           "a bonus",
		"full-attack='bite +4 (1d6) claw +2 (1d4)'":          "full-attack",
		"full-attack='bite +4 (1d6)' str=2":                  "final",
		"full-attack='bite +4 (1d6)' weapon=longsword":       "final",
		"full-attack='bite +4 (1d6); claw +2 melee (1d4+1)'": "full-attack",
	} {
		duel, err := d20.System().Parse("hp=9 "+text, "hp=9")
		if err == nil {
			_, err = duel.Fight()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a refusal with %q", text, err, want)
		}
	}
}

// What is read is written back as text that makes the same attacks.
func FuzzListedAttacks(f *testing.F) {
	f.Add("natural", "2 claws 1d6 and bite (2d6/19-20/x3), 1d4")
	f.Add("full-attack", "+1 greataxe +9/+4 melee (3d6+6/x3) and 2 hooves -2 (1d6+1*)")
	f.Fuzz(func(t *testing.T, key, text string) {
		duel, err := d20.System().Parse("hp=9 "+key+"='"+text+"'", "hp=9")
		if err != nil {
			return
		}
		first, ok := duel.Matchup().(d20.Duel)
		if !ok {
			return
		}
		want, err := first.A.Attacks(first.B)
		if err != nil {
			return
		}
		got, err := fighter(t, duel.Side(0).String()).Attacks(first.B)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%v attacks as %v (%v), want %v", duel.Side(0), got, err, want)
		}
	})
}
