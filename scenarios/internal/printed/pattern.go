package printed

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// A Mistake is one slip that makes many cells wrong.
type Mistake string

// The mistakes that are looked for.
const (
	ColumnsShifted  Mistake = "columns_shifted"
	RowsShifted     Mistake = "rows_shifted"
	ColumnsReversed Mistake = "columns_reversed"
	RowsReversed    Mistake = "rows_reversed"
	Transposed      Mistake = "transposed"
	CutOff          Mistake = "cut_off"
	NaturalsIgnored Mistake = "naturals_ignored"
)

// A Pattern is a mistake that accounts for most of a table's refuted cells.
type Pattern struct {
	Mistake Mistake `json:"mistake"`
	// By is how far right, or down, each shifted figure belongs.
	By        int `json:"by,omitempty"`
	Refuted   int `json:"refuted"`   // cells of the table
	Explained int `json:"explained"` // refuted cells that fit it
	Fit       int `json:"fit"`       // cells of any verdict that fit it

	explained []Place
	beyond    int      // refuted cells that belong past an edge, where the truth is unknown
	rivals    []string // other mistakes that fit just as well
}

// Explains reports whether a pattern, which may be nil, accounts for a refuted cell.
// It is no method, since Pattern is public as ask.Pattern and Place is not.
func Explains(p *Pattern, at Place) bool { return p != nil && slices.Contains(p.explained, at) }

// Name says what the table is, in a few words: "one column off".
func (p Pattern) Name() string {
	shift := func(noun string) string {
		if p.By == 1 || p.By == -1 {
			return "one " + noun + " off"
		}
		return wording.Count(max(p.By, -p.By), noun) + " off"
	}
	return map[Mistake]string{
		ColumnsShifted: shift("column"), RowsShifted: shift("row"),
		ColumnsReversed: "reversed from left to right", RowsReversed: "reversed from top to bottom",
		Transposed: "transposed", CutOff: "cut off, not rounded", NaturalsIgnored: "worked out with natural 1s and 20s ignored",
	}[p.Mistake]
}

// String explains the pattern in a sentence or two.
func (p Pattern) String() string {
	how := ""
	switch p.Mistake {
	case ColumnsShifted:
		how = ": each figure belongs further " + map[bool]string{true: "right", false: "left"}[p.By > 0]
	case RowsShifted:
		how = ": each figure belongs further " + map[bool]string{true: "down", false: "up"}[p.By > 0]
	case Transposed:
		how = ": its rows and columns have changed places"
	case NaturalsIgnored:
		how = ": it counts a 95% chance to hit as certain, or a 5% chance as none"
	}
	share := phrase.Sprintf("%d of the %d", p.Explained, p.Refuted)
	if p.Explained == 2 && p.Refuted == 2 {
		share = "both"
	} else if p.Explained == p.Refuted {
		share = phrase.Sprintf("all %d", p.Refuted)
	}
	text := fmt.Sprintf("The table is %s%s. That explains %s refuted cells.", p.Name(), how, share)
	if p.beyond > 0 {
		text += phrase.Sprintf(" Another %d would belong past the table's edge.", p.beyond)
	}
	if p.rivals != nil {
		text += " The figures fit just as well if it is " + phrase.Or(p.rivals) + "."
	}
	return text
}

// Uncapped returns what a figure that is proportional to the chance to hit would be
// if the lowest face of a d20 could hit, or the highest miss. It returns false
// unless the chance is at one of those caps.
func Uncapped(figure, hitChance float64) (float64, bool) {
	const face = 1.0 / 20
	switch {
	case math.Abs(hitChance-(1-face)) < estimate.Roundoff:
		return figure / hitChance, true
	case math.Abs(hitChance-face) < estimate.Roundoff:
		return 0, true
	}
	return figure, false
}

// A hypothesis is a mistake, and a test of whether it would give a cell's figure.
type hypothesis struct {
	Pattern
	test func(Place, Cell) fit
	// fewest is how many cells it must explain, even if none goes against it.
	fewest int
}

type fit int

const (
	unknown   fit = iota
	fits          // the mistake would give the figure
	misfits       // it would give some other wrong figure
	unrelated     // it would leave the cell right, and the cell is wrong
)

// maxShift is the furthest that figures are thought to slip.
const maxShift = 2

// hypotheses lists the likelier mistakes first, since the first wins a tie.
func (t Table) hypotheses() []hypothesis {
	const fewest = 4
	rows, columns := len(t.Cells), len(t.Cells[0])
	moved := func(m Mistake, by int, from func(Place) Place) hypothesis {
		return hypothesis{Pattern{Mistake: m, By: by}, func(at Place, c Cell) fit { return c.compare(t.trueAt(from(at))) }, fewest}
	}
	all := []hypothesis{
		// Only a few cells are at the caps, and the figures for those are distinctive.
		{Pattern{Mistake: NaturalsIgnored}, testNaturals, 2},
		{Pattern{Mistake: CutOff}, testCutOff, fewest},
	}
	for size := 1; size <= maxShift; size++ {
		for _, by := range []int{size, -size} {
			all = append(all, moved(ColumnsShifted, by, func(p Place) Place { return Place{p.Row, p.Column + by} }))
		}
		for _, by := range []int{size, -size} {
			all = append(all, moved(RowsShifted, by, func(p Place) Place { return Place{p.Row + by, p.Column} }))
		}
	}
	if rows == columns {
		all = append(all, moved(Transposed, 0, func(p Place) Place { return Place{p.Column, p.Row} }))
	}
	return append(all,
		hypothesis{Pattern{Mistake: Transposed}, func(_ Place, c Cell) fit { return c.compare(c.Swapped) }, fewest},
		moved(ColumnsReversed, 0, func(p Place) Place { return Place{p.Row, columns - 1 - p.Column} }),
		moved(RowsReversed, 0, func(p Place) Place { return Place{rows - 1 - p.Row, p.Column} }),
	)
}

func (t Table) trueAt(p Place) *engine.Estimate {
	if p.Row >= 0 && p.Row < len(t.Cells) && p.Column >= 0 && p.Column < len(t.Cells[p.Row]) {
		return t.Cells[p.Row][p.Column].True
	}
	if e, ok := t.Beyond[p]; ok {
		return &e
	}
	return nil
}

// compare tests a cell against the value that a mistake would give it.
func (c Cell) compare(mistaken *engine.Estimate) fit {
	switch {
	case mistaken == nil:
		return unknown
	case c.Wanted.Judge(*mistaken) != Refuted:
		return fits
	case math.Abs(mistaken.Value-c.True.Value) < estimate.Roundoff:
		return unrelated
	}
	return misfits
}

func testCutOff(_ Place, c Cell) fit {
	if c.cutOff().Judge(*c.True) != Refuted {
		return fits
	}
	if _, rest := math.Modf(math.Abs(c.True.Value) / c.unit()); rest < 0.5 && c.Verdict == Refuted {
		return unrelated
	}
	return misfits
}

func testNaturals(_ Place, c Cell) fit {
	switch {
	// A cell that holds at a cap may need just that roll, so it is no evidence.
	case c.Verdict != Refuted, slices.ContainsFunc(c.Uncapped, func(x float64) bool { return c.Wanted.Judge(estimate.Exact(x)) == Holds }):
		return fits
	case c.Uncapped == nil:
		return unrelated
	}
	return misfits
}

// Explain returns the pattern behind the refuted cells, or nil if there is none.
func (t Table) Explain() *Pattern {
	refuted := t.Count(Refuted)
	if refuted == 0 {
		return nil
	}
	var found []Pattern
	for _, h := range t.hypotheses() {
		if p, ok := t.try(h, refuted); ok {
			found = append(found, p)
		}
	}
	if found == nil {
		return nil
	}
	slices.SortStableFunc(found, func(p, q Pattern) int { return cmp.Or(q.Explained-p.Explained, q.Fit-p.Fit) })
	best := found[0]
	for _, p := range found[1:] {
		if p.Explained == best.Explained && p.Fit == best.Fit && p.Name() != best.Name() && !slices.Contains(best.rivals, p.Name()) {
			best.rivals = append(best.rivals, p.Name())
		}
	}
	return &best
}

// try reports whether a mistake explains most of the refuted cells, and more of
// them than chance would.
func (t Table) try(h hypothesis, refuted int) (Pattern, bool) {
	p, against := h.Pattern, 0
	for at, cell := range t.figures() {
		switch result := h.test(at, cell); {
		case result == fits:
			if p.Fit++; cell.Verdict == Refuted {
				p.explained = append(p.explained, at)
			}
		case result == misfits:
			against++
		case result == unknown && cell.Verdict == Refuted:
			p.beyond++
		}
	}
	p.Explained, p.Refuted = len(p.explained), refuted
	switch {
	case 2*p.Explained <= refuted && (against > 0 || p.Explained+p.beyond < refuted), 4*against > p.Explained:
		return p, false
	case against == 0 && p.Explained == refuted:
		return p, p.Explained >= h.fewest
	case against == 0:
		return p, p.Explained >= h.fewest+2
	}
	// A stray error points the mistake's way at most half of the time: a sign test.
	const significance = 1e-3
	return p, distuv.Binomial{N: float64(p.Explained + against), P: 0.5}.CDF(float64(against)) < significance
}
