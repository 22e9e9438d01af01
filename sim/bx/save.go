package bx

import (
	"strconv"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx/internal/class"
	"github.com/riposte-sim/riposte/sim/keys"
)

// The saving throws are in the order of the first five of sim's hazards.
var (
	saveNames = []string{"death", "wands", "paralysis", "breath", "spells"}
	saveRolls = [...]string{"save against death", "save against wands", "save against paralysis", "save against breath", "save against spells"}
)

// savesOfLevel returns the key that gives a fighter of that level's saves.
func savesOfLevel(text string) keys.Pair {
	level, _ := strconv.Atoi(text) // the key has read it
	return keys.Pair{Key: "save", Value: class.Fighter.Saves(level).String()}
}

// save succeeds on a d20 at or above the member's number. A 1 and a 20 are not special.
func (m *melee) save(t sim.Table, who sim.Who, against sim.Hazard, _, bonus int) bool {
	// B/X has no save against being knocked over.
	if against > sim.Spells {
		against = sim.Paralysis
	}
	x := &m.members[who]
	need, given := x.Traits.SaveAt(int(against))
	if !given {
		need = class.Fighter.Saves(x.Level)[against]
	}
	return t.Roll(saveRolls[against], d20).AtLeast(need - bonus)
}
