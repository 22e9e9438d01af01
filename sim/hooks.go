package sim

import "github.com/riposte-sim/riposte/sim/dice"

// Hooks are where a house rule acts for one member. Any may be nil. Like steps
// they must be pure. Several house rules apply in order, each to the result of
// the one before. The hooks are listed in the order of play.
type Hooks[F any] struct {
	// Choose opens each round. All standing members choose in one step, none
	// knowing the others' choices, so it may not roll: queue an action with Then.
	Choose func(t Table)
	// RoundStart is an action of its own at the start of each round, after
	// Choose. Members take it in the order that they joined.
	RoundStart func(t Table)
	// Initiative returns the dice that this member rolls for its place in the
	// turn order. Where sides roll together, it makes each member roll alone.
	Initiative func(t Table, usual dice.Expr) dice.Expr

	// DownTurn is played when this member's turn comes while it is Down. If it
	// revives the member, the turn is then taken.
	DownTurn func(t Table)
	// TurnStart is an action of its own, played even if the turn is then skipped.
	TurnStart func(t Table)
	// SkipTurn reports whether this member loses its turn. Every such hook is
	// played, so two reasons to lose one turn do not cost two.
	SkipTurn func(t Table) bool
	// Act is an action of its own before the attacks. It reports whether it has
	// spent the turn, so that no later Act is played and no attack is made.
	Act func(t Table) (spent bool)

	// SkipAttack reports whether one of this member's attacks, numbered from 0,
	// is not made.
	SkipAttack func(t Table, number int) bool
	// Target returns the standing foe whom this member attacks.
	Target func(t Table, usual Who) Who
	// Attacking modifies this member's attack before it is rolled, and may Choose.
	Attacking func(t Table, a Attack[F]) Modifier
	// Attacked modifies a foe's attack on this member before it is rolled.
	Attacked func(t Table, a Attack[F]) Modifier
	// AttackRoll returns the dice for this member's attack on a foe, and a bonus
	// to add. The dice's own total is the natural roll.
	AttackRoll func(t Table, foe Combatant[F], roll dice.Expr) (natural dice.Expr, bonus int)
	// Miss follows this member's miss, and MissedBy a foe's miss of this member.
	Miss, MissedBy func(t Table, a Attack[F])
	// Immune reports whether a foe's hits do nothing to this member. No later
	// hook of such an attack is played.
	Immune func(t Table, foe Combatant[F]) bool
	// Extra returns dice to add to this member's hit, if any, and may Choose.
	Extra func(t Table, a Attack[F]) dice.Expr
	// Damage returns the dice for the damage of this member's hit on a foe.
	Damage func(t Table, foe Combatant[F], roll dice.Expr) dice.Expr
	// Struck returns the damage that this member takes when a foe has hit it and
	// rolled some. Less than 0 counts as 0.
	Struck func(t Table, foe Combatant[F], damage int) int
	// Hit follows the damage of this member's hit, and HitBy that of a foe's hit
	// on this member. The one who was hit may be down by then.
	Hit, HitBy func(t Table, a Attack[F])

	// TurnEnd is an action of its own, played even if the turn was skipped.
	TurnEnd func(t Table)
	// RoundEnd is an action of its own, unless the round has ended the fight.
	RoundEnd func(t Table)

	// The rest are played whenever they come up.

	// Saving returns a bonus to this member's saving throw.
	Saving func(t Table, against Hazard) int
	// Damaged returns the damage that this member takes from any source, just
	// before it is taken. Less than 0 counts as 0.
	Damaged func(t Table, damage int) int
	// Fall follows this member's going down or dying, by damage or not.
	Fall func(t Table)
	// Rise follows this member's being revived.
	Rise func(t Table)
}

// An Attack is one attack, as far as it has got.
type Attack[F any] struct {
	By, Foe Combatant[F]
	Number  int // which of its attacker's attacks it is, from 0

	// Natural is the die, once it is rolled. It cannot be read after a hit by an
	// attacker whose Extra hook chooses.
	Natural  Roll
	Critical bool // once it has hit
	Dealt    int  // once its damage is taken
}

// A Modifier changes an attack. Those of several hooks are added up.
type Modifier struct {
	ToHit, Damage int
	// The better, or the worse, of two dice is the natural roll. They cancel,
	// however many hooks give each.
	Advantage, Disadvantage bool
	// Critical makes any hit a critical one.
	Critical bool
}

func (m *Modifier) add(other Modifier) {
	m.ToHit += other.ToHit
	m.Damage += other.Damage
	m.Advantage = m.Advantage || other.Advantage
	m.Disadvantage = m.Disadvantage || other.Disadvantage
	m.Critical = m.Critical || other.Critical
}
