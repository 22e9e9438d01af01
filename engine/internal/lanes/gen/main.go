// Gen writes the AVX2 kernel of package lanes or, with -pkg steps, of that one.
// Each function does what the method of the same name does in that package's
// portable.go, for lists of whole vectors.
//
// It is a module of its own so that users of Riposte do not depend on avo.
package main

import (
	"flag"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	lanes     = 8
	blockSize = 1 << 10 // as in batch.go
)

func main() {
	flag.Parse()
	functions := []func(){roll, move, end, search, lookUpCells, walk, sift, count}
	if flag.Lookup("pkg").Value.String() == "steps" {
		functions = []func(){pad, pop, aim, draw, read, send, pickAll, sortKeys, lookUp, swing}
	}
	for _, write := range functions {
		write()
	}
	asm.Generate()
}

// roll steps the eight SFC64 streams, four to a vector.
func roll() {
	function("rollAVX2", "func(abc *uint64, counter uint64, draws []uint32)")
	state, draws := pointer("abc"), list("draws")
	var abc [2][3]vector
	each := func(do func(v *vector, home operand.Mem)) {
		for half := range abc {
			for i := range abc[half] {
				do(&abc[half][i], state.Offset(64*i+32*half))
			}
		}
	}
	each(func(v *vector, home operand.Mem) { *v = load(home) })
	counter, minusOne := asm.YMM(), allOnes()
	asm.VPBROADCASTQ(address("counter"), counter)
	rotate24 := load(table("rotate24", 32, func(i int) byte { return byte(i&8 | (i-3)&7) }))

	loop("step", "draws", 2*lanes, func(i index) {
		for half, s := range abc {
			a, b, c := s[0], s[1], s[2]
			out := op(asm.VPADDQ, op(asm.VPADDQ, a, counter), b)
			asm.VMOVDQU(out, draws(i).Offset(32*half))
			asm.VPXOR(op(asm.VPSRLQ, b, operand.U8(11)), b, a)
			asm.VPADDQ(op(asm.VPSLLQ, c, operand.U8(3)), c, b)
			asm.VPADDQ(op(asm.VPSHUFB, c, rotate24), out, c)
		}
		asm.VPSUBQ(minusOne, counter, counter)
	})
	each(func(v *vector, home operand.Mem) { asm.VMOVDQU(*v, home) })
	ret()
}

func move() {
	function("moveAVX2", "func(columns *int32, after, base, before, draws []uint32, width, modeShift uint32)")
	before, draws := list("before"), list("draws")
	width, modeShift := broadcast("width"), broadcast("modeShift")
	mask := op(asm.VPADDD, width, allOnes())
	pick(list("after"), list("base"), draws, func(i index) vector {
		mode := op(asm.VPSRLVD, load(before(i)), modeShift)
		return op(asm.VPADDD, op(asm.VPMULLD, mode, width), op(asm.VPAND, mask, draws(i)))
	})
	ret()
}

func end() {
	function("endAVX2", "func(columns *int32, states, draws []uint32, width, modeShift, shiftB, maskA, maskB, capA, capB uint32)")
	states, draws := list("states"), list("draws")
	width, modeShift, shiftB := broadcast("width"), broadcast("modeShift"), broadcast("shiftB")
	maskA, maskB, capA, capB := broadcast("maskA"), broadcast("maskB"), broadcast("capA"), broadcast("capB")
	minusOne := allOnes()
	mask, topA, topB := op(asm.VPADDD, width, minusOne), op(asm.VPADDD, capA, minusOne), op(asm.VPADDD, capB, minusOne)
	timesPlus := func(x, y, z vector) vector { return op(asm.VPADDD, op(asm.VPMULLD, x, y), z) }
	pick(states, states, draws, func(i index) vector {
		state := load(states(i))
		allA, allB := op(asm.VPAND, state, maskA), op(asm.VPAND, op(asm.VPSRLVD, state, shiftB), maskB)
		a, b := op(asm.VPMINUD, allA, topA), op(asm.VPMINUD, allB, topB)
		asm.VMOVDQU(op(asm.VPADDD, op(asm.VPSUBD, allA, a), op(asm.VPSUBD, allB, b)), states(i))
		row := timesPlus(timesPlus(op(asm.VPSRLVD, state, modeShift), capA, a), capB, b)
		return timesPlus(row, width, op(asm.VPAND, mask, draws(i)))
	})
	ret()
}

func search() {
	function("searchAVX2", "func(rows *uint32, states, draws []uint32, width, binBits, firstA, firstB uint32)")
	rows, states, draws, places := pointer("rows"), list("states"), list("draws"), scratch()
	width, binBits, firstA, firstB := broadcast("width"), broadcast("binBits"), broadcast("firstA"), broadcast("firstB")
	last, up32 := op(asm.VPADDD, width, allOnes()), operand.U8(32)
	gather := func(place vector, offset int) vector {
		sum := zeros()
		asm.VPGATHERDD(allOnes(), rows.Offset(4*offset).Idx(place, 4), sum)
		return sum
	}
	loop("scale", "draws", lanes, func(i index) {
		state, draw, first := load(states(i)), load(draws(i)), asm.YMM()
		number := op(asm.VPSRLVD, state, binBits)
		row, bin := op(asm.VPMULLD, number, width), op(asm.VPSUBD, state, op(asm.VPSLLVD, number, binBits))
		asm.VPBLENDVB(op(asm.VPCMPGTD, firstB, bin), firstA, firstB, first)
		all := gather(op(asm.VPADDD, row, op(asm.VPMINUD, op(asm.VPSUBD, bin, first), last)), 0)
		even := op(asm.VPSRLQ, op(asm.VPMULUDQ, draw, all), up32)
		odd := op(asm.VPMULUDQ, op(asm.VPSRLQ, draw, up32), op(asm.VPSRLQ, all, up32))
		asm.VPBLENDD(operand.U8(0b10101010), odd, even, draw)
		asm.VMOVDQU(draw, draws(i))
		asm.VMOVDQU(row, places(i))
		asm.VMOVDQU(bin, states(i))
	})

	half := width
	asm.Label("halve")
	asm.VPSRLD(operand.U8(1), half, half)
	loop("probe", "draws", lanes, func(i index) {
		place := load(places(i))
		sum := gather(op(asm.VPADDD, place, half), -1)
		passed := op(asm.VPAND, op(asm.VPCMPEQD, op(asm.VPMINUD, sum, draws(i)), sum), half)
		asm.VMOVDQU(op(asm.VPADDD, place, passed), places(i))
		asm.VMOVDQU(op(asm.VPSUBD, load(states(i)), passed), states(i))
	})
	more := op(asm.VPSRLD, half, operand.U8(1))
	asm.VPTEST(more, more)
	asm.JNE(operand.LabelRef("halve"))
	ret()
}

func lookUpCells() {
	function("lookUpAVX2", "func(cells *uint32, states, found []uint32)")
	cells, states, found := pointer("cells"), list("states"), list("found")
	// Scalar loads overlap their cache misses better than a gather does.
	loop("look", "states", lanes, func(i index) {
		for lane := range lanes {
			word := asm.GP64()
			asm.MOVL(states(i).Offset(4*lane), word.As32())
			asm.SHLL(operand.U8(2), word.As32()) // drops the flags, and counts in bytes
			asm.MOVL(cells.Idx(word, 1), word.As32())
			asm.MOVL(word.As32(), found(i).Offset(4*lane))
		}
	})
	ret()
}

func walk() {
	function("walkAVX2", "func(columns *int32, states, places, draws []uint32)")
	states, places, draws, minusOne := list("states"), list("places"), list("draws"), allOnes()
	pick(states, states, draws, func(i index) vector {
		state := load(places(i))
		next := op(asm.VPSUBD, state, minusOne)
		first := op(asm.VPSRLD, op(asm.VPSLLD, op(asm.VPAND, state, next), operand.U8(2)), operand.U8(3))
		return op(asm.VPADDD, first, op(asm.VPAND, op(asm.VPANDN, next, state), draws(i)))
	})
	ret()
}

// pick sets after to base plus what each draw picks from the column that aim
// chooses. Loading whole columns and transposing them is several times as fast
// as gathering their three fields. The columns' places pass through memory, in a
// loop of their own, so that the loads never wait for them.
func pick(after, base, draws words, aim func(index) vector) {
	columns, places := pointer("columns"), scratch()
	loop("aim", "draws", lanes, func(i index) {
		column := aim(i)
		asm.VMOVDQU(op(asm.VPADDD, op(asm.VPADDD, column, column), column), places(i))
	})
	loop("pick", "draws", lanes, func(i index) {
		// Loads are the bottleneck, so each fetches two places.
		twoColumns := func(lane int) [2]operand.Mem {
			low, high := asm.GP64(), asm.GP64()
			asm.MOVQ(places(i).Offset(4*lane), high)
			asm.MOVL(high.As32(), low.As32())
			asm.SHRQ(operand.U8(32), high)
			return [2]operand.Mem{columns.Idx(low, 4), columns.Idx(high, 4)}
		}
		var pairs []vector // the columns of lanes 0 and 4, 1 and 5, and so on
		for lane := 0; lane < lanes/2; lane += 2 {
			lower, upper := twoColumns(lane), twoColumns(lane+lanes/2)
			for k := range lower {
				pair := asm.YMM()
				asm.VBROADCASTI128(lower[k], pair)
				asm.VINSERTI128(operand.U8(1), upper[k], pair, pair)
				pairs = append(pairs, pair)
			}
		}
		low01, low23 := op(asm.VPUNPCKLDQ, pairs[0], pairs[1]), op(asm.VPUNPCKLDQ, pairs[2], pairs[3])
		high01, high23 := op(asm.VPUNPCKHDQ, pairs[0], pairs[1]), op(asm.VPUNPCKHDQ, pairs[2], pairs[3])
		cut, below := op(asm.VPUNPCKLQDQ, low01, low23), op(asm.VPUNPCKHQDQ, low01, low23)
		add := op(asm.VPUNPCKLQDQ, high01, high23)
		asm.VPBLENDVB(op(asm.VPCMPGTD, cut, draws(i)), below, add, add)
		asm.VMOVDQU(op(asm.VPADDD, add, base(i)), after(i))
	})
}

// sift packs the chosen lanes to the front of a vector and stores all of it. The
// next store overwrites the rest.
func sift() {
	function("siftAVX2", "func(flags uint32, after, before, kept, dropped []uint32) int")
	after, before, kept, dropped := list("after"), list("before"), list("kept"), list("dropped")
	flags, zero := broadcast("flags"), zeros()
	orders, keptSoFar, droppedSoFar := asm.GP64(), counter(), counter()
	asm.LEAQ(packOrders(), orders)
	pack := func(v vector, chosen reg.GPVirtual, to words, n index) {
		order, taken := asm.YMM(), asm.GP64()
		asm.VPMOVZXBD(operand.Mem{Base: orders}.Idx(chosen, lanes), order)
		asm.VMOVDQU(op(asm.VPERMD, order, v), to(n))
		asm.POPCNTQ(chosen, taken)
		asm.ADDQ(taken, n)
	}
	loop("sift", "after", lanes, func(i index) {
		state, old, chosen := load(after(i)), load(before(i)), asm.GP64()
		asm.VMOVMSKPS(op(asm.VPCMPEQD, op(asm.VPAND, state, flags), zero), chosen.As32())
		pack(state, chosen, kept, keptSoFar)
		asm.XORL(operand.U32(1<<lanes-1), chosen.As32())
		pack(old, chosen, dropped, droppedSoFar)
	})
	asm.Store(keptSoFar, asm.ReturnIndex(0))
	ret()
}

// packOrders declares, for each set of lanes, the order that puts them first.
func packOrders() operand.Mem {
	return table("packOrders", lanes<<lanes, func(i int) byte { return nthBit(i/lanes, i%lanes) })
}

// nthBit gives the place of set bit number n, from 0, or 0 if there are too few.
func nthBit(set, n int) byte {
	for place := range byte(lanes) {
		if n -= set >> place & 1; n < 0 {
			return place
		}
	}
	return 0
}

func count() {
	function("countAVX2", "func(ended []uint32, counts []int64, firstA, firstB uint32) (belowA, belowB int)")
	ended, counts := list("ended"), asm.Load(asm.Param("counts").Base(), asm.GP64())
	firsts, below := []vector{broadcast("firstA"), broadcast("firstB")}, []index{counter(), counter()}
	loop("count", "ended", lanes, func(i index) {
		for side, first := range firsts {
			n := asm.GP64()
			asm.VMOVMSKPS(op(asm.VPCMPGTD, first, ended(i)), n.As32())
			asm.POPCNTQ(n, n)
			asm.ADDQ(n, below[side])
		}
		for lane := range lanes {
			bin := asm.GP64()
			asm.MOVL(ended(i).Offset(4*lane), bin.As32())
			asm.INCQ(operand.Mem{Base: counts}.Idx(bin, 8))
		}
	})
	for side, n := range below {
		asm.Store(n, asm.ReturnIndex(side))
	}
	ret()
}
