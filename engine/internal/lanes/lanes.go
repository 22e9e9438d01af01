// Package lanes compiles a fight's chain to tables, and plays many fights on
// them at once.
//
// A fight in progress is one word, and a batch of fights is a list of words. A
// round is a few passes down the list: draw 32 random bits for each fight, add
// what they pick from a row of an alias table, and sift out the fights that have
// ended. A batch is played until its list is empty, so no fight is cut short,
// and all in it are in the same round, so no word has to count rounds.
//
// A kernel supplies the passes. Each pass is defined on lists, whatever the width
// of the processor's vectors, so all kernels give the same tallies.
//
// A draw gives each outcome its chance to within 2^-32, or 2.3e-10. An outcome
// rarer than that may never come up, and an impossible one never does.
package lanes

import "github.com/riposte-sim/riposte/engine/internal/tally"

// A Kernel is the code that runs a Program: "go" or "avx2".
type Kernel string

const goKernel Kernel = "go"

// Kernels lists those that this build and processor can run, the fastest last.
func Kernels() []Kernel { return append([]Kernel{goKernel}, vectorKernels()...) }

// A Program is a compiled fight. It never changes, so workers may share it.
type Program struct {
	form string
	// One of the two is set.
	narrow player[uint32]
	wide   player[uint64]
}

// Form names the form of the tables, which depends on the fight alone.
func (p *Program) Form() string { return p.form }

// A Runner is one worker's scratch memory, for any Program. The zero value is
// ready to use.
type Runner struct {
	narrow batch[uint32]
	wide   batch[uint64]
}

// Run plays that many fights on one of the Kernels, and adds them to the counts.
// It seeds its lanes from seed, which must give well mixed bits.
func (r *Runner) Run(p *Program, k Kernel, seed func() uint64, fights int, into *tally.Counts[int64]) {
	if p.wide != nil {
		r.wide.run(p.wide, portable[uint64]{}, seed, fights, into)
		return
	}
	r.narrow.run(p.narrow, passesOf(k), seed, fights, into)
}
