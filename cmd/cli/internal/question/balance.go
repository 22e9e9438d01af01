package question

import (
	"context"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

var balance = Question{
	Name: "balance", Usage: "SYSTEM A B --vary a.KEY=LO..HI",
	Summary: "The value of a key at which a fight is fair",
	Help: `Finds where A's score (wins, plus half of draws) crosses 50% as one key varies. It says so if
the score never does, or does more than once.

` + varyHelp,
	Examples: []string{
		`balance bx "hp=10 weapon=dagger" "hp=10 weapon=sword" --vary a.hit=0..12`,
		`balance bx "level=4 ac=5 weapon=sword" "hp=4 ac=7 count=3" --vary a.hp=1..40 --chart fair.png`,
	},
	Form:   TwoSides,
	Params: []*job.Param{job.Vary, job.Rule},
	Page:   Page{Title: "Fair value", Group: varies, LeastAxes: 1, MostAxes: 1},
	Read:   readSweep,
	Solve: func(ctx context.Context, p Program, j job.Job, o engine.Options) (ask.Answer, error) {
		q, err := sweepOf(p, j)
		if err != nil {
			return nil, err
		}
		if len(q.Vary) > 1 {
			return nil, refuse("balance varies one key: give one --vary, or use sweep")
		}
		return answered(ask.Balance{Duel: q.Duel, Vary: q.Vary[0]}.Run(ctx, o))
	},
	Axes: sweepAxes,
}
