package question

import (
	"context"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

var tactics = Question{
	Name: "tactics", Usage: "SYSTEM A B",
	Summary: "What best play does in each state, and what it gains",
	Help: `Solves the choices that a side leaves to best play, such as stance=best. It gives the gain
over each fixed choice, and the best rule of thumb. The chart maps the choice over both sides'
hit points.`,
	Examples: []string{
		`tactics bx "hp=10 weapon=sword offhand=dagger stance=best" "hp=10 weapon=sword" --chart stance.png`,
	},
	Form:   TwoSides,
	Params: []*job.Param{job.Rule},
	Page:   Page{Title: "Tactics", Group: fights},
	Work:   Unsharded,
	Read:   readDuel,
	Solve: func(ctx context.Context, p Program, j job.Job, o engine.Options) (ask.Answer, error) {
		d, err := duelOf(p, j)
		if err != nil {
			return nil, err
		}
		return answered(ask.Tactics{Duel: d}.Run(ctx, o))
	},
}
