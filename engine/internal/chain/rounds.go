package chain

import "github.com/riposte-sim/riposte/engine/internal/tally"

// Rounds is a graph without cycles whose edges carry what side A deals.
type Rounds struct {
	Graph
	Last   int         // the number of rounds
	Steps  []StepMeans // by node
	Damage []int64     // by edge
}

// StepMeans is the mean of what each side does in one node's step.
type StepMeans struct {
	Round int // 0 if the step is in none
	Means [2]tally.Offense[float64]
}

// Means returns the expected sum of each side's offence over all the rounds, and
// side A's expected damage in each.
func (r *Rounds) Means() (sums [2]tally.Offense[float64], byRound []float64) {
	reach, byRound := make([]float64, len(r.Kinds)), make([]float64, r.Last+1)
	reach[0] = 1
	for _, n := range r.Order {
		for e := r.First[n]; e < r.First[n+1]; e++ {
			reach[r.To[e]] += float64(reach[n] * r.P[e])
		}
		step := &r.Steps[n]
		for side, means := range step.Means {
			tally.AddOffense(&sums[side], reach[n], means)
		}
		byRound[step.Round] += float64(reach[n] * step.Means[0].Damage)
	}
	return sums, byRound[1:]
}

// The budget of Totals, in products summed and in values held at once.
const (
	maxTotalsWork = 1 << 29
	maxTotalsHeld = 1 << 24
)

// Totals returns the chance of each total of side A's damage, from 0. It returns
// nil if a total can pass tally.MaxTotal, or the work would pass its budget.
func (r *Rounds) Totals() (totals []float64) {
	at := make([][]float64, len(r.Kinds)) // by node: the chance of reaching it with each total
	at[0] = []float64{1}
	work, held := 0, 1
	for _, n := range r.Order {
		from := at[n]
		at[n], held = nil, held-len(from)
		for len(from) > 0 && from[len(from)-1] < 1e-18 { // the tails of exploding dice
			from = from[:len(from)-1]
		}
		if r.Kinds[n] == Over {
			totals = from
		}
		for e := r.First[n]; e < r.First[n+1] && len(from) > 0; e++ {
			to, damage, p := r.To[e], r.Damage[e], r.P[e]
			for ; e+1 < r.First[n+1] && r.To[e+1] == to && r.Damage[e+1] == damage; e++ {
				p += r.P[e+1]
			}
			if p == 0 {
				continue
			}
			if work += len(from); damage+int64(len(from)) > tally.MaxTotal+1 || work > maxTotalsWork || held > maxTotalsHeld {
				return nil
			}
			if more := int(damage) + len(from) - len(at[to]); more > 0 {
				at[to], held = append(at[to], make([]float64, more)...), held+more
			}
			AddPortably(at[to][damage:], p, from)
		}
	}
	return totals
}
