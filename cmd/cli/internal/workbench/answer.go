package workbench

import (
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

// maxRows is the most of a table that the page shows. The CSV has them all.
const maxRows = 200

// An answer is a result, worded and drawn. The page formats no figure of its own.
type answer struct {
	Findings []string `json:"findings,omitempty"`
	Method   string   `json:"method,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
	Readings []string `json:"readings,omitempty"`
	Charts   []chart  `json:"charts,omitempty"`
	Tables   []table  `json:"tables,omitempty"`
	CSV      string   `json:"csv,omitempty"`

	Duel  *duelAnswer   `json:"duel,omitempty"`
	Study *studyAnswer  `json:"study,omitempty"`
	Story *engine.Story `json:"story,omitempty"` // of a question with a log, but for a duel
	Text  string        `json:"text,omitempty"`  // of a file that was opened
}

type chart struct {
	Title    string `json:"title"`
	Subtitle string `json:"subtitle"`
	SVG      string `json:"svg"`
	Table    table  `json:"table"`
	CSV      string `json:"csv"`
}

type table struct {
	Title   string     `json:"title"`
	Headers []string   `json:"headers"`
	Rows    [][]string `json:"rows,omitempty"`
	LeftOut int        `json:"left_out,omitempty"` // rows
	Detail  bool       `json:"detail,omitempty"`
	Marked  [][]bool   `json:"marked,omitempty"` // the entries that are refuted
}

func present(found ask.Answer, charts []plots.Chart) (*answer, error) {
	about := found.About()
	csv, err := textout.CSV(found.Records())
	if err != nil {
		return nil, err
	}
	a := &answer{Findings: found.Findings(), Method: about.Method, Warnings: about.Warnings, Readings: about.Readings, CSV: string(csv)}
	for _, sheet := range found.Sheets() {
		t := tableOf(sheet.Title, sheet.Table)
		t.Detail, t.Marked = sheet.Detail, sheet.Marked[:min(len(sheet.Marked), maxRows)]
		a.Tables = append(a.Tables, t)
	}
	a.Charts, err = draw(charts)
	return a, err
}

func draw(charts []plots.Chart) ([]chart, error) {
	drawn := make([]chart, len(charts))
	for i, c := range charts {
		var svg strings.Builder
		if _, err := plots.Write(&svg, c, plots.SVG); err != nil {
			return nil, err
		}
		numbers := c.Table()
		csv, err := textout.CSV(numbers)
		if err != nil {
			return nil, err
		}
		title, subtitle := c.Caption()
		drawn[i] = chart{Title: title, Subtitle: subtitle, SVG: svg.String(), Table: tableOf(title, numbers), CSV: string(csv)}
	}
	return drawn, nil
}

func tableOf(title string, numbers plots.Table) table {
	shown := min(len(numbers.Rows), maxRows)
	t := table{Title: title, Headers: numbers.Headers, LeftOut: len(numbers.Rows) - shown}
	for _, entries := range numbers.Rows[:shown] {
		row := make([]string, len(entries))
		for i, entry := range entries {
			row[i] = entry.Text
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}
