package best

import (
	"context"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/branch"
	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

const (
	converged = 1e-15
	// negligible is the most that ignoring the round limit may change a score by.
	negligible = 1e-10
	// maxWork bounds the nodes valued in one solution.
	maxWork = 200_000_000
	// simplexWork is how many nodes cost as much as one linear program.
	simplexWork = 1000
)

const errUnsettled = chain.TooLarge("its scores do not settle within the budget")

// A Habit takes one choice away from best play: Option at or below so many of
// the chooser's hit points, and the first option above. The zero value is none.
type Habit struct {
	Choice            sim.Choice
	Option, AtOrBelow int
}

// A solver finds side A's score from every node of a graph.
type solver struct {
	*branch.Whole
	loops  [][]int32
	forkOf []int32 // by node; -1 where nobody chooses
	hp     [][]int // by fork, then by member

	habit  Habit
	values []float64
	work   int
	err    error

	allowed [2][]int // scratch memory for game
	cells   []float64
}

func newSolver(w *branch.Whole) *solver {
	s := &solver{Whole: w, loops: loops(&w.Graph), forkOf: slices.Repeat([]int32{-1}, len(w.Kinds))}
	at := state.New(w.Rules)
	for i, fork := range w.Forks {
		s.forkOf[fork.Node] = int32(i)
		at.LoadKey([]byte(fork.Key), w.Layout)
		hp := make([]int, len(w.Rules.Members))
		for who := range hp {
			hp[who] = at.HP(sim.Who(who))
		}
		s.hp = append(s.hp, hp)
	}
	return s
}

// solve values every node. A fight that never ends is worth a half.
func (s *solver) solve(ctx context.Context, habit Habit) error {
	s.habit, s.work, s.err = habit, 0, nil
	s.values = slices.Repeat([]float64{0.5}, len(s.Kinds))
	for _, loop := range s.loops {
		if s.Kinds[loop[len(loop)-1]] == chain.Start {
			s.settle(ctx, loop)
		} else {
			s.sweep(loop)
		}
	}
	s.checkWork(ctx)
	return s.err
}

// settle sweeps a loop until its values stop changing.
func (s *solver) settle(ctx context.Context, loop []int32) {
	// With one Start node, a sweep is a piecewise linear function of one
	// number, and Aitken's formula jumps to a piece's fixed point.
	start, jumps := loop[len(loop)-1], 0
	if len(loop) == 1 || s.Kinds[loop[len(loop)-2]] != chain.Start {
		jumps = 4
	}
	for ; s.err == nil; jumps-- {
		first := s.sweep(loop)
		if math.Abs(first) <= converged {
			return
		}
		if jumps <= 0 {
			s.checkWork(ctx)
		} else if second := s.sweep(loop); math.Abs(first-second) > 1e-13 {
			s.values[start] = min(1, max(0, s.values[start]+second*second/(first-second)))
		}
	}
}

func (s *solver) checkWork(ctx context.Context) {
	if s.work > maxWork {
		s.err = errUnsettled
	} else if s.err == nil {
		s.err = ctx.Err()
	}
}

// sweep values a loop's nodes once, and gives the largest change at a Start node.
func (s *solver) sweep(loop []int32) (change float64) {
	for _, n := range loop {
		value := s.value(n)
		if s.Kinds[n] == chain.Start && math.Abs(value-s.values[n]) > math.Abs(change) {
			change = value - s.values[n]
		}
		s.values[n] = value
	}
	s.work += len(loop)
	return change
}

// value returns a node's, from those of the nodes that it leads to.
func (s *solver) value(n int32) (value float64) {
	switch {
	case s.Kinds[n] == chain.Over:
		return [...]float64{tally.AWins: 1, tally.BothDown: 0.5}[s.Ends[s.EndOf[n]].Outcome]
	case s.forkOf[n] >= 0:
		return s.game(int(s.forkOf[n]), nil)
	}
	for e := s.First[n]; e < s.First[n+1]; e++ {
		value += float64(s.P[e] * s.values[s.To[e]])
	}
	return value
}

// scoreWithin returns side A's score under a round limit, for the habit last
// solved. It works back from the limit, and stops once the rounds still to be
// added cannot move the score, since none moves it more than the one before.
func (s *solver) scoreWithin(ctx context.Context, rounds int) (float64, error) {
	var starts, others []int32
	for _, n := range slices.Backward(s.Order) {
		if s.Kinds[n] == chain.Start {
			starts = append(starts, n)
		} else {
			others = append(others, n)
		}
	}
	s.values, s.work = slices.Repeat([]float64{0.5}, len(s.Kinds)), 0
	earlier := make([]float64, len(starts))
	for change := 1.0; ; rounds-- {
		s.sweep(others)
		if s.checkWork(ctx); s.err != nil || change*float64(rounds) < negligible/2 {
			return s.values[0], s.err
		}
		for i, n := range starts {
			earlier[i] = s.value(n)
		}
		change = 0
		for i, n := range starts {
			change, s.values[n] = max(change, math.Abs(earlier[i]-s.values[n])), earlier[i]
		}
		s.work += len(starts)
	}
}

// game returns the value of a fork, and unless mix is nil, best play there.
func (s *solver) game(fork int, mix *[2][]float64) float64 {
	f := &s.Forks[fork]
	lines := s.Rules.Lines(f.Choices)
	for side := range s.allowed {
		s.allowed[side] = s.allowed[side][:0]
		for line := range lines[side] {
			if s.allows(fork, sim.Side(side), line) {
				s.allowed[side] = append(s.allowed[side], line)
			}
		}
	}
	s.cells = s.cells[:0]
	for _, row := range s.allowed[0] {
		for _, col := range s.allowed[1] {
			s.cells = append(s.cells, s.values[s.To[int(s.First[f.Node])+row*lines[1]+col]])
		}
	}
	m := matrix{s.cells, len(s.allowed[0]), len(s.allowed[1])}
	if len(m.cells) > 4 && m.rows > 1 && m.cols > 1 {
		s.work += simplexWork
	}
	var short *[2][]float64 // over the allowed lines only
	if mix != nil {
		short = &[2][]float64{make([]float64, m.rows), make([]float64, m.cols)}
	}
	value, err := m.solve(short)
	if err != nil {
		s.err = err
	}
	for side := 0; side < 2 && mix != nil; side++ {
		mix[side] = make([]float64, lines[side])
		for i, line := range s.allowed[side] {
			mix[side][line] = short[side][i]
		}
	}
	return value
}

func (s *solver) allows(fork int, side sim.Side, line int) bool {
	h, choices := s.habit, s.Forks[fork].Choices
	if h.Choice == 0 || s.Rules.Chooser(h.Choice) != side || !slices.Contains(choices, h.Choice) {
		return true
	}
	if s.hp[fork][s.Rules.Choices[h.Choice-1].Chooser] > h.AtOrBelow {
		h.Option = 0
	}
	return s.Rules.Option(choices, h.Choice, line) == h.Option
}
