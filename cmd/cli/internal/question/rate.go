package question

import (
	"context"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

var rate = Question{
	Name: "rate", Usage: "SYSTEM [ENTRANT...] --against YARDSTICK",
	Summary: "How many of a yardstick each entrant is worth, ranked",
	Help: phrase.Sprintf(`Finds how many of the yardstick are a fair match for each entrant, as balance on its count
would. If one is too many, the rating is 1 over the number of entrants that match it. It takes
up to %d entrants; those from --roster come after any that are typed.

In bx, --scale arena takes the place of --against: the harmonic mean, over fighters of levels
1 to 12, of the level times the fair number.

The more entrants there are, the fewer are solved, and the fewer fights each has. Give
--fights for narrower intervals.`, ask.MaxRated),
	Examples: []string{
		`rate bx "name=Ogre hp=19 ac=5 thac0=15 weapon=1d10" "name=Kobold hp=2 ac=7 weapon=1d4" --against "name=Veteran hp=5 ac=4 weapon=sword"`,
		`rate bx --roster monsters.csv --against "hp=5 ac=4 weapon=sword" --chart bestiary.png`,
	},
	Form:   ManySides,
	Params: []*job.Param{job.Against, job.Scale, job.Roster, job.SkipBadRows, job.Rule},
	Page:   Page{Title: "Rate", Group: ranks, Args: []string{"Entrant"}},
	Read:   readRate,
	Solve: func(ctx context.Context, p Program, j job.Job, o engine.Options) (ask.Answer, error) {
		l, err := lineupOf(p, j, "entrant")
		if err != nil {
			return nil, err
		}
		q := ask.Rate{System: l.system, Entrants: l.sides, Rules: l.rules, LeftOut: j.LeftOut, Arena: j.Scale != ""}
		if q.Against, err = yardstickOf(l.system, j); err != nil {
			return nil, err
		}
		return answered(q.Run(ctx, o))
	},
}

func readRate(p Program, j *job.Job) error {
	l, err := readSides(p, j, "entrant", numbered("entrant"))
	if err != nil {
		return err
	}
	// The canonical text of an entrant no longer holds what was left out of it.
	if slices.ContainsFunc(l.sides, func(s keys.Side) bool { return len(s.LeftOut()) > 0 }) {
		j.LeftOut = nil
		for _, side := range l.sides {
			j.LeftOut = append(j.LeftOut, side.LeftOut())
		}
		gatherLeftOut(j)
	}
	yardstick, err := yardstickOf(l.system, *j)
	for _, warning := range yardstick.Warnings() {
		j.Warnings = append(j.Warnings, "the yardstick: "+warning)
	}
	j.Against = yardstick.String()
	return err
}

// gatherLeftOut puts one warning in place of many about abilities that are left
// out. A bestiary has hundreds, which would bury the result that lists them.
func gatherLeftOut(j *job.Job) {
	const mostListed = 8
	all := slices.Concat(j.LeftOut...)
	if len(all) <= mostListed {
		return
	}
	j.Warnings = slices.DeleteFunc(j.Warnings, func(warning string) bool {
		return slices.ContainsFunc(all, func(ability string) bool { return strings.HasSuffix(warning, ": "+ability) })
	})
	j.Warnings = append(j.Warnings, "the entrants marked * have abilities that are not modelled: --report, --csv and --json name them")
}

// yardstickOf returns the zero Side for a scale that has its own.
func yardstickOf(system *keys.System, j job.Job) (side keys.Side, err error) {
	switch {
	case j.Against == "" && j.Scale == "":
		return side, refuse(`rate needs a yardstick: give one, as in --against "hp=5 ac=4", or in bx --scale arena`)
	case j.Against == "":
		return side, nil
	}
	if side, err = system.ParseSide(j.Against); err == nil {
		err = side.Check()
	}
	if err != nil {
		return side, refuse("the yardstick: %w", err)
	}
	return side, nil
}
