package baseline

import (
	"context"

	"golang.org/x/exp/rand" //nolint:staticcheck // The generator of the product's dice way, for a fair comparison.

	"github.com/riposte-sim/riposte/bench/internal/measure"
)

// lastTallied is the round under which all later ones are tallied too.
const lastTallied = 1000

// playInGo is the loop that a Go programmer would write first.
func playInGo(_ context.Context, d Duel, fights int64) (measure.Timed, error) {
	s := measure.Sample{LastRound: make([]int64, lastTallied+1), Left: [2][]int64{make([]int64, d.HP+1), make([]int64, d.HP+1)}}
	random := rand.New(rand.NewSource(0x5eed_0f_d1ce))
	roll := func(sides int) int { return random.Intn(sides) + 1 }
	attack := func(side int) int {
		if roll(20) >= d.Need[side] {
			return roll(d.Die[side])
		}
		return 0
	}

	began := measure.CPUSeconds()
	for range fights {
		a, b, round := d.HP, d.HP, 0
		for ; a > 0 && b > 0; round++ {
			switch forA, forB := roll(6), roll(6); {
			case forA == forB:
				a, b = a-attack(1), b-attack(0)
			case forA > forB:
				if b -= attack(0); b > 0 {
					a -= attack(1)
				}
			default:
				if a -= attack(1); a > 0 {
					b -= attack(0)
				}
			}
		}
		s.LastRound[min(round, lastTallied)]++
		switch {
		case a > 0:
			s.Outcomes[0]++
			s.Left[0][a]++
		case b > 0:
			s.Outcomes[1]++
			s.Left[1][b]++
		default:
			s.Outcomes[2]++
		}
	}
	return measure.Timed{Sample: s, Seconds: measure.CPUSeconds() - began}, nil
}
