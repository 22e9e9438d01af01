package ask

import "github.com/riposte-sim/riposte/scenarios/internal/printed"

// A Pattern is one mistake that accounts for most of a table's refuted cells. Its
// fields are:
//
//	Mistake    which it is
//	By         how far right, or down, each shifted figure belongs
//	Refuted    how many cells are refuted
//	Explained  how many of those fit it
//	Fit        how many cells of any verdict fit it
//
// Its Name method names the mistake in a few words, and String explains it.
type Pattern = printed.Pattern

// The mistakes that a [Pattern] may name.
const (
	ColumnsShifted  = printed.ColumnsShifted
	RowsShifted     = printed.RowsShifted
	ColumnsReversed = printed.ColumnsReversed
	RowsReversed    = printed.RowsReversed
	Transposed      = printed.Transposed
	CutOff          = printed.CutOff          // and not rounded
	NaturalsIgnored = printed.NaturalsIgnored // the 1s that always miss, and 20s that always hit
)
