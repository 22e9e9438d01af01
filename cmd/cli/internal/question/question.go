// Package question describes each question once. The commands, merge, slurm and
// the workbench's views are all built from [All].
//
// To add a question:
//
//  1. Write it in package ask, as a struct whose Run returns an [ask.Answer].
//  2. Describe it in a file here. tactics.go is the shortest, and tournament.go
//     shows entrants and a roster.
//  3. Add it to [All].
//
// A parameter that no question has yet goes in package job.
//
// This package is also built for WebAssembly, so it uses no flags, HTTP or files.
package question

import (
	"context"
	"slices"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim"
)

// All lists the questions, in the order of help.
var All = []Question{
	duel,
	diceTotals,
	sweep,
	balance,
	compare,
	check,
	tournament,
	rate,
	gauntlet,
	tactics,
}

// A Question turns what was typed into a canonical job, and works out an answer
// from that job alone. So a stored job gives the same answer as a typed one.
type Question struct {
	Name     string   // of the command, and of the workbench's view
	Usage    string   // what follows the name in help
	Summary  string   // one line
	Help     string   // a few paragraphs, wrapped
	Examples []string // command lines, without the program's name

	Form   Form
	Params []*job.Param // in the order of help, and without [job.Settings]
	Work   Work
	Page   Page

	// Read checks a job as typed, makes it canonical and adds its warnings. All its
	// errors are bad input.
	Read func(Program, *job.Job) error
	// Solve answers a job that has been read. The job may come from a damaged file,
	// so Solve must refuse a bad one, and not panic.
	Solve func(context.Context, Program, job.Job, engine.Options) (ask.Answer, error)

	// Axes returns what a job varies, so that a host can limit the work. A question
	// that takes [job.Vary] must have it.
	Axes func(Program, job.Job) ([]ask.Axis, error)
	// Fight returns the fight to log. A question that takes [job.Log] must have it.
	Fight func(Program, job.Job) (sim.Matchup, error)
}

// A Page is how the workbench offers a question.
type Page struct {
	Title string
	Group string // the heading that it is listed under
	// Args names the arguments after the system, but for TwoSides. The last repeats.
	Args []string
	// LeastAxes and MostAxes bound the number of keys that are varied.
	LeastAxes, MostAxes int
}

// The groups of the workbench's views.
const (
	fights   = "Fight"
	varies   = "Vary"
	ranks    = "Rank"
	examines = "Examine"
)

// Groups lists the groups in the order of the workbench's navigation.
var Groups = []string{fights, varies, ranks, examines}

// A Form is the shape of a question's arguments.
type Form int

// The forms. In the workbench's address the system is "system", two sides are "a"
// and "b", and every other argument is an "arg".
const (
	TwoSides  Form = iota // SYSTEM A B
	ManySides             // SYSTEM SIDE...
	NoSystem              // TEXT...
)

// Work says how a question uses the engine, and so which shared flags it takes.
type Work int

// The kinds of work.
const (
	Shardable Work = iota // one call of engine.Run or RunAll, which can be sharded and resumed
	Unsharded             // any other use
	NoFights              // none: the engine's flags are accepted, and do nothing
)

// Takes reports whether p is one of the question's own parameters.
func (q Question) Takes(p *job.Param) bool { return slices.Contains(q.Params, p) }

// A FightLog is one fight, told roll by roll.
type FightLog struct {
	Fight int64  `json:"fight"`
	Seed  uint64 `json:"seed"`
	engine.Story
}

// Log plays the fight that j.Log numbers. It does not need the odds, so a host can
// show it before it calls Solve.
func (q Question) Log(ctx context.Context, p Program, j job.Job) (*FightLog, error) {
	if q.Fight == nil {
		return nil, refuse("%s has no fight to log", q.Name)
	}
	fight, err := q.Fight(p, j)
	if err != nil {
		return nil, err
	}
	story, err := engine.Log(ctx, fight, j.Settings, j.Log)
	if err != nil {
		return nil, err
	}
	return &FightLog{Fight: j.Log, Seed: j.Settings.Seed, Story: story}, nil
}

// WithWarnings returns a with the warnings from reading its job, which the job's
// canonical text may no longer give rise to.
func WithWarnings(a ask.Answer, j job.Job) ask.Answer { return warned{a, j.Warnings} }

type warned struct {
	ask.Answer
	warnings []string
}

func (w warned) About() ask.About {
	about := w.Answer.About()
	all := slices.Clone(w.warnings)
	for _, warning := range about.Warnings {
		if !slices.Contains(w.warnings, warning) {
			all = append(all, warning)
		}
	}
	about.Warnings = all
	return about
}

// answered returns the result of a Run as an answer that is nil if Run failed.
func answered[A ask.Answer](a A, err error) (ask.Answer, error) {
	if err != nil {
		return nil, err
	}
	return a, nil
}
