package question

import (
	"context"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/phrase"
)

var compare = Question{
	Name: "compare", Usage: "SYSTEM BUILD... --against FOE",
	Summary: "Several builds against one foe, ranked or as lines",
	Help: phrase.Sprintf(`Gives a measure of each build, as side A against the foe. With one --vary it draws a line for
each build, and says which is best where, and where they break even. It takes up to %d
builds. Those from --roster come after any that are typed.`, ask.MaxBuilds) + "\n\n" + measureHelp + "\n\n" + varyHelp,
	Examples: []string{
		`compare bx "hp=9 weapon=1d10" "hp=9 weapon=1d6 hit=4" --against "hp=9" --vary b.ac=0..9 --measure damage --chart ac.png`,
		`compare bx "hp=9 weapon=1d4 blast=3d6 recharge=5" --against "hp=9 ac=5" --measure damage --over 5 --by round`,
		`compare bx --roster monsters.csv --against "level=4 ac=4 weapon=sword" --report monsters.html`,
	},
	Form:   ManySides,
	Params: []*job.Param{job.Against, job.Vary, job.Measure, job.Over, job.By, job.Roster, job.SkipBadRows, job.Rule},
	Page:   Page{Title: "Compare", Group: varies, Args: []string{"Build"}, MostAxes: 1},
	Read:   readCompare,
	Solve: func(ctx context.Context, p Program, j job.Job, o engine.Options) (ask.Answer, error) {
		q, err := compareOf(p, j)
		if err != nil {
			return nil, err
		}
		return answered(q.Run(ctx, o))
	},
	Axes: func(p Program, j job.Job) ([]ask.Axis, error) {
		q, err := compareOf(p, j)
		if err != nil {
			return nil, err
		}
		return q.Axes()
	},
}

func readCompare(p Program, j *job.Job) error {
	if err := readLineup(p, j, "build"); err != nil {
		return err
	}
	if err := readMeasure(j); err != nil {
		return err
	}
	q, err := compareOf(p, *j)
	if err != nil {
		return err
	}
	j.Against = q.Against.String()
	for _, warning := range q.Against.Warnings() {
		j.Warnings = append(j.Warnings, "the foe: "+warning)
	}
	if len(q.Builds) > 0 {
		d, err := q.System.Duel(q.Builds[0], q.Against, q.Rules...)
		if err != nil {
			return err
		}
		if err := readVary(d, j); err != nil {
			return err
		}
	}
	_, err = q.Axes()
	return err
}

func compareOf(p Program, j job.Job) (ask.Compare, error) {
	l, err := lineupOf(p, j, "build")
	q := ask.Compare{System: l.system, Builds: l.sides, Rules: l.rules, Vary: strings.Join(j.Vary, ""), Measure: measureOf(j), By: ask.Breakdown(j.By)}
	switch {
	case err != nil:
		return q, err
	case strings.TrimSpace(j.Against) == "":
		return q, refuse(`%s needs a foe, such as --against "hp=10"`, j.Command)
	case len(j.Vary) > 1:
		return q, AxisError{1, refuse("%s varies one key: give one --vary, or use sweep", j.Command)}
	}
	if q.Against, err = l.system.ParseSide(j.Against); err != nil {
		return q, refuse("--against: %w", err)
	}
	return q, nil
}
