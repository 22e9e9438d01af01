package trait

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// surprise costs the foes their turns in round 1, on a low roll of a d6. A side
// rolls once, for the best chance that any of its standing members has. If both
// sides are surprised, neither is.
func (g *Game[F]) surprise() trait[F] {
	t := trait[F]{
		keys: []keys.Key[F]{
			keys.Number("surprises", "its side surprises the foes on this roll of a d6 or less, and they lose round 1", 0, 6,
				func(f *F) *int { return &g.Set(f).Surprises }),
		},
		has: func(s *Set) bool { return s.Surprises > 0 },
	}
	if !g.OwnSurprise {
		t.hooks = g.declareSurprise
	}
	return t
}

// declareSurprise declares one step for both sides, with the first member who has
// the trait.
func (g *Game[F]) declareSurprise(f *sim.Fight, me sim.Combatant[F], _ *Set) sim.Hooks[F] {
	sides := [2][]sim.Combatant[F]{me.Allies(), me.Foes()}
	surprises := func(c sim.Combatant[F]) bool { return g.Set(c.Fighter).Surprises > 0 }
	if slices.ContainsFunc(slices.Concat(sides[:]...), func(c sim.Combatant[F]) bool { return c.Who < me.Who && surprises(c) }) {
		return sim.Hooks[F]{}
	}
	var surprised sim.Effect
	for i, side := range sides {
		if slices.ContainsFunc(side, surprises) {
			surprised = me.Declare(sim.Condition[F]{Name: "surprised", Hooks: loseNextTurn[F]}, sides[1-i]...)
		}
	}
	f.Opening(f.Step("surprise", func(t sim.Table) {
		var springs [2]bool
		for i, side := range sides {
			on := g.bestSurprise(t, side)
			springs[i] = on > 0 && !t.Roll("to be noticed", d6).AtLeast(on+1)
		}
		for i, foes := range [...][]sim.Combatant[F]{sides[1], sides[0]} {
			for _, foe := range foes {
				if springs[i] && !springs[1-i] {
					surprised.Put(t, foe.Who)
				}
			}
		}
	}))
	return sim.Hooks[F]{}
}

// bestSurprise returns the highest roll on which a side surprises its foes. Some of
// it may have fallen in an earlier fight.
func (g *Game[F]) bestSurprise(t sim.Table, side []sim.Combatant[F]) (best int) {
	for _, c := range side {
		if on := g.Set(c.Fighter).Surprises; on > best && t.Standing(c.Who) {
			best = on
		}
	}
	return best
}

func loseNextTurn[F any](me sim.Combatant[F], it sim.Effect) sim.Hooks[F] {
	return sim.Hooks[F]{SkipTurn: func(t sim.Table) bool {
		it.Lift(t, me.Who)
		return true
	}}
}
