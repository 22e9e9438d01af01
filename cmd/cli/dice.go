package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/dice"
)

func (s *session) diceQuestion() question {
	cmd := &cobra.Command{
		Use:   "dice EXPR",
		Short: "The distribution of a dice expression",
		Long: `Gives the exact distribution of a dice expression.

  2d6+1d4-1        sums and differences of dice and numbers
  d%               1d100
  1d6x10, 1d6*10   a multiple; brackets group, as in (1d6+1)x10
  4d6kh3, 2d20kl1  keep the highest or lowest
  1d6!             on its highest face a die is rolled again, and adds
  2-8              an old-school range, here 2d4
  best(1d8,1d4+1)  the highest of several rolls; worst takes the lowest`,
		Example:           s.examples("dice 2d6+1", "dice 4d6kh3 --chart abilities.png", "dice 4D+2 --wild drop"),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var wild *dice.Wild
	addWord(cmd, "wild", "read EXPR as a D6 code, whose wild die's 1 has this `READING`: add, drop or off",
		[]string{"add", "drop", "off"}, func(word string) error {
			wild = new(dice.Wild)
			return wild.UnmarshalText([]byte(word))
		})
	s.tolerate(cmd, working)
	return question{
		cmd:   cmd,
		takes: answering,
		read: func(f *flags, args []string) error {
			if len(args) == 0 {
				return refuse("dice needs an expression, such as 2d6+1")
			}
			e, err := readDice(strings.Join(args, " "), wild)
			f.job.Args = []string{e.String()}
			return err
		},
		solve: func(_ context.Context, j job.Job, _ engine.Options) (result, error) {
			totals, err := ask.Dice(dice.Of(j.Args[0]))
			return histogram{answer{Answer: totals}}, err
		},
	}
}

// A histogram is a distribution with a bar beside each chance.
type histogram struct{ answer }

func (h histogram) setOut(p *textout.Page) {
	const chanceColumn, longestBar = 1, 40
	h.setOutSummary(p)
	sheet := h.Sheets()[0]
	var likeliest float64
	for _, row := range sheet.Rows {
		likeliest = max(likeliest, row[chanceColumn].Number)
	}
	sheet.Headers = append(sheet.Headers, "")
	for i, row := range sheet.Rows {
		sheet.Rows[i] = append(row, plots.Entry{Text: textout.Bar(row[chanceColumn].Number/likeliest, longestBar)})
	}
	setOutSheet(p, sheet)
}

func readDice(text string, wild *dice.Wild) (dice.Expr, error) {
	code, codeErr := dice.ParseCode(text)
	if wild != nil {
		if codeErr != nil {
			return dice.Expr{}, codeErr
		}
		e := code.Roll(*wild)
		return e, e.Err()
	}
	e, err := dice.Parse(text)
	if err != nil && codeErr == nil {
		return e, fmt.Errorf("%s is a D6 code: give --wild add, drop or off", code)
	}
	return e, err
}
