package fifth

import (
	"fmt"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// SmiteOn says which hits a smite is spent on.
type SmiteOn int

// The hits to smite on.
const (
	AnyHit      SmiteOn = iota
	CriticalHit         // only
	BestHit             // those on which it gives the best score
)

var smiteOnNames = []string{"hit", "crit", "best"}

// GoString returns the value as it is written in Go.
func (s SmiteOn) GoString() string { return constant(s, "AnyHit", "CriticalHit", "BestHit") }

// smite adds dice to a hit, so many times. It is chosen after the attack roll.
var smite = rule{
	has: func(f *Fighter) bool { return !f.Smite.IsZero() && orElse(f.Smites, 1) > 0 && f.attacks() > 0 },
	hooks: func(f *sim.Fight, me combatant) hooks {
		x := me.Fighter
		spent, damage := f.LastingMark(me.Who, "smites spent"), onHit(x.Smite)
		f.NameValues(spent, smitesLeft(orElse(x.Smites, 1))...)
		wanted := func(_ sim.Table, a attack) bool { return x.SmiteOn == AnyHit || a.Critical }
		if x.SmiteOn == BestHit {
			const spend = 1
			choice := f.Choice(me.Who, "smite", "keep", "spend")
			f.Instead(choice, "smite-on=hit", "smite-on=crit")
			wanted = func(t sim.Table, _ attack) bool { return t.Choose(choice) == spend }
		}
		return hooks{Extra: func(t sim.Table, a attack) dice.Expr {
			used := t.Get(spent)
			if used >= orElse(x.Smites, 1) || !wanted(t, a) {
				return dice.Expr{}
			}
			t.Set(spent, used+1)
			t.Note(me.Who, "smites")
			return damage(a)
		}}
	},
}

// smitesLeft names each number of smites spent by the number that is left.
func smitesLeft(all int) (names []string) {
	for left := all; left > 1; left-- {
		names = append(names, fmt.Sprintf("has %d smites left", left))
	}
	return append(names, "has 1 smite left", "has no smite left")
}
