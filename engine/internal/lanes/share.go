package lanes

// This file is what package steps shares: random bits, and alias tables.

// Vector reports whether k runs in assembly here.
func (k Kernel) Vector() bool {
	_, plain := passesOf(k).(portable[uint32])
	return !plain
}

// Bits is a source of 32-bit draws, the same on every kernel.
type Bits struct {
	passes  passes[uint32]
	streams streams
}

// Seed starts the source from seed, which must give well mixed bits.
func (b *Bits) Seed(k Kernel, seed func() uint64) {
	b.passes = passesOf(k)
	b.streams.seed(seed)
}

// Fill fills a list whose length is a multiple of 16.
func (b *Bits) Fill(draws []uint32) { b.passes.Roll(&b.streams, draws) }

// A Column is one of a power of two in an alias table. A draw's low bits choose
// the column. It gives Below if, as a signed number, it is less than Cut.
type Column struct {
	Cut          int32
	Below, Above uint32
}

// Alias returns the alias table that draws an index of weights.
func Alias(weights []float64) []Column {
	width := widthFor(len(weights))
	return AliasPart(weights, width, width)
}

// AliasPart is Alias for n of the columns of a table with that width. At most n+1
// weights may be positive.
func AliasPart(weights []float64, n, width int) []Column {
	outcomes := make([]outcome[uint32], len(weights))
	for i, p := range weights {
		outcomes[i] = outcome[uint32]{p, uint32(i)}
	}
	row := make([]column[uint32], n)
	new(aliaser[uint32]).fillPart(row, width, outcomes)
	columns := make([]Column, len(row))
	for i, c := range row {
		columns[i] = Column{c.cut, c.below, c.above}
	}
	return columns
}
