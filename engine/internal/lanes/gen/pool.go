package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// As in package steps. A vector holds the 16-bit words of 16 seats.
const (
	poolSize   = 256
	seats      = 16
	columnSize = 2 * poolSize // bytes
)

// eachSeat runs body along a pool, a vector at a time.
func eachSeat(label string, body func(index)) {
	n := asm.GP64()
	asm.MOVQ(operand.U32(poolSize), n)
	loopTo(label, n, seats, body)
}

// halves gives the address of an element of a list of 16-bit words.
func halves(first operand.Mem) words { return func(i index) operand.Mem { return first.Idx(i, 2) } }

// everyHalf declares a vector with n in each 16-bit word.
func everyHalf(name string, n uint16) operand.Mem {
	return table(name, 32, func(i int) byte { return byte(n >> (i % 2 * 8)) })
}

func hasHalfBit(v vector, n uint8) vector {
	if n < 15 {
		v = op(asm.VPSLLW, v, operand.U8(15-n))
	}
	return op(asm.VPSRAW, v, operand.U8(15))
}

// unpacked loads 32 bits for each of 16 seats, in the order that unpacking gives
// and that packing undoes.
func unpacked(list operand.Mem) (v [2]vector) {
	for k := range v {
		v[k] = asm.YMM()
		asm.VBROADCASTI128(list.Offset(16*k), v[k])
		asm.VINSERTI128(operand.U8(1), list.Offset(16*k+32), v[k], v[k])
	}
	return v
}

func lookUp() {
	function("lookUpAVX2", "func(swings *uint16, totals *uint32, picked *uint16, places int)")
	swings, totals, picked := pointer("swings"), array("totals"), pointer("picked")
	times, plus := everyHalf("bothBytes", 0x0202), everyHalf("highByte", 0x0100)
	eachSeat("seat", func(i index) {
		total := unpacked(totals(i))
		shuffle := op(asm.VPADDW, op(asm.VPMULLW, op(asm.VPACKUSDW, total[0], total[1]), times), plus)
		to, of, places := asm.GP64(), asm.GP64(), asm.Load(asm.Param("places"), asm.GP64())
		asm.LEAQ(swings.Idx(i, 2), to)
		asm.LEAQ(picked, of)
		asm.Label("place")
		row := asm.YMM()
		asm.VBROADCASTI128(operand.Mem{Base: of}, row)
		asm.VMOVDQU(op(asm.VPSHUFB, row, shuffle), operand.Mem{Base: to})
		asm.ADDQ(operand.U8(16), of)
		asm.ADDQ(operand.U32(columnSize), to)
		asm.DECQ(places)
		asm.JNE(operand.LabelRef("place"))
	})
	ret()
}

// swing is sift, aim and hurt for every seat. One that does not act deals its damage
// to nobody. Ahead is nil if no swing spreads on.
func swing() {
	function("swingAVX2", "func(pool, ahead, swings *uint16, damages, aims *uint32, columns *int32, logWidth, sideA, firstB uint32, members, mostFoes int, weakest bool)")
	pool, swings, sets, skips, places := pointer("pool"), halves(pointer("swings")), scratch(), scratch(), scratch()
	standings, stoods := halves(pool), halves(pool.Offset(columnSize))
	half := func(list words) words { return func(i index) operand.Mem { return list(i).Idx(i, 2) } }
	sets, skips = half(sets), half(skips)
	broadcastHalf := func(param string) vector {
		v := broadcast(param)
		asm.VPBROADCASTW(v.AsX(), v)
		return v
	}
	zero, nibble, ones, one := zeros(), everyHalf("nibbles", 0x0f0f), everyHalf("ones", 0x0101), everyHalf("one", 1)
	slotBits, counts := everyHalf("slotBits", 15), load(table("bitsOfNibble", 32, nibbleCount))
	count := func(set vector) vector {
		low, high := op(asm.VPAND, set, nibble), op(asm.VPAND, op(asm.VPSRLW, set, operand.U8(4)), nibble)
		return op(asm.VPMADDUBSW, op(asm.VPADDB, op(asm.VPSHUFB, counts, low), op(asm.VPSHUFB, counts, high)), ones)
	}

	sideA, firstB, aims := broadcastHalf("sideA"), broadcastHalf("firstB"), array("aims")
	byteBits := load(table("byteBits", 32, func(i int) byte { return byte(1 << (i % 16)) }))
	flipHigh := everyHalf("flipHigh", 0x0800)
	eachSeat("sift", func(i index) {
		s, standing := load(swings(i)), load(standings(i))
		stood := op(asm.VPOR, op(asm.VPAND, hasHalfBit(s, 15), stoods(i)), standing)
		asm.VMOVDQU(stood, stoods(i))
		slot := op(asm.VPAND, s, slotBits)
		actor := op(asm.VPSHUFB, byteBits, op(asm.VPXOR, op(asm.VPMULLW, slot, ones), flipHigh))
		idle := op(asm.VPCMPEQW, op(asm.VPAND, stood, actor), zero)
		asm.VMOVDQU(op(asm.VPANDN, idle, op(asm.VPAND, standing, op(asm.VPXOR, sideA, op(asm.VPCMPGTW, firstB, slot)))), sets(i))
	})

	ahead := pointer("ahead")
	asm.TESTQ(ahead.Base, ahead.Base)
	asm.JEQ(operand.LabelRef("followed"))
	eachSeat("spread", func(i index) {
		foes, passed := load(sets(i)), op(asm.VPANDN, load(halves(ahead)(i)), hasHalfBit(load(swings(i)), 12))
		choices := op(asm.VPANDN, passed, foes)
		asm.VMOVDQU(op(asm.VPAND, op(asm.VPSUBW, choices, one), choices), halves(ahead)(i))
		asm.VMOVDQU(choose(op(asm.VPCMPEQW, choices, zero), foes, choices), sets(i))
	})
	asm.Label("followed")

	asm.CMPB(asm.Load(asm.Param("weakest"), asm.GP8()), operand.U8(0))
	asm.JEQ(operand.LabelRef("sifted"))
	mostHP := everyHalf("mostHP", 1<<15-1)
	eachSeat("weakest", func(i index) {
		foes, bit, least, weakest := load(sets(i)), load(one), load(mostHP), zeros()
		column, members := asm.GP64(), asm.Load(asm.Param("members"), asm.GP64())
		asm.LEAQ(pool.Offset(2*columnSize).Idx(i, 2), column)
		asm.Label("foe")
		noFoe := op(asm.VPSRLW, op(asm.VPCMPEQW, op(asm.VPAND, foes, bit), zero), operand.U8(1))
		hp := op(asm.VPOR, noFoe, operand.Mem{Base: column})
		asm.VPBLENDVB(op(asm.VPCMPGTW, least, hp), bit, weakest, weakest)
		asm.VPMINSW(hp, least, least)
		asm.VPADDW(bit, bit, bit)
		asm.ADDQ(operand.U32(columnSize), column)
		asm.DECQ(members)
		asm.JG(operand.LabelRef("foe"))
		asm.VMOVDQU(choose(hasHalfBit(load(swings(i)), 14), weakest, foes), sets(i))
	})
	asm.Label("sifted")

	// Each sweep takes up to five foes off the front of each set.
	const perSweep = 5
	most := asm.Load(asm.Param("mostFoes"), asm.GP64())
	asm.CMPQ(most, operand.U8(1))
	asm.JLE(operand.LabelRef("swept"))
	sweep := func(i index, foes, skip vector) {
		for range perSweep {
			asm.VPAND(op(asm.VPADDW, foes, op(asm.VPCMPGTW, skip, zero)), foes, foes)
			asm.VPSUBW(one, skip, skip)
		}
		asm.VMOVDQU(foes, sets(i))
		asm.VMOVDQU(skip, skips(i))
	}
	eachSeat("count", func(i index) {
		foes, draws := load(sets(i)), unpacked(aims(i))
		n := op(asm.VPAND, count(foes), hasHalfBit(load(swings(i)), 13))
		// The top 32 bits of draw times n, from the products of the draw's halves.
		for k, times := range [...]vector{op(asm.VPUNPCKLWD, n, n), op(asm.VPUNPCKHWD, n, n)} {
			high, low := op(asm.VPMULHUW, draws[k], times), op(asm.VPMULLW, draws[k], times)
			draws[k] = right(op(asm.VPADDD, high, right(low, 16)), 16)
		}
		sweep(i, foes, op(asm.VPACKUSDW, draws[0], draws[1]))
	})
	asm.Label("sweep")
	asm.SUBQ(operand.U8(perSweep), most)
	asm.CMPQ(most, operand.U8(1))
	asm.JLE(operand.LabelRef("swept"))
	eachSeat("skip", func(i index) { sweep(i, load(sets(i)), load(skips(i))) })
	asm.JMP(operand.LabelRef("sweep"))
	asm.Label("swept")

	damages, logWidth, strikeBits := array("damages"), broadcast("logWidth"), everyHalf("strikeBits", 255<<4)
	mask := op(asm.VPXOR, op(asm.VPSLLVD, allOnes(), logWidth), allOnes())
	eachSeat("aim", func(i index) {
		foes := load(sets(i))
		target := op(asm.VPAND, foes, op(asm.VPSUBW, zero, foes))
		asm.VMOVDQU(target, sets(i))
		row := op(asm.VPOR, op(asm.VPAND, count(op(asm.VPSUBUSW, target, one)), slotBits), op(asm.VPAND, load(swings(i)), strikeBits))
		draws := unpacked(damages(i))
		for k, rows := range [...]vector{op(asm.VPUNPCKLWD, row, zero), op(asm.VPUNPCKHWD, row, zero)} {
			asm.VMOVDQU(op(asm.VPADDD, op(asm.VPSLLVD, rows, logWidth), op(asm.VPAND, draws[k], mask)), places(i).Offset(32*k))
		}
	})

	columns := pointer("columns")
	eachSeat("pick", func(i index) {
		draws := unpacked(damages(i))
		for k := range draws {
			cut, damage := twoFields(columns, places(i).Offset(32*k))
			draws[k] = choose(op(asm.VPCMPGTD, cut, draws[k]), right(damage, 16), lowBits(damage, 16))
		}
		asm.VMOVDQU(op(asm.VPACKUSDW, draws[0], draws[1]), skips(i))
	})

	firstBit := load(one)
	eachSeat("hurt", func(i index) {
		target, damage, bit, left := load(sets(i)), load(skips(i)), op(asm.VPOR, firstBit, firstBit), zeros()
		column, members := asm.GP64(), asm.Load(asm.Param("members"), asm.GP64())
		asm.LEAQ(pool.Offset(2*columnSize).Idx(i, 2), column)
		asm.Label("member")
		// Two at a time. The pool has a column to spare if their number is odd.
		for k := range 2 {
			hps, hit := operand.Mem{Base: column}.Offset(k*columnSize), op(asm.VPCMPEQW, target, bit)
			hp := op(asm.VPSUBUSW, load(hps), op(asm.VPAND, hit, damage))
			asm.VMOVDQU(hp, hps)
			asm.VPOR(op(asm.VPAND, hit, hp), left, left)
			asm.VPADDW(bit, bit, bit)
		}
		asm.ADDQ(operand.U32(2*columnSize), column)
		asm.SUBQ(operand.U8(2), members)
		asm.JG(operand.LabelRef("member"))
		asm.VMOVDQU(op(asm.VPANDN, op(asm.VPAND, op(asm.VPCMPEQW, left, zero), target), standings(i)), standings(i))
	})
	ret()
}

// twoFields loads the two words at each of eight places of a table, by field.
func twoFields(table, places operand.Mem) (first, second vector) {
	var pairs [4]vector // of lanes 0 and 1, 2 and 3, and so on, in both halves
	for k := range pairs {
		place, other := twoWords(places.Offset(8*k)), asm.YMM()
		pairs[k] = asm.YMM()
		asm.VPBROADCASTQ(table.Idx(place[0], 8), pairs[k])
		asm.VPBROADCASTQ(table.Idx(place[1], 8), other)
		asm.VPBLENDD(operand.U8(0b11001100), other, pairs[k], pairs[k])
	}
	asm.VPBLENDD(operand.U8(0xf0), pairs[2], pairs[0], pairs[0])
	asm.VPBLENDD(operand.U8(0xf0), pairs[3], pairs[1], pairs[1])
	first, second = asm.YMM(), asm.YMM()
	asm.VSHUFPS(operand.U8(0b10001000), pairs[1], pairs[0], first)
	asm.VSHUFPS(operand.U8(0b11011101), pairs[1], pairs[0], second)
	return first, second
}
