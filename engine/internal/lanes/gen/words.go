package main

import (
	"encoding/binary"

	"github.com/mmcloughlin/avo/attr"
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type (
	vector = reg.VecVirtual
	index  = reg.GPVirtual
	// words give the address of an element of a []uint32.
	words func(index) operand.Mem
)

func function(name, signature string) {
	asm.TEXT(name, 0, signature)
	asm.Pragma("noescape")
}

func ret() {
	asm.VZEROUPPER()
	asm.RET()
}

// loop runs body along a list parameter, so many elements at a time.
func loop(label, over string, stride uint8, body func(index)) {
	loopTo(label, asm.Load(asm.Param(over).Len(), asm.GP64()), stride, body)
}

func loopTo(label string, n reg.Register, stride uint8, body func(index)) {
	i := counter()
	asm.JMP(operand.LabelRef(label + "_test"))
	asm.Label(label)
	body(i)
	asm.ADDQ(operand.U8(stride), i)
	asm.Label(label + "_test")
	asm.CMPQ(i, n)
	asm.JL(operand.LabelRef(label))
}

// op gives the result of an instruction on x and y, in the order of Intel's manual.
func op[I func(a, b, c operand.Op) | func(...operand.Op)](instruction I, x vector, y operand.Op) vector {
	result := asm.YMM()
	switch emit := any(instruction).(type) {
	case func(a, b, c operand.Op):
		emit(y, x, result)
	case func(...operand.Op):
		emit(y, x, result)
	}
	return result
}

func load(from operand.Mem) vector {
	v := asm.YMM()
	asm.VMOVDQU(from, v)
	return v
}

func zeros() vector {
	v := asm.YMM()
	asm.VPXOR(v, v, v)
	return v
}

func allOnes() vector {
	v := asm.YMM()
	asm.VPCMPEQD(v, v, v)
	return v
}

func counter() index {
	i := asm.GP64()
	asm.XORQ(i, i)
	return i
}

func address(param string) operand.Mem {
	resolved, err := asm.Param(param).Resolve()
	if err != nil {
		panic(err)
	}
	return resolved.Addr
}

// broadcast puts a uint32 parameter in every lane.
func broadcast(param string) vector {
	v := asm.YMM()
	asm.VMOVD(asm.Load(asm.Param(param), asm.GP32()), v.AsX())
	asm.VPBROADCASTD(v.AsX(), v)
	return v
}

func pointer(param string) operand.Mem {
	return operand.Mem{Base: asm.Load(asm.Param(param), asm.GP64())}
}

func list(param string) words {
	first := operand.Mem{Base: asm.Load(asm.Param(param).Base(), asm.GP64())}
	return func(i index) operand.Mem { return first.Idx(i, 4) }
}

// scratch is a block of words on the stack, aligned for vectors.
func scratch() words {
	first := operand.Mem{Base: asm.GP64()}
	asm.LEAQ(asm.AllocLocal(4*blockSize+32).Offset(31), first.Base)
	asm.ANDQ(operand.I8(-32), first.Base)
	return func(i index) operand.Mem { return first.Idx(i, 4) }
}

// table declares read-only bytes.
func table(name string, size int, at func(int) byte) operand.Mem {
	address := asm.GLOBL(name, attr.RODATA|attr.NOPTR)
	for offset := 0; offset < size; offset += 8 {
		var eight [8]byte
		for i := range eight {
			eight[i] = at(offset + i)
		}
		asm.DATA(offset, operand.U64(binary.LittleEndian.Uint64(eight[:])))
	}
	return address
}
