package d6

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/dice"
)

func given(code dice.Code) bool { return code != dice.Code{} }

// plus adds a code if there is one. With none, no pips are carried.
func plus(code, more dice.Code) dice.Code {
	if !given(more) {
		return code
	}
	return code.Add(more)
}

// compareCodes counts a die as three pips, and between equals prefers dice.
func compareCodes(x, y dice.Code) int {
	return cmp.Or(cmp.Compare(3*x.Dice+x.Pips, 3*y.Dice+y.Pips), cmp.Compare(x.Dice, y.Dice))
}

// A diceCache builds the dice for each code of a fight once, so that no step has to.
type diceCache struct {
	wild  dice.Wild
	rolls map[int][]dice.Expr // by pips, and then by dice
}

// upTo returns the rolls of a code and of all that a penalty can leave of it,
// indexed by their dice.
func (c diceCache) upTo(code dice.Code) []dice.Expr {
	rolls := c.rolls[code.Pips]
	for len(rolls) <= code.Dice {
		rolls = append(rolls, dice.Code{Dice: len(rolls), Pips: code.Pips}.Roll(c.wild))
	}
	c.rolls[code.Pips] = rolls
	return rolls
}

func (c diceCache) roll(code dice.Code) dice.Expr { return c.upTo(code)[code.Dice] }

// parsePool reads a code that is rolled on its own.
func parsePool(text string) (dice.Code, error) {
	code, err := parseCode(text)
	if err == nil && code.Dice < 1 {
		err = errors.New("give at least one die, as in 4D or 4D+2")
	}
	return code, err
}

// parseBonus reads a code that is added to another, and may be pips alone.
func parseBonus(text string) (dice.Code, error) {
	code, err := parseCode(text)
	if err == nil && code.Dice == 0 && code.Pips < 0 {
		err = errors.New("give dice or pips to add, as in 1D or 2")
	}
	return code, err
}

func parseCode(text string) (dice.Code, error) {
	code, err := dice.ParseCode(text)
	if err == nil && (code.Dice > maxDice || code.Pips > maxPips || code.Pips < -maxPips) {
		err = fmt.Errorf("the limit is %dD, and %d pips", maxDice, maxPips)
	}
	return code, err
}

// orNone also reads "none", as no code.
func orNone(parse func(string) (dice.Code, error)) func(string) (dice.Code, error) {
	return func(text string) (dice.Code, error) {
		if strings.EqualFold(text, none) {
			return dice.Code{}, nil
		}
		return parse(text)
	}
}

func showCode(code dice.Code) string {
	switch {
	case !given(code):
		return none
	case code.Dice == 0 && code.Pips < 3: // more would be read as dice
		return strconv.Itoa(code.Pips)
	}
	return code.String()
}
