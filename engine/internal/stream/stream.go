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
type Stream struct{ pcg rand.PCGSource }

// Seed starts stream number n of the family that key names.
func (s *Stream) Seed(key uint64, n int64) { s.pcg.Seed(Mix(key, uint64(n))) }

// Uint64 gives 64 random bits.
func (s *Stream) Uint64() uint64 { return s.pcg.Uint64() }

// Float64 gives a number from 0 up to 1.
func (s *Stream) Float64() float64 { return float64(s.pcg.Uint64()>>11) / (1 << 53) }

// Face rolls one die. Each face's chance is right to within 2^-64.
func (s *Stream) Face(sides int) int {
	face, _ := bits.Mul64(s.pcg.Uint64(), uint64(sides))
	return int(face) + 1
}
