package lanes

import (
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// These sizes decide which fight gets which draw, so changing one changes what a
// seed gives.
const (
	batchSize = 1 << 15 // fights begun together: enough to outweigh the last few, and still fit the L2 cache
	blockSize = 1 << 10 // fights taken through several passes together, in the L1 cache
)

// A word is the whole state of one fight. Only 32-bit words run in vector code.
type word interface{ uint32 | uint64 }

// A player is a compiled fight in one form.
type player[W word] interface {
	// Play plays that many fights, at most batchSize, to their ends.
	Play(b *batch[W], fights int)
	Bins() *bins
}

// bins are the ways that a fight can end. A fight that has ended is the index of
// its bin. They are in order: both down, A wins, B wins, unresolved.
type bins struct {
	ends   []tally.End
	first  [2]uint32 // by side: the first bin that it wins
	groups bool
}

func (b *bins) Bins() *bins { return b }

// A batch is the memory in which fights are played.
type batch[W word] struct {
	passes[W]
	streams streams
	// Lists of their own, unlike arrays here, are aligned for vectors.
	draws  []uint32
	after  []W
	lists  [3][]W  // each has room for the whole batch
	counts []int64 // by bin
	into   *tally.Counts[int64]
}

func (b *batch[W]) run(p player[W], k passes[W], seed func() uint64, fights int, into *tally.Counts[int64]) {
	bins := p.Bins()
	b.passes, b.into = k, into
	b.streams.seed(seed)
	b.draws, b.after = resized(b.draws, blockSize), resized(b.after, blockSize)
	for i := range b.lists {
		b.lists[i] = resized(b.lists[i], min(fights, batchSize))
	}
	b.counts = resized(b.counts, len(bins.ends))
	clear(b.counts)

	for ; fights > 0; fights -= batchSize {
		p.Play(b, min(fights, batchSize))
	}
	for bin, n := range b.counts {
		if n != 0 {
			into.AddEnd(bins.ends[bin], bins.groups, n)
		}
	}
}

// begin returns a list of fights that are all in one state.
func (b *batch[W]) begin(fights int, state W) []W {
	list := b.lists[0][:fights]
	list[0] = state
	for n := 1; n < fights; n *= 2 {
		copy(list[n:], list[:n])
	}
	return list
}

// draw returns fresh bits for each fight of a block.
func (b *batch[W]) draw(block []W) []uint32 {
	b.Roll(&b.streams, b.draws[:(len(block)+drawsPerStep-1)&^(drawsPerStep-1)])
	return b.draws[:len(block)]
}

// record tallies the fights that one round ended.
func (b *batch[W]) record(bins *bins, ended []W, round int) {
	won, wonByB := b.Count(bins, ended, b.counts)
	tally.Bump(&b.into.Ended[tally.AWins], round, int64(won-wonByB))
	tally.Bump(&b.into.Ended[tally.BWins], round, int64(wonByB))
	tally.Bump(&b.into.Ended[tally.BothDown], round, int64(len(ended)-won))
}

// resized returns a list of length n, in the old one's memory if it fits.
func resized[T any](list []T, n int) []T { return slices.Grow(list[:0], n)[:n] }
