package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/number"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

func (s *session) duelQuestion() question {
	return question{
		cmd: s.fightCommand(&cobra.Command{
			Use:   "duel SYSTEM A B",
			Short: "Who wins one fight, how soon, and how badly hurt",
			Long: `Works out who wins one fight, how soon, and how badly hurt. The chart is each side's
survival curve.`,
			Example: s.examples(append(s.exampleDuels(),
				`duel bx "hp=18 level=4 ac=5 weapon=sword" "AC 6, HD 1, Att 1 x spear (1d6) count=3"`,
				`duel bx "hp=10 offhand=dagger" "hp=10 shield" --rule crit=sum --chart survival.png`,
				`duel bx "hp=10 offhand=dagger" "hp=10 shield" --log 1`)...),
		}),
		takes: ruleFlag | logFlag | simulating | answering,
		read:  s.readDuel,
		solve: s.solveDuel,
	}
}

// readDuel reads the arguments SYSTEM A B.
func (s *session) readDuel(f *flags, args []string) error {
	j := &f.job
	j.Args = args
	duel, err := s.duelOf(*j)
	if err != nil {
		return err
	}
	j.Args = []string{duel.System().Name(), duel.Side(sim.A).String(), duel.Side(sim.B).String()}
	j.Rules, j.Warnings = ruleTexts(duel.Rules()), duel.Warnings()
	return nil
}

func (s *session) duelOf(j job.Job) (keys.Duel, error) {
	switch n := len(j.Args); {
	case n < 3:
		return keys.Duel{}, refuse("%s needs a system and two sides: see %s %[1]s --help for examples", j.Command, s.Name)
	case n > 3:
		return keys.Duel{}, refuse(`%s takes a system and two sides, not %d arguments: put each side in quotes, as in "hp=10 ac=7"`, j.Command, n)
	}
	system, err := s.system(j.Args[0])
	if err != nil {
		return keys.Duel{}, err
	}
	return system.Parse(j.Args[1], j.Args[2], j.Rules...)
}

func ruleTexts(rules []keys.Pair) []string {
	return names(rules, func(rule keys.Pair) string { return rule.Key + "=" + rule.Value })
}

func (s *session) solveDuel(ctx context.Context, j job.Job, o engine.Options) (result, error) {
	duel, err := s.duelOf(j)
	if err != nil {
		return nil, err
	}
	odds, err := ask.Duel{Matchup: duel}.Run(ctx, o)
	if err != nil {
		return nil, err
	}
	a := answer{odds, odds.Kernel}
	if j.Log == 0 {
		return a, nil
	}
	story, err := engine.Log(ctx, duel, j.Settings, j.Log)
	return toldDuel{a, odds.Result, fightLog{j.Log, j.Settings.Seed, story}}, err
}

// A toldDuel is a duel's odds, and one of its fights.
type toldDuel struct {
	answer
	odds engine.Result
	log  fightLog
}

type fightLog struct {
	Fight int64  `json:"fight"`
	Seed  uint64 `json:"seed"`
	engine.Story
}

func (d toldDuel) document() any {
	return struct {
		engine.Result
		Log fightLog `json:"log"`
	}{d.odds, d.log}
}

func (d toldDuel) setOut(p *textout.Page) {
	d.setOutSummary(p)
	p.Gap()
	p.Line(fmt.Sprintf("Fight %s, with seed %d", number.Grouped(d.log.Fight), d.log.Seed))
	p.Gap()
	for line := range strings.Lines(d.log.String()) {
		p.Line(line)
	}
}
