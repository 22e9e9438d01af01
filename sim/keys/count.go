package keys

import (
	"fmt"
	"strconv"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

var errCount = fmt.Errorf("give a whole number from 1 to %d, or dice that roll at most %[1]d", sim.MaxPerSide)

// CountOrDice is [Count] that also takes dice, which go in a field of their own.
// [Spec.Fight] joins as many as they can roll. Each fight then opens by rolling
// them, for at least 1, and the rest are [sim.Absent].
func CountOrDice[F any](count func(*F) *int, rolled func(*F) *dice.Expr) Key[F] {
	k := Count(count).Or(Custom(countKey, "", rolled, parseCountDice, dice.Expr.String))
	k.info.Help += ": a number, or dice rolled for each fight"
	k.rolled = rolled
	parse := k.parse
	k.parse = func(text string) (func(*F), string, error) {
		set, canonical, err := parse(text)
		if err != nil {
			err = errCount
		}
		return set, canonical, err
	}
	return k.Warn(func(text string) []string {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			return nil
		}
		return dice.Warnings(text)
	})
}

func parseCountDice(text string) (dice.Expr, error) {
	number, err := dice.Parse(text)
	if err != nil || number.Min() == number.Max() || number.Max() < 1 || number.Max() > sim.MaxPerSide {
		return dice.Expr{}, errCount
	}
	return number, nil
}

// rolledCount returns the dice of a combatant's count, or zero dice if it is a number.
func (s *Spec[F, R]) rolledCount(fighter *F) dice.Expr {
	for i := range s.Keys {
		if k := &s.Keys[i]; k.rolled != nil {
			return *k.rolled(fighter)
		}
	}
	return dice.Expr{}
}

// rollCount opens the fight by rolling how many are there, of the copies from first on.
func rollCount(f *sim.Fight, first sim.Who, number dice.Expr) {
	most := number.Max()
	// A party keeps its number in the fights that follow.
	rolled := f.LastingMark(first, "number rolled")
	f.NameValues(rolled, "", "")
	f.Opening(f.Step("number appearing", func(t sim.Table) {
		if t.Get(rolled) != 0 {
			return
		}
		t.Set(rolled, 1)
		for i := max(1, t.Roll("how many", number).Total()); i < most; i++ {
			t.Remove(first+sim.Who(i), sim.Absent)
		}
	}))
}
