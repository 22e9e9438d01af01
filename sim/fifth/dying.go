package fifth

import (
	"github.com/riposte-sim/riposte/sim"
)

// dying is the condition of one who is down and not dead, whether stable or not.
const dying = "dying"

// deathSaves leaves a fighter dying at 0 hit points, unless the damage left over
// is at least its full hit points.
var deathSaves = rule{
	has: func(f *Fighter) bool { return f.DeathSaves },
	hooks: func(f *sim.Fight, me combatant) hooks {
		slain := f.Mark(me.Who, "slain outright")
		lying := me.Declare(condition{Name: dying, Hooks: whileDying(f)}, me)
		return hooks{
			Damaged: func(t sim.Table, damage int) int {
				if over := damage - t.FullHP(me.Who); over > 0 && t.AtMost(me.Who, over) {
					t.Set(slain, 1)
				}
				return damage
			},
			Fall: func(t sim.Table) {
				me.Recover(t)
				if t.Get(slain) != 0 {
					t.Remove(me.Who, sim.Dead)
				} else if t.Status(me.Who) == sim.Down {
					lying.Put(t, me.Who)
				}
			},
		}
	},
}

// whileDying rolls a d20 each turn, until three succeed or three fail. A 1 is two
// failures, and a 20 restores 1 hit point. One who rises is prone.
func whileDying(f *sim.Fight) func(combatant, sim.Effect) hooks {
	const enough = 3
	return func(me combatant, _ sim.Effect) hooks {
		successes, failures := f.Mark(me.Who, "death saves made"), f.Mark(me.Who, "death saves failed")
		fallen := me.Declare(prone, me)
		reset := func(t sim.Table) {
			me.Recover(t)
			t.Set(successes, 0)
			t.Set(failures, 0)
		}
		fail := func(t sim.Table, times int) {
			if t.Set(failures, t.Get(failures)+times); t.Get(failures) >= enough {
				reset(t)
				t.Remove(me.Who, sim.Dead)
			}
		}
		return hooks{
			DownTurn: func(t sim.Table) {
				if t.Get(successes) == enough {
					return
				}
				switch roll := t.Roll("death save", d20); {
				case !roll.AtLeast(10) && roll.AtLeast(2):
					fail(t, 1)
				case !roll.AtLeast(10):
					fail(t, 2)
				case roll.AtLeast(20):
					t.Revive(me.Who, 1)
				case t.Get(successes) == enough-1:
					t.Set(successes, enough)
					t.Set(failures, 0)
					t.Note(me.Who, "is stable")
				default:
					t.Set(successes, t.Get(successes)+1)
				}
			},
			Rise: func(t sim.Table) {
				reset(t)
				fallen.Put(t, me.Who)
			},
		}
	}
}
