package site

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
	"gonum.org/v1/plot/font/liberation"
)

// linkedFonts returns the files of the fonts that gonum/plot links into a program.
// They cannot be left out, as it parses them at start-up.
func linkedFonts() (files [][]byte) {
	for _, face := range liberation.Collection() {
		var file bytes.Buffer
		_, _ = face.Face.WriteSourceTo(nil, &file) // it is all in memory
		files = append(files, file.Bytes())
	}
	return append(files, goregular.TTF, gobold.TTF, goitalic.TTF, gobolditalic.TTF)
}

// blankOutlines zeroes the outlines of fonts in a module, which would be a fifth of a
// site's download. A site needs none: its charts are SVG, for which the engine only
// measures text, and the browser draws it. The error counts any that were not found.
func blankOutlines(wasm []byte, fonts [][]byte) error {
	// The linker splits data at runs of zeros, so a font is whole only in memory.
	segments := dataSegments(wasm)
	var memory []byte
	for _, s := range segments {
		memory = append(memory, make([]byte, max(0, s.address+len(s.data)-len(memory)))...)
		copy(memory[s.address:], s.data)
	}
	missed := 0
	for _, font := range fonts {
		if at := bytes.Index(memory, font); at >= 0 {
			clear(outlines(memory[at:]))
		} else {
			missed++
		}
	}
	for _, s := range segments {
		copy(s.data, memory[s.address:])
	}
	if missed > 0 {
		return fmt.Errorf("%d of gonum/plot's %d fonts were not found in the engine, so the site may be larger than it need be", missed, len(fonts))
	}
	return nil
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
