package lanes

import "golang.org/x/sys/cpu"

//go:generate go run -C gen . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg lanes

const avx2Kernel Kernel = "avx2"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT

func vectorKernels() []Kernel {
	if hasAVX2 {
		return []Kernel{avx2Kernel}
	}
	return nil
}

func passesOf(k Kernel) passes[uint32] {
	if k == avx2Kernel && hasAVX2 {
		return avx2{}
	}
	return portable[uint32]{}
}

// avx2 runs whole vectors of eight fights in assembly, and the rest in plain Go.
type avx2 struct{ rest portable[uint32] }

func wholeVectors(list []uint32) int { return len(list) &^ 7 }

func (avx2) Roll(s *streams, draws []uint32) {
	rollAVX2(&s.abc[0][0], s.counter, draws)
	s.counter += uint64(len(draws) / drawsPerStep)
}

func (k avx2) Move(t *moves[uint32], after, base, before, draws []uint32) {
	n := wholeVectors(draws)
	moveAVX2(&t.columns[0].cut, after, base, before, draws[:n], t.width, t.modeShift)
	k.rest.Move(t, after[n:], base[n:], before[n:], draws[n:])
}

func (k avx2) End(t *endings[uint32], states, draws []uint32) {
	n := wholeVectors(draws)
	endAVX2(&t.columns[0].cut, states, draws[:n], uint32(t.width), t.modeShift, t.shifts[1],
		uint32(t.masks[0]), uint32(t.masks[1]), uint32(t.caps[0]), uint32(t.caps[1]))
	k.rest.End(t, states[n:], draws[n:])
}

func (k avx2) Search(t *sums, states, draws []uint32) {
	n := wholeVectors(draws)
	searchAVX2(&t.rows[0], states, draws[:n], t.width, t.binBits, t.first[0], t.first[1])
	k.rest.Search(t, states[n:], draws[n:])
}

func (k avx2) LookUp(cells, states, found []uint32) {
	n := wholeVectors(states)
	lookUpAVX2(&cells[0], states[:n], found)
	k.rest.LookUp(cells, states[n:], found[n:])
}

func (k avx2) Walk(columns []column[uint32], states, places, draws []uint32) {
	n := wholeVectors(draws)
	walkAVX2(&columns[0].cut, states, places, draws[:n])
	k.rest.Walk(columns, states[n:], places[n:], draws[n:])
}

func (k avx2) Sift(flags uint32, after, before, kept, dropped []uint32) int {
	n := wholeVectors(after)
	m := siftAVX2(flags, after[:n], before, kept, dropped)
	return m + k.rest.Sift(flags, after[n:], before[n:], kept[m:], dropped[n-m:])
}

func (k avx2) Count(b *bins, ended []uint32, counts []int64) (won, wonByB int) {
	n := wholeVectors(ended)
	belowA, belowB := countAVX2(ended[:n], counts, b.first[0], b.first[1])
	won, wonByB = k.rest.Count(b, ended[n:], counts)
	return won + n - belowA, wonByB + n - belowB
}
