package d20

import "github.com/riposte-sim/riposte/sim"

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
