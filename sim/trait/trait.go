// Package trait is the abilities of monsters and heroes, such as regeneration,
// breath and poison. Each is written once, on the hooks of a house rule, and
// serves every system that describes itself in a [Game].
//
// A fighter has a [Set]. A fight pays nothing for a trait that nobody in it has.
package trait

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Set is the traits of one fighter. The zero value has none. Where 0 is a
// value and not the default, a field is set as in Heals: new(2).
type Set struct {
	Hurt  int // begins with this many hit points lost, and keeps at least 1
	Regen int // regains this many each turn

	Heal      dice.Expr // spends its turn healing a bloodied ally, or itself
	Heals     *int      // how often; once if nil
	QuickHeal bool      // acts as well

	Blast    Blast // breath or a spell, in place of its attacks
	Blasts   *int  // how often; once if nil
	Area     int   // how many foes a blast catches; 0 means 2
	Recharge int   // the roll of a d6 that restores a blast

	// OnHit and Ongoing have an entry for each attack, or one for all.
	OnHit   []Effect
	Ongoing []dice.Expr // a hit holds on, and deals this each turn in place of the attack
	Rend    dice.Expr   // dealt when its first two attacks hit one foe

	Needs         Needs // the weapons that can hurt it
	Resist        bool  // takes half from weapons that are not magic
	Silver, Magic bool  // its own weapons

	Surprises int // its side surprises the foes on this roll of a d6, or less

	Save []int // one number for all saves, or one for each of the game's
	DC   *int  // of saves against its traits; 10 if nil
}

// A Game is what traits need to know of a rule system whose combatants are of
// type F. Its methods return what goes into the system's [keys.Spec].
type Game[F any] struct {
	Set     func(*F) *Set
	Target  func(*F) sim.Targeting
	Attacks func(*F) int // how many it makes in a turn

	// Saves names the game's saving throws, in the order that they are typed.
	Saves []string
	// FixedSaves is set where a save is a number to reach, and there is no
	// difficulty class. Otherwise it is a modifier.
	FixedSaves bool
	// HalfOnSave makes a save halve the dice of an on-hit effect, not avoid them.
	HalfOnSave bool
	// RoundRegen puts regeneration at the start of the round, not of the turn.
	RoundRegen bool
	// OwnSurprise is set where the system reads Set.Surprises itself.
	OwnSurprise bool

	// Effects lists the named effects that on-hit takes.
	Effects []Effect
	// Inflict, if any, declares the system's own reading of one of a member's
	// effects. It returns nil for the usual one: save or be put out.
	Inflict func(me sim.Combatant[F], e Effect) func(t sim.Table, foe sim.Combatant[F])
	// Level and Drained serve Drain: how many levels a fighter has to lose, and
	// the modifier to its attacks once it has lost some.
	Level   func(*F) int
	Drained func(f *F, lost int) int
	// Dying, if any, is the condition of a member who is down and can be healed.
	Dying sim.Condition[F]
}

// A trait is one ability: its keys, who has it, and what it does.
type trait[F any] struct {
	name  string // of its steps in the log, such as "heals"
	keys  []keys.Key[F]
	has   func(*Set) bool
	check func(*F, *Set) error // may be nil
	// hooks is called for each member who has the trait.
	hooks func(f *sim.Fight, me sim.Combatant[F], s *Set) sim.Hooks[F]
}

// traits lists them in the order that their hooks apply.
func (g *Game[F]) traits() []trait[F] {
	return []trait[F]{
		g.hurt(), g.regen(), g.heal(), g.blast(), g.onHit(), g.drain(), g.ongoing(), g.rend(),
		g.needs(), g.resist(), g.surprise(), g.saves(),
	}
}

// Keys returns the keys of every trait.
func (g *Game[F]) Keys() []keys.Key[F] {
	var all []keys.Key[F]
	for _, t := range g.traits() {
		for _, k := range t.keys {
			all = append(all, k.In("Traits"))
		}
	}
	return all
}

// Check refuses traits that do not go together, or that could have no effect.
func (g *Game[F]) Check(fighter *F) error {
	s := g.Set(fighter)
	if s.isZero() {
		return nil
	}
	for _, t := range g.traits() {
		if t.check == nil {
			continue
		}
		if err := t.check(fighter, s); err != nil {
			return err
		}
	}
	return nil
}

// Rules returns the traits that any of the fighters has, as house rules.
func (g *Game[F]) Rules(fighters []F) []sim.HouseRule[F] {
	var sets []*Set
	for i := range fighters {
		if s := g.Set(&fighters[i]); !s.isZero() {
			sets = append(sets, s)
		}
	}
	if sets == nil {
		return nil
	}
	var rules []sim.HouseRule[F]
	for _, t := range g.traits() {
		if t.hooks == nil || !slices.ContainsFunc(sets, t.has) {
			continue
		}
		rules = append(rules, sim.HouseRule[F]{Name: t.name, Hooks: func(f *sim.Fight, me sim.Combatant[F]) sim.Hooks[F] {
			if s := g.Set(me.Fighter); t.has(s) {
				return t.hooks(f, me, s)
			}
			return sim.Hooks[F]{}
		}})
	}
	return rules
}
