package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/roster"
)

func (s *session) tournamentQuestion() question {
	return question{
		cmd: s.fightCommand(&cobra.Command{
			Use:   "tournament SYSTEM [A B C...]",
			Short: "All against all, ranked",
			Long: `Sets every entrant against every other. It gives the scores, a ranking, the entrants that
are dominated, and cycles in which A beats B beats C beats A. Entrants from --roster come
after any that are typed.`,
			Example: s.examples(
				`tournament bx "name=Pair hp=10 offhand=dagger" "name=Shield hp=10 shield" "name=Pike hp=10 weapon=polearm"`,
				`tournament bx --roster monsters.csv --report monsters.html`),
		}),
		takes: rosterFlag | ruleFlag | simulating | answering,
		read:  s.readTournament,
		solve: func(ctx context.Context, j job.Job, o engine.Options) (result, error) {
			t, err := s.tournamentOf(j)
			if err != nil {
				return nil, err
			}
			return answered(t.Run(ctx, o))
		},
	}
}

func (s *session) readTournament(f *flags, args []string) error {
	j := &f.job
	j.Args = args
	t, err := s.tournamentOf(*j)
	if err != nil {
		return err
	}
	for i, entrant := range t.Entrants {
		for _, warning := range entrant.Warnings() {
			j.Warnings = append(j.Warnings, fmt.Sprintf("entrant %d: %s", i+1, warning))
		}
	}
	if f.roster != "" {
		sheet, err := readRoster(f.roster, t.System)
		if err != nil {
			return err
		}
		for _, warning := range sheet.Warnings {
			s.warn(f.roster + ": " + warning)
		}
		t.Entrants = append(t.Entrants, sheet.Entrants...)
		f.inputs = append(f.inputs, f.roster)
	}
	j.Args = append([]string{t.System.Name()}, names(t.Entrants, keys.Side.String)...)
	j.Rules = ruleTexts(t.Rules)
	return nil
}

func readRoster(path string, system *keys.System) (*roster.Roster, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, atomicfile.Cause(err))
	}
	defer func() { _ = file.Close() }() // nothing was written
	sheet, err := roster.Read(file, system)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, atomicfile.Cause(err))
	}
	return sheet, nil
}

func (s *session) tournamentOf(j job.Job) (t ask.Tournament, err error) {
	if len(j.Args) == 0 {
		return t, refuse("tournament needs a system and its entrants: see %s tournament --help for examples", s.Name)
	}
	if t.System, err = s.system(j.Args[0]); err != nil {
		return t, err
	}
	for i, text := range j.Args[1:] {
		entrant, err := t.System.ParseSide(text)
		if err != nil {
			return t, refuse("entrant %d: %w", i+1, err)
		}
		t.Entrants = append(t.Entrants, entrant)
	}
	t.Rules, err = t.System.ParseRules(j.Rules...)
	return t, err
}
