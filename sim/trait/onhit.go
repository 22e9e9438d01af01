package trait

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// onHit follows the damage of each hit that leaves its target standing.
func (g *Game[F]) onHit() trait[F] {
	return trait[F]{
		keys: []keys.Key[F]{
			keys.List("on-hit", "what follows each hit: an effect, or dice of damage; none/none/poison gives one for each attack",
				func(f *F) *[]Effect { return &g.Set(f).OnHit }, g.parseEffect, Effect.String).Default(none).Suggest(g.effectNames()...).Warn(keys.AttackWarnings),
		},
		has: (*Set).hasEffect,
		check: func(f *F, s *Set) error {
			if !s.hasEffect() {
				return nil
			}
			return checkEach("on-hit", len(s.OnHit), g.Attacks(f))
		},
		hooks: func(_ *sim.Fight, me sim.Combatant[F], s *Set) sim.Hooks[F] {
			effects := make([]func(sim.Table, sim.Combatant[F]), len(s.OnHit))
			for i, e := range s.OnHit {
				effects[i] = g.declareEffect(me, e, s.Difficulty())
			}
			return sim.Hooks[F]{Hit: func(t sim.Table, a sim.Attack[F]) {
				if inflict := forAttack(effects, a.Number); inflict != nil && t.Standing(a.Foe.Who) {
					inflict(t, a.Foe)
				}
			}}
		},
	}
}

func (s *Set) hasEffect() bool {
	return slices.ContainsFunc(s.OnHit, func(e Effect) bool { return e != NoEffect })
}

// declareEffect returns nil for an effect that is not played here.
func (g *Game[F]) declareEffect(me sim.Combatant[F], e Effect, dc int) func(sim.Table, sim.Combatant[F]) {
	if e == NoEffect || e.levels() > 0 {
		return nil
	}
	if g.Inflict != nil {
		if own := g.Inflict(me, e); own != nil {
			return own
		}
	}
	if !e.dice.IsZero() {
		return func(t sim.Table, foe sim.Combatant[F]) {
			switch {
			case !foe.Saves(t, sim.Poison, dc):
				t.Hurt(foe.Who, max(0, t.Roll("further damage", e.dice).Total()))
			case g.HalfOnSave:
				t.Hurt(foe.Who, max(0, t.Roll("further damage, halved,", e.dice).Total())/2)
			}
		}
	}
	hazard := sim.Paralysis
	if e == Poison {
		hazard = sim.Poison
	}
	return func(t sim.Table, foe sim.Combatant[F]) {
		if !foe.Saves(t, hazard, dc) {
			t.Remove(foe.Who, sim.Down)
		}
	}
}
