package branch

import (
	"encoding/binary"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/sim"
)

// pointsOf returns a graph's Points function. After its kind, a key begins with a
// varint for each member's hit points.
func pointsOf(keys keySet, members []sim.Member) func() []chain.Point {
	keys.slots = nil // which need not be kept
	return func() []chain.Point {
		points := make([]chain.Point, keys.len())
		sides, rests := [2]keySet{newKeySet(), newKeySet()}, newKeySet()
		var hp [2][]byte
		var rest []byte
		for n := range points {
			key := keys.key(int32(n))
			if chain.Kind(key[0]) == chain.Over {
				continue
			}
			hp[sim.A], hp[sim.B], rest, key = hp[sim.A][:0], hp[sim.B][:0], append(rest[:0], key[0]), key[1:]
			for i := range members {
				_, size := binary.Uvarint(key)
				hp[members[i].Side], key = append(hp[members[i].Side], key[:size]...), key[size:]
			}
			for side := range sides {
				points[n].HP[side], _ = sides[side].find(hp[side])
			}
			rest = append(rest, key...)
			points[n].Rest, _ = rests.find(rest)
		}
		return points
	}
}
