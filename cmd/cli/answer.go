package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/plots/report"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

// An answer is the result of a question.
type answer struct {
	ask.Answer
	log      *question.FightLog // nil without --log
	warnings []string           // from reading the job, and then the answer's own
}

func (a answer) records() plots.Table { return a.Records() }
func (a answer) document() any        { return a }

func (a answer) failure() error {
	if check, ok := a.Answer.(*ask.CheckResult); ok {
		return check.Failure()
	}
	return nil
}

// MarshalJSON adds the warnings and the log, if any, as the last fields of the answer's object.
func (a answer) MarshalJSON() ([]byte, error) {
	object, err := json.Marshal(a.Answer)
	if err != nil || a.log == nil && len(a.warnings) == 0 {
		return object, err
	}
	more, err := json.Marshal(struct {
		Warnings []string           `json:"warnings,omitempty"`
		Log      *question.FightLog `json:"log,omitempty"`
	}{a.warnings, a.log})
	return fmt.Appendf(bytes.TrimSuffix(object, []byte("}")), ",%s", bytes.TrimPrefix(more, []byte("{"))), err
}

func (a answer) kernel() engine.Kernel {
	if duel, ok := a.Answer.(*ask.DuelResult); ok {
		return duel.Kernel
	}
	return ""
}

func (a answer) setOut(p *textout.Page) {
	a.setOutSummary(p)
	if a.log != nil {
		return // the log takes the place of the tables, and is printed already
	}
	if _, ok := a.Answer.(*ask.DiceResult); ok {
		setOutSheet(p, withBars(a.Sheets()[0]))
		return
	}
	abridged := false
	for _, sheet := range a.Sheets() {
		if sheet.Detail {
			abridged = true
		} else {
			setOutSheet(p, sheet)
		}
	}
	if abridged {
		p.Gap()
		p.Line("Longer tables are in --report, --csv and --json.")
	}
}

// withBars adds a bar beside each chance of a distribution.
func withBars(sheet ask.Sheet) ask.Sheet {
	const chanceColumn, longestBar = 1, 40
	var likeliest float64
	for _, row := range sheet.Rows {
		likeliest = max(likeliest, row[chanceColumn].Number)
	}
	sheet.Headers = append(sheet.Headers, "")
	for i, row := range sheet.Rows {
		sheet.Rows[i] = append(row, plots.Entry{Text: textout.Bar(row[chanceColumn].Number/likeliest, longestBar)})
	}
	return sheet
}

// setOutSheet puts the title in the table's corner, if that is free.
func setOutSheet(p *textout.Page, sheet ask.Sheet) {
	p.Gap()
	if sheet.Headers[0] == "" {
		sheet.Headers = slices.Concat([]string{sheet.Title}, sheet.Headers[1:])
	} else {
		p.Line(sheet.Title)
	}
	p.Table(sheet.Table)
}

// setOutSummary writes what was understood, and then what was found.
func (a answer) setOutSummary(p *textout.Page) {
	about := a.About()
	p.Wrap("", about.Title)
	var terms []textout.Term
	for _, pair := range about.Setup {
		terms = append(terms, textout.Term{Name: pair.Key, Text: pair.Value})
	}
	terms = append(terms, textout.Term{Name: "Method", Text: about.Method})
	for _, warning := range about.Warnings {
		terms = append(terms, textout.Term{Name: "Note", Text: warning})
	}
	p.Terms(terms)
	p.Gap()
	for _, finding := range a.Findings() {
		p.Wrap("", finding)
	}
}

func (a answer) save(ctx context.Context, f *flags, w *fileWriter) error {
	if f.chart != "" {
		charts := a.Charts()
		if len(charts) == 0 {
			return fmt.Errorf("this result has nothing to draw, so %s is not written", f.chart)
		}
		warnings, err := writeChart(ctx, f.chart, charts[0])
		if err != nil {
			return err
		}
		w.warn(warnings)
		w.wrote = append(w.wrote, f.chart)
	}
	if f.report == "" {
		return nil
	}
	var log *report.Log
	if a.log != nil {
		log = &report.Log{Heading: logHeading(a.log), Story: a.log.Story}
	}
	page, err := render(ctx, func(page io.Writer) error {
		return report.WriteAnswerWithLog(page, question.WithWarnings(a.Answer, f.job), log, w.origin)
	})
	if err != nil {
		return err
	}
	return w.write(f.report, page)
}
