package fifth

import (
	"github.com/riposte-sim/riposte/sim"
)

// A Mastery is a property of the main weapon, from the rules of 2024.
type Mastery int

// The masteries.
const (
	NoMastery Mastery = iota
	Graze
	Vex
	Sap
	Topple
)

var masteryNames = []string{"none", "graze", "vex", "sap", "topple"}

// GoString returns the mastery as it is written in Go.
func (m Mastery) GoString() string { return constant(m, "NoMastery", "Graze", "Vex", "Sap", "Topple") }

// graze makes a miss deal the ability modifier.
var graze = rule{
	has: func(f *Fighter) bool { return f.Mastery == Graze && f.Mod > 0 },
	hooks: func(_ *sim.Fight, me combatant) hooks {
		return hooks{Miss: func(t sim.Table, a attack) {
			if withWeapon(a) {
				t.Note(me.Who, "grazes")
				me.Deal(t, a.Foe.Who, me.Fighter.Mod)
			}
		}}
	},
}

// vex follows a hit that deals damage. The next attack, with either hand, has
// advantage if it is against the same foe.
var vex = rule{
	has: func(f *Fighter) bool { return f.Mastery == Vex },
	hooks: func(f *sim.Fight, me combatant) hooks {
		vexed := f.Mark(me.Who, "vexes")
		f.NameMembers(vexed, "vexes")
		return hooks{
			Attacking: func(t sim.Table, a attack) sim.Modifier {
				same := t.Get(vexed) == int(a.Foe.Who)+1
				t.Set(vexed, 0)
				return sim.Modifier{Advantage: same}
			},
			Hit: func(t sim.Table, a attack) {
				if withWeapon(a) && a.Dealt > 0 {
					t.Set(vexed, int(a.Foe.Who)+1)
				}
			},
		}
	},
}

// sap gives one who is hit disadvantage on its next attack, if that comes before
// the sapper's next turn.
var sap = rule{
	name: "begins a turn",
	has:  func(f *Fighter) bool { return f.Mastery == Sap },
	hooks: func(f *sim.Fight, me combatant) hooks {
		sapped := me.Declare(condition{Name: "sapped by " + f.Members()[me.Who].Name, Hooks: whileSapped}, me.Foes()...)
		return hooks{
			Hit: func(t sim.Table, a attack) {
				if withWeapon(a) && t.Standing(a.Foe.Who) {
					sapped.Put(t, a.Foe.Who)
				}
			},
			TurnStart: func(t sim.Table) {
				for _, foe := range me.Foes() {
					sapped.Lift(t, foe.Who)
				}
			},
		}
	},
}

func whileSapped(me combatant, it sim.Effect) hooks {
	return hooks{Attacking: func(t sim.Table, _ attack) sim.Modifier {
		it.Lift(t, me.Who)
		return sim.Modifier{Disadvantage: true}
	}}
}

// topple leaves one who is hit prone, unless it saves.
var topple = rule{
	has: func(f *Fighter) bool { return f.Mastery == Topple },
	hooks: func(_ *sim.Fight, me combatant) hooks {
		knockDown := unlessSaved(me, prone, sim.Toppling, 8+me.Fighter.proficiency()+me.Fighter.Mod)
		return hooks{Hit: func(t sim.Table, a attack) {
			if withWeapon(a) && t.Standing(a.Foe.Who) {
				knockDown(t, a.Foe)
			}
		}}
	},
}
