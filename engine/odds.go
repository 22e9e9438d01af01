package engine

import (
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/riposte-sim/riposte/engine/internal/exact"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// A reader turns counts C into figures F: probabilities into themselves, or
// numbers of fights into estimates.
type reader[C int64 | float64, F float64 | Estimate] struct {
	chance   func(count C) F
	score    func(wins, draws C) F
	mean     func(counts []C, most int) F // of the index
	quantile func(counts []C, q float64) F
}

// overCut is how many times the cut a side's wins must be, for the mean of what
// it has left to be known: the wins that were cut could leave it anything.
const overCut = 1000

func exactOdds(s *exact.Solution, m *model, brief bool) Odds[float64] {
	o := reader[float64, float64]{
		chance: func(p float64) float64 { return min(1, max(0, p)) },
		score:  func(wins, draws float64) float64 { return min(1, wins+draws/2) },
		mean: func(list []float64, _ int) float64 {
			mean, _ := moments(list)
			return mean
		},
		// Rounding must not push a quantile that falls on a step past it.
		quantile: func(list []float64, q float64) float64 { return quantile(list, q-1e-12) },
	}.odds(&s.Counts, 1, m, brief)
	if o.AWins < overCut*s.Cut {
		o.AMeanLeft = nil
	}
	if o.BWins < overCut*s.Cut {
		o.BMeanLeft = nil
	}
	keepFallsPossible(&o, s.Possible, m)
	return o
}

// keepFallsPossible mends the chances that are found by subtraction, which rounds
// a tiny one to 0.
func keepFallsPossible(o *Odds[float64], possible []tally.End, m *model) {
	losses := [2]*float64{o.ALosses, o.BLosses}
	if o.Down == nil && *o.ALosses > 0 && *o.BLosses > 0 {
		return
	}
	for _, end := range possible {
		for who, member := range m.rules.Members {
			stands := end.Members>>who&1 != 0
			if !m.rules.Groups {
				stands = end.Outcome == tally.Unresolved || end.Outcome == tally.Outcome(member.Side)
			}
			if stands || (end.Fled|end.Absent)>>who&1 != 0 {
				continue
			}
			*losses[member.Side] = max(*losses[member.Side], exact.Trace)
			if o.Down != nil && end.Dead>>who&1 == 0 {
				o.Down[who] = max(o.Down[who], exact.Trace)
			}
		}
	}
}

func simulatedOdds(c *tally.Counts[int64], m *model, brief bool) Odds[Estimate] {
	n := float64(c.Total())
	return reader[int64, Estimate]{
		chance: func(count int64) Estimate { return wilson(float64(count)/n, 0, n) },
		score: func(wins, draws int64) Estimate {
			return wilson((float64(wins)+float64(draws)/2)/n, float64(draws)/n, n)
		},
		mean: func(list []int64, most int) Estimate {
			mean, variance := moments(list)
			least := min(1, quantile(list, 1)) // 0 if the opening can end a fight
			return meanInterval(mean, variance, float64(tally.Sum(list)), least, float64(most))
		},
		quantile: func(list []int64, q float64) Estimate {
			return quantileInterval(list, q, float64(m.settings.maxRounds()))
		},
	}.odds(c, c.Total(), m, brief)
}

// moments returns the mean and sample variance of a list's index.
func moments[C int64 | float64](counts []C) (mean, variance float64) {
	values, weights := make([]float64, len(counts)), make([]float64, len(counts))
	for i, n := range counts {
		values[i], weights[i] = float64(i), float64(n)
	}
	return stat.MeanVariance(values, weights)
}

func lastRounds[C int64 | float64](c *tally.Counts[C]) (last []C) {
	for _, byRound := range c.Ended {
		for round, n := range slices.Backward(byRound) {
			tally.Bump(&last, round, n)
		}
	}
	return last
}

func roundsPlayed(c *tally.Counts[int64]) (rounds int64) {
	for round, n := range lastRounds(c) {
		rounds += int64(round) * n
	}
	return rounds
}

func (r reader[C, F]) odds(c *tally.Counts[C], all C, m *model, brief bool) Odds[F] {
	var ended [len(c.Ended)]C
	for outcome, byRound := range c.Ended {
		ended[outcome] = tally.Sum(byRound)
	}
	last := lastRounds(c)
	o := Odds[F]{
		AWins: r.chance(ended[tally.AWins]), BWins: r.chance(ended[tally.BWins]),
		BothDown: r.chance(ended[tally.BothDown]), Unresolved: r.chance(ended[tally.Unresolved]),
		AScore:     r.score(ended[tally.AWins], ended[tally.BothDown]+ended[tally.Unresolved]),
		MeanRounds: r.mean(last, m.settings.maxRounds()), MedianRounds: r.quantile(last, 0.5),
		P10Rounds: r.quantile(last, 0.1), P90Rounds: r.quantile(last, 0.9), P99Rounds: r.quantile(last, 0.99),
		AMeanLeft: r.meanLeft(c, m, sim.A), BMeanLeft: r.meanLeft(c, m, sim.B),
	}
	o.ALosses, o.BLosses = r.losses(c, m, sim.A), r.losses(c, m, sim.B)
	if brief {
		return o
	}
	o.Fled, o.Dead, o.Absent = r.byMember(c.Fled, m), r.byMember(c.Dead, m), r.byMember(c.Absent, m)
	o.Down = r.down(c, m)
	if o.Fled != nil {
		routs := r.chances(c.Routs, int(tally.Unresolved))
		o.Routs = &Routs[F]{AWins: routs[tally.AWins], BWins: routs[tally.BWins], BothDown: routs[tally.BothDown]}
	}
	o.AStanding, o.BStanding = r.standing(c, all, len(last), tally.BWins), r.standing(c, all, len(last), tally.AWins)
	o.LastRound, o.ALeft, o.BLeft = r.chances(last, 0), r.chances(c.Left[sim.A], 0), r.chances(c.Left[sim.B], 0)
	if m.rules.Groups {
		o.Survival = r.chances(c.Survived, len(m.rules.Members))
		o.ASurvivors = r.chances(c.Standing[sim.A], len(m.rules.Sides[sim.A])+1)
		o.BSurvivors = r.chances(c.Standing[sim.B], len(m.rules.Sides[sim.B])+1)
	}
	return o
}

// byMember reads a list with a count for each member. It is nil if all are 0.
func (r reader[C, F]) byMember(counts []C, m *model) []F {
	if len(counts) == 0 {
		return nil
	}
	return r.chances(counts, len(m.rules.Members))
}

// down returns the chance that each member ends in none of the other ways, or nil
// if standing is the only other.
func (r reader[C, F]) down(c *tally.Counts[C], m *model) (list []F) {
	const roundoff = 1e-13
	if len(c.Fled)+len(c.Dead)+len(c.Absent) == 0 {
		return nil
	}
	all := c.Total()
	for who, member := range m.rules.Members {
		out := tally.Sum(c.Ended[member.Side.Foe()]) + tally.Sum(c.Ended[tally.BothDown])
		if m.rules.Groups {
			out = all - at(c.Survived, who)
		}
		down := out - at(c.Fled, who) - at(c.Dead, who) - at(c.Absent, who)
		if float64(down) < roundoff {
			down = 0
		}
		list = append(list, r.chance(down))
	}
	return list
}

// losses returns the chance that not all of a side stand, less that of a side
// whose missing members have all fled or are absent.
func (r reader[C, F]) losses(c *tally.Counts[C], m *model, side sim.Side) *F {
	short := tally.Sum(c.Ended[side.Foe()]) + tally.Sum(c.Ended[tally.BothDown])
	if standing := c.Standing[side]; m.rules.Groups {
		short = tally.Sum(standing[:min(len(standing), len(m.rules.Sides[side]))])
	}
	return new(r.chance(short - at(c.Lossless, int(side))))
}

func (r reader[C, F]) meanLeft(c *tally.Counts[C], m *model, side sim.Side) *F {
	if len(c.Left[side]) == 0 {
		return nil
	}
	most := 0
	for _, who := range m.rules.Sides[side] {
		most += m.rules.Members[who].HP.Max()
	}
	return new(r.mean(c.Left[side], most))
}

// standing returns the survival curve of the side that loses by an outcome.
func (r reader[C, F]) standing(c *tally.Counts[C], left C, rounds int, loses tally.Outcome) []F {
	// Subtracting from the start loses a tiny chance, and adding up from the end
	// loses what was cut, so the larger is taken.
	lost := func(round int) C { return at(c.Ended[loses], round) + at(c.Ended[tally.BothDown], round) }
	later, sum := make([]C, rounds), tally.Sum(c.Ended[1-loses])+tally.Sum(c.Ended[tally.Unresolved])
	for round := range slices.Backward(later) {
		later[round] = sum
		sum += lost(round)
	}
	curve := make([]F, rounds)
	for round := range curve {
		left -= lost(round)
		curve[round] = r.chance(max(left, later[round]))
	}
	return curve
}

// chances reads a list, padded to a length.
func (r reader[C, F]) chances(counts []C, length int) (list []F) {
	for i := range max(len(counts), length) {
		list = append(list, r.chance(at(counts, i)))
	}
	return list
}

func at[C int64 | float64](list []C, i int) C {
	if i < len(list) {
		return list[i]
	}
	return 0
}
