package sim

import (
	"fmt"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/riposte-sim/riposte/sim/dice"
)

// A sequence plays one strike of one member: target, roll, damage, and the hooks
// between. It is one step, but a choice must open a step, so the sequence pauses
// before a hook that may choose.
type sequence[F any] struct {
	Strike
	house    *House[F]
	me       Combatant[F]
	number   int
	policy   Targeting
	onlyFoe  Who // Nobody if there are several
	naturals *naturals

	pause          *pause
	toRoll, toLand Step // what follows each pause; undeclared if there is none
}

// A pause is the marks that hold a member's attack from one step to the next.
type pause struct {
	foe  Mark // the foe, plus 1
	blow Mark // the blow, plus 1
	plus Mark // Modifier.Damage
}

// naturals are the dice of an attack roll with advantage and with disadvantage.
type naturals struct{ better, worse dice.Expr }

func newNaturals(die dice.Expr) *naturals {
	return &naturals{dice.Best(die, die), dice.Worst(die, die)}
}

// declareAttacks declares a member's strikes. Naturals is nil in a fight
// without hooks.
func (h *House[F]) declareAttacks(me Combatant[F], naturals *naturals) []Step {
	f, arms, hooks := h.fight, h.game.Arms[me.Who], h.hooks[me.Who]
	onlyFoe := Nobody
	if foes := me.Foes(); len(foes) == 1 {
		onlyFoe = foes[0].Who
	}
	beforeRoll := slices.ContainsFunc(hooks, func(r ruleHooks[F]) bool { return r.chooses && r.Attacking != nil }) &&
		arms.Target == Random && onlyFoe == Nobody
	beforeDamage := slices.ContainsFunc(hooks, func(r ruleHooks[F]) bool { return r.chooses && r.Extra != nil })
	var p *pause
	if beforeRoll || beforeDamage {
		p = h.declarePause(me)
	}
	steps := make([]Step, len(arms.Strikes))
	for i, strike := range arms.Strikes {
		if naturals == nil {
			steps[i] = f.Action(me.Who, strike.Name, h.game.plainAttack(me.Who, onlyFoe, strike))
			continue
		}
		s := &sequence[F]{Strike: strike, house: h, me: me, number: i, policy: arms.Target, onlyFoe: onlyFoe, naturals: naturals, pause: p}
		steps[i] = f.Action(me.Who, strike.Name, s.begin)
		if beforeRoll {
			s.toRoll = f.Action(me.Who, strike.Name, func(t Table) { s.roll(t, Who(take(t, p.foe)-1)) })
		}
		if beforeDamage {
			s.toLand = f.Action(me.Who, "hits", func(t Table) {
				a := s.attack(Who(take(t, p.foe) - 1))
				a.Natural = forgottenRoll{}
				s.land(t, a, take(t, p.blow)-1, take(t, p.plus))
			})
		}
		if len(steps) > 1 {
			f.place(fmt.Sprintf("attack %d of %d", i+1, len(steps)), steps[i], s.toRoll, s.toLand)
		}
	}
	return steps
}

// place says where in a turn some steps come, for maps of best play.
func (f *Fight) place(text string, steps ...Step) {
	if f.plan.Places == nil {
		f.plan.Places = map[Step]string{}
	}
	for _, step := range steps {
		f.plan.Places[step] = text
	}
}

func (h *House[F]) declarePause(me Combatant[F]) *pause {
	f := h.fight
	p := &pause{f.Mark(me.Who, "target"), f.Mark(me.Who, "blow"), f.Mark(me.Who, "added damage")}
	if f.NameMembers(p.foe, "attacks"); len(me.Foes()) == 1 {
		clear(f.plan.ValueNames[p.foe]) // it goes without saying
	}
	if strikes := h.game.Arms[me.Who].Strikes; len(strikes) > 0 {
		blows := []string{""}
		for i, blow := range strikes[0].Blows {
			switch {
			case blow.Critical:
				blows = append(blows, "hits critically")
			case i > 0:
				blows = append(blows, "deals "+blow.What)
			default:
				blows = append(blows, "hits")
			}
		}
		f.NameValues(p.blow, blows...)
	}
	return p
}

// take reads a mark, and sets it back to 0.
func take(t Table, m Mark) int {
	value := t.Get(m)
	t.Set(m, 0)
	return value
}

// A forgottenRoll stands for a natural roll of an earlier step. Keeping it would
// multiply the states by twenty.
type forgottenRoll struct{}

func (r forgottenRoll) AtLeast(n int) bool { return r.Total() >= n }

func (forgottenRoll) Total() int {
	panic("the natural roll cannot be read after a hit by one who chooses its extra damage")
}

// plainAttack is the sequence for a fight without hooks.
func (g *Game) plainAttack(me, onlyFoe Who, s Strike) func(Table) {
	policy, die, least := g.Arms[me].Target, g.Die, g.LeastDamage
	return func(t Table) {
		foe := onlyFoe
		if foe == Nobody {
			foe = t.Target(me, policy)
		}
		if _, blow := s.Roll(t, foe, die, 0); blow != Missed {
			t.Hurt(foe, max(least, t.Roll(s.Blows[blow].What, s.Blows[blow].Damage).Total()))
		}
	}
}

func (s *sequence[F]) attack(foe Who) Attack[F] {
	return Attack[F]{By: s.me, Foe: s.house.members[foe], Number: s.number}
}

// begin picks the target, unless the attack is skipped.
func (s *sequence[F]) begin(t Table) {
	hooks := s.house.hooks[s.me.Who]
	for i := range hooks {
		if r := &hooks[i]; r.SkipAttack != nil && r.active(t) && r.SkipAttack(t, s.number) {
			return
		}
	}
	foe := s.onlyFoe
	if foe == Nobody {
		foe = t.Target(s.me.Who, s.policy)
	}
	for i := range hooks {
		if r := &hooks[i]; r.Target != nil && r.active(t) {
			usual := foe
			if foe = r.Target(t, usual); foe != usual {
				s.retarget(t, foe)
			}
		}
	}
	if s.toRoll != 0 {
		t.Set(s.pause.foe, int(foe)+1)
		t.Then(s.toRoll)
		return
	}
	s.roll(t, foe)
}

func (s *sequence[F]) retarget(t Table, foe Who) {
	if !t.Standing(foe) || s.house.members[foe].Side() == s.me.Side() {
		panic("a Target hook must return a standing foe")
	}
	t.Note(foe, "is the target instead")
}

func (s *sequence[F]) roll(t Table, foe Who) {
	h, a := s.house, s.attack(foe)
	mine, theirs := h.hooks[s.me.Who], h.hooks[foe]
	var m Modifier
	for i := range mine {
		if r := &mine[i]; r.Attacking != nil && r.active(t) {
			m.add(r.Attacking(t, a))
		}
	}
	for i := range theirs {
		if r := &theirs[i]; r.Attacked != nil && r.active(t) {
			m.add(r.Attacked(t, a))
		}
	}
	die, bonus := h.AttackRoll(t, s.me.Who, foe, s.die(m))
	var blow int
	a.Natural, blow = s.Roll(t, foe, die, bonus+m.ToHit)
	switch {
	case blow == Missed:
		for i := range mine {
			if r := &mine[i]; r.Miss != nil && r.active(t) {
				r.Miss(t, a)
			}
		}
		for i := range theirs {
			if r := &theirs[i]; r.MissedBy != nil && r.active(t) {
				r.MissedBy(t, a)
			}
		}
		return
	case h.immune(t, s.me.Who, foe):
		return
	case m.Critical:
		if blow = slices.IndexFunc(s.Blows, func(b Blow) bool { return b.Critical }); blow < 0 {
			panic("a hook made a hit critical, and this attack has no critical hit")
		}
	}
	if s.toLand == 0 {
		s.land(t, a, blow, m.Damage)
		return
	}
	t.Set(s.pause.foe, int(foe)+1)
	t.Set(s.pause.blow, blow+1)
	t.Set(s.pause.plus, m.Damage)
	t.Then(s.toLand)
}

func (s *sequence[F]) die(m Modifier) dice.Expr {
	switch {
	case m.Advantage == m.Disadvantage:
		return s.house.game.Die
	case m.Advantage:
		return s.naturals.better
	}
	return s.naturals.worse
}

// land deals the damage of a hit.
func (s *sequence[F]) land(t Table, a Attack[F], blow, plus int) {
	h, me, foe, b := s.house, s.me.Who, a.Foe.Who, &s.Blows[blow]
	mine, theirs := h.hooks[me], h.hooks[foe]
	a.Critical = b.Critical
	damage := b.Damage
	for i := range mine {
		if r := &mine[i]; r.Extra != nil && r.active(t) {
			damage = h.sums.add(damage, r.Extra(t, a))
		}
	}
	rolled := t.Roll(b.What, h.Damage(t, me, foe, damage)).Total()
	a.Dealt = h.Struck(t, me, foe, max(h.game.LeastDamage, rolled+plus))
	t.Hurt(foe, a.Dealt)
	for i := range mine {
		if r := &mine[i]; r.Hit != nil && r.active(t) {
			r.Hit(t, a)
		}
	}
	for i := range theirs {
		if r := &theirs[i]; r.HitBy != nil && r.active(t) {
			r.HitBy(t, a)
		}
	}
}

func (h *House[F]) immune(t Table, attacker, target Who) bool {
	for i := range h.hooks[target] {
		if r := &h.hooks[target][i]; r.Immune != nil && r.active(t) && r.Immune(t, h.members[attacker]) {
			t.Note(target, "is unharmed")
			return true
		}
	}
	return false
}

// A sumCache remembers sums of dice, which are slow to build. One roll of a sum
// has far fewer branches than a roll of each part. Workers share the cache, and
// it is copied on writing, since a fight has few sums and reads them often.
type sumCache struct {
	known atomic.Pointer[map[[2]string]dice.Expr]
}

func (c *sumCache) add(a, b dice.Expr) dice.Expr {
	if b.IsZero() {
		return a
	}
	key, known := [2]string{a.String(), b.String()}, map[[2]string]dice.Expr(nil)
	if p := c.known.Load(); p != nil {
		known = *p
	}
	sum, ok := known[key]
	if !ok {
		sum = a.Add(b)
		grown := map[[2]string]dice.Expr{key: sum}
		maps.Copy(grown, known)
		c.known.Store(&grown)
	}
	return sum
}
