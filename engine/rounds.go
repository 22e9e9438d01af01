package engine

import (
	"context"
	"math"

	"github.com/riposte-sim/riposte/engine/internal/best"
	"github.com/riposte-sim/riposte/engine/internal/branch"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// MaxOver is the limit on [Job.Over].
const MaxOver = 100

// FirstRounds is what side A does in a fight's first rounds if no damage is applied
// and nobody is put out. All other effects count. What is dealt before round 1 does not.
type FirstRounds struct {
	Over      int               `json:"over"` // how many rounds
	Exact     *Output[float64]  `json:"exact,omitempty"`
	Simulated *Output[Estimate] `json:"simulated,omitempty"`
	Fights    int64             `json:"fights,omitempty"` // simulated
	Seed      uint64            `json:"seed,omitempty"`
	// BestPlay says, by side, whether it has choices. See [Job.ForHits].
	BestPlay [2]bool `json:"best_play,omitzero"`
}

// Output is one side's offence over several rounds, as means for one round.
type Output[T float64 | Estimate] struct {
	Offense[T]
	// ByRound is the mean damage of each round, from round 1.
	ByRound []T `json:"by_round,omitempty"`
	// Total is the chance of each total of damage over all the rounds, from 0. It
	// is nil if totals pass 20,000, or are too many to work out exactly.
	Total []T `json:"total,omitempty"`
}

// statRounds returns how many rounds a job plays with no damage applied, or 0 if it
// plays whole fights.
func (j Job) statRounds() int {
	if j.FirstRound {
		return 1
	}
	return j.Over
}

func (j Job) checkOver() error {
	switch {
	case j.Over < 0 || j.Over > MaxOver:
		return refuse("over is %d: the limit is 1 to %d rounds", j.Over, MaxOver)
	case j.Over > 0 && j.FirstRound:
		return refuse("a job asks for FirstRound or for Over, not both")
	case j.Over > 0 && j.Within > 0:
		return refuse("within is for the outcomes of whole fights: for damage or hits, give a number of fights")
	}
	return nil
}

// A roundsPlay is best play over the first rounds. The policy of the whole fight
// will not do: it seeks wins, and lacks the states in which nobody was hurt.
type roundsPlay struct {
	over    int
	forHits bool
	graph   *branch.FirstRounds // with the policy's chances on its forks
	policy  *state.Policy
}

func (p *roundsPlay) solve(ctx context.Context, rules *state.Rules) (err error) {
	if p.policy != nil {
		return nil
	}
	if p.graph, err = branch.EnumerateRounds(ctx, rules, p.over, nil); err != nil {
		return blameFirstRound(err)
	}
	if p.forHits {
		p.policy, err = best.MostHits(p.graph)
	} else {
		p.policy, err = best.MostDamage(p.graph)
	}
	return err
}

// solveRounds fills in the exact answer to a job that plays only the first rounds.
func (t *task) solveRounds(ctx context.Context, a *answer) (err error) {
	graph := t.rounds.graph
	if graph == nil {
		if graph, err = branch.EnumerateRounds(ctx, t.rules, t.statRounds(), t.policy()); err != nil {
			return blameFirstRound(err)
		}
	}
	sums, byRound := graph.Means()
	if t.FirstRound {
		a.FirstRound = &Exchange[float64]{A: exactOffense(sums[sim.A], 1), B: exactOffense(sums[sim.B], 1)}
		return nil
	}
	a.Output = &Output[float64]{Offense: exactOffense(sums[sim.A], t.Over)}
	if !t.Brief {
		a.Output.ByRound, a.Output.Total = byRound, graph.Totals()
	}
	return nil
}

// firstRounds derives the figures of a job with Over from its work.
func (t *task) firstRounds() *FirstRounds {
	r := &FirstRounds{Over: t.Over}
	for _, c := range t.rules.Choices {
		r.BestPlay[t.rules.Members[c.Chooser].Side] = true
	}
	if exact := t.work.Exact; exact != nil {
		r.Exact = exact.Output
	}
	s := t.work.Sim
	if s == nil {
		return r
	}
	r.Fights, r.Seed = s.Goal, t.Seed
	r.Simulated = &Output[Estimate]{Offense: offense(&s.Rounds[sim.A], s.Goal, t.Over)}
	for _, round := range s.Damage.ByRound {
		r.Simulated.ByRound = append(r.Simulated.ByRound, meanOf(round, s.Goal, 1))
	}
	if tally.Sum(s.Damage.Totals) == s.Goal {
		for _, n := range s.Damage.Totals {
			r.Simulated.Total = append(r.Simulated.Total, wilson(float64(n)/float64(s.Goal), 0, float64(s.Goal)))
		}
	}
	return r
}

// exactOffense turns the sums of some rounds into means for one.
func exactOffense(sums tally.Offense[float64], rounds int) Offense[float64] {
	n := float64(rounds)
	o := Offense[float64]{Attacks: sums.Attacks / n, Damage: sums.Damage / n, Rolls: sums.Rolls / n}
	if sums.Attacks > 0 {
		o.HitChance = new(sums.Hits / sums.Attacks)
	}
	return o
}

// meanOf returns the mean for one round, of a sum over some rounds of each fight.
func meanOf(m tally.Moments, fights int64, rounds int) Estimate {
	n, sum, r := float64(fights), m.Sum.Float(), float64(rounds)
	e := meanInterval(sum/n, (m.Squares.Float()-sum*sum/n)/(n-1), n, 0, max(sum, r*math.MaxInt32))
	return Estimate{Value: e.Value / r, Low: e.Low / r, High: e.High / r}
}

func offense(r *tally.Rounds, fights int64, rounds int) Offense[Estimate] {
	o := Offense[Estimate]{
		Attacks: meanOf(r.Attacks, fights, rounds), Damage: meanOf(r.Damage, fights, rounds), Rolls: meanOf(r.Rolls, fights, rounds),
	}
	attacks := r.Attacks.Sum.Float()
	if attacks == 0 {
		return o
	}
	// The attacks of a fight need not be independent, so they count as the
	// number of independent ones that would vary as much.
	p, independent := r.Hits.Sum.Float()/attacks, min(attacks, float64(fights))
	if spread := r.Hits.Squares.Float() - 2*p*r.HitsByAttacks.Float() + p*p*r.Attacks.Squares.Float(); spread > 0.5 {
		independent = p * (1 - p) * attacks * attacks / spread
	}
	o.HitChance = new(wilson(p, 0, independent))
	return o
}
