package engine

import (
	"cmp"
	"context"
	"math/bits"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/engine/internal/roll"
	"github.com/riposte-sim/riposte/engine/internal/steps"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// A runner is one worker's scratch memory.
type runner struct {
	lanes lanes.Runner
	steps steps.Runner
}

// A simulator plays a job's fights in chunks of a fixed size. Each chunk has its
// own seed, so it does not matter which worker or machine plays it, or when.
type simulator struct {
	head   sample // the empty sample that each chunk fills
	chunk  int64
	rounds int  // see Job.statRounds
	detail bool // whether chunks count sample.Damage

	dice    roll.Game
	program *lanes.Program // tables of whole states
	steps   *steps.Program // or for each step; neither on the dice way
	key     uint64

	totals  *roll.Game // nil if the job has none
	sampled int64      // how many fights are played for the members' totals
}

// newSimulator compiles tables if the job allows and fits them, unless byDice is set.
func newSimulator(ctx context.Context, m *model, job Job, byDice bool) (*simulator, error) {
	if err := m.choose(ctx); err != nil {
		return nil, err
	}
	rounds, length, err := m.length()
	if err != nil {
		return nil, blame(err)
	}
	s := &simulator{rounds: job.statRounds(), detail: job.Over > 0 && !job.Brief}
	if !byDice && job.Method != Dice && job.Mark == (MarkName{}) && s.rounds == 0 {
		if err := s.compile(ctx, m); err != nil {
			return nil, err
		}
	}
	// A chunk takes a few milliseconds.
	if s.program != nil {
		s.head.Way, s.head.Goal, s.head.Tables = ByTables, 1_000_000, hashText(m.branchPrint())
		s.chunk, s.key = powerOfTwo(1<<22/rounds, 1<<8, 1<<19), m.key(ByTables)
	} else {
		if s.rounds > 0 {
			length = max(1, length/rounds) * s.rounds
		}
		s.head.Way, s.head.Goal = ByDice, 100_000
		if length > 500 {
			s.head.Goal = 10_000
		}
		s.chunk, s.dice = powerOfTwo(1<<17/length, 1, 1<<14), m.diceWay()
	}
	if s.steps != nil {
		s.head.Way, s.head.Tables = ByTables, hashText(s.steps.Hash())
		s.chunk, s.key = powerOfTwo(1<<22/length, 1<<6, 1<<16), m.key(ByTables)
	}
	s.totals, s.sampled = m.totalsGame(job), sampleSize(job, s.head.Way, length)
	s.head.Goal = cmp.Or(job.Fights, s.head.Goal)
	if job.Within > 0 && !job.FirstRound {
		// Smaller chunks let it stop close to the fights that it needs.
		s.chunk = powerOfTwo(int(min(0.03/(job.Within*job.Within), 1<<20)), min(s.chunk, 1<<8), s.chunk)
		s.head.Goal = s.chunk * max(1, 256/s.chunk)
	}
	return s, nil
}

// compile makes tables of whole states if they fit, and otherwise for each step.
func (s *simulator) compile(ctx context.Context, m *model) (err error) {
	s.program, err = m.compile(ctx)
	reason, err := overBudget(err)
	switch {
	case err != nil || s.program != nil:
		return err
	case !m.fitsSteps():
		s.head.TooLarge = "it follows a fight with best play, and " + reason
		return nil
	}
	s.steps, err = m.compileSteps(ctx)
	return blame(err)
}

// powerOfTwo rounds n down to a power of two, within bounds.
func powerOfTwo(n int, low, high int64) int64 {
	return min(max(int64(1)<<bits.Len(uint(n))>>1, low), high)
}

// spanOf returns a shard's share of a number of fights, in whole chunks.
func (s *simulator) spanOf(shard Shard, fights int64) span {
	chunks := uint64((fights + s.chunk - 1) / s.chunk)
	edge := func(i int) int64 {
		high, low := bits.Mul64(chunks, uint64(i))
		chunk, _ := bits.Div64(high, low, uint64(shard.Of))
		return min(int64(chunk)*s.chunk, fights)
	}
	return span{edge(shard.Index), edge(shard.Index + 1)}
}

// play plays one chunk.
func (s *simulator) play(ctx context.Context, runner *runner, kernel Kernel, chunk span, goal int64) (*sample, error) {
	out := s.head
	out.Goal, out.Spans = goal, []span{chunk}
	if played, err := s.playTotals(ctx, chunk, &out); played || err != nil {
		return &out, err
	}
	switch {
	case s.rounds > 0:
		var detail *tally.Damage
		if s.detail {
			detail = &out.Damage
		}
		var err error
		out.TooLarge, err = overBudget(blameFirstRound(s.dice.FirstRounds(chunk[0], chunk[1], s.rounds, &out.Rounds, detail)))
		return &out, err
	case s.head.Way == ByDice:
		return &out, blame(s.dice.Fights(ctx, chunk[0], chunk[1], &out.Counts))
	}
	var seeds stream.Stream
	seeds.Seed(s.key, chunk[0]/s.chunk)
	if s.steps != nil {
		return &out, blame(runner.steps.Run(ctx, s.steps, lanes.Kernel(kernel), seeds.Uint64, int(chunk[1]-chunk[0]), &out.Counts))
	}
	runner.lanes.Run(s.program, lanes.Kernel(kernel), seeds.Uint64, int(chunk[1]-chunk[0]), &out.Counts)
	return &out, nil
}
