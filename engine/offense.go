package engine

import (
	"math"

	"github.com/riposte-sim/riposte/engine/internal/tally"
)

func exactOffense(means tally.Offense[float64]) Offense[float64] {
	o := Offense[float64]{Attacks: means.Attacks, Damage: means.Damage, Rolls: means.Rolls}
	if means.Attacks > 0 {
		o.HitChance = new(means.Hits / means.Attacks)
	}
	return o
}

func offense(r *tally.Rounds, rounds int64) Offense[Estimate] {
	n := float64(rounds)
	mean := func(m tally.Moments) Estimate {
		sum := m.Sum.Float()
		return meanInterval(sum/n, (m.Squares.Float()-sum*sum/n)/(n-1), n, 0, max(sum, math.MaxInt32))
	}
	o := Offense[Estimate]{Attacks: mean(r.Attacks), Damage: mean(r.Damage), Rolls: mean(r.Rolls)}
	attacks := r.Attacks.Sum.Float()
	if attacks == 0 {
		return o
	}
	// The attacks of a round need not be independent, so they count as the
	// number of independent ones that would vary as much.
	p, independent := r.Hits.Sum.Float()/attacks, min(attacks, n)
	if spread := r.Hits.Squares.Float() - 2*p*r.HitsByAttacks.Float() + p*p*r.Attacks.Squares.Float(); spread > 0.5 {
		independent = p * (1 - p) * attacks * attacks / spread
	}
	o.HitChance = new(wilson(p, 0, independent))
	return o
}
