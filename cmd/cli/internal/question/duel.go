package question

import (
	"context"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim"
)

var duel = Question{
	Name: "duel", Usage: "SYSTEM A B",
	Summary: "Who wins one fight, how soon, and how badly hurt",
	Help: `Works out who wins one fight, how soon, and how badly hurt. The chart is each side's
survival curve.`,
	Examples: []string{
		`duel bx "hp=18 level=4 ac=5 weapon=sword" "AC 6, HD 1, Att 1 x spear (1d6) count=3"`,
		`duel bx "hp=10 offhand=dagger" "hp=10 shield" --rule crit=sum --chart survival.png`,
		`duel bx "hp=10 offhand=dagger" "hp=10 shield" --log 1`,
	},
	Form:   TwoSides,
	Params: []*job.Param{job.Rule, job.Log},
	Page:   Page{Title: "Duel", Group: fights},
	Read:   readDuel,
	Solve: func(ctx context.Context, p Program, j job.Job, o engine.Options) (ask.Answer, error) {
		d, err := duelOf(p, j)
		if err != nil {
			return nil, err
		}
		return answered(ask.Duel{Matchup: d}.Run(ctx, o))
	},
	Fight: func(p Program, j job.Job) (sim.Matchup, error) { return duelOf(p, j) },
}
