package d20

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// caresIfFlat reports whether being flat-footed changes anything. If not, the
// state has no mark for it.
func (c *combatant) caresIfFlat() bool { return c.flat != c.ac }

// declareFlatFooted declares the mark, and the action that clears it when the
// member's first turn comes.
func (m *member) declareFlatFooted(f *sim.Fight, who sim.Who) {
	if !m.caresIfFlat() {
		return
	}
	mark := f.Mark(who, "flat-footed")
	m.flatFooted = mark
	m.ready = f.Action(who, "is no longer flat-footed", func(t sim.Table) { t.Set(mark, 0) })
}

func (m *member) isFlatFooted(t sim.Table) bool { return m.caresIfFlat() && t.Get(m.flatFooted) == 1 }

func (x *fray) armorClass(t sim.Table, who sim.Who) int {
	m := &x.members[who]
	if m.isFlatFooted(t) {
		t.Note(who, "is flat-footed")
		return m.flat
	}
	return m.ac
}

func anySurprises(fighters []Fighter) bool {
	return slices.ContainsFunc(fighters, func(f Fighter) bool { return f.Traits.Surprises > 0 })
}

// flatUntilActing takes the place of the mark above in a fight with surprise. Only
// a hook can tell a turn that is taken from one that is lost, and a fight without
// hooks is faster.
var flatUntilActing = sim.HouseRule[Fighter]{
	Name: "takes a turn",
	Hooks: func(f *sim.Fight, me sim.Combatant[Fighter]) sim.Hooks[Fighter] {
		c := me.Fighter.combatant()
		if !c.caresIfFlat() {
			return sim.Hooks[Fighter]{}
		}
		acted := f.Mark(me.Who, "has acted")
		return sim.Hooks[Fighter]{
			Act: func(t sim.Table) bool {
				t.Set(acted, 1)
				return false
			},
			Attacked: func(t sim.Table, _ sim.Attack[Fighter]) sim.Modifier {
				if t.Get(acted) != 0 {
					return sim.Modifier{}
				}
				t.Note(me.Who, "is flat-footed")
				return sim.Modifier{ToHit: c.ac - c.flat}
			},
		}
	},
}
