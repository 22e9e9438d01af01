package best

import (
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/branch"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// MostDamage answers the choices of the first rounds: side A's for its most
// expected damage, and side B's for the least. It sets the chances of g's forks.
func MostDamage(g *branch.FirstRounds) (*state.Policy, error) {
	return maximise(g, func(o tally.Offense[float64]) float64 { return o.Damage })
}

// MostHits is like MostDamage, for the share of side A's attacks that hit. It uses
// Dinkelbach's method: maximise hits less a share of attacks, and take the share
// that results as the next guess.
func MostHits(g *branch.FirstRounds) (policy *state.Policy, err error) {
	var kept []float64
	for share, tries := 0.0, 0; tries < 100; tries++ {
		next, err := maximise(g, func(o tally.Offense[float64]) float64 { return o.Hits - float64(share*o.Attacks) })
		if err != nil {
			return nil, err
		}
		sums, _ := g.Means()
		if sums[0].Attacks == 0 && policy != nil { // not attacking ties with the best share
			g.P = kept
			return policy, nil
		}
		if sums[0].Attacks == 0 || math.Abs(sums[0].Hits/sums[0].Attacks-share) < tie {
			return next, nil
		}
		policy, kept, share = next, slices.Clone(g.P), sums[0].Hits/sums[0].Attacks
	}
	return nil, errUnsettled
}

// maximise solves the zero-sum game for side A's total reward, by backward induction.
func maximise(g *branch.FirstRounds, reward func(tally.Offense[float64]) float64) (*state.Policy, error) {
	decisions, decisionAt := make([]state.Decision, len(g.Forks)), make(map[int32]*state.Decision, len(g.Forks))
	for i, fork := range g.Forks {
		decisions[i].Choices, decisionAt[fork.Node] = fork.Choices, &decisions[i]
	}
	values := make([]float64, len(g.Kinds))
	for _, n := range slices.Backward(g.Order) {
		to, p := g.To[g.First[n]:g.First[n+1]], g.P[g.First[n]:g.First[n+1]]
		if d := decisionAt[n]; d != nil {
			lines := g.Rules.Lines(d.Choices)
			m := matrix{make([]float64, len(to)), lines[0], lines[1]}
			for i, next := range to {
				m.cells[i] = values[next]
			}
			d.Mix = [2][]float64{make([]float64, m.rows), make([]float64, m.cols)}
			if _, err := m.solve(&d.Mix); err != nil {
				return nil, err
			}
			for i := range p {
				p[i] = d.Mix[0][i/m.cols] * d.Mix[1][i%m.cols]
			}
		}
		values[n] = reward(g.Steps[n].Means[0])
		for i, next := range to {
			values[n] += float64(p[i] * values[next])
		}
	}
	policy := newPolicy(g.Rules, g.Layout, g.Forks, decisions)
	policy.Unrolled = g.Unrolled
	return policy, nil
}
