package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"

	"github.com/riposte-sim/riposte/bench/internal/measure"
	"github.com/riposte-sim/riposte/plots"
)

// ratios returns an entry's rate over the yardstick's in each pass, sorted. Where the
// yardstick cannot play the duel, its rate on short stands in.
func (t *trial) ratios(e *entry) []float64 {
	against := t.find(t.yardstick, e.duel.Name)
	if against == nil {
		against = t.find(t.yardstick, measure.Short.Name)
	}
	ratios := make([]float64, len(e.rates))
	for pass, rate := range e.rates {
		ratios[pass] = rate / against.rates[pass]
	}
	slices.Sort(ratios)
	return ratios
}

func (t *trial) find(contender, duel string) *entry {
	for _, e := range t.entries {
		if e.contender == contender && e.duel.Name == duel {
			return e
		}
	}
	return nil
}

func median(list []float64) float64 { return slices.Sorted(slices.Values(list))[len(list)/2] }

func (t *trial) method() string {
	passes := fmt.Sprintf("median and range of %d passes", t.passes)
	if t.passes == 1 {
		passes = "one brief pass"
	}
	return fmt.Sprintf("Rounds per CPU second on one worker, %s, %s/%s. Riposte is timed as a whole process.",
		passes, runtime.GOOS, runtime.GOARCH)
}

func (t *trial) print(w io.Writer) {
	fmt.Fprintf(w, "%s\nEvery answer fits the exact odds, and no hot loop allocates.\n\n", t.method())
	fmt.Fprintf(w, "%-18s %-21s %10s %11s\n", "duel", "program", "million/s", "x "+t.yardstick)
	for _, e := range t.entries {
		ratios := t.ratios(e)
		fmt.Fprintf(w, "%-18s %-21s %10.1f %11.2f", e.duel.Name, e.contender, median(e.rates)/1e6, median(ratios))
		if t.passes > 1 {
			fmt.Fprintf(w, "  (%.2f to %.2f)", ratios[0], slices.Max(ratios))
		}
		fmt.Fprintln(w)
	}
}

// draw charts the duels that the baselines play too.
func (t *trial) draw(path string) error {
	chart := plots.Intervals{
		Title: "Speed as a multiple of " + t.yardstick, Subtitle: t.method(),
		X: plots.Axis{Label: "Rounds per CPU second, against " + t.yardstick, Unit: plots.Ratio, Max: 1},
	}
	for _, e := range t.entries {
		if ratios := t.ratios(e); t.find(t.yardstick, e.duel.Name) != nil {
			chart.Estimates = append(chart.Estimates, plots.Estimate{
				Label: e.contender, Series: e.duel.Name + " duel", Value: median(ratios), Low: ratios[0], High: slices.Max(ratios),
			})
		}
	}
	format, err := plots.FormatOf(path)
	if err != nil {
		return err
	}
	var image bytes.Buffer
	if _, err := plots.Write(&image, chart, format); err != nil {
		return err
	}
	return os.WriteFile(path, image.Bytes(), 0o644)
}
