package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/riposte-sim/riposte/cmd/cli/internal/whole"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios"
)

// The files that run writes to its folder, beside the charts.
const (
	resultsFile = "results.json"
	reportFile  = "report.html"
)

func checkFolder(dir string) error {
	if _, err := os.Stat(dir); err != nil {
		return whole.CheckFolder(dir)
	}
	return cmp.Or(whole.CheckFolder(dir), whole.Check(filepath.Join(dir, resultsFile)), whole.Check(filepath.Join(dir, reportFile)))
}

func (r studied) save(ctx context.Context, f *flags, w *fileWriter) error {
	var reports []string
	if f.out != "" {
		if err := r.saveFolder(ctx, f, w); err != nil {
			return err
		}
		reports = append(reports, filepath.Join(f.out, reportFile))
	}
	if f.report != "" {
		reports = append(reports, f.report)
	}
	if reports == nil {
		return nil
	}
	page, err := studiesReport(r.Results, w.command)
	for _, path := range reports {
		if err = cmp.Or(err, ctx.Err()); err == nil {
			err = w.write(path, page)
		}
	}
	return err
}

func (r studied) saveFolder(ctx context.Context, f *flags, w *fileWriter) error {
	if err := os.MkdirAll(f.out, 0o777); err != nil {
		return fmt.Errorf("cannot make %s: %w", f.out, whole.Cause(err))
	}
	text, err := marshal(r.document())
	if err != nil {
		return err
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, text, "", " "); err != nil {
		return err
	}
	if err := w.write(filepath.Join(f.out, resultsFile), indented.Bytes()); err != nil {
		return err
	}

	formats := []plots.Format{plots.PNG}
	if f.svg {
		formats = append(formats, plots.SVG)
	}
	figures := r.figures()
	warnings := make([][]string, len(figures))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(f.workers, runtime.GOMAXPROCS(0)))
	for i, figure := range figures {
		group.Go(func() error {
			for _, format := range formats {
				if err := ctx.Err(); err != nil {
					return err
				}
				some, err := writeChart(filepath.Join(f.out, figure.Name+"."+string(format)), figure.Chart)
				if err != nil {
					return err
				}
				warnings[i] = append(warnings[i], some...)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	w.warn(slices.Concat(warnings...))
	w.wrote = append(w.wrote, counted(len(figures), "chart")+" in "+f.out)
	return nil
}

func (r studied) figures() (all []scenarios.Figure) {
	for _, study := range r.Studies {
		for _, finding := range study.Findings {
			all = append(all, finding.Figures...)
		}
	}
	return all
}
