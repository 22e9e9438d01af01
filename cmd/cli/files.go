package cli

import (
	"bytes"
	"fmt"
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
func writeChart(path string, chart plots.Chart) (warnings []string, err error) {
	format, err := plots.FormatOf(path)
	if err != nil {
		return nil, err
	}
	var image bytes.Buffer
	if warnings, err = plots.Write(&image, chart, format); err != nil {
		return nil, fmt.Errorf("cannot draw %s: %w", path, err)
	}
	return warnings, atomicfile.Write(path, image.Bytes())
}
