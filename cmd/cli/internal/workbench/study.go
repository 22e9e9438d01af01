package workbench

import (
	"context"

	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
)

type studyAnswer struct {
	Counts   scenarios.Counts `json:"counts"`
	Findings []finding        `json:"findings,omitempty"`
	// Duels replace the catalog's, which has no address for one marked by [scenarios.ByDice].
	Duels []listedDuel `json:"duels,omitempty"`
}

type finding struct {
	Headline string            `json:"headline"`
	Text     string            `json:"text"`
	Verdict  scenarios.Verdict `json:"verdict,omitempty"`
	Charts   []chart           `json:"charts,omitempty"`
}

func (w *answerer) readStudy(a address, read *understood) (solver, error) {
	study, err := find("study", a.Get("study"), w.config.Studies, func(study scenarios.Study) string { return study.Name })
	if err != nil {
		return nil, err
	}
	read.Command = textout.Command(w.config.Program, "run", study.Name)
	return func(ctx context.Context, o engine.Options) (*answer, error) {
		o.Method = engine.Exact // which for a study simulates only what cannot be solved
		return w.studies.get(study.Name, func() (*answer, error) { return w.runStudy(ctx, study, o) })
	}, nil
}

func (w *answerer) runStudy(ctx context.Context, asked scenarios.Study, o engine.Options) (*answer, error) {
	results, err := scenarios.Run(ctx, o, asked)
	if err != nil {
		return nil, err
	}
	result := results.Studies[0]
	study := &studyAnswer{Counts: result.Counts}
	for _, duel := range result.Duels {
		listed := listDuel(duel.Name, duel.Matchup, w.config.Systems)
		listed.Score = scenarios.FormatChanceEstimate(duel.Score())
		study.Duels = append(study.Duels, listed)
	}
	for _, f := range result.Findings {
		charts := make([]plots.Chart, len(f.Figures))
		for i, figure := range f.Figures {
			charts[i] = figure.Chart
		}
		drawn, err := draw(charts)
		if err != nil {
			return nil, err
		}
		study.Findings = append(study.Findings, finding{Headline: f.Headline, Text: f.Text, Verdict: f.Verdict, Charts: drawn})
	}
	a := &answer{Readings: result.Readings, Study: study}
	for _, claim := range results.Failures() {
		a.Warnings = append(a.Warnings, claim.ID+": "+claim.Failure)
	}
	return a, nil
}
