package report

import (
	"io"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/keys"
)

type answerPage struct {
	frame
	Findings, Warnings []string
	Setup              []keys.Pair
	Charts             []chart
	Sheets             []sheet
	Log                *shownLog
}

type sheet struct {
	Title  string
	Folded bool
	Table  table
}

// A Log is one fight, told roll by roll.
type Log struct {
	Heading string // such as "Fight 3, with seed 1"
	Story   engine.Story
}

type shownLog struct {
	Heading string
	Lines   []string
	Cut     bool
}

// WriteAnswer writes the page for the answer to a question.
func WriteAnswer(w io.Writer, a ask.Answer, from Origin) error {
	return WriteAnswerWithLog(w, a, nil, from)
}

// WriteAnswerWithLog is like [WriteAnswer], and adds a fight's log unless log is nil.
func WriteAnswerWithLog(w io.Writer, a ask.Answer, log *Log, from Origin) error {
	about, budget := a.About(), newByteBudget()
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
		t := budget.table(s.Table)
		t.mark(s.Marked)
		page.Sheets = append(page.Sheets, sheet{Title: s.Title, Folded: s.Detail || !t.short(), Table: t})
	}
	for _, c := range rankingFirst(a.Charts()) {
		drawn, err := budget.chart(c)
		if err != nil {
			return err
		}
		page.Charts = append(page.Charts, drawn)
	}
	if log != nil {
		page.Log = &shownLog{Heading: log.Heading}
		page.Log.Lines, page.Log.Cut = logLines(log.Story)
	}
	return write(w, "answer.html", page)
}

// rankingFirst puts a ranking before the matrix that it sums up, as in a tournament.
func rankingFirst(charts []plots.Chart) []plots.Chart {
	if len(charts) == 2 {
		_, isMatrix := charts[0].(plots.Heatmap)
		if _, isRanking := charts[1].(plots.Intervals); isMatrix && isRanking {
			return []plots.Chart{charts[1], charts[0]}
		}
	}
	return charts
}
