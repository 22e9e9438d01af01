package question

import (
	"context"
	"fmt"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

var gauntlet = Question{
	Name: "gauntlet", Usage: "SYSTEM PARTY FOES...",
	Summary: "How far a party gets through fights in a row",
	Help: fmt.Sprintf(`The party meets each group of foes in turn, up to %d, until it fails to win. It rolls hit
points once. Wounds, the fallen, the fled, spent uses and lost shields carry over, and all
else starts afresh. Nobody heals between fights, except by --rest.`, sim.MaxInARow),
	Examples: []string{
		`gauntlet bx "level=4 hp=18 ac=3 weapon=sword" "name=Kobold hp=3 ac=7 count=2" "name=Orc hp=5 ac=6" "name=Gnoll hp=9 ac=5"`,
		`gauntlet bx "hp=8 ac=4 weapon=sword | hp=5 ac=5 heal=1d4+1" "hp=3 ac=7 count=2" "hp=8 ac=6" --rest 1d3 --chart dungeon.png`,
	},
	Form:   ManySides,
	Params: []*job.Param{job.Rest, job.Rule, job.Log},
	Page:   Page{Title: "Gauntlet", Group: fights, Args: []string{"Party", "Fight"}},
	Read:   readGauntlet,
	Solve: func(ctx context.Context, p Program, j job.Job, o engine.Options) (ask.Answer, error) {
		q, err := gauntletOf(p, j)
		if err != nil {
			return nil, err
		}
		return answered(q.Run(ctx, o))
	},
	Fight: func(p Program, j job.Job) (sim.Matchup, error) {
		q, err := gauntletOf(p, j)
		if err != nil {
			return nil, err
		}
		fights, err := sim.InARow(q.Rest, q.Fights...)
		if err != nil {
			return nil, refuse("%w", err)
		}
		return fights[len(fights)-1], nil
	},
}

func readGauntlet(p Program, j *job.Job) error {
	q, err := gauntletOf(p, *j)
	if err != nil {
		return err
	}
	if j.Rest != "" {
		for _, warning := range dice.Warnings(j.Rest) {
			j.Warnings = append(j.Warnings, "--rest: "+warning)
		}
		j.Rest = q.Rest.String()
	}
	_, err = readSides(p, j, "side", gauntletSide)
	return err
}

// gauntletSide names a side by its place among the arguments, from 0.
func gauntletSide(i int) string {
	if i == 0 {
		return "the party"
	}
	return fmt.Sprint("fight ", i)
}

func gauntletOf(p Program, j job.Job) (q ask.Gauntlet, err error) {
	if len(j.Args) < 3 {
		return q, refuse("gauntlet needs a system, a party and the foes of each fight: see %s gauntlet --help for examples", p.Name)
	}
	l, err := lineupAs(p, j, "side", gauntletSide)
	if err != nil {
		return q, err
	}
	for i, side := range l.sides {
		if err := side.Check(); err != nil {
			return q, refuse("%s: %w", gauntletSide(i), err)
		}
	}
	for _, foes := range l.sides[1:] {
		d, err := l.system.Duel(l.sides[0], foes, l.rules...)
		if err != nil {
			return q, refuse("%w", err)
		}
		q.Fights = append(q.Fights, d)
	}
	if j.Rest != "" {
		if q.Rest, err = dice.Parse(j.Rest); err != nil {
			return q, refuse("--rest: %w", err)
		}
		if q.Rest.Max() < 0 {
			return q, refuse("--rest is %v, and a rest cannot take hit points away: give 0 or more", q.Rest)
		}
	}
	return q, nil
}
