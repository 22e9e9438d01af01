package report

import (
	"io"

	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/keys"
)

type answerPage struct {
	frame
	Findings, Warnings []string
	Setup              []keys.Pair
	Charts             []chart
	Sheets             []sheet
}

type sheet struct {
	Title  string
	Folded bool
	Table  table
}

// WriteAnswer writes the page for a duel, sweep, balance, tournament or tactics.
func WriteAnswer(w io.Writer, a ask.Answer, from Origin) error {
	about, room := a.About(), newRoom()
	page := answerPage{
		frame:    newFrame(about.Title, from, keys.Pair{Key: "Method", Value: about.Method}),
		Findings: a.Findings(),
	}
	if len(about.Readings) > 0 {
		page.Readings = []readings{{Lines: about.Readings}}
	}
	for _, warning := range about.Warnings {
		page.Warnings = append(page.Warnings, clip(warning))
	}
	for _, pair := range about.Setup {
		page.Setup = append(page.Setup, keys.Pair{Key: pair.Key, Value: clip(pair.Value)})
	}
	for _, s := range a.Sheets() {
		t := room.table(s.Table)
		page.Sheets = append(page.Sheets, sheet{Title: s.Title, Folded: s.Detail || !t.short(), Table: t})
	}
	for _, c := range a.Charts() {
		drawn, err := room.chart(c)
		if err != nil {
			return err
		}
		page.Charts = append(page.Charts, drawn)
	}
	return write(w, "answer.html", page)
}
