package question

import (
	"bytes"
	"context"
	"fmt"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

var tournament = Question{
	Name: "tournament", Usage: "SYSTEM [A B C...]",
	Summary: "All against all, ranked",
	Help: fmt.Sprintf(`Sets every entrant against every other. It gives the scores, a ranking, the entrants that
are dominated, and cycles in which A beats B beats C beats A. It takes 2 to %d entrants.
Those from --roster come after any that are typed.`, ask.MaxEntrants),
	Examples: []string{
		`tournament bx "name=Pair hp=10 offhand=dagger" "name=Shield hp=10 shield" "name=Pike hp=10 weapon=polearm"`,
		`tournament bx --roster monsters.csv --report monsters.html`,
	},
	Form:   ManySides,
	Params: []*job.Param{job.Roster, job.SkipBadRows, job.Rule},
	Page:   Page{Title: "Tournament", Group: ranks, Args: []string{"Entrant"}},
	Read: func(p Program, j *job.Job) error {
		err := readLineup(p, j, "entrant")
		// A roster has a higher limit of its own, which must not be taken for ours.
		if err != nil && j.Roster != nil && bytes.Count(j.Roster.Data, []byte("\n")) > ask.MaxEntrants {
			return fmt.Errorf("%w; also, a tournament takes at most %d entrants", err, ask.MaxEntrants)
		}
		return err
	},
	Solve: func(ctx context.Context, p Program, j job.Job, o engine.Options) (ask.Answer, error) {
		l, err := lineupOf(p, j, "entrant")
		if err != nil {
			return nil, err
		}
		return answered(ask.Tournament{System: l.system, Entrants: l.sides, Rules: l.rules}.Run(ctx, o))
	},
}
