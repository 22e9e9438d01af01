package lanes

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// maxJoined is the most columns in a table that stands for two draws. Past it,
// cache misses and compiling cost more than the second draw.
const maxJoined = 1 << 14

// FromDamageRace compiles a race, whose fights are unresolved after maxRounds.
func FromDamageRace(r *chain.DamageRace, maxRounds int) *Program {
	l := layoutOf(r)
	size := int(l.modeShift) + bits.Len(uint(len(r.Modes)-1))
	if row, bin := searchBits(r); needsSearch(r) {
		size = max(size, row+bin)
	}
	if size > 32 {
		c := compileRace[uint64](r, l, maxRounds)
		return &Program{form: "wide " + c.form(), wide: c}
	}
	c := compileRace[uint32](r, l, maxRounds)
	return &Program{form: c.form(), narrow: c}
}

// A layout packs the state of a race into a word. From the lowest bit it holds
// A's hit points less 1, a guard bit, the same two for B, and the mode. A side
// that falls borrows from its guard, which sets it.
type layout struct {
	shifts    [2]uint32
	masks     [2]uint64 // of the hit points, once shifted down
	modeShift uint32
	caps      [2]int
}

func layoutOf(r *chain.DamageRace) layout {
	l := layout{caps: r.Cap}
	for side := range l.shifts {
		size := uint32(bits.Len(uint(mostHP(r, side) - 1)))
		l.shifts[side], l.masks[side] = l.modeShift, 1<<size-1
		l.modeShift += size + 1
	}
	return l
}

func mostHP(r *chain.DamageRace, side int) int { return len(r.HP[side]) - 1 }

func (l *layout) guards() uint64 { return (l.masks[0] + 1) | (l.masks[1]+1)<<l.shifts[1] }

// pack returns what adds these amounts, of either sign, to a state.
func (l *layout) pack(mode, a, b int) uint64 {
	return uint64(mode)<<l.modeShift + uint64(b)<<l.shifts[1] + uint64(a)
}

// A race is a compiled chain.DamageRace.
type race[W word] struct {
	bins
	start     W
	opening   []*moves[W] // added to start
	round     []*moves[W]
	guards    W
	endings   *endings[W]
	sums      *sums // nil if the endings are whole
	maxRounds int
}

// moves are the table for one draw, with a row for each mode.
type moves[W word] struct {
	columns   []column[W]
	width     uint32
	modeShift uint32
}

// anyMode is the modeShift of a table with one row for all modes.
const anyMode = 63

// A draw is the outcomes of a table that is yet to be made, by row.
type draw[W word] [][]outcome[W]

func compileRace[W word](r *chain.DamageRace, l layout, maxRounds int) *race[W] {
	c := &race[W]{bins: raceBins(r), guards: W(l.guards()), maxRounds: maxRounds}
	var opening []draw[W]
	for _, row := range [][]outcome[W]{
		possible(r.Opening, func(mode int) W { return W(l.pack(mode, 0, 0)) }),
		possible(r.HP[0], func(hp int) W { return W(l.pack(0, hp-1, 0)) }),
		possible(r.HP[1], func(hp int) W { return W(l.pack(0, 0, hp-1)) }),
	} {
		if len(row) == 1 {
			c.start += row[0].add
		} else {
			opening = append(opening, draw[W]{row})
		}
	}
	c.opening = tabulate(opening, anyMode)
	c.round = tabulate([]draw[W]{movesOf[W](r, l, 0), movesOf[W](r, l, 1)}, l.modeShift)
	if needsSearch(r) {
		c.endings, c.sums = searchedEndings[W](r, &c.bins)
	} else {
		c.endings = wholeEndings[W](r, &c.bins)
	}
	return c
}

// raceBins has a bin for each total that a winner can have left, from 1.
func raceBins(r *chain.DamageRace) bins {
	b := bins{ends: []tally.End{{Outcome: tally.BothDown}}, first: [2]uint32{1, uint32(1 + mostHP(r, 0))}}
	for side := range r.HP {
		for left := range mostHP(r, side) {
			b.ends = append(b.ends, tally.End{Outcome: tally.Outcome(side), Left: int32(left + 1)})
		}
	}
	return b
}

func possible[W word](chances []float64, add func(int) W) (row []outcome[W]) {
	for i, p := range chances {
		if p > 0 {
			row = append(row, outcome[W]{p, add(i)})
		}
	}
	return row
}

func movesOf[W word](r *chain.DamageRace, l layout, list int) draw[W] {
	d := make(draw[W], len(r.Modes))
	for mode := range r.Modes {
		for _, m := range r.Modes[mode].Moves[list] {
			onward := 0
			if list == 0 {
				onward = m.Next - mode
			}
			if m.P > 0 {
				d[mode] = append(d[mode], outcome[W]{m.P, W(l.pack(onward, -m.Damage[0], -m.Damage[1]))})
			}
		}
	}
	return d
}

// tabulate makes tables for independent draws, joining neighbours while it pays.
func tabulate[W word](draws []draw[W], modeShift uint32) (tables []*moves[W]) {
	var alias aliaser[W]
	for len(draws) > 0 {
		d := draws[0]
		for draws = draws[1:]; len(draws) > 0 && d.joins(draws[0]); draws = draws[1:] {
			d = d.join(draws[0])
		}
		width := widthFor(d.longest())
		t := &moves[W]{newColumns[W](len(d) * width), uint32(width), modeShift}
		for mode, row := range d {
			alias.fill(t.columns[mode*width:][:width], row)
		}
		tables = append(tables, t)
	}
	return tables
}

func (d draw[W]) longest() (n int) {
	for _, row := range d {
		n = max(n, len(row))
	}
	return n
}

func (d draw[W]) joins(other draw[W]) bool {
	return other.longest() == 1 || len(d)*widthFor(d.longest()*other.longest()) <= maxJoined
}

// join returns the one draw that does as both do.
func (d draw[W]) join(other draw[W]) draw[W] {
	joined := make(draw[W], len(d))
	for mode, row := range d {
		joined[mode] = make([]outcome[W], 0, len(row)*len(other[mode]))
		for _, x := range row {
			for _, y := range other[mode] {
				joined[mode] = append(joined[mode], outcome[W]{float64(x.p * y.p), x.add + y.add})
			}
		}
	}
	return joined
}

func (c *race[W]) form() string {
	return fmt.Sprintf("race, %d-draw rounds, %d-draw endings", len(c.round), 1+oneIf(c.sums != nil))
}

func (c *race[W]) Play(b *batch[W], fights int) {
	live := b.begin(fights, c.start)
	for block := range slices.Chunk(live, blockSize) {
		for _, t := range c.opening {
			b.Move(t, block, block, block, b.draw(block))
		}
	}
	for round := 1; round <= c.maxRounds && len(live) > 0; round++ {
		ended, standing, fallen := b.lists[1], 0, 0
		for before := range slices.Chunk(live, blockSize) {
			after, base := b.after[:len(before)], before
			for _, t := range c.round {
				b.Move(t, after, base, before, b.draw(before))
				base = after
			}
			kept := b.Sift(c.guards, after, before, live[standing:], ended[fallen:])
			standing, fallen = standing+kept, fallen+len(before)-kept
		}
		live = live[:standing]
		for block := range slices.Chunk(ended[:fallen], blockSize) {
			b.End(c.endings, block, b.draw(block))
			if c.sums != nil {
				b.Search(c.sums, block, b.draw(block))
			}
		}
		b.record(&c.bins, ended[:fallen], round)
	}
	tally.Bump(&b.into.Ended[tally.Unresolved], c.maxRounds, int64(len(live)))
}
