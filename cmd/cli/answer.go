package cli

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/plots/report"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

// An answer is a scenario's answer as a result.
type answer struct {
	ask.Answer
	ran engine.Kernel
}

func answered[A ask.Answer](a A, err error) (result, error) {
	if err != nil {
		return nil, err
	}
	return answer{Answer: a}, nil
}

func (a answer) document() any         { return a.Answer }
func (a answer) records() plots.Table  { return a.Records() }
func (a answer) kernel() engine.Kernel { return a.ran }
func (answer) failure() error          { return nil }

func (a answer) setOut(p *textout.Page) {
	a.setOutSummary(p)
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

func (a answer) save(_ context.Context, f *flags, w *fileWriter) error {
	if f.chart != "" {
		charts := a.Charts()
		if len(charts) == 0 {
			return fmt.Errorf("this result has nothing to draw, so %s is not written", f.chart)
		}
		warnings, err := writeChart(f.chart, charts[0])
		if err != nil {
			return err
		}
		w.warn(warnings)
		w.wrote = append(w.wrote, f.chart)
	}
	if f.report == "" {
		return nil
	}
	var page bytes.Buffer
	if err := report.WriteAnswer(&page, warned{a.Answer, f.job.Warnings}, w.origin); err != nil {
		return err
	}
	return w.write(f.report, page.Bytes())
}

// warned is an answer with the warnings that its job's canonical text has lost.
type warned struct {
	ask.Answer
	warnings []string
}

func (w warned) About() ask.About {
	about := w.Answer.About()
	repeated := func(warning string) bool { return slices.Contains(w.warnings, warning) }
	about.Warnings = slices.Concat(w.warnings, slices.DeleteFunc(slices.Clone(about.Warnings), repeated))
	return about
}
