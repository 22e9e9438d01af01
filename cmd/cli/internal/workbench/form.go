package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A form is a question's job as an address gives it, before the question reads it.
type form struct {
	question question.Question
	job      job.Job
	duel     keys.Duel    // the fight, or for many sides the first of them against the foe
	flaws    []fieldError // of sides that cannot be read, or cannot fight as they are
	read     *understood
}

// fill fills in the job, and what is understood of its sides.
func (f *form) fill(a address, systems []*keys.System) (err error) {
	rules := a.under(rulePrefix).pairs()
	switch f.question.Form {
	case question.TwoSides:
		if err := f.fillDuel(a, systems); err != nil {
			return err
		}
		rules = f.duel.Rules()
	case question.ManySides:
		if err := f.fillLineup(a, systems, rules); err != nil {
			return err
		}
	case question.NoSystem:
		f.job.Args = slices.DeleteFunc(slices.Clone(a.Values["arg"]), func(arg string) bool { return strings.TrimSpace(arg) == "" })
	}
	if err := a.setParams(&f.job, f.question.Params, rules); err != nil {
		return err
	}
	if f.duel.System() != nil {
		for i, axis := range f.job.Vary {
			if !strings.Contains(axis, "=") {
				f.job.Vary[i] = suggestAxis(f.duel, axis)
			}
		}
		f.read.Vary = f.job.Vary
	}
	return f.checkBlanks()
}

func (f *form) fillDuel(a address, systems []*keys.System) (err error) {
	if f.duel, f.read.Sides, err = a.duel(systems); err != nil {
		return err
	}
	system, typed := f.duel.System(), f.duel
	f.readParams(a, system)
	if f.question.Name == tacticsView {
		if f.duel, f.read.Choices, err = playBest(typed, a.Values["best"]); err != nil {
			return err
		}
	}
	// A side goes as it was typed, so that the question finds its warnings.
	f.job.Args = []string{system.Name()}
	for i, name := range sideNames {
		side := f.duel.Side(sim.Side(i))
		if a.Has(name) && side.String() == typed.Side(sim.Side(i)).String() {
			f.job.Args = append(f.job.Args, a.Get(name))
			continue
		}
		f.job.Args = append(f.job.Args, side.String())
		for _, warning := range side.Warnings() {
			f.job.Warnings = append(f.job.Warnings, "side "+sim.Side(i).String()+": "+warning)
		}
	}
	return nil
}

func (f *form) fillLineup(a address, systems []*keys.System, rules []keys.Pair) error {
	system, err := question.Program{Systems: systems}.System(a.Get("system"))
	if err != nil {
		return err
	}
	f.job.Args = append([]string{system.Name()}, a.Values["arg"]...)
	for i, text := range a.Values["arg"] {
		f.readSide(system, fmt.Sprint("arg", i), text)
	}
	f.readParams(a, system)
	// The question reports any mistake here. Then there is no duel, and so no suggestion.
	first, _ := system.ParseSide(cmp.Or(a.Get("arg"), a.Get(job.Against.Field())))
	foe, _ := system.ParseSide(a.Get(job.Against.Field()))
	f.duel, _ = system.Duel(first, foe, rules...)
	return nil
}

// readParams reads the parameters that are sides.
func (f *form) readParams(a address, system *keys.System) {
	for _, p := range f.question.Params {
		if text := a.Get(p.Field()); p.Control.Kind == job.KindSide && text != "" {
			f.readSide(system, p.Field(), text)
		}
	}
}

func (f *form) readSide(system *keys.System, field, text string) {
	side, err := system.ParseSide(text)
	if err == nil {
		f.read.Fields[field] = readingOf(side)
		err = side.Check()
	}
	if err != nil {
		f.flaws = append(f.flaws, fieldError{error: err, field: field})
	}
}

// checkBlanks asks for what a question cannot do without, in the page's terms.
func (f *form) checkBlanks() error {
	blank := func(field, message string) error { return fieldError{errors.New(message), field, true} }
	switch q, j := f.question, f.job; {
	case q.Takes(job.Table) && j.Table == nil:
		return blank(job.Table.Field(), "paste a table, or open its file")
	case q.Takes(job.Rows) && j.Rows+j.Columns == "":
		return blank(job.Rows.Field(), "choose the keys that the table's rows and columns vary")
	case q.Takes(job.Against) && j.Against+j.Scale == "":
		return blank(job.Against.Field(), "give the side that they are set against")
	}
	return nil
}

// locate adds to a question's error the field that it is about, if that can be told.
func (f *form) locate(err error) error {
	if _, located := errors.AsType[fieldError](err); err == nil || located {
		return err
	}
	message := err.Error()
	for _, flaw := range f.flaws {
		if cause, ok := errors.AsType[*keys.Error](flaw.error); ok && strings.Contains(message, cause.Err.Error()) {
			return fieldError{field: flaw.field, error: reworded{cause, strings.TrimPrefix(message, "--")}}
		}
	}
	opening := strings.TrimPrefix(strings.TrimPrefix(message, "--"), "the ")
	for _, p := range f.question.Params {
		if p.Control.Kind != "" && (strings.HasPrefix(opening, p.Name+":") || strings.HasPrefix(opening, p.Name+" ")) {
			return fieldError{field: p.Field(), error: reworded{err, strings.TrimPrefix(message, "--")}}
		}
	}
	return err
}

// reworded is an error with another message.
type reworded struct {
	cause   error
	message string
}

func (e reworded) Error() string { return e.message }
func (e reworded) Unwrap() error { return e.cause }

// command returns the command line of the form, whose job was read as j. A side that
// has warnings stays as it was typed, and a table or roster is piped in, so that the
// command warns of all that the page does.
func (f *form) command(program string, j job.Job) string {
	typed := f.job
	warns := func(r *reading) bool { return r != nil && len(r.Warnings) > 0 }
	if f.question.Form != question.NoSystem {
		j.Args = slices.Clone(j.Args[:len(typed.Args)]) // without a roster's rows
		for i := range j.Args[1:] {
			if warns(f.read.Fields[fmt.Sprint("arg", i)]) || i < len(f.read.Sides) && warns(f.read.Sides[i]) {
				j.Args[1+i] = typed.Args[1+i]
			}
		}
	}
	if warns(f.read.Fields[job.Against.Field()]) {
		j.Against = typed.Against
	}
	if warns(f.read.Fields[job.Minus.Field()]) {
		j.Minus = typed.Minus
	}
	j.SkipBadRows = typed.SkipBadRows && typed.Roster != nil
	pipe := ""
	for p, file := range map[*job.Param]*job.File{job.Table: typed.Table, job.Roster: typed.Roster} {
		if file != nil { // no question takes both
			pipe = textout.Command("printf", "%s", string(file.Data)) + " | "
			p.SetFile(&j, job.File{Name: "-"})
		}
	}
	return pipe + textout.Command(append([]string{program}, j.Words()...)...)
}
