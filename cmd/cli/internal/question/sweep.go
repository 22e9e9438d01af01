package question

import (
	"context"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

const varyHelp = `--vary names a key of one side (a.ac, b.ac), of one member that it lists (b2.count), of both
sides (both.level) or a rule (rule.crit), and overrides what was given. Its values are a list
(1d6,1d8), a range (2..9) or a range in steps (10..50:10). Quotes protect a value that has commas.`

var sweep = Question{
	Name: "sweep", Usage: "SYSTEM A B --vary a.KEY=LIST...",
	Summary: "A's score, or another measure, as keys or rules vary",
	Help: `Gives a measure of side A at every combination of the varied values. The chart is a line for
one --vary, a heat map for two, and small multiples for three.

` + varyHelp + "\n\n" + measureHelp,
	Examples: []string{
		`sweep bx "hp=10 offhand=dagger" "hp=10 weapon=two-handed-sword" --vary both.ac=2..9`,
		`sweep bx "hp=10" "hp=10" --vary a.hit=-2..2 --vary b.weapon=1d4,1d6,1d8 --chart map.png`,
		`sweep bx "hp=10 offhand=dagger" "hp=10 shield" --vary rule.crit=off,sum,best --csv`,
		`sweep bx "hp=10 blast=3d6 recharge=5" "hp=10" --vary b.ac=2..9 --measure damage --over 3`,
	},
	Form:   TwoSides,
	Params: []*job.Param{job.Vary, job.Measure, job.Over, job.Rule},
	Page:   Page{Title: "Sweep", Group: varies, LeastAxes: 1, MostAxes: 2},
	Read:   readSweep,
	Solve: func(ctx context.Context, p Program, j job.Job, o engine.Options) (ask.Answer, error) {
		q, err := sweepOf(p, j)
		if err != nil {
			return nil, err
		}
		return answered(q.Run(ctx, o))
	},
	Axes: sweepAxes,
}

func readSweep(p Program, j *job.Job) error {
	if err := readDuel(p, j); err != nil {
		return err
	}
	if err := readMeasure(j); err != nil {
		return err
	}
	q, err := sweepOf(p, *j)
	if err != nil {
		return err
	}
	return readVary(q.Duel, j)
}

func sweepOf(p Program, j job.Job) (ask.Sweep, error) {
	d, err := duelOf(p, j)
	if err == nil && len(j.Vary) == 0 {
		err = AxisError{0, refuse("%s needs a key to vary, such as --vary a.hp=1..20", j.Command)}
	}
	return ask.Sweep{Duel: d, Vary: j.Vary, Measure: measureOf(j)}, err
}

func sweepAxes(p Program, j job.Job) ([]ask.Axis, error) {
	q, err := sweepOf(p, j)
	if err != nil {
		return nil, err
	}
	return q.Axes()
}
