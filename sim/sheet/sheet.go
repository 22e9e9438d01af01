// Package sheet splits a table into rows and cells, however it was saved: as CSV
// or TSV from a spreadsheet, as Markdown, or as text pasted from a page.
//
// Text alone does not show what parts its cells: "1,5;2,5" has two or three. So
// [Split] returns every reading, and the caller takes the one that has what it is
// looking for. A file may have 1 MiB and 200 columns, and a row 64 KiB.
package sheet

import (
	"errors"
	"regexp"
	"strings"

	"github.com/riposte-sim/riposte/sim/internal/typed"
)

const (
	maxBytes    = 1 << 20
	maxRowBytes = 1 << 16
	maxColumns  = 200
)

// A Reading is a table's rows, given what parts its cells.
type Reading struct {
	// Delimiter is "," ";" "\t" or "|"; or "  " for two or more spaces, or " " for any.
	Delimiter string
	Rows      []Row
	Err       error // why the rows stop short
}

// Spaced reports whether spaces part the cells. An empty cell then leaves no
// trace, so a short row does not show which of its cells is missing.
func (r Reading) Spaced() bool { return r.Delimiter[0] == ' ' }

var (
	// sepLine tells Excel the delimiter, and is not a row of the sheet.
	sepLine = regexp.MustCompile(`^(?i)"?sep=([^"\n ])"?[,;\t]*\n`)
	// markdownRule is the line under the heads of a Markdown table.
	markdownRule = regexp.MustCompile(`(?m)^[ \t]*\|?([ \t]*:?-+:?[ \t]*\|)+([ \t]*:?-+:?)?[ \t]*$`)
	emphasis     = regexp.MustCompile("^(?:\\*{1,3}([^*]+)\\*{1,3}|_{1,3}([^_]+)_{1,3}|`([^`]+)`)$")
	// A spreadsheet leaves alone text that is written as '1-8 or ="1-8".
	guarded = regexp.MustCompile(`^'(.*)$|^="(.*)"$`)
	summary = regexp.MustCompile(`^(?i)((grand |sub-?)?totals?|sum|average|mean|median|summe|gesamt|totale|totaal):?$`)
)

// Split returns the readings of text from [ReadText], with the spaced ones last.
func Split(text string) ([]Reading, error) {
	if strings.TrimFunc(text, isBlank) == "" {
		return nil, errors.New("the file is empty")
	}
	delimiters := []string{",", ";", "\t", "|", "  ", " "}
	if match := sepLine.FindStringSubmatch(text); match != nil && len(match[1]) == 1 {
		text, delimiters = text[len(match[0]):], match[1:]
	}
	readings := make([]Reading, len(delimiters))
	for i, delimiter := range delimiters {
		r := &readings[i]
		switch r.Delimiter = delimiter; {
		case r.Spaced():
			r.Rows, r.Err = splitRows(tabulate(text, len(delimiter)), "\t")
		case delimiter == "|" && markdownRule.MatchString(text):
			r.Rows, r.Err = splitMarkdown(text)
		default:
			r.Rows, r.Err = splitRows(text, delimiter)
		}
	}
	return readings, nil
}

// A no-break space is left out of these: it holds "AC 5" or "1 250" together.
var gaps = map[int]*regexp.Regexp{1: regexp.MustCompile(`[ \t]+`), 2: regexp.MustCompile(`[ \t]{2,}|\t`)}

// tabulate replaces each run of at least so many spaces inside a line with a tab.
func tabulate(text string, spaces int) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = gaps[spaces].ReplaceAllString(strings.TrimFunc(line, isBlank), "\t")
	}
	return strings.Join(lines, "\n")
}

// splitMarkdown is splitRows without the rule, the outer bars and any emphasis.
func splitMarkdown(text string) ([]Row, error) {
	const escapedBar = "\x00"                  // which ReadText lets no text have
	rule := markdownRule.FindStringIndex(text) // a later one is a row of dashes
	lines := strings.Split(strings.ReplaceAll(text[:rule[0]]+text[rule[1]:], `\|`, escapedBar), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSuffix(strings.TrimPrefix(strings.TrimFunc(line, isBlank), "|"), "|")
	}
	rows, err := splitRows(strings.Join(lines, "\n"), "|")
	for _, row := range rows {
		for i, cell := range row.Cells {
			row.Cells[i] = strings.ReplaceAll(emphasis.ReplaceAllString(cell, "$1$2$3"), escapedBar, "|")
		}
	}
	return rows, err
}

// IsSummary reports whether a head, such as "Total", marks a row or column that
// sums up the others.
func IsSummary(head string) bool { return summary.MatchString(head) }

// Plain returns a cell with keyboard signs for typographic ones, such as "-" for
// "−", and without the marks that make a spreadsheet treat it as text.
func Plain(cell string) string {
	return strings.TrimSpace(guarded.ReplaceAllString(typed.Plain(cell), "$1$2"))
}
