package fifth

import (
	"github.com/riposte-sim/riposte/sim"
)

// The abilities, in the order that their saves are typed.
const (
	strength = iota
	dexterity
	constitution
	_ // intelligence
	wisdom
)

var (
	abilities = []string{"Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"}
	saveRolls = [...]string{strength: "Strength save", dexterity: "Dexterity save", constitution: "Constitution save", wisdom: "Wisdom save"}

	saveAgainst = [...]int{
		sim.Poison: constitution, sim.Paralysis: constitution, sim.Toppling: constitution,
		sim.Breath: dexterity, sim.Wands: dexterity, sim.Spells: wisdom, sim.Knockdown: strength,
	}
)

// save succeeds when a d20 with its modifiers reaches the difficulty class. A 1 and
// a 20 are not special.
func (m melee) save(t sim.Table, who sim.Who, against sim.Hazard, dc, bonus int) bool {
	ability := saveAgainst[against]
	modifier, _ := m[who].Traits.SaveAt(ability)
	return t.Roll(saveRolls[ability], d20).AtLeast(dc - modifier - bonus)
}
