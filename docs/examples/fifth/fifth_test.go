package fifth_test

import (
	"math"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/docs/examples/fifth"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/simtest"
)

// A hand is one attack, as the brute force takes it.
type hand struct{ need, dice, sides, plus int }

// A brawler is a fighter, as the brute force takes one.
type brawler struct {
	hp                      int
	hands                   []hand
	advantage, disadvantage bool
	manners                 []bool // whether it may be reckless, careful or either
}

var careful, reckless, either = []bool{false}, []bool{true}, []bool{false, true}

func TestAgainstBruteForce(t *testing.T) {
	for _, c := range []struct {
		a, b   string
		truth  [2]brawler
		aFirst float64
	}{
		{
			"hp=14 ac=14 prof=2 mod=3 weapon=shortsword offhand=dagger init=1", "hp=16 ac=13 prof=2 mod=2 weapon=greatsword",
			[2]brawler{
				{hp: 14, hands: []hand{{8, 1, 6, 3}, {8, 1, 4, 0}}, manners: careful},
				{hp: 16, hands: []hand{{10, 2, 6, 2}}, manners: careful},
			},
			(210 + 19.0/2) / 400, // of 400 pairs of rolls, A wins 210 and ties 19
		},
		{ // A hits on all but a 1, and B on a 20 alone.
			"hp=3 ac=30 prof=9 mod=1 weapon=dagger offhand=dagger style disadvantage", "hp=20 ac=5 mod=-2 weapon=dagger offhand=dagger attacks=2 advantage",
			[2]brawler{
				{hp: 3, hands: []hand{{-5, 1, 4, 1}, {-5, 1, 4, 1}}, disadvantage: true, manners: careful},
				{hp: 20, hands: []hand{{32, 1, 4, -2}, {32, 1, 4, -2}, {32, 1, 4, -2}}, advantage: true, manners: careful},
			},
			0.5,
		},
		{
			"hp=12 ac=15 mod=2 weapon=longsword reckless=on", "hp=12 ac=12 mod=1 weapon=shortsword offhand=shortsword disadvantage",
			[2]brawler{
				{hp: 12, hands: []hand{{10, 1, 8, 2}}, manners: reckless},
				{hp: 12, hands: []hand{{14, 1, 6, 1}, {14, 1, 6, 0}}, disadvantage: true, manners: careful},
			},
			0.5,
		},
		{
			"hp=12 ac=15 mod=2 weapon=longsword reckless=best", "hp=12 ac=12 mod=1 weapon=shortsword offhand=shortsword reckless=best",
			[2]brawler{
				{hp: 12, hands: []hand{{10, 1, 8, 2}}, manners: either},
				{hp: 12, hands: []hand{{14, 1, 6, 1}, {14, 1, 6, 0}}, manners: either},
			},
			0.5,
		},
	} {
		duel, err := fifth.System().Parse(c.a, c.b)
		if err != nil {
			t.Fatal(err)
		}
		first := bruteForce(c.truth)
		want := c.aFirst*first[0] + (1-c.aFirst)*(1-first[1])
		for method, way := range map[engine.Method]engine.Way{engine.Auto: engine.ByTables, engine.Dice: engine.ByDice} {
			const fights = 50_000
			r, err := engine.Run(t.Context(), duel, engine.Options{Settings: engine.Settings{Method: method, Fights: fights, Seed: 1}})
			if err != nil {
				t.Fatal(err)
			}
			if method == engine.Auto && math.Abs(r.Exact.AWins-want) > 1e-9 {
				t.Errorf("%v: exactly %v, want %v", duel, r.Exact.AWins, want)
			}
			if got := r.Simulated; got.Way != way || math.Abs(got.AWins.Value-want) > 4*0.5/math.Sqrt(fights) {
				t.Errorf("%v: %v by %s, want %v by %s", duel, got.AWins.Value, got.Way, want, way)
			}
		}
	}
}

func TestConformance(t *testing.T) {
	const ranger, orcs = "hp=9 ac=14 mod=2 weapon=shortsword offhand=dagger init=1", "hp=4 ac=12 weapon=longsword | hp=3 ac=11 weapon=dagger"
	duel, err := fifth.System().Parse(ranger, orcs)
	if err != nil {
		t.Fatal(err)
	}
	swapped, err := fifth.System().Parse(orcs, ranger)
	if err != nil {
		t.Fatal(err)
	}
	simtest.Check(t, duel, engine.Settings{})
	simtest.Mirror(t, duel, swapped, engine.Settings{})
}

func TestTheOffHandNeedsALightWeapon(t *testing.T) {
	duel, err := fifth.System().Parse("hp=9 ac=9 weapon=longsword offhand=dagger", "hp=9 ac=9 weapon=dagger")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := duel.Fight(); err == nil || !strings.Contains(err.Error(), "light weapon") {
		t.Errorf("got %v", err)
	}
}

// bruteForce gives each brawler's chance to win by going first, and shares no
// code with the engine. Each pass looks one turn further ahead from every state.
func bruteForce(pair [2]brawler) [2]float64 {
	type state struct {
		mover, mine, theirs int
		exposed             bool // the foe was reckless
	}
	wins := map[state]float64{}
	for change := 1.0; change > 1e-14; {
		change = 0
		for mover, me := range pair {
			dealt := map[bool][]float64{false: me.turn(false), true: me.turn(true)}
			for i := range 2 * me.hp * pair[1-mover].hp {
				s, best := state{mover, 1 + i/2%me.hp, 1 + i/2/me.hp, i%2 == 1}, 0.0
				for _, rash := range me.manners {
					chance := 1.0
					for damage, p := range dealt[rash || s.exposed][:s.theirs] {
						chance -= p * wins[state{1 - mover, s.theirs - damage, s.mine, rash}]
					}
					best = max(best, chance)
				}
				change, wins[s] = max(change, math.Abs(best-wins[s])), best
			}
		}
	}
	return [2]float64{wins[state{0, pair[0].hp, pair[1].hp, false}], wins[state{1, pair[1].hp, pair[0].hp, false}]}
}

const mostDamage = 30

// turn gives the chance of each damage in one turn.
func (b brawler) turn(helped bool) []float64 {
	total := []float64{0: 1, mostDamage: 0}
	for _, h := range b.hands {
		next := make([]float64, mostDamage+1)
		for damage, p := range h.attack(helped || b.advantage, b.disadvantage) {
			for before, q := range total {
				next[min(mostDamage, before+damage)] += p * q
			}
		}
		total = next
	}
	return total
}

// attack tries every face of two d20, and of the damage dice.
func (h hand) attack(advantage, disadvantage bool) []float64 {
	var byDice [3]float64 // misses, hits and critical hits
	for faces := range 400 {
		roll, other := 1+faces/20, 1+faces%20
		if advantage && !disadvantage {
			roll = max(roll, other)
		} else if disadvantage && !advantage {
			roll = min(roll, other)
		}
		switch {
		case roll == 20:
			byDice[2]++
		case roll > 1 && roll >= h.need:
			byDice[1]++
		default:
			byDice[0]++
		}
	}
	chances := []float64{0: byDice[0] / 400, mostDamage: 0}
	var throw func(dice, total int, p float64)
	throw = func(dice, total int, p float64) {
		if dice == 0 {
			chances[max(0, total)] += p
			return
		}
		for face := 1; face <= h.sides; face++ {
			throw(dice-1, total+face, p/float64(h.sides))
		}
	}
	throw(h.dice, h.plus, byDice[1]/400)
	throw(2*h.dice, h.plus, byDice[2]/400)
	return chances
}
