package trait

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// Needs says which weapons can hurt a fighter.
type Needs int

// The kinds of weapon that may be needed.
const (
	AnyWeapon   Needs = iota
	NeedsSilver       // or magic
	NeedsMagic
)

// GoString returns the value as it is written in Go.
func (n Needs) GoString() string {
	return map[Needs]string{AnyWeapon: "trait.AnyWeapon", NeedsSilver: "trait.NeedsSilver", NeedsMagic: "trait.NeedsMagic"}[n]
}

// needs makes hits by lesser weapons do nothing. Blasts always hurt.
func (g *Game[F]) needs() trait[F] {
	return trait[F]{
		keys: []keys.Key[F]{
			keys.Word("needs", "only attacks with such a weapon affect it; magic serves for silver",
				func(f *F) *Needs { return &g.Set(f).Needs }, none, "silver", "magic"),
			keys.Flag("silver", "its weapons are silver", func(f *F) *bool { return &g.Set(f).Silver }),
			keys.Flag("magic", "its weapons are magic, which by itself adds no bonus", func(f *F) *bool { return &g.Set(f).Magic }),
		},
		has: func(s *Set) bool { return s.Needs != AnyWeapon },
		hooks: func(_ *sim.Fight, _ sim.Combatant[F], s *Set) sim.Hooks[F] {
			return sim.Hooks[F]{Immune: func(_ sim.Table, foe sim.Combatant[F]) bool {
				weapons := g.Set(foe.Fighter)
				return !weapons.Magic && (s.Needs == NeedsMagic || !weapons.Silver)
			}}
		},
	}
}
