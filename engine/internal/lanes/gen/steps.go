package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// As in package steps.
const (
	kindBits   = 4
	depthBits  = 20
	queueSize  = 1024 + lanes
	orderLanes = 32
	needsA     = 253
	needsB     = 254
)

// array is list for a parameter that points to the first element.
func array(param string) words { return from(pointer(param)) }

func from(first operand.Mem) words { return func(i index) operand.Mem { return first.Idx(i, 4) } }

// queue returns the lists of a queue, from a parameter that points to one of its tops.
func queue(param string) (tops, nodes, standing words) {
	first := pointer(param)
	return from(first), from(first.Offset(4 * queueSize)), from(first.Offset(8 * queueSize))
}

// eachLane is loop for the parameter n.
func eachLane(label string, stride uint8, body func(index)) {
	loopTo(label, asm.Load(asm.Param("n"), asm.GP64()), stride, body)
}

func right(v vector, n uint8) vector { return op(asm.VPSRLD, v, operand.U8(n)) }
func left(v vector, n uint8) vector  { return op(asm.VPSLLD, v, operand.U8(n)) }

// lowBits keeps the lowest n bits, without a register for a mask.
func lowBits(v vector, n uint8) vector { return right(left(v, 32-n), 32-n) }

// hasBit returns all ones in the lanes that have bit n.
func hasBit(v vector, n uint8) vector { return op(asm.VPSRAD, left(v, 31-n), operand.U8(31)) }

func constant(n uint32) vector {
	v, scalar := asm.YMM(), asm.GP32()
	asm.MOVL(operand.U32(n), scalar)
	asm.VMOVD(scalar, v.AsX())
	asm.VPBROADCASTD(v.AsX(), v)
	return v
}

func gather(from operand.Mem, places vector) vector {
	v := zeros()
	asm.VPGATHERDD(allOnes(), from.Idx(places, 4), v)
	return v
}

// recordsOf returns the place of each lane's record.
func recordsOf(tops, stride vector) vector { return op(asm.VPMULLD, right(tops, depthBits), stride) }

// twoWords loads two words of a list at once, since loads are the bottleneck.
func twoWords(from operand.Mem) [2]reg.GPVirtual {
	low, high := asm.GP64(), asm.GP64()
	asm.MOVQ(from, high)
	asm.MOVL(high.As32(), low.As32())
	asm.SHRQ(operand.U8(32), high)
	return [2]reg.GPVirtual{low, high}
}

// fourWords loads the four words at each of eight places of a table, by field.
func fourWords(table, places operand.Mem) [4]vector {
	var pairs []vector // lanes 0 and 4, 1 and 5, and so on
	for lane := 0; lane < lanes/2; lane += 2 {
		lower, upper := twoWords(places.Offset(4*lane)), twoWords(places.Offset(4*(lane+lanes/2)))
		for k := range lower {
			pair := asm.YMM()
			asm.VBROADCASTI128(table.Idx(lower[k], 4), pair)
			asm.VINSERTI128(operand.U8(1), table.Idx(upper[k], 4), pair, pair)
			pairs = append(pairs, pair)
		}
	}
	low01, low23 := op(asm.VPUNPCKLDQ, pairs[0], pairs[1]), op(asm.VPUNPCKLDQ, pairs[2], pairs[3])
	high01, high23 := op(asm.VPUNPCKHDQ, pairs[0], pairs[1]), op(asm.VPUNPCKHDQ, pairs[2], pairs[3])
	return [4]vector{
		op(asm.VPUNPCKLQDQ, low01, low23), op(asm.VPUNPCKHQDQ, low01, low23),
		op(asm.VPUNPCKLQDQ, high01, high23), op(asm.VPUNPCKHQDQ, high01, high23),
	}
}

func choose(mask, yes, no vector) vector {
	v := asm.YMM()
	asm.VPBLENDVB(mask, yes, no, v)
	return v
}

func nibbleCount(i int) byte { return byte(i&1 + i>>1&1 + i>>2&1 + i>>3&1) }

func pad() {
	function("padAVX2", "func(at *uint32, top, node uint32)")
	tops, nodes, standing := queue("at")
	first := counter()
	asm.VMOVDQU(broadcast("top"), tops(first))
	asm.VMOVDQU(broadcast("node"), nodes(first))
	asm.VMOVDQU(zeros(), standing(first))
	ret()
}

func pop() {
	function("popAVX2", "func(q *uint32, n int, agendas *int32, stride, sideA, sideB uint32)")
	tops, nodes, standings := queue("q")
	agendas, stride, sideA, sideB := pointer("agendas"), broadcast("stride"), broadcast("sideA"), broadcast("sideB")
	one, onlyB, onlyA, zero := constant(1), constant(needsB), constant(needsA), zeros()
	eachLane("pop", lanes, func(i index) {
		node, standing := load(nodes(i)), load(standings(i))
		ended := op(asm.VPCMPEQD, node, zero)
		top := op(asm.VPADDD, ended, tops(i))
		asm.VMOVDQU(top, tops(i))
		entry := gather(agendas, op(asm.VPADDD, recordsOf(top, stride), lowBits(top, depthBits)))
		needs := lowBits(entry, 8)
		none := func(bits vector) vector { return op(asm.VPCMPEQD, op(asm.VPAND, standing, bits), zero) }
		// A shift of 32 or more gives 0, so an entry with no slot has no actor to miss.
		actorStands := op(asm.VPCMPEQD, op(asm.VPANDN, standing, op(asm.VPSLLVD, one, needs)), zero)
		lacksA := op(asm.VPAND, none(sideA), op(asm.VPCMPGTD, onlyB, needs))
		lacksB := op(asm.VPANDN, op(asm.VPCMPEQD, op(asm.VPAND, needs, onlyA), onlyA), none(sideB))
		playable := op(asm.VPANDN, op(asm.VPOR, lacksA, lacksB), op(asm.VPAND, actorStands, ended))
		asm.VMOVDQU(op(asm.VPOR, op(asm.VPAND, right(entry, 8), playable), node), nodes(i))
	})
	ret()
}

func aim() {
	function("aimAVX2", "func(q *uint32, n int, draws, targets *uint32, sideA, firstB uint32, mostFoes int)")
	_, nodes, standings := queue("q")
	targets, draws, sets, skips := pointer("targets"), array("draws"), scratch(), scratch()
	sideA, firstB := broadcast("sideA"), broadcast("firstB")
	nibble, ones, members, up32 := constant(0x0f0f), constant(0x0101), constant(1<<30-1), operand.U8(32)
	counts := load(table("nibbleCounts", 32, nibbleCount))
	one, zero := constant(1), zeros()

	// Each sweep takes up to five foes off the front of each set.
	const perSweep = 5
	sweep := func(i index, foes, skip vector) {
		for range perSweep {
			asm.VPAND(op(asm.VPADDD, foes, op(asm.VPCMPGTD, skip, zero)), foes, foes)
			asm.VPSUBD(one, skip, skip)
		}
		asm.VMOVDQU(foes, sets(i))
		asm.VMOVDQU(skip, skips(i))
	}
	eachLane("count", lanes, func(i index) {
		standing, node := load(standings(i)), load(nodes(i))
		foes := choose(hasBit(node, kindBits), op(asm.VPSRLVD, op(asm.VPAND, standing, members), firstB), op(asm.VPAND, standing, sideA))
		inBytes := op(asm.VPADDB, op(asm.VPSHUFB, counts, op(asm.VPAND, foes, nibble)), op(asm.VPSHUFB, counts, op(asm.VPAND, right(foes, 4), nibble)))
		n := op(asm.VPAND, op(asm.VPMADDUBSW, inBytes, ones), hasBit(node, kindBits+1))
		draw := load(draws(i))
		skip := op(asm.VPSRLQ, op(asm.VPMULUDQ, draw, n), up32)
		asm.VPBLENDD(operand.U8(0b10101010), op(asm.VPMULUDQ, op(asm.VPSRLQ, draw, up32), op(asm.VPSRLQ, n, up32)), skip, skip)
		sweep(i, foes, skip)
	})
	most := asm.Load(asm.Param("mostFoes"), asm.GP64())
	asm.Label("sweep")
	asm.SUBQ(operand.U8(perSweep), most)
	asm.CMPQ(most, operand.U8(1))
	asm.JLE(operand.LabelRef("swept"))
	eachLane("skip", lanes, func(i index) { sweep(i, load(sets(i)), load(skips(i))) })
	asm.JMP(operand.LabelRef("sweep"))
	asm.Label("swept")

	bias := constant(126)
	eachLane("child", lanes, func(i index) {
		// The exponent of the lowest bit, as a float, is its place.
		foes, lowest := load(sets(i)), asm.YMM()
		asm.VCVTDQ2PS(op(asm.VPAND, foes, op(asm.VPSUBD, zero, foes)), lowest)
		place := op(asm.VPSUBUSW, right(lowest, 23), bias)
		asm.VMOVDQU(gather(targets, op(asm.VPADDD, right(load(nodes(i)), kindBits+2), place)), nodes(i))
	})
	ret()
}

// draw passes places through memory, in loops of their own, so that scalar loads
// and stores never wait for them.
func draw() {
	function("drawAVX2", "func(q *uint32, n int, draws *uint32, columns, hps *int32, stride uint32)")
	tops, nodes, standings := queue("q")
	hps, columns, draws, places, amounts := pointer("hps"), pointer("columns"), array("draws"), scratch(), scratch()
	stride, one, zero := broadcast("stride"), constant(1), zeros()
	eachLane("aim", lanes, func(i index) {
		node := load(nodes(i))
		mask := op(asm.VPSUBD, op(asm.VPSLLVD, one, lowBits(right(node, kindBits), 4)), one)
		asm.VMOVDQU(left(op(asm.VPADDD, left(right(node, 8), 2), op(asm.VPAND, mask, draws(i))), 2), places(i))
	})
	eachLane("pick", lanes, func(i index) {
		column := fourWords(columns, places(i))
		below := op(asm.VPCMPGTD, column[0], draws(i))
		to := choose(below, column[2], column[1])
		asm.VMOVDQU(choose(below, right(column[3], 16), lowBits(column[3], 16)), amounts(i))
		asm.VMOVDQU(to, nodes(i))
		asm.VMOVDQU(op(asm.VPADDD, lowBits(to, 8), recordsOf(load(tops(i)), stride)), places(i))
	})
	eachLane("hurt", lanes, func(i index) {
		hp, to := gather(hps, load(places(i))), load(nodes(i))
		hp = op(asm.VPMAXSD, op(asm.VPSUBD, hp, amounts(i)), op(asm.VPMINSD, hp, zero))
		asm.VMOVDQU(hp, amounts(i))
		asm.VMOVDQU(right(to, 8), nodes(i))
		fallen := op(asm.VPSLLVD, right(op(asm.VPSUBD, hp, one), 31), lowBits(to, 8))
		asm.VMOVDQU(op(asm.VPANDN, fallen, standings(i)), standings(i))
	})
	eachLane("store", 4, func(i index) {
		for pair := 0; pair < 4; pair += 2 {
			place, hp := twoWords(places(i).Offset(4*pair)), twoWords(amounts(i).Offset(4*pair))
			for k := range place {
				asm.MOVL(hp[k].As32(), hps.Idx(place[k], 4))
			}
		}
	})
	ret()
}

func read() {
	function("readAVX2", "func(q *uint32, n int, words, records *int32, stride uint32)")
	tops, nodes, _ := queue("q")
	records, words, places, stride := pointer("records"), pointer("words"), scratch(), broadcast("stride")
	eachLane("find", lanes, func(i index) { asm.VMOVDQU(right(load(nodes(i)), kindBits), places(i)) })
	eachLane("read", lanes, func(i index) {
		head := fourWords(words, places(i))
		value := gather(records, op(asm.VPADDD, recordsOf(load(tops(i)), stride), head[0]))
		child := op(asm.VPSUBD, op(asm.VPMINSD, op(asm.VPMAXSD, value, head[1]), head[2]), head[1])
		asm.VMOVDQU(op(asm.VPADDD, child, places(i)), places(i))
	})
	eachLane("child", lanes, func(i index) { asm.VMOVDQU(gather(words.Offset(4*3), load(places(i))), nodes(i)) })
	ret()
}

// send parts lanes by whether their nodes are of a kind, as sift does words.
func send() {
	function("sendAVX2", "func(q *uint32, n int, k uint32, to, rest *uint32) int")
	lists := func(param string) [3]words {
		tops, nodes, standing := queue(param)
		return [3]words{tops, nodes, standing}
	}
	q, to, rest := lists("q"), lists("to"), lists("rest")
	kind := left(broadcast("k"), 32-kindBits)
	orders, sent, kept := asm.GP64(), counter(), counter()
	asm.LEAQ(packOrders(), orders)
	eachLane("send", lanes, func(i index) {
		values, chosen := [3]vector{load(q[0](i)), load(q[1](i)), load(q[2](i))}, asm.GP64()
		pack := func(to [3]words, n index) {
			order, taken := asm.YMM(), asm.GP64()
			asm.VPMOVZXBD(operand.Mem{Base: orders}.Idx(chosen, lanes), order)
			for k, v := range values {
				asm.VMOVDQU(op(asm.VPERMD, order, v), to[k](n))
			}
			asm.POPCNTQ(chosen, taken)
			asm.ADDQ(taken, n)
		}
		asm.VMOVMSKPS(op(asm.VPCMPEQD, left(values[1], 32-kindBits), kind), chosen.As32())
		pack(to, sent)
		asm.XORL(operand.U32(1<<lanes-1), chosen.As32())
		pack(rest, kept)
	})
	asm.Store(sent, asm.ReturnIndex(0))
	ret()
}

func pickAll() {
	function("pickAllAVX2", "func(draws []uint32, row *int32, mask, low uint32)")
	draws, row, places, mask, low := list("draws"), pointer("row"), scratch(), broadcast("mask"), broadcast("low")
	loop("aim", "draws", lanes, func(i index) { asm.VMOVDQU(op(asm.VPAND, mask, draws(i)), places(i)) })
	loop("pick", "draws", lanes, func(i index) {
		cut, totals := twoFields(row, places(i))
		total := choose(op(asm.VPCMPGTD, cut, draws(i)), right(totals, 16), lowBits(totals, 16))
		asm.VMOVDQU(op(asm.VPADDD, total, low), draws(i))
	})
	ret()
}

func sortKeys() {
	function("sortAVX2", "func(keys *int64, n int, network [][2]uint8)")
	keys, network := pointer("keys"), operand.Mem{Base: asm.Load(asm.Param("network").Base(), asm.GP64())}
	loop("pair", "network", 1, func(pair index) {
		var columns [2]operand.Mem
		for k := range columns {
			column := asm.GP64()
			asm.MOVBQZX(network.Idx(pair, 2).Offset(k), column)
			asm.IMUL3Q(operand.U32(8*orderLanes), column, column)
			asm.ADDQ(keys.Base, column)
			columns[k] = operand.Mem{Base: column}
		}
		eachLane("exchange", lanes/2, func(i index) {
			a, b := load(columns[0].Idx(i, 8)), load(columns[1].Idx(i, 8))
			less := op(asm.VPCMPGTQ, b, a)
			asm.VMOVDQU(choose(less, b, a), columns[0].Idx(i, 8))
			asm.VMOVDQU(choose(less, a, b), columns[1].Idx(i, 8))
		})
	})
	ret()
}
