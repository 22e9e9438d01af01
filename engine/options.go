package engine

import (
	"cmp"
	"runtime"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Limits on what may be asked for.
const (
	MaxFights  = 1_000_000_000_000 // of one matchup
	MaxRounds  = 100_000           // the highest round limit
	MaxWorkers = 1024

	minWithin = 1e-6 // which takes nearly MaxFights
)

// Settings decide what a result is. The zero value is ready to use.
type Settings struct {
	Method Method `json:"method"`
	// Fights is how many to simulate. If 0: a million on tables of whole
	// states, and fewer for larger fights and on the dice way.
	Fights int64 `json:"fights,omitempty"`
	// Within, in place of Fights, simulates until each outcome's 95% interval
	// is this close to its value.
	Within float64 `json:"within,omitempty"`
	Seed   uint64  `json:"seed"`
	// MaxRounds is the round after which a fight is unresolved; 1000 if 0.
	MaxRounds int `json:"max_rounds,omitempty"`
	// MaxStates, unless 0, lowers the budget for a graph of whole states, so that a
	// large batch gives up sooner. Best play and fights in a row keep the full one.
	MaxStates int `json:"max_states,omitempty"`
}

// Options are Settings, and how the work is done, which changes no result.
type Options struct {
	Settings
	Workers int    // all cores if 0
	Kernel  Kernel // the fastest here if empty

	// Progress is told the fraction of the work that is done, from 0 to 1.
	// Calls to it and to Record never overlap, and should be quick.
	Progress func(done float64)

	// Shard limits RunAll to a share of the work, which goes to Record.
	Shard Shard
	// Record is given each part of the work as it is finished, to keep.
	Record func(Part)
	// Resume is parts recorded by earlier runs. Each goes to the job that it
	// was played for, wherever that now is in the batch, and only what is
	// missing is computed. Parts played under other rules are refused.
	Resume []Part
	// Resumed is told what became of Resume, once the batch is done.
	Resumed func(Reuse)
}

// Reuse says how much of a batch's work came from saved parts.
type Reuse struct {
	Used     Work // saved, and in the results
	Unused   Work // saved, but for no job of this batch, or not known to be
	Computed Work // in this run
}

// Work is an amount of solving and simulating.
type Work struct {
	Solutions int   // jobs that were solved, or found too large
	Fights    int64 // simulated, with a first round as one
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
	// Over, if not 0, asks for Result.FirstRounds of that many rounds in place of
	// whole fights. It is simulated by the dice way, and Within is refused.
	Over int
	// ForHits changes what best play seeks with Over. Side A's choices are those
	// that give it the most damage in those rounds or, if this is set, the highest
	// share of hits. Side B's are those that leave side A the least.
	ForHits bool
	// Brief leaves out the figures that are lists, for batches of many jobs.
	Brief bool
	// Mark asks for the mean of a mark at the end of the fight, in Result.Totals.
	// The fights are then simulated by the dice way.
	Mark MarkName
	// Name says which fight this is, in words that outlive changes to the
	// batch. It lets Options.Resume tell a job that was replaced from one whose
	// rules were edited. If empty, it is the Matchup's String, if it has one.
	Name string
}

// A Kernel is the code that runs compiled tables. All give the same tallies.
type Kernel string

// Kernels lists those that this build and processor can run, the fastest last.
func Kernels() []Kernel {
	var kernels []Kernel
	for _, k := range lanes.Kernels() {
		kernels = append(kernels, Kernel(k))
	}
	return kernels
}

// Check refuses options that are out of range, with ErrInput.
func (o Options) Check() error {
	switch {
	case o.Workers < 0 || o.Workers > MaxWorkers:
		return refuse("workers is %d: the limit is 1 to %d", o.Workers, MaxWorkers)
	case o.Kernel != "" && !slices.Contains(Kernels(), o.Kernel):
		var names []string
		for _, k := range Kernels() {
			names = append(names, string(k))
		}
		return refuse("kernel %q is not in this build or on this processor: use %s", o.Kernel, phrase.Or(names))
	case o.Shard != Shard{} && (o.Shard.Index < 0 || o.Shard.Index >= o.Shard.Of):
		return refuse("there is no shard %d/%d: I in I/N runs from 0 to N-1", o.Shard.Index, o.Shard.Of)
	}
	return o.check(o.Shard)
}

func (s Settings) check(shard Shard) error {
	switch {
	case s.Method < Auto || s.Method > Either:
		return refuse("%v is not a method", s.Method)
	case s.Fights < 0 || s.Fights > MaxFights:
		return refuse("fights is %d: the limit is 1 to %.0e", s.Fights, float64(MaxFights))
	case s.MaxRounds < 0 || s.MaxRounds > MaxRounds:
		return refuse("max-rounds is %d: the limit is 1 to %d", s.MaxRounds, MaxRounds)
	case s.MaxStates < 0:
		return refuse("the budget of states is %d: give 0 for the usual one", s.MaxStates)
	case s.Within == 0:
		return nil
	case !(s.Within >= minWithin && s.Within < 1):
		return refuse("within is %v: it must be below 1, and the limit is %v", s.Within, minWithin)
	case s.Fights != 0:
		return refuse("fights and within both say when to stop: give one of them")
	case shard != Shard{}:
		return refuse("within cannot be sharded, since no shard knows when to stop: give a number of fights")
	}
	return nil
}

func (s Settings) maxRounds() int { return cmp.Or(s.MaxRounds, 1000) }

func (o Options) workers() int { return cmp.Or(o.Workers, runtime.GOMAXPROCS(0)) }

func (o Options) kernel() Kernel {
	kernels := Kernels()
	return cmp.Or(o.Kernel, kernels[len(kernels)-1])
}
