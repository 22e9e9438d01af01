package d20

import "github.com/riposte-sim/riposte/sim"

// The saving throws, as indexes of saveNames.
const (
	fortitude = iota
	reflex
	will
)

var (
	saveNames = []string{"Fortitude", "Reflex", "Will"}
	saveRolls = [...]string{"Fortitude save", "Reflex save", "Will save"}

	saveAgainst = [...]int{
		sim.Poison: fortitude, sim.Paralysis: fortitude, sim.Knockdown: fortitude, sim.Toppling: fortitude,
		sim.Breath: reflex, sim.Wands: reflex, sim.Spells: will,
	}
)

// save succeeds when a d20 with its modifiers reaches the difficulty class. As in
// an attack, a 20 always does and a 1 never.
func (x *fray) save(t sim.Table, who sim.Who, against sim.Hazard, dc, bonus int) bool {
	kind := saveAgainst[against]
	modifier, _ := x.members[who].Traits.SaveAt(kind)
	return t.Roll(saveRolls[kind], twenty).AtLeast(lowestHit(dc - modifier - bonus))
}
