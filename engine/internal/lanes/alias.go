package lanes

import (
	"math"
	"math/bits"
)

// An outcome is one result of a draw: what it adds to a fight's word, wrapping
// round to subtract, and its chance relative to the others of its row.
type outcome[W word] struct {
	p   float64
	add W
}

// A column is an equal share of a row of an alias table, split between at most
// two outcomes. A row has a power of two of them. A draw's low bits choose the
// column, and the rest choose within it.
type column[W word] struct {
	cut          int32 // signed, as AVX2 compares
	below, above W
}

func (c *column[W]) pick(draw uint32) W {
	// Loading both lets the compiler select without a branch.
	add, below := c.above, c.below
	if int32(draw) < c.cut {
		add = below
	}
	return add
}

// newColumns makes a table. Vector code reads 16 bytes for a column of 12, so a
// spare one follows the last.
func newColumns[W word](n int) []column[W] { return make([]column[W], n, n+1) }

// widthFor returns the width of a row for that many outcomes. They fit in one
// column fewer than their number.
func widthFor(outcomes int) int { return 1 << bits.Len(uint(max(outcomes, 2)-2)) }

// A share is the number of the 2^32 draws that an outcome is still owed.
type share[W word] struct {
	draws uint64
	add   W
}

// An aliaser fills rows, and keeps its scratch memory between them.
type aliaser[W word] struct {
	small, large []share[W] // less than a column, and the rest
}

// fill deals a row's draws out to the outcomes. Given none that is possible, it
// leaves the row adding 0.
func (a *aliaser[W]) fill(row []column[W], outcomes []outcome[W]) {
	a.fillPart(row, len(row), outcomes)
}

// fillPart is fill for some of the columns of a row with that width.
func (a *aliaser[W]) fillPart(row []column[W], width int, outcomes []outcome[W]) {
	room := uint64(1<<32) / uint64(width)
	if !a.apportion(outcomes, room*uint64(len(row)), room) {
		return
	}
	// Each column uses up a small share while there is one. So there is never
	// more than one share over the number of columns left, and if all are
	// small, any two of them fill a column.
	for i := range row {
		if len(a.small) == 0 {
			s := pop(&a.large)
			row[i] = column[W]{below: s.add, above: s.add}
			a.owe(s.add, s.draws-room, room)
			continue
		}
		first, from := pop(&a.small), &a.large
		if len(a.large) == 0 {
			from = &a.small
		}
		second := pop(from)
		row[i] = column[W]{int32(int64(first.draws)*int64(width) + math.MinInt32), first.add, second.add}
		a.owe(second.add, second.draws-(room-first.draws), room)
	}
}

// apportion rounds the running sum of the chances, so that the shares come to
// exactly that many draws and none is off by more than 1.
func (a *aliaser[W]) apportion(outcomes []outcome[W], draws, room uint64) (possible bool) {
	var total, sum float64
	for _, o := range outcomes {
		if o.p > 0 {
			total += o.p
		}
	}
	var dealt int64
	for _, o := range outcomes {
		if o.p > 0 {
			sum += o.p
			upTo := int64(float64(sum/total*float64(draws)) + 0.5)
			a.owe(o.add, uint64(upTo-dealt), room)
			dealt = upTo
		}
	}
	return total > 0
}

func (a *aliaser[W]) owe(add W, draws, room uint64) {
	switch {
	case draws >= room:
		a.large = append(a.large, share[W]{draws, add})
	case draws > 0:
		a.small = append(a.small, share[W]{draws, add})
	}
}

func pop[T any](stack *[]T) T {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}
