package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

const varyHelp = `--vary names a key of one side (a.ac, b.ac), of both (both.level) or a rule (rule.crit), and
overrides what was given. Its values are a list (1d6,1d8), a range (2..9) or a range in steps
(10..50:10). Quotes protect a value that has commas.`

func (s *session) sweepQuestion() question {
	return question{
		cmd: s.fightCommand(&cobra.Command{
			Use:   "sweep SYSTEM A B --vary a.KEY=LIST...",
			Short: "A's score as keys or rules vary",
			Long: `Gives A's score (wins, plus half of draws) at every combination of the varied values. The
chart is a line for one --vary, a heat map for two, and small multiples for three.

` + varyHelp,
			Example: s.examples(
				`sweep bx "hp=10 offhand=dagger" "hp=10 weapon=two-handed-sword" --vary both.ac=2..9`,
				`sweep bx "hp=10" "hp=10" --vary a.hit=-2..2 --vary b.weapon=1d4,1d6,1d8 --chart map.png`,
				`sweep bx "hp=10 offhand=dagger" "hp=10 shield" --vary rule.crit=off,sum,best --csv`),
		}),
		takes: varyFlag | ruleFlag | simulating | answering,
		read:  s.readSweep,
		solve: func(ctx context.Context, j job.Job, o engine.Options) (result, error) {
			duel, err := s.duelOf(j)
			if err != nil {
				return nil, err
			}
			return answered(ask.Sweep{Duel: duel, Vary: j.Vary}.Run(ctx, o))
		},
	}
}

// readSweep reads the arguments SYSTEM A B, and --vary.
func (s *session) readSweep(f *flags, args []string) error {
	if err := s.readDuel(f, args); err != nil {
		return err
	}
	j := &f.job
	if len(j.Vary) == 0 {
		return refuse("%s needs a key to vary, such as --vary a.hp=1..20", j.Command)
	}
	duel, err := s.duelOf(*j)
	if err != nil {
		return err
	}
	axes, err := ask.Sweep{Duel: duel, Vary: j.Vary}.Axes()
	if err != nil {
		return err
	}
	j.Warnings = append(j.Warnings, ask.ValueWarnings(duel, axes)...)
	for i, axis := range axes {
		_, values, _ := strings.Cut(j.Vary[i], "=")
		j.Vary[i] = axis.Path + "=" + strings.Join(strings.Fields(values), " ")
	}
	return nil
}
