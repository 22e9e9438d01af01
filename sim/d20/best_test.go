package d20_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/dice"
)

func TestBestRoutineAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	blade := func() d20.Weapon {
		return d20.Weapon{Damage: dice.D(1, 2+2*r.IntN(4)), Threat: 17 + r.IntN(4), Multiplier: 2 + r.IntN(2), Size: d20.Tiny + d20.Size(r.IntN(4))}
	}
	for range 150 {
		f := d20.Fighter{HP: dice.Number(1), Hands: 5, Weapon: blade(), Str: r.IntN(9) - 3, Style: r.IntN(3), Extra: dice.Number(r.IntN(3))}
		for range 1 + r.IntN(3) {
			f.OffHand = append(f.OffHand, blade())
		}
		f.Bonus = new(r.IntN(len(f.OffHand) + 1))
		f.BAB = new(r.IntN(21 - 5*(len(f.OffHand)+*f.Bonus)/2)) // few enough slots to try them all
		foe := d20.Fighter{HP: dice.Number(1), AC: new(5 + r.IntN(25)), DR: 3 * r.IntN(3)}

		want := bruteForce(f, foe, len(attacks(t, f, foe)))
		f.Routine = d20.BestRoutine
		var got []int
		for _, a := range attacks(t, f, foe) {
			got = append(got, a.Weapon)
		}
		if !slices.Equal(got, want) {
			duel, _ := d20.System().From(d20.Duel{A: f, B: foe})
			t.Errorf("%v: the best routine is %v, want %v", duel, got, want)
		}
	}
}

// bruteForce tries every routine in order, and keeps the first of the best.
func bruteForce(f, foe d20.Fighter, slots int) (best []int) {
	most := -1.0
	known := map[swing]float64{}
	var try func(routine []int)
	try = func(routine []int) {
		if len(routine) < slots {
			for weapon := range 1 + len(f.OffHand) {
				try(append(routine, weapon))
			}
			return
		}
		swings, legal := swingsByTheBook(f, routine)
		mean := 0.0
		for _, s := range swings {
			if _, ok := known[s]; !ok {
				known[s] = s.mean(*foe.AC, int(f.Extra.Mean())) // the foe's DR has no say
			}
			mean += known[s]
		}
		if legal && mean > most+1e-9 {
			most, best = mean, slices.Clone(routine)
		}
	}
	try(nil)
	return best
}

// mean goes through every face of every die, for a weapon of one die.
func (s swing) mean(ac, added int) (mean float64) {
	var damage func(dice, sum int) float64
	damage = func(dice, sum int) (mean float64) {
		if dice == 0 {
			return float64(max(0, max(1, sum)+added))
		}
		for face := 1; face <= s.weapon.Damage.Max(); face++ {
			mean += damage(dice-1, sum+face+s.strength)
		}
		return mean / float64(s.weapon.Damage.Max())
	}
	normal, critical := damage(1, 0), damage(s.weapon.Multiplier, 0)
	for roll := 1; roll <= 20; roll++ {
		for confirm := 1; confirm <= 20 && s.hits(roll, ac); confirm++ {
			if roll >= s.weapon.Threat && s.hits(confirm, ac) {
				mean += critical / 400
			} else {
				mean += normal / 400
			}
		}
	}
	return mean
}

func TestBestRoutineOfManyHands(t *testing.T) {
	// Five daggers and six longswords miss the light column by one vote. Giving
	// the main hand no attack at all makes it five against five.
	f := fighter(t, "hp=1 bab=20 hands=11 weapon=longsword routine=best offhand=dagger"+strings.Repeat(",longsword,dagger", 4)+",longsword")
	for _, a := range attacks(t, f, f) {
		if want := 10*2 + 4*(1-a.Weapon%2); a.Weapon == 0 || a.Penalty != want {
			t.Errorf("%+v: want an off-hand weapon, and a penalty of %d", a, want)
		}
	}
}

func BenchmarkBestRoutine(b *testing.B) {
	for _, size := range [][2]int{{2, 1}, {11, 10}, {11, 5}, {32, 15}} {
		weapons := slices.Repeat([]string{"dagger", "rapier"}, size[0])[:size[0]-1]
		keys := fmt.Sprintf("hands=%d bonus=%d", size[0], size[1])
		f := fighter(b, "hp=1 bab=20 ac=15 weapon=longsword routine=best "+keys+" offhand="+strings.Join(weapons, ","))
		b.Run(keys, func(b *testing.B) {
			for b.Loop() {
				attacks(b, f, f)
			}
		})
	}
}
