package engine

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/engine/internal/exact"
	"github.com/riposte-sim/riposte/engine/internal/roll"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Totals are means over whole fights. Run gives those of the members, and a job
// with a Mark gives that.
type Totals struct {
	Exact     *Sums[float64]  `json:"exact,omitempty"`
	Simulated *Sums[Estimate] `json:"simulated,omitempty"`
	// Fights is how many were simulated for them, by the dice way. For the
	// members' totals that is a small sample.
	Fights int64 `json:"fights,omitempty"`
}

// Sums are the means of what adds up over a fight. The lists follow Result.Members.
type Sums[T float64 | Estimate] struct {
	// Dealt is the hit points that foes lost in a member's own actions, so it
	// has no overkill. It is not solved for a plain duel in which a member can be
	// hurt outside its foe's actions.
	Dealt []T `json:"dealt,omitempty"`
	// Taken is the hit points that a member lost, whether or not they were healed.
	Taken []T `json:"taken,omitempty"`
	// PutOut is how many foes a member's actions took down without damage, as
	// poison does. It is nil if that never happens.
	PutOut []T `json:"put_out,omitempty"`
	// Mark is the value of Job.Mark at the end.
	Mark *T `json:"mark,omitempty"`
}

// A MarkName names a mark that the rules declare.
type MarkName struct {
	Owner string // as in Result.Members; empty for a mark of nobody's
	Name  string
}

// watch makes the model keep the totals that a job asks for.
func (m *model) watch(job Job) error {
	m.rules.Watch = state.Watch{Damage: m.chosen.totals && m.rules.Row == nil}
	if job.Mark == (MarkName{}) {
		return nil
	}
	if job.statRounds() > 0 || m.rules.Row != nil {
		return refuse("a mark is read only at the end of a whole fight that is in no row")
	}
	var known []string
	for i, mark := range m.rules.Marks {
		name := MarkName{Name: mark.Name}
		if mark.Owner != sim.Nobody {
			name.Owner = m.rules.Members[mark.Owner].Name
		}
		switch {
		case name != job.Mark:
			if !mark.Resets {
				known = append(known, name.String())
			}
		case mark.Resets:
			return refuse("the mark %v goes back to 0 as each round ends: declare it with Mark to read it", name)
		case m.rules.Watch.Mark != 0:
			return refuse("the fight has two marks %v: give them different names", name)
		default:
			m.rules.Watch.Mark = sim.Mark(i + 1)
		}
	}
	switch {
	case m.rules.Watch.Mark != 0:
		return nil
	case known == nil:
		return refuse("the fight has no mark %v, nor any other that lasts", job.Mark)
	}
	return refuse("the fight has no mark %v: it has %s", job.Mark, phrase.And(slices.Compact(known)))
}

// String returns the name in words, such as `"smites spent" of Paladin`.
func (n MarkName) String() string {
	if n.Owner == "" {
		return strconv.Quote(n.Name)
	}
	return strconv.Quote(n.Name) + " of " + n.Owner
}

// exactSums returns nil if no totals were asked for.
func (m *model) exactSums(s *exact.Solution) *Sums[float64] {
	switch {
	case m.rules.Watch.Mark != 0:
		return &Sums[float64]{Mark: new(s.Mark)}
	case !m.rules.Watch.Damage:
		return nil
	}
	sums := &Sums[float64]{}
	for who, member := range m.rules.Members {
		dealt, taken := at(s.Totals[tally.Dealt], who), at(s.Totals[tally.Taken], who)
		if m.duel != nil {
			dealt, taken = s.Lost[member.Side.Foe()], s.Lost[member.Side]
		}
		if sums.Taken = append(sums.Taken, taken); m.duel == nil || !m.duel.StrayDamage {
			sums.Dealt = append(sums.Dealt, dealt)
		}
		if putOut := s.Totals[tally.PutOut]; len(putOut) > 0 {
			sums.PutOut = append(sums.PutOut, at(putOut, who))
		}
	}
	return sums
}

// sampleSize returns how many of a job's first fights are played again for the
// members' totals, if a fight takes so many steps: a few milliseconds' worth, or on
// the dice way up to a twentieth of the job.
func sampleSize(job Job, way Way, steps int) int64 {
	size := int64(1 << 15 / steps)
	if way == ByDice {
		size = cmp.Or(job.Fights, 10_000) / 20
	}
	return min(max(size, 30), 2000)
}

// playTotals plays the fights of a chunk that are in the sample. It reports whether
// that has played the chunk itself, as it does for a mark.
func (s *simulator) playTotals(ctx context.Context, chunk span, out *sample) (played bool, err error) {
	if s.totals == nil {
		return false, nil
	}
	if s.totals.Rules.Watch.Mark != 0 {
		return true, blame(s.totals.Totals(ctx, chunk[0], chunk[1], &out.Totals, &out.Counts))
	}
	if end := min(chunk[1], s.sampled); chunk[0] < end {
		err = blame(s.totals.Totals(ctx, chunk[0], end, &out.Totals, &tally.Counts[int64]{}))
	}
	return false, err
}

// totalsGame returns the game that plays a job's totals, or nil if it has none.
func (m *model) totalsGame(job Job) *roll.Game {
	if job.statRounds() > 0 || m.rules.Watch == (state.Watch{}) {
		return nil
	}
	return new(m.diceWay())
}

// totals returns nil if the task's work has none.
func (t *task) totals() *Totals {
	var all Totals
	if t.work.Exact != nil {
		all.Exact = t.work.Exact.Sums
	}
	if s := t.work.Sim; s != nil && s.Totals.Fights > 0 {
		all.Fights, all.Simulated = s.Totals.Fights, simulatedSums(&s.Totals, t.rules.Watch)
	}
	if all == (Totals{}) || t.rules.Watch == (state.Watch{}) {
		return nil
	}
	return &all
}

func simulatedSums(t *tally.Totals, watch state.Watch) *Sums[Estimate] {
	n := float64(t.Fights)
	mean := func(sum, squares, least float64) Estimate {
		return meanInterval(sum/n, (squares-sum*sum/n)/(n-1), n, least, max(sum, math.MaxInt32))
	}
	if watch.Mark != 0 {
		above, below, least := t.Mark[0], t.Mark[1], 0.0
		if below.Sum.Float() > 0 {
			least = math.MinInt32
		}
		return &Sums[Estimate]{Mark: new(mean(above.Sum.Float()-below.Sum.Float(), above.Squares.Float()+below.Squares.Float(), least))}
	}
	var lists [tally.Figures][]Estimate
	putsOut := slices.ContainsFunc(t.Members, func(m [tally.Figures]tally.Moments) bool { return m[tally.PutOut].Sum.Float() > 0 })
	for _, member := range t.Members {
		for figure, m := range member {
			if putsOut || tally.Figure(figure) != tally.PutOut {
				lists[figure] = append(lists[figure], mean(m.Sum.Float(), m.Squares.Float(), 0))
			}
		}
	}
	return &Sums[Estimate]{Dealt: lists[tally.Dealt], Taken: lists[tally.Taken], PutOut: lists[tally.PutOut]}
}
