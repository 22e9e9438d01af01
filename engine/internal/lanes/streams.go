package lanes

import (
	"math/bits"
	"unsafe"
)

const (
	streamCount  = 8 // one 512-bit vector, or two of 256 bits
	drawsPerStep = 2 * streamCount
)

// streams are independent copies of Chris Doty-Humphrey's SFC64 generator, which
// needs no multiplication and so suits vectors. One step of them all gives
// drawsPerStep draws: the low and then the high half of each one's output.
type streams struct {
	abc     [3][streamCount]uint64
	counter uint64
}

func (s *streams) seed(seed func() uint64) {
	for i := range streamCount {
		s.abc[0][i], s.abc[1][i], s.abc[2][i] = seed(), seed(), seed()
	}
	s.counter = 1
}

// fill fills a list whose length is a multiple of drawsPerStep.
func (s *streams) fill(draws []uint32) {
	// Seen as whole steps, the list needs no bounds checks.
	steps := unsafe.Slice((*[streamCount][2]uint32)(unsafe.Pointer(unsafe.SliceData(draws))), len(draws)/drawsPerStep)
	for i := range streamCount {
		a, b, c, counter := s.abc[0][i], s.abc[1][i], s.abc[2][i], s.counter
		for k := range steps {
			out, to := a+b+counter+uint64(k), &steps[k][i]
			a, b, c = b^b>>11, c+c<<3, bits.RotateLeft64(c, 24)+out
			to[0], to[1] = uint32(out), uint32(out>>32)
		}
		s.abc[0][i], s.abc[1][i], s.abc[2][i] = a, b, c
	}
	s.counter += uint64(len(steps))
}
