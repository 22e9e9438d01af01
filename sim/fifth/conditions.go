package fifth

import (
	"fmt"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/trait"
)

// prone lasts until the member stands up, at the start of its turn.
var prone = condition{Name: "prone", Hooks: func(me combatant, it sim.Effect) hooks {
	return hooks{
		Attacked:  always(sim.Modifier{Advantage: true}),
		TurnStart: func(t sim.Table) { it.Lift(t, me.Who) },
	}
}}

// paralysed costs the member its turns, until it saves at the end of one.
func paralysed(dc int) condition {
	return condition{Name: fmt.Sprintf("paralysed (DC %d)", dc), Hooks: func(me combatant, it sim.Effect) hooks {
		return hooks{
			SkipTurn: func(sim.Table) bool { return true },
			Attacked: always(sim.Modifier{Advantage: true, Critical: true}),
			TurnEnd: func(t sim.Table) {
				if me.Saves(t, sim.Paralysis, dc) {
					it.Lift(t, me.Who)
				}
			},
		}
	}}
}

// turningToStone restrains the member until the end of its turn. It then saves
// again, and is put out if it fails. No healing brings it back, so one who makes
// death saves counts as dead.
func turningToStone(dc int) condition {
	return condition{Name: fmt.Sprintf("turning to stone (DC %d)", dc), Hooks: func(me combatant, it sim.Effect) hooks {
		stone := sim.Down
		if me.Fighter.DeathSaves {
			stone = sim.Dead
		}
		return hooks{
			Attacking: always(sim.Modifier{Disadvantage: true}),
			Attacked:  always(sim.Modifier{Advantage: true}),
			TurnEnd: func(t sim.Table) {
				if me.Saves(t, sim.Paralysis, dc) {
					it.Lift(t, me.Who)
				} else {
					t.Remove(me.Who, stone)
				}
			},
		}
	}}
}

// unlessSaved declares a condition on a member's foes, and returns a function that
// puts one of them in it if it fails a save.
func unlessSaved(me combatant, kind condition, against sim.Hazard, dc int) func(sim.Table, combatant) {
	effect := me.Declare(kind, me.Foes()...)
	return func(t sim.Table, foe combatant) {
		if !effect.On(t, foe.Who) && !foe.Saves(t, against, dc) {
			effect.Put(t, foe.Who)
		}
	}
}

// inflict declares what a named on-hit effect does.
func inflict(me combatant, e trait.Effect) func(sim.Table, combatant) {
	switch dc := me.Fighter.Traits.Difficulty(); e {
	case trait.Prone:
		return unlessSaved(me, prone, sim.Knockdown, dc)
	case trait.Paralyse:
		return unlessSaved(me, paralysed(dc), sim.Paralysis, dc)
	case trait.Petrify:
		return unlessSaved(me, turningToStone(dc), sim.Paralysis, dc)
	}
	return nil
}
