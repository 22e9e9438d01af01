// Package stream is the engine's only source of random numbers.
package stream

import (
	"math/bits"

	"golang.org/x/exp/rand" //nolint:staticcheck // Pinned: a seed must keep its rolls.
)

// Mix hashes a value into a running hash. Seeds go through it because the
// generator gives correlated rolls for adjacent ones.
func Mix(hash, value uint64) uint64 {
	x := (hash ^ value) + 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return (x ^ x>>31) + hash<<1
}

// A Stream is a sequence of rolls. Copying it saves its place.
//
// One draw is a fraction that serves several dice, as its digits in the base of
// each die in turn.
type Stream struct {
	pcg      rand.PCGSource
	fraction uint64
	spent    uint64 // the product of the sides that it has served
}

// maxSpent leaves 40 bits of a draw unread, so the faces' chances are right to
// one part in 2^40.
const maxSpent = 1 << 24

// Seed starts stream number n of the family that key names.
func (s *Stream) Seed(key uint64, n int64) {
	s.pcg.Seed(Mix(key, uint64(n)))
	s.spent = maxSpent
}

// Uint64 returns 64 random bits.
func (s *Stream) Uint64() uint64 { return s.pcg.Uint64() }

// Float64 returns a number from 0 up to 1.
func (s *Stream) Float64() float64 { return float64(s.pcg.Uint64()>>11) / (1 << 53) }

// Draw replaces the fraction. Doing so at fixed moments is quicker than waiting
// for it to run out, which the processor cannot foresee.
func (s *Stream) Draw() { s.fraction, s.spent = s.pcg.Uint64(), 1 }

// Holds reports whether the fraction can still serve a die.
func (s *Stream) Holds(sides int) bool { return s.spent*uint64(sides) <= maxSpent }

// Digit rolls a die that the fraction holds.
func (s *Stream) Digit(sides int) int {
	var face uint64
	face, s.fraction = bits.Mul64(s.fraction, uint64(sides))
	s.spent *= uint64(sides)
	return int(face) + 1
}

// Face rolls one die.
func (s *Stream) Face(sides int) int {
	if !s.Holds(sides) {
		s.Draw()
	}
	return s.Digit(sides)
}
