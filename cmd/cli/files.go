package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/plots/report"
)

// A fileWriter writes a result's files, and keeps what to say of them.
type fileWriter struct {
	origin   report.Origin
	wrote    []string
	warnings []string
}

func (w *fileWriter) write(path string, data []byte) error {
	if err := atomicfile.Write(path, data); err != nil {
		return err
	}
	w.wrote = append(w.wrote, path)
	return nil
}

func (w *fileWriter) warn(warnings []string) {
	for _, warning := range warnings {
		if !slices.Contains(w.warnings, warning) {
			w.warnings = append(w.warnings, warning)
		}
	}
}

// writeChart draws a chart in the format of the path's extension.
func writeChart(ctx context.Context, path string, chart plots.Chart) (warnings []string, err error) {
	format, err := plots.FormatOf(path)
	if err != nil {
		return nil, err
	}
	var found []string // not a result, since drawing may outlive this call
	image, err := render(ctx, func(w io.Writer) (err error) {
		found, err = plots.Write(w, chart, format)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("cannot draw %s: %w", path, err)
	}
	return found, atomicfile.Write(path, image)
}

// render returns what write writes, or returns at once when ctx ends. Drawing
// cannot be stopped, so it then finishes in the background.
func render(ctx context.Context, write func(io.Writer) error) ([]byte, error) {
	var data bytes.Buffer
	done := make(chan error, 1)
	go func() { done <- write(&data) }()
	select {
	case err := <-done:
		return data.Bytes(), err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
