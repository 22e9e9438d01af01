package steps

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/sim"
)

// lowerRow returns the node that draws one of some outcomes.
func (e *emitter) lowerRow(outcomes []outcome) node {
	outcomes = e.fuse(outcomes)
	slices.SortStableFunc(outcomes, func(a, b outcome) int {
		return cmp.Or(int(a.damage-b.damage), int(a.slot-b.slot), int(a.next)-int(b.next))
	})
	merged := outcomes[:1]
	for _, o := range outcomes[1:] {
		if last := &merged[len(merged)-1]; last.blow == o.blow {
			last.p += o.p
		} else {
			merged = append(merged, o)
		}
	}
	if len(merged) == 1 && merged[0].damage == 0 {
		return merged[0].next
	}
	e.begin(kindDraw)
	for _, o := range merged {
		e.put(o.slot, o.damage, int32(o.next))
		e.key = binary.LittleEndian.AppendUint64(e.key, math.Float64bits(o.p))
	}
	return e.once(func() node {
		weights := make([]float64, len(merged))
		for i, o := range merged {
			weights[i] = o.p
		}
		alias := lanes.Alias(weights)
		row := make([]column, max(4, len(alias)))
		for i, c := range alias {
			row[i].cut = c.Cut
			for k, b := range [...]blow{merged[c.Above].blow, merged[c.Below].blow} {
				row[i].to[k], row[i].damage[k] = uint32(b.next)<<8|uint32(b.slot), uint16(b.damage)
			}
		}
		n := rowNode(add(e, &e.columns, maxIndex/4, row...), bits.Len(uint(len(alias)-1)))
		if len(merged) <= maxFused && !e.full {
			e.rows[n] = slices.Clone(merged)
		}
		return n
	})
}

// maxFused is the most outcomes of a draw that is fused with the one before it.
const maxFused = 32

// fuse joins each outcome with the draw that follows it, if they hurt one member.
func (e *emitter) fuse(outcomes []outcome) []outcome {
	if !slices.ContainsFunc(outcomes, func(o outcome) bool { return o.next != 0 }) || len(outcomes) > 4*maxFused {
		return outcomes
	}
	var fused []outcome
	for _, o := range outcomes {
		row := e.rows[o.next]
		if row == nil || o.damage > 0 && slices.ContainsFunc(row, func(then outcome) bool { return then.damage > 0 && then.slot != o.slot }) {
			fused = append(fused, o)
			continue
		}
		for _, then := range row {
			// The slot is 0 where there is no damage.
			fused = append(fused, outcome{p: o.p * then.p, blow: blow{o.slot | then.slot, min(o.damage+then.damage, sim.MaxHP), then.next}})
		}
	}
	return fused
}

// onlyHurts reports whether a node is a draw that hurts a slot, and goes on to next.
func (e *emitter) onlyHurts(n node, slot int32, next node) bool {
	row := e.rows[n]
	return row != nil && !slices.ContainsFunc(row, func(o outcome) bool { return o.next != next || o.damage > 0 && o.slot != slot })
}
