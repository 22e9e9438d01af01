package trait

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

// levels returns how many an effect drains.
func (e Effect) levels() int {
	switch e {
	case Drain:
		return 1
	case DoubleDrain:
		return 2
	}
	return 0
}

// drain is the on-hit effect that takes levels, with no save. Each takes its
// share of the victim's full hit points, rounded down, and worsens its attacks.
// One who has no level left is put out.
func (g *Game[F]) drain() trait[F] {
	return trait[F]{
		has: func(s *Set) bool { return slices.ContainsFunc(s.OnHit, func(e Effect) bool { return e.levels() > 0 }) },
		hooks: func(_ *sim.Fight, me sim.Combatant[F], s *Set) sim.Hooks[F] {
			drained := me.Declare(sim.Condition[F]{Name: "drained", Hooks: g.drainedHooks}, me.Foes()...)
			return sim.Hooks[F]{Hit: func(t sim.Table, a sim.Attack[F]) {
				foe, levels := a.Foe.Who, forAttack(s.OnHit, a.Number).levels()
				if levels == 0 || !t.Standing(foe) {
					return
				}
				had := g.Level(a.Foe.Fighter)
				if drained.Stacks(t, foe)+levels >= had {
					t.Note(foe, "is drained of its last level")
					t.Remove(foe, sim.Down)
					return
				}
				drained.Stack(t, foe, levels)
				t.Hurt(foe, levels*t.FullHP(foe)/had)
			}}
		},
	}
}

func (g *Game[F]) drainedHooks(me sim.Combatant[F], drained sim.Effect) sim.Hooks[F] {
	return sim.Hooks[F]{Attacking: func(t sim.Table, _ sim.Attack[F]) sim.Modifier {
		return sim.Modifier{ToHit: g.Drained(me.Fighter, drained.Stacks(t, me.Who))}
	}}
}
