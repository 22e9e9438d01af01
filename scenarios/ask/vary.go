package ask

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/keys"
)

// readAxes reads each PATH=LIST, and refuses axes that set the same key.
func readAxes(d keys.Duel, texts []string) ([]Axis, error) {
	if d.System() == nil {
		return nil, errNoSystem
	}
	if len(texts) == 0 {
		return nil, wording.BadInputf("nothing is varied: give a key and its values, as in a.KEY=2..9")
	}
	axes, cells := make([]Axis, len(texts)), 1
	for i, text := range texts {
		path, list, found := strings.Cut(text, "=")
		if !found {
			return nil, wording.BadInputf("cannot vary %s: write PATH=LIST, as in a.KEY=2..9 or rule.KEY=off,on", quoted(text))
		}
		var err error
		if path, _, err = d.System().Path(strings.TrimSpace(path)); err != nil {
			return nil, wording.BadInputf("%w", err)
		}
		for _, earlier := range axes[:i] {
			if err := checkOverlap(d.System(), earlier.Path, path); err != nil {
				return nil, err
			}
		}
		axes[i].Path = path
		if axes[i].Values, err = readValues(list); err != nil {
			return nil, wording.BadInputf("cannot vary %s: %w", path, err)
		}
		if len(axes[i].Values) > MaxCells/cells {
			return nil, wording.BadInputf("%w", errTooManyCells)
		}
		cells *= len(axes[i].Values)
	}
	for _, axis := range axes {
		for _, value := range axis.Values {
			if _, err := d.With(axis.Path, value); err != nil {
				return nil, wording.BadInputf("cannot vary %s: %w", axis.Path, err)
			}
		}
	}
	return axes, nil
}

const maxValueWarnings = 10

// ValueWarnings returns the warnings that axes add to those of d: of a key that is
// set on several members, or of dice that other rollers read differently.
func ValueWarnings(d keys.Duel, axes []Axis) []string {
	known := d.Warnings()
	own := len(known)
	for _, axis := range axes {
		known = append(known, d.PathWarnings(axis.Path)...)
		for _, value := range axis.Values {
			varied, _ := d.With(axis.Path, value) // a bad value has no warnings
			for _, w := range varied.Warnings() {
				if !slices.Contains(known, w) && len(known) < own+maxValueWarnings {
					known = append(known, w)
				}
			}
		}
	}
	return known[own:]
}

// variedNotes returns the [keys.Duel.Notes] that hold throughout, and a few that are
// about one value of an axis, which they name first.
func variedNotes(d keys.Duel, axes []Axis) []string {
	notes := notesOfAll(d, axes)
	for _, axis := range axes {
		for _, value := range axis.Values {
			varied, _ := d.With(axis.Path, value) // a bad value has no notes
			for _, note := range varied.Notes() {
				first, _, _ := strings.Cut(note, " ")
				if key, _, isPair := strings.Cut(first, "="); isPair && strings.HasSuffix(axis.Path, "."+key) &&
					len(notes) < maxValueWarnings && !slices.Contains(notes, note) {
					notes = append(notes, note)
				}
			}
		}
	}
	return notes
}

// notesOfAll returns the [keys.Duel.Notes] that hold at every combination of values.
func notesOfAll(d keys.Duel, axes []Axis) (notes []string) {
	if len(axes) == 0 {
		return d.Notes()
	}
	for i, value := range axes[0].Values {
		varied, _ := d.With(axes[0].Path, value) // a bad value has no notes
		here := notesOfAll(varied, axes[1:])
		if i == 0 {
			notes = here
		}
		if notes = slices.DeleteFunc(slices.Clone(notes), func(note string) bool { return !slices.Contains(here, note) }); len(notes) == 0 {
			return nil
		}
	}
	return notes
}

// variedPair is the line of About.Setup for an axis, with its values as typed.
func variedPair(axis Axis, typed string) keys.Pair {
	_, list, _ := strings.Cut(typed, "=")
	return keys.Pair{Key: "Vary", Value: axis.Path + "=" + strings.TrimSpace(list)}
}

var errTooManyCells = fmt.Errorf("a sweep may have %s cells, and this has more: narrow a range, or give it a step, as in 10..100:10",
	wording.Number(MaxCells))

// checkOverlap refuses two paths that set the same thing.
func checkOverlap(system *keys.System, path, other string) error {
	switch {
	case path == other:
		return wording.BadInputf("%s is varied twice: give all its values in one list", path)
	case system.Overlap(path, other):
		return wording.BadInputf("%s and %s set the same thing: vary only one of them", path, other)
	}
	return nil
}
