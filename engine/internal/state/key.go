package state

import (
	"encoding/binary"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/sim"
)

// A Layout says what a key holds beyond what every rule can see. Each part
// multiplies the states, so it is left out until it matters.
type Layout struct {
	Full  bool // the hit points that members began with, which bound healing
	Clock bool // the round, which best play needs near the round limit
}

func (s *State) keyed(l Layout) []int32 {
	n := len(s.hp)
	size := 3*n + len(s.marks) + len(s.Seals)
	if l.Full {
		return s.cells[:size+n]
	}
	return s.cells[:size+s.keyedFull]
}

// AppendKey appends bytes that are equal just when two states are.
func (s *State) AppendKey(key []byte, l Layout) []byte {
	round := s.Round
	if !l.Clock {
		round = min(round, 1) // the opening ends differently
	}
	return appendVarints(binary.AppendUvarint(appendVarints(key, s.keyed(l)), uint64(round)), s.agenda)
}

// AppendHP appends how a key begins: each member's hit points.
func (s *State) AppendHP(key []byte) []byte { return appendVarints(key, s.hp) }

// Wound takes hit points from a member who has more, and reports whether it had.
// Unlike Hurt, it leaves who is weakest out of date.
func (s *State) Wound(who sim.Who, damage int) bool {
	if int(s.hp[who]) <= damage {
		return false
	}
	s.hp[who] -= int32(damage)
	return true
}

// appendVarints is binary.AppendUvarint for each of a list. It is quicker for
// the usual cell, which takes one byte.
func appendVarints[T ~int32](key []byte, cells []T) []byte {
	for len(cells) > 0 {
		n := len(key)
		key = slices.Grow(key, len(cells))
		room, i := key[n:n+len(cells)], 0
		for ; i < len(cells) && uint32(cells[i]) < 0x80; i++ {
			room[i] = byte(cells[i])
		}
		if key = key[:n+i]; i == len(cells) {
			break
		}
		key, cells = binary.AppendUvarint(key, uint64(uint32(cells[i]))), cells[i+1:]
	}
	return key
}

// LoadKey makes s the state that a key stands for.
func (s *State) LoadKey(key []byte, l Layout) {
	next := func() uint64 {
		value, size := binary.Uvarint(key)
		key = key[size:]
		return value
	}
	cells := s.keyed(l)
	for i := range cells {
		cells[i] = int32(uint32(next()))
	}
	s.Round = int(next())
	for s.agenda = s.agenda[:0]; len(key) > 0; {
		s.agenda = append(s.agenda, Entry(next()))
	}
	s.recount()
}

// Cells returns the hit points, the full hit points and the marks as they are stored, to read.
func (s *State) Cells() (hp, full, marks []int32) { return s.hp, s.full, s.marks }

// Place returns a hash of the turn order and the steps to come in this round.
func (s *State) Place() (hash uint64) {
	for _, who := range s.order {
		hash = stream.Mix(hash, uint64(who))
	}
	for _, e := range s.agenda {
		hash = stream.Mix(hash, uint64(e))
	}
	return hash
}

// AppendClass appends bytes that are equal for states which differ only in the
// round, and in the rolled hit points of those who stand.
func (s *State) AppendClass(class []byte) []byte {
	for _, hp := range s.hp {
		if hp > 0 && hp != unrolled {
			hp = 1
		}
		class = binary.AppendVarint(class, int64(hp))
	}
	return appendVarints(appendVarints(class, s.others()), s.agenda)
}

// others returns the cells that hold marks, seals, the turn order and spread targets.
func (s *State) others() []int32 {
	n := len(s.hp)
	return s.cells[n : 3*n+len(s.marks)+len(s.Seals)]
}

// A Rest is all of a state but its hit points and its round.
type Rest struct {
	cells  []int32
	agenda []Entry
}

// Rest returns a copy of the rest of s.
func (s *State) Rest() Rest { return Rest{slices.Clone(s.others()), slices.Clone(s.agenda)} }

// SetRest replaces the rest of s.
func (s *State) SetRest(r Rest) {
	copy(s.others(), r.cells)
	s.agenda = append(s.agenda[:0], r.agenda...)
}
