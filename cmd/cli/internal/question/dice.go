package question

import (
	"cmp"
	"context"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/dice"
)

var diceTotals = Question{
	Name: "dice", Usage: "EXPR",
	Summary: "The distribution of a dice expression",
	Help: `Gives the exact distribution of a dice expression.

  2d6+1d4-1        sums and differences of dice and numbers
  d%               1d100
  1d6x10, 1d6*10   a multiple; brackets group, as in (1d6+1)x10
  4d6kh3, 2d20kl1  keep the highest or lowest
  1d6!             on its highest face a die is rolled again, and adds
  2-8              an old-school range, here 2d4
  best(1d8,1d4+1)  the highest of several rolls; worst takes the lowest`,
	Examples: []string{"dice 2d6+1", "dice 4d6kh3 --chart abilities.png", "dice 4D+2 --wild drop"},
	Form:     NoSystem,
	Params:   []*job.Param{job.Wild},
	Work:     NoFights,
	Read: func(_ Program, j *job.Job) error {
		e, err := diceOf(*j)
		if err != nil {
			return err
		}
		j.Args, j.Wild = []string{e.String()}, ""
		return nil
	},
	Solve: func(_ context.Context, _ Program, j job.Job, _ engine.Options) (ask.Answer, error) {
		e, err := diceOf(j)
		if err != nil {
			return nil, err
		}
		return answered(ask.Dice(e))
	},
}

func diceOf(j job.Job) (dice.Expr, error) {
	if len(j.Args) == 0 {
		return dice.Expr{}, refuse("dice needs an expression, such as 2d6+1")
	}
	text := strings.Join(j.Args, " ")
	code, codeErr := dice.ParseCode(text)
	if j.Wild == "" {
		e, err := dice.Parse(text)
		if err != nil && codeErr == nil {
			return e, refuse("%s is a D6 code: give --wild add, drop or off", code)
		}
		return e, err
	}
	var wild dice.Wild
	if err := cmp.Or(codeErr, wild.UnmarshalText([]byte(j.Wild))); err != nil {
		return dice.Expr{}, err
	}
	e := code.Roll(wild)
	return e, e.Err()
}
