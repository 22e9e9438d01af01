package engine

import (
	"errors"

	"github.com/riposte-sim/riposte/sim"
)

// Limits on what may be asked for.
const (
	MaxFights  = 1_000_000_000_000 // of one matchup
	MaxRounds  = 100_000           // the highest round limit
	MaxWorkers = 1024
)

// A Method says which ways a matchup is run.
type Method int

// The methods.
const (
	Auto   Method = iota // simulate, and solve too where that fits the budget
	Exact                // solve only
	Sim                  // simulate only, on the fastest path
	Dice                 // simulate only, rolling every die
	Either               // solve where that fits the budget, and otherwise simulate
)

// Settings decide what a result is. The zero value is ready to use.
type Settings struct {
	Method Method `json:"method"`
	// Fights is how many to simulate. If 0: a million on the fast path, and
	// fewer on the dice way.
	Fights int64 `json:"fights,omitempty"`
	// Within, in place of Fights, simulates until each outcome's 95% interval
	// is this close to its value.
	Within float64 `json:"within,omitempty"`
	Seed   uint64  `json:"seed"`
	// MaxRounds is the round after which a fight is unresolved; 1000 if 0.
	MaxRounds int `json:"max_rounds,omitempty"`
}

// Options are Settings, and how the work is done, which changes no result.
type Options struct {
	Settings
	Workers int    // all cores if 0
	Kernel  Kernel // the fastest here if empty

	// Progress is told the share of the work that is done, from 0 to 1.
	// Calls to it and to Record never overlap, and should be quick.
	Progress func(done float64)

	// Shard limits RunAll to a share of the work, which goes to Record.
	Shard Shard
	// Record is given each part of the work as it is finished, to keep.
	Record func(Part)
	// Resume is parts recorded by earlier runs of the same jobs, which are
	// not done again.
	Resume []Part
}

// A Shard is share number Index, from 0, of Of. The zero value is all the work,
// with results.
type Shard struct {
	Index int `json:"index"`
	Of    int `json:"of"`
}

// A Job is one matchup of a batch, with its own settings.
type Job struct {
	Matchup sim.Matchup
	Settings
	// FirstRound asks for Result.FirstRound in place of whole fights. It is
	// simulated by the dice way, and Within does not apply.
	FirstRound bool
	// Brief leaves out the figures that are lists, for batches of many jobs.
	Brief bool
}

// Errors to test for with errors.Is.
var (
	// ErrInput marks what was refused: a matchup that its rules forbid,
	// settings out of range, a kernel that is missing, parts of other work.
	ErrInput = errors.New("bad input")
	// ErrTooLarge marks a fight that had to be solved and is over the budget.
	ErrTooLarge = errors.New("too large to solve")
	// ErrRule marks a mistake in a rule's code. The message names the step.
	ErrRule = errors.New("mistake in a rule")
	// ErrShardDone is what RunAll gives in place of results when it has
	// finished its shard.
	ErrShardDone = errors.New("this shard is done")
)
