package ask

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/printed"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// A tableAxis is what the rows or columns of a table vary. With no Path it has one
// value, which is empty.
type tableAxis struct {
	Axis
	noun    string // "row" or "column"
	key     keys.Info
	printed []string // the table's own label for each value, or ""
}

// readTable reads the axes and the table.
func (c *checker) readTable() (err error) {
	if strings.TrimSpace(c.Rows+c.Columns) == "" {
		return wording.BadInputf("say what the table's rows and columns vary, such as a.KEY and b.KEY")
	}
	if c.rows, err = readTableAxis(c.Duel, "row", c.Rows); err != nil {
		return err
	}
	if c.columns, err = readTableAxis(c.Duel, "column", c.Columns); err != nil {
		return err
	}
	if c.rows.Path != "" && c.columns.Path != "" {
		if err := checkOverlap(c.Duel.System(), c.rows.Path, c.columns.Path); err != nil {
			return err
		}
	}
	grid, err := printed.Read(c.Table, c.rows.forReader(c.Duel), c.columns.forReader(c.Duel), c.ofChances())
	if err != nil {
		return wording.BadInputf("the table: %w", err)
	}
	c.rows.Values, c.rows.printed = grid.Rows.Values, grid.Rows.Labels
	c.columns.Values, c.columns.printed = grid.Columns.Values, grid.Columns.Labels
	c.figures = grid.Figures
	isPercent := func(f *printed.Figure) bool { return f != nil && f.Percent }
	if !c.ofChances() && slices.ContainsFunc(slices.Concat(c.figures...), isPercent) {
		return wording.BadInputf("the table has percentages, and the measure is no chance: give the measure hit, wins, score or losses")
	}
	for _, warning := range grid.Warnings {
		c.warnings = append(c.warnings, "the table: "+warning)
	}
	c.warnings = append(c.warnings, ValueWarnings(c.Duel, c.varied())...)
	return nil
}

func (c *checker) varied() []Axis {
	return slices.DeleteFunc([]Axis{c.rows.Axis, c.columns.Axis}, func(a Axis) bool { return a.Path == "" })
}

// readTableAxis reads PATH or PATH=LIST. Unlike a sweep's, the list may repeat a
// value, and a range may run downward.
func readTableAxis(d keys.Duel, noun, text string) (a tableAxis, err error) {
	a.noun = noun
	if strings.TrimSpace(text) == "" {
		a.Values = []string{""}
		return a, nil
	}
	path, list, hasList := strings.Cut(text, "=")
	if a.Path, a.key, err = d.System().Path(strings.TrimSpace(path)); err == nil && hasList {
		a.Values, err = readList(downward.ReplaceAllStringFunc(plainSigns.Replace(list), spellDownward))
	}
	for i := 0; err == nil && i < len(a.Values); i++ {
		_, err = a.set(d, a.Values[i])
	}
	if err != nil {
		return a, wording.BadInputf("the %ss: %w", noun, err)
	}
	return a, nil
}

var downward = regexp.MustCompile(`([^,:.\s]+) *\.\. *([^,:.\s]+)( *: *[^,]+)?`)

// spellDownward writes out a range that runs downward, and leaves any other text alone.
func spellDownward(text string) string {
	m := downward.FindStringSubmatch(text)
	from, fromOK := readRangeBound(m[1])
	to, _ := readRangeBound(m[2])
	upward, err := readItem(m[2] + ".." + m[1] + m[3])
	if !fromOK || err != nil {
		return text
	}
	for i, value := range upward {
		at, _ := readRangeBound(value)
		upward[i] = rangeBound{place: from.place - (at.place - to.place), isCode: at.isCode}.String()
	}
	return strings.Join(upward, ",")
}

func (a tableAxis) set(d keys.Duel, value string) (keys.Duel, error) {
	if a.Path == "" {
		return d, nil
	}
	return d.With(a.Path, value)
}

func (a tableAxis) forReader(d keys.Duel) printed.Axis {
	scope, _, _ := strings.Cut(a.Path, ".")
	return printed.Axis{
		Path: a.Path, Values: a.Values,
		Takes: func(value string) bool {
			_, err := a.set(d, value)
			return err == nil
		},
		Names: func(words string) (this, other bool) {
			_, key, err := d.System().Path(scope + "." + words)
			// Books say "AC" of an ascending armour class too.
			this = err == nil && (key.Name == a.key.Name || strings.HasSuffix(a.key.Name, key.Name) && slices.Contains(a.key.Excludes, key.Name))
			return this, err == nil && !this
		},
	}
}

// valueAt returns the value of a row or column. Just past an end it continues the
// values, if they go by equal steps.
func (a tableAxis) valueAt(i int) (string, bool) {
	if i >= 0 && i < len(a.Values) {
		return a.Values[i], true
	}
	if len(a.Values) < 2 {
		return "", false
	}
	first, _ := readRangeBound(a.Values[0])
	second, _ := readRangeBound(a.Values[1])
	at := func(i int) rangeBound {
		return rangeBound{place: first.place + int64(i)*(second.place-first.place), isCode: first.isCode}
	}
	for n, value := range a.Values {
		if bound, ok := readRangeBound(value); !ok || bound != at(n) {
			return "", false
		}
	}
	return at(i).String(), true
}

// head returns a short name for a row or column: its value, after any label.
func (a tableAxis) head(i int) string {
	label := phrase.Shorten(a.printed[i], 24)
	switch {
	case a.Path == "":
		return label
	case label == "":
		return valueEntry(a.Values[i]).Text
	}
	return label + " (" + valueEntry(a.Values[i]).Text + ")"
}

func (a tableAxis) chartAxis() plots.Axis {
	axis := plots.Axis{Label: a.Path}
	for i := range a.Values {
		axis.Names = append(axis.Names, a.head(i))
	}
	return axis
}

// cellName names a cell for a sentence: `row a.thac0=19, column "Plate" (b.ac=3)`.
func cellName(rows, columns tableAxis, p printed.Place) string {
	var parts []string
	for i, a := range []tableAxis{rows, columns} {
		switch at := []int{p.Row, p.Column}[i]; {
		case a.Path == "":
		case a.printed[at] == "":
			parts = append(parts, a.noun+" "+a.at(at))
		default:
			parts = append(parts, fmt.Sprintf("%s %s (%s)", a.noun, quoted(a.printed[at]), a.at(at)))
		}
	}
	return strings.Join(parts, ", ")
}
