package report

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Limits that keep a page under 5 MB.
const (
	chartBytes = 3_000_000 // of all charts
	tableBytes = 1_200_000 // of all tables, but for the printed ones
	logBytes   = 500_000   // of a fight's log
	denseChart = 250_000   // bytes of an SVG that may be smaller as PNG
	maxRows    = 500
	maxColumns = 40
	maxText    = 400 // characters of a cell or a line of the set-up
)

// A byteBudget is the bytes that a page may still spend.
type byteBudget struct{ charts, tables int }

func newByteBudget() *byteBudget { return &byteBudget{charts: chartBytes, tables: tableBytes} }

// A chart is drawn as SVG or PNG, or as neither if the budget was spent.
type chart struct {
	Title, Subtitle string
	SVG             template.HTML
	PNG             template.URL
	Numbers         table
}

func (b *byteBudget) chart(c plots.Chart) (chart, error) {
	var drawn chart
	drawn.Title, drawn.Subtitle = c.Caption()
	var image bytes.Buffer
	if _, err := plots.Write(&image, c, plots.SVG); err != nil {
		return chart{}, err
	}
	// Package plots escapes all text, and writes no script.
	drawn.SVG = template.HTML(image.String())
	if image.Len() > denseChart {
		image.Reset()
		if _, err := plots.Write(&image, c, plots.PNG); err != nil {
			return chart{}, err
		}
		if address := "data:image/png;base64," + base64.StdEncoding.EncodeToString(image.Bytes()); len(address) < len(drawn.SVG) {
			drawn.SVG, drawn.PNG = "", template.URL(address)
		}
	}
	// In an attribute each "+" of a PNG grows to five bytes.
	if size := len(drawn.SVG) + len(drawn.PNG) + 4*strings.Count(string(drawn.PNG), "+"); size <= b.charts {
		b.charts -= size
	} else {
		drawn.SVG, drawn.PNG = "", ""
	}
	drawn.Numbers = b.table(c.Table())
	return drawn, nil
}

type table struct {
	Headers []cell
	Rows    [][]cell
	Cut     string // says what was left out, if anything
}

type cell struct {
	Text   string
	Words  bool // in a column of words, not of figures
	Marked bool
}

// mark sets off the refuted cells, among those that are shown.
func (t table) mark(marked [][]bool) {
	for i, row := range marked[:min(len(marked), len(t.Rows))] {
		for column := range min(len(row), len(t.Headers)) {
			t.Rows[i][column].Marked = row[column]
		}
	}
}

// short reports whether the table is small enough to show unfolded.
func (t table) short() bool { return len(t.Rows) <= 32 && len(t.Headers) <= 18 }

func (b *byteBudget) table(whole plots.Table) table {
	const markup = len(`<td class="words"></td>`)
	rows := whole.Rows[:min(len(whole.Rows), maxRows)]
	var t table
	for column, header := range whole.Headers[:min(len(whole.Headers), maxColumns)] {
		figures := slices.ContainsFunc(rows, func(row []plots.Entry) bool { return row[column].IsNumber })
		t.Headers = append(t.Headers, cell{Text: clip(header), Words: !figures})
	}
	for _, entries := range rows {
		row, size := make([]cell, len(t.Headers)), 0
		for column, header := range t.Headers {
			row[column] = cell{Text: clip(entries[column].Text), Words: header.Words}
			size += markup + len(template.HTMLEscapeString(row[column].Text))
		}
		if size > b.tables {
			break
		}
		b.tables -= size
		t.Rows = append(t.Rows, row)
	}
	var cuts []string
	if len(t.Rows) < len(whole.Rows) {
		cuts = append(cuts, fmt.Sprintf("%s of its %s rows", number(len(t.Rows)), number(len(whole.Rows))))
	}
	if len(t.Headers) < len(whole.Headers) {
		cuts = append(cuts, fmt.Sprintf("%s of its %s columns", number(len(t.Headers)), number(len(whole.Headers))))
	}
	if len(cuts) > 0 {
		t.Cut = "To keep this page small, the table shows the first " + phrase.And(cuts) + ". The results as JSON have every figure."
	}
	return t
}

// logLines returns a fight's lines, up to the page's limit.
func logLines(story engine.Story) (lines []string, cut bool) {
	size := 0
	for line := range strings.Lines(story.String()) {
		line = clip(strings.TrimSuffix(line, "\n"))
		if size += len(template.HTMLEscapeString(line)) + 1; size > logBytes {
			return lines, true
		}
		lines = append(lines, line)
	}
	return lines, false
}

func clip(text string) string { return phrase.Shorten(text, maxText) }
