package question

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/dice"
)

var diceTotals = Question{
	Name: "dice", Usage: "EXPR...",
	Summary: "The distribution of a dice expression, or of several compared",
	Help: `Gives the exact distribution of a dice expression. Of up to 8, it also gives the
chance that each beats and ties each other. An argument that begins with a sign
goes on from the one before it.

  2d6+1d4-1        sums and differences of dice and numbers
  d%, 01-00        1d100
  d66              tens and units on two d6
  4dF, d{0,0,1,3}  Fudge dice; a die with these faces
  1d6x10, 8d6/2    multiplied; divided, rounding down; brackets group
  2d6ro<=2, d6rr1  reroll such a die once; or until it is not one
  2d6min3          a die below 3 counts as 3
  1d6!, 1d6!>=5    on its highest face, or these, a die rolls again and adds
  4d6kh3, 4d6dl1   keep the highest, or drop the lowest; also kl and dh
  6d10>=8          how many dice show 8 or more
  2-8              an old-school range, here 2d4
  best(1d8,1d4+1)  the highest of several rolls; also worst, max and min

In a shell, put quotes round dice that have brackets, braces, <, >, * or !.`,
	Examples: []string{
		"dice 2d6+1", "dice 4d6kh3 --chart abilities.png", `dice 2d6 1d12 "2d6ro<=2"`, "dice 4D+2 --wild drop",
	},
	Form:   NoSystem,
	Params: []*job.Param{job.Wild},
	Page:   Page{Title: "Dice", Group: examines, Args: []string{"Roll"}},
	Work:   NoFights,
	Read:   readDice,
	Solve: func(_ context.Context, _ Program, j job.Job, _ engine.Options) (ask.Answer, error) {
		_, exprs, err := diceOf(j)
		switch {
		case err != nil:
			return nil, err
		case len(exprs) == 1:
			return answered(ask.Dice(exprs[0]))
		}
		return answered(ask.CompareDice(exprs...))
	},
}

func readDice(_ Program, j *job.Job) error {
	texts, exprs, err := diceOf(*j)
	switch braces := expandedBraces(j.Args); {
	case err != nil && braces:
		return refuse("%w; %s", err, quoteBraces)
	case err != nil:
		return err
	case braces:
		j.Warnings = append(j.Warnings, "these are read as separate dice; "+quoteBraces)
	}
	j.Args = make([]string, len(exprs))
	for i, e := range exprs {
		j.Args[i] = e.String()
		if i > 0 && strings.HasPrefix(j.Args[i], "-") { // or it would go on from the one before
			j.Args[i] = "(" + j.Args[i] + ")"
		}
		for _, w := range dice.Warnings(texts[i]) {
			if !slices.Contains(j.Warnings, w) {
				j.Warnings = append(j.Warnings, w)
			}
		}
	}
	j.Wild = ""
	return nil
}

const quoteBraces = `if you typed a die's faces in braces, the shell took them apart: put quotes round it, as in "d{0,0,1,3}"`

var bareDie = regexp.MustCompile(`^\d*[dD]-?\d+`)

// expandedBraces reports whether args look like what a shell makes of d{2,3,3,4}:
// three or more that differ in their sides alone, of which two are the same.
func expandedBraces(args []string) bool {
	for _, arg := range args {
		if !bareDie.MatchString(arg) || bareDie.ReplaceAllString(arg, "") != bareDie.ReplaceAllString(args[0], "") {
			return false
		}
	}
	return len(args) > 2 && len(slices.Compact(slices.Sorted(slices.Values(args)))) < len(args)
}

// diceOf reads the arguments as one expression if it can, as in "2d6 + 1".
// Otherwise another begins at each argument that opens with a number, a die or
// a bracket, and follows a whole expression.
func diceOf(j job.Job) (texts []string, exprs []dice.Expr, err error) {
	const mostArgs = 1000 // as many as an expression has characters
	switch {
	case len(j.Args) == 0:
		return nil, nil, refuse("dice needs an expression, such as 2d6+1")
	case len(j.Args) > mostArgs:
		return nil, nil, refuse("the limit is 1,000 arguments")
	}
	whole := func(text string) bool {
		_, err := readExpr(text, j.Wild)
		return err == nil
	}
	if all := strings.Join(j.Args, " "); whole(all) {
		texts = []string{all}
	} else {
		texts = slices.Clone(j.Args[:1])
		for _, arg := range j.Args[1:] {
			if last := &texts[len(texts)-1]; !opensDice.MatchString(arg) || !whole(*last) {
				*last += " " + arg
			} else {
				texts = append(texts, arg)
			}
		}
	}
	for _, text := range texts {
		e, err := readExpr(text, j.Wild)
		if err != nil {
			return nil, nil, err
		}
		exprs = append(exprs, e)
	}
	return texts, exprs, nil
}

var opensDice = regexp.MustCompile(`^(?i)\s*(\d|d[\d%{f]|([a-z][a-z-]+)?\()`)

// readExpr reads dice, or a D6 code if a reading of the wild die is given.
func readExpr(text, reading string) (dice.Expr, error) {
	code, codeErr := dice.ParseCode(text)
	if reading == "" {
		e, err := dice.Parse(text)
		if err != nil && codeErr == nil {
			return e, refuse("%s is a D6 code: give --wild add, drop or off", code)
		}
		return e, err
	}
	var wild dice.Wild
	if err := cmp.Or(codeErr, wild.UnmarshalText([]byte(reading))); err != nil {
		return dice.Expr{}, err
	}
	e := code.Roll(wild)
	return e, e.Err()
}
