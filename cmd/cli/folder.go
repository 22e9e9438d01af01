package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/plots/report"
	"github.com/riposte-sim/riposte/scenarios"
)

// The files that run writes to its folder, beside the charts.
const (
	resultsFile = "results.json"
	reportFile  = "report.html"
)

func checkFolder(dir string) error {
	if _, err := os.Stat(dir); err != nil {
		return atomicfile.CheckFolder(dir)
	}
	return cmp.Or(atomicfile.CheckFolder(dir), atomicfile.Check(filepath.Join(dir, resultsFile)), atomicfile.Check(filepath.Join(dir, reportFile)))
}

func (r studied) save(ctx context.Context, f *flags, w *fileWriter) error {
	if f.out == "" && f.report == "" {
		return nil
	}
	page, err := render(ctx, func(page io.Writer) error { return report.WriteStudies(page, r.Results, w.origin) })
	if err != nil {
		return err
	}
	if f.out != "" {
		if err := r.saveFolder(ctx, page, f, w); err != nil {
			return err
		}
	}
	if f.report == "" {
		return nil
	}
	return w.write(f.report, page)
}

func (r studied) saveFolder(ctx context.Context, page []byte, f *flags, w *fileWriter) error {
	text, err := marshal(r.document())
	if err != nil {
		return err
	}
	var results bytes.Buffer
	if err := json.Indent(&results, text, "", " "); err != nil {
		return err
	}
	if err := os.MkdirAll(f.out, 0o777); err != nil {
		return fmt.Errorf("cannot make %s: %w", f.out, atomicfile.Cause(err))
	}
	if err := atomicfile.Write(filepath.Join(f.out, resultsFile), results.Bytes()); err != nil {
		return err
	}
	if err := atomicfile.Write(filepath.Join(f.out, reportFile), page); err != nil {
		return err
	}
	figures := r.figures()
	if err := saveFigures(ctx, figures, f, w); err != nil {
		return err
	}
	w.wrote = append(w.wrote, fmt.Sprintf("%s, %s and %s to %s", counted(len(figures), "chart"), resultsFile, reportFile, f.out))
	return nil
}

func saveFigures(ctx context.Context, figures []scenarios.Figure, f *flags, w *fileWriter) error {
	formats := []plots.Format{plots.PNG}
	if f.svg {
		formats = append(formats, plots.SVG)
	}
	warnings := make([][]string, len(figures))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(f.workers, runtime.GOMAXPROCS(0)))
	for i, figure := range figures {
		group.Go(func() error {
			for _, format := range formats {
				if err := ctx.Err(); err != nil {
					return err
				}
				some, err := writeChart(ctx, filepath.Join(f.out, figure.Name+"."+string(format)), figure.Chart)
				if err != nil {
					return err
				}
				warnings[i] = append(warnings[i], some...)
			}
			return nil
		})
	}
	err := group.Wait()
	w.warn(slices.Concat(warnings...))
	return err
}

func (r studied) figures() (all []scenarios.Figure) {
	for _, study := range r.Studies {
		for _, finding := range study.Findings {
			all = append(all, finding.Figures...)
		}
	}
	return all
}
