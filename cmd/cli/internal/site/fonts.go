package site

import (
	"bytes"
	"encoding/binary"

	"codeberg.org/go-fonts/liberation/liberationmonobold"
	"codeberg.org/go-fonts/liberation/liberationmonobolditalic"
	"codeberg.org/go-fonts/liberation/liberationmonoitalic"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
)

// blankUnusedFonts zeroes the outlines of the fonts that gonum/plot links in and no
// chart draws with, which are a fifth of a site's download. The fonts cannot be
// left out, as gonum/plot parses them at start-up. One that is not found whole is
// left alone.
func blankUnusedFonts(wasm []byte) {
	unused := [][]byte{
		liberationmonoregular.TTF, liberationmonobold.TTF, liberationmonoitalic.TTF, liberationmonobolditalic.TTF,
		liberationserifregular.TTF, liberationserifbold.TTF, liberationserifitalic.TTF, liberationserifbolditalic.TTF,
		liberationsansitalic.TTF, liberationsansbolditalic.TTF,
		goregular.TTF, gobold.TTF, goitalic.TTF, gobolditalic.TTF,
	}
	// The linker splits data at runs of zeros, so a font is whole only in memory.
	segments := dataSegments(wasm)
	var memory []byte
	for _, s := range segments {
		memory = append(memory, make([]byte, max(0, s.address+len(s.data)-len(memory)))...)
		copy(memory[s.address:], s.data)
	}
	for _, font := range unused {
		if at := bytes.Index(memory, font); at >= 0 {
			clear(outlines(memory[at:]))
		}
	}
	for _, s := range segments {
		copy(s.data, memory[s.address:])
	}
}

// outlines returns the table "glyf" of a TrueType font.
func outlines(font []byte) []byte {
	const directory, entrySize = 12, 16
	for i := range int(binary.BigEndian.Uint16(font[4:])) {
		if entry := font[directory+i*entrySize:]; string(entry[:4]) == "glyf" {
			return font[binary.BigEndian.Uint32(entry[8:]):][:binary.BigEndian.Uint32(entry[12:])]
		}
	}
	return nil
}

// A segment is part of a module's initial memory.
type segment struct {
	address int
	data    []byte // within the module
}

// dataSegments reads the data section of a WebAssembly module. It returns nothing
// if a segment has another form than the one that Go's linker writes.
func dataSegments(wasm []byte) (segments []segment) {
	const (
		headerSize  = 8
		dataSection = 11
		atConstant  = "\x00\x41" // an active segment, and i32.const
	)
	r := bytes.NewBuffer(wasm)
	number := func() int {
		n, _ := binary.ReadUvarint(r) // 0 at the end, which ends each loop
		return int(n)
	}
	for r.Next(headerSize); r.Len() > 0 && number() != dataSection; {
		r.Next(number())
	}
	number() // the section's size
	for range number() {
		if string(r.Next(len(atConstant))) != atConstant {
			return nil
		}
		address := number()
		r.Next(1) // the end of the address's expression
		segments = append(segments, segment{address, r.Next(number())})
	}
	return segments
}
