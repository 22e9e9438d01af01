package printed

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/phrase"
)

var (
	// number has a sign, digits with any marks, an exponent and a percent sign. A
	// footnote's mark may follow.
	number = regexp.MustCompile(`^([-+]?) ?(\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?|\d*(?:[.,]\d+)*\d*)([eE][-+]?\d{1,2})? ?(%?) ?[*†‡]*$`)
	dash   = regexp.MustCompile(`^(?i)(-+|n/?a)$`)

	// Each of these has a decimal point, or none, and commas between any thousands.
	pointed = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$`)

	swapMarks = strings.NewReplacer(".", ",", ",", ".")
	noSpacing = strings.NewReplacer(" ", "", "'", "")
)

// maxDigits is more than a spreadsheet writes.
const maxDigits = 30

// A numeral is a cell's figure, before its decimal mark is known.
type numeral struct {
	place, text string
	// The figure in plain form if the decimal mark is a point, and if it is a
	// comma. One that cannot be is empty.
	withPoint, withComma string
}

func readNumeral(cell string) (n numeral, ok bool) {
	m := number.FindStringSubmatch(cell)
	if m == nil || m[2] == "" || len(m[2]) > maxDigits {
		return n, false
	}
	plain := func(mantissa string) string {
		if !pointed.MatchString(mantissa) {
			return ""
		}
		return m[1] + strings.ReplaceAll(mantissa, ",", "") + strings.ToLower(m[3]) + m[4]
	}
	mantissa := noSpacing.Replace(m[2])
	n = numeral{text: cell, withPoint: plain(mantissa), withComma: plain(swapMarks.Replace(mantissa))}
	if mantissa != m[2] || m[3] != "" { // then a mark does not part thousands
		n.withPoint = plain(strings.ReplaceAll(mantissa, ",", "."))
		n.withComma = n.withPoint
	}
	return n, n.withPoint != "" || n.withComma != ""
}

func isFigure(cell string) bool {
	_, ok := readNumeral(cell)
	return ok
}

// isEntry reports whether a cell has a figure, or a dash in place of one.
func isEntry(cell string) bool { return isFigure(cell) || dash.MatchString(cell) }

// settle reads numerals, each with the decimal mark that the others show.
func settle(numerals []numeral) ([]Figure, error) {
	var points, commas bool
	for _, n := range numerals {
		points, commas = points || n.withComma == "", commas || n.withPoint == ""
	}
	figures := make([]Figure, len(numerals))
	for i, n := range numerals {
		plain := n.withPoint
		switch {
		case n.withComma == "", n.withComma == n.withPoint:
		case n.withPoint == "", commas && !points:
			plain = n.withComma
		case commas, !points && strings.Contains(n.text, ","):
			return nil, fmt.Errorf("%s: %s may be %s or %s, and the other figures do not settle which: add a 0 after its decimals, or leave out the mark between thousands",
				n.place, cite(n.text), n.withPoint, n.withComma)
		}
		var err error
		if figures[i], err = Parse(plain); err != nil {
			return nil, fmt.Errorf("%s: %w", n.place, err)
		}
	}
	return figures, nil
}

// supplyPercent makes percentages of chances that are printed without the sign,
// as under the title "Chance to hit (%)". It reports whether there were any.
func supplyPercent(figures []Figure, numerals []numeral) (bool, error) {
	signed, large, small := false, 0, 0
	for _, f := range figures {
		switch size := math.Abs(f.Value); {
		case f.Percent:
			signed = true
		case size > 1:
			large++
		case size > 0:
			small++
		}
	}
	if !signed && large <= small {
		return false, nil
	}
	for i, f := range figures {
		if f.Percent {
			continue
		}
		if large <= small && f.Value != 0 && math.Abs(f.Value) <= 1 {
			return false, fmt.Errorf("%s: %s has no %% sign, and other figures do: write %s%% or %.10g%%", numerals[i].place, cite(numerals[i].text), f.Text, 100*f.Value)
		}
		figures[i].Text, figures[i].Value, figures[i].Percent = f.Text+"%", f.Value/100, true
	}
	return large > 0, nil
}

// cite quotes a user's text for a message: short, and harmless in a terminal.
func cite(text string) string { return strconv.Quote(phrase.Shorten(text, 40)) }
