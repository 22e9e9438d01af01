package workbench

import (
	"cmp"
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
	case question.NoSystem: // its rolls depend on its parameters
	}
	if err := a.setParams(&f.job, f.question.Params, rules); err != nil {
		return err
	}
	if f.question.Form == question.NoSystem {
		return f.fillRolls(a.Values["arg"])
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
	system, err := a.system(systems)
	if err != nil {
		return err
	}
	f.job.Args = append([]string{system.Name()}, a.Values["arg"]...)
	for i, text := range a.Values["arg"] {
		f.readSide(system, argField(i), text)
	}
	f.readParams(a, system)
	// The question reports any mistake here. Then there is no duel, and so no suggestion.
	first, _ := system.ParseSide(cmp.Or(a.Get("arg"), a.Get(job.Against.Field())))
	foe, _ := system.ParseSide(a.Get(job.Against.Field()))
	f.duel, _ = system.Duel(first, foe, rules...)
	return nil
}

// fillRolls reads each roll by itself. The command line joins its arguments where it
// can, and would take "2d6" and "-1" for one roll.
func (f *form) fillRolls(texts []string) error {
	all := job.New(f.question.Name)
	for i, text := range texts {
		if strings.TrimSpace(text) == "" {
			continue
		}
		one := f.job
		one.Args = []string{text}
		if err := f.question.Read(question.Program{}, &one); err != nil {
			return fieldError{error: err, field: argField(i)}
		}
		all.Args = append(all.Args, "("+one.Args[0]+")")
		all.Warnings = append(all.Warnings, one.Warnings...)
	}
	if f.job = all; len(all.Args) == 0 {
		return blankField(argField(0), "type a roll, such as 2d6+1")
	}
	return nil
}

// argField names one of an address's args in a fault or a reading.
func argField(i int) string { return fmt.Sprint("arg", i) }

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
	switch q, j := f.question, f.job; {
	case q.Takes(job.Table) && j.Table == nil:
		return blankField(job.Table.Field(), "paste a table, or open its file")
	case q.Takes(job.Rows) && j.Rows+j.Columns == "":
		return blankField(job.Rows.Field(), "choose the keys that the table's rows and columns vary")
	case q.Takes(job.Against) && j.Against+j.Scale == "":
		return blankField(job.Against.Field(), "give the side that they are set against")
	case q.Takes(job.Roster) && j.Roster == nil && len(j.Args) == 1:
		return blankField(job.Roster.Field(), "paste a roster, open its file, or add sides one by one")
	}
	return nil
}

// command returns the command line of the form, whose job was read as j. A side that
// has warnings stays as it was typed, and a table or roster is piped in, so that the
// command warns of all that the page does.
func (f *form) command(program string, j job.Job) string {
	typed := f.job
	warns := func(r *reading) bool { return r != nil && len(r.Warnings) > 0 }
	if f.question.Form != question.NoSystem {
		j.Args = slices.Clone(j.Args[:len(typed.Args)]) // without a roster's rows
		for i := range j.Args[1:] {
			if warns(f.read.Fields[argField(i)]) || i < len(f.read.Sides) && warns(f.read.Sides[i]) {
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
	before := ""
	if f.question.Name == tacticsView && len(typed.Warnings) > 0 { // of a side that best play has rewritten
		before = textout.Command(append([]string{"printf", `warning: %s\n`}, typed.Warnings...)...) + " >&2; "
	}
	for p, file := range map[*job.Param]*job.File{job.Table: typed.Table, job.Roster: typed.Roster} {
		if file != nil { // no question takes both
			before = textout.Command("printf", "%s", string(file.Data)) + " | "
			p.SetFile(&j, job.File{Name: "-"})
		}
	}
	return before + textout.Command(append([]string{program}, j.Words()...)...)
}
