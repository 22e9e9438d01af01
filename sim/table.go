package sim

import "github.com/riposte-sim/riposte/sim/dice"

// A Table is all that a step may touch: the dice, the state of the fight and
// what happens next. Only the engine implements it, so it may gain methods.
//
// Each "what" names a roll in the log, such as "to hit". Build strings and
// dice when the fight is declared, not in a step: steps run millions of times.
type Table interface {
	Dice
	State

	// Then queues a step to follow this one, ahead of all that was queued by
	// earlier steps. Several calls run in the order made.
	Then(Step)
	// AtOnce queues an action like Then, but if its actor stands now, the
	// action is played even if the actor falls first. So are the actions that
	// it queues in turn for the same actor.
	AtOnce(Step)
	// ThenInOrder queues each member's steps, in the order of the last
	// RollOrder. Turns is indexed by Who. It is far quicker to simulate than a
	// loop over InOrder.
	ThenInOrder(turns [][]Step)

	// Status reports whether the member stands, and if not, why.
	Status(Who) Status
	// Count returns how many of a side have a status.
	Count(Side, Status) int
	// Remove takes a member out of the fight without damage, with any other
	// status. For one who is out already, it can only change Down to Dead.
	Remove(who Who, as Status)
	// Revive makes a member who is Down stand again, with at least 1 and at most
	// its full hit points. It does nothing to any other.
	Revive(who Who, hp int)

	// AtMost reports whether the member has n hit points or fewer. It is far
	// quicker to simulate than HP.
	AtMost(who Who, n int) bool
	// FullHP returns the hit points that the member has when unhurt.
	FullHP(Who) int
	// Bloodied reports whether the member has at most half of its full hit points.
	Bloodied(Who) bool
	// MostHurt returns the standing, bloodied member of a side who has fewest
	// hit points, then the first. If there is none it returns Nobody.
	MostHurt(Side) Who
	// Targets picks n different standing foes, or all if there are no more. They
	// are in listed order, and the slice is good until the next call.
	Targets(attacker Who, policy Targeting, n int) []Who

	// Choose returns the index of the option that best play takes. The choices
	// of one step are made at the same time, none knowing the others. They
	// come before the step's dice, and not while a Seal holds a roll.
	Choose(Choice) int

	// Attacked records an attack and whether it hit, for the chance to hit.
	Attacked(by Who, hit bool)
	// Note adds a line to the log: the member's name, then the text.
	Note(who Who, text string)
}

// Dice are the questions that a step can put to chance.
type Dice interface {
	// Roll rolls the dice.
	Roll(what string, e dice.Expr) Roll
	// Margin rolls both, and gives the first less the second.
	Margin(what string, e, against dice.Expr) Roll
	// Contest rolls both until they differ, and says whether the first won.
	Contest(what string, e, against dice.Expr) bool

	// RollOrder sorts the entrants, highest roll first. The order lasts until
	// the next RollOrder, and State.InOrder reads it.
	RollOrder(what string, entrants []Entrant)

	// Seal rolls the dice and keeps the total unseen until the round ends.
	Seal(s Seal, what string, e dice.Expr)
	// Sealed reports whether the seal holds a roll.
	Sealed(Seal) bool
	// Meets rolls e, and says whether it reaches the sealed total plus a number.
	Meets(what string, e dice.Expr, s Seal, plus int) bool
	// Forget empties a seal that nothing will read again, which saves states.
	Forget(Seal)
}

// A Roll is dice that have been thrown, good until the step ends. The exact way
// branches only on what is asked: AtLeast costs two branches, and Total one for
// each value that is still possible.
type Roll interface {
	AtLeast(n int) bool
	Total() int
}

// State is the hit points, marks and turn order of a fight.
type State interface {
	// Standing reports whether the member is still in the fight.
	Standing(Who) bool
	// HP returns the hit points left, or 0 for one who does not stand. A duel
	// whose rules ask only who stands takes the engine's fastest path.
	HP(Who) int
	// Hurt takes hit points away, down to 0. Negative damage is a mistake.
	Hurt(who Who, damage int)
	// Heal gives a standing member hit points, up to its full total.
	Heal(who Who, points int)

	// Target picks a standing foe for one attack. An action is played only
	// while there is one, so the first call in an action always finds one.
	// With no foe left it gives Nobody.
	Target(attacker Who, policy Targeting) Who

	// Get reads a mark.
	Get(Mark) int
	// Set writes a mark. The value must fit in 32 bits.
	Set(Mark, int)

	// InOrder returns the member at a place, from 0, of the last RollOrder.
	InOrder(place int) Who
}

// An Entrant is one member's roll for the turn order. Equal totals go to the
// higher Tiebreak, and then to chance.
type Entrant struct {
	Who      Who
	Roll     dice.Expr
	Tiebreak int
}
