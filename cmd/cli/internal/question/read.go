package question

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/roster"
)

// This file has the readers that questions share. A function named readX makes
// part of a job canonical, for Read. One named xOf builds a value, for Solve.

// readDuel reads the arguments SYSTEM A B, and the rules.
func readDuel(p Program, j *job.Job) error {
	d, err := duelOf(p, *j)
	if err != nil {
		return err
	}
	j.Args = []string{d.System().Name(), d.Side(sim.A).String(), d.Side(sim.B).String()}
	j.Rules = ruleTexts(d.Rules())
	j.Warnings = append(j.Warnings, d.Warnings()...)
	return nil
}

func duelOf(p Program, j job.Job) (keys.Duel, error) {
	switch n := len(j.Args); {
	case n < 3:
		return keys.Duel{}, refuse("%s needs a system and two sides: see %s %[1]s --help for examples", j.Command, p.Name)
	case n > 3:
		return keys.Duel{}, refuse(`%s takes a system and two sides, not %d arguments: put each side in quotes, as in "hp=10 ac=7"`, j.Command, n)
	}
	system, err := p.System(j.Args[0])
	if err != nil {
		return keys.Duel{}, err
	}
	return system.Parse(j.Args[1], j.Args[2], j.Rules...)
}

func ruleTexts(rules []keys.Pair) []string {
	texts := make([]string, len(rules))
	for i, rule := range rules {
		texts[i] = rule.Key + "=" + rule.Value
	}
	return texts
}

// A lineup is any number of sides under one system's rules.
type lineup struct {
	system *keys.System
	sides  []keys.Side
	rules  []keys.Pair
}

// readLineup reads the arguments SYSTEM SIDE..., the rules and any roster, whose
// rows become further arguments. Messages call a side by noun, such as "entrant".
func readLineup(p Program, j *job.Job, noun string) error {
	_, err := readSides(p, j, noun, numbered(noun))
	return err
}

// numbered returns a function that names a side by its index, as in "entrant 1".
func numbered(noun string) func(int) string {
	return func(i int) string { return fmt.Sprint(noun, " ", i+1) }
}

// readSides is readLineup with a name for each side. It returns the sides as typed.
func readSides(p Program, j *job.Job, noun string, name func(int) string) (lineup, error) {
	l, err := lineupAs(p, *j, noun, name)
	if err != nil {
		return l, err
	}
	for i, side := range l.sides {
		for _, warning := range side.Warnings() {
			j.Warnings = append(j.Warnings, name(i)+": "+warning)
		}
	}
	if file := j.Roster; file != nil {
		read := roster.Read
		if j.SkipBadRows {
			read = roster.ReadSkipping
		}
		sheet, err := read(bytes.NewReader(file.Data), l.system)
		if _, ofRow := errors.AsType[roster.RowError](err); ofRow {
			return l, refuse("%s: %w; or pass over such rows with --%s", file.Name, err, job.SkipBadRows.Name)
		}
		if err != nil {
			return l, refuse("%s: %w", file.Name, err)
		}
		for _, warning := range sheet.Warnings {
			j.Warnings = append(j.Warnings, file.Name+": "+warning)
		}
		l.sides = append(l.sides, sheet.Entrants...)
	}
	j.Args, j.Rules, j.Roster, j.SkipBadRows = []string{l.system.Name()}, ruleTexts(l.rules), nil, false
	for _, side := range l.sides {
		j.Args = append(j.Args, side.String())
	}
	return l, nil
}

func lineupOf(p Program, j job.Job, noun string) (lineup, error) {
	return lineupAs(p, j, noun, numbered(noun))
}

func lineupAs(p Program, j job.Job, noun string, name func(int) string) (l lineup, err error) {
	if len(j.Args) == 0 {
		return l, refuse("%s needs a system and its %ss: see %s %[1]s --help for examples", j.Command, noun, p.Name)
	}
	if l.system, err = p.System(j.Args[0]); err != nil {
		return l, err
	}
	for i, text := range j.Args[1:] {
		side, err := l.system.ParseSide(text)
		if err != nil {
			return l, refuse("%s: %w", name(i), err)
		}
		l.sides = append(l.sides, side)
	}
	l.rules, err = l.system.ParseRules(j.Rules...)
	return l, err
}

// An AxisError is a mistake in one of the keys that are varied.
type AxisError struct {
	Axis int // an index into the job's Vary, or its length if one is missing
	Err  error
}

func (e AxisError) Error() string { return e.Err.Error() }
func (e AxisError) Unwrap() error { return e.Err }

// readVary reads what is varied in the duel d. It adds one axis at a time, so
// that an error names the first at fault.
func readVary(d keys.Duel, j *job.Job) error {
	var axes []ask.Axis
	for i, text := range j.Vary {
		var err error
		if axes, err = (ask.Sweep{Duel: d, Vary: j.Vary[:i+1]}).Axes(); err != nil {
			return AxisError{i, err}
		}
		_, values, _ := strings.Cut(text, "=")
		j.Vary[i] = axes[i].Path + "=" + strings.Join(strings.Fields(values), " ")
	}
	j.Warnings = append(j.Warnings, ask.ValueWarnings(d, axes)...)
	return nil
}
