package d6

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// woundsToFall is how many wounds put a combatant down. They are its hit points.
const woundsToFall = 3

var unhurt = dice.Number(woundsToFall)

// The least margins of damage over resistance that have each effect. To be
// incapacitated, mortally wounded or killed is all one to the fight.
const (
	stunMargin  = 0
	woundMargin = 4
	downMargin  = 9
)

// reeling stands for the dice lost by one who was wounded this round. No pool
// survives it, so it ends both attacks and new reactions.
const reeling = 1000

// marks are what a member's injuries and reactions leave in the state. Dice
// lost for any reason share one mark, so that states which play alike are equal.
type marks struct {
	stuns    sim.Mark // in the whole fight
	fresh    sim.Mark // stuns that will still cost dice in the next round
	hindered sim.Mark // dice lost this round to stuns and reactions, or reeling
}

func declareMarks(f *sim.Fight, who sim.Who) marks {
	return marks{
		stuns:    f.Mark(who, "stuns"),
		fresh:    f.Mark(who, "fresh stuns"),
		hindered: f.RoundMark(who, "dice lost"),
	}
}

// diceLost is what wounds, stuns and reactions take off a member's next roll.
func (m *member) diceLost(t sim.Table) int {
	if hindered := t.Get(m.hindered); hindered != reeling {
		return hindered + woundsToFall - t.HP(m.who)
	}
	return reeling
}

// hinder takes dice off a member's rolls for the rest of the round.
func (m *member) hinder(t sim.Table, lost int) {
	t.Set(m.hindered, min(t.Get(m.hindered)+lost, reeling))
}

// carryStuns starts a round: last round's stuns cost dice one more time.
func (m *member) carryStuns(t sim.Table) {
	if fresh := t.Get(m.fresh); fresh > 0 {
		t.Set(m.hindered, fresh)
		t.Set(m.fresh, 0)
	}
}

// harm rolls the damage of a hit against the target's resistance.
func (x *fray) harm(t sim.Table, m, target *member, damage dice.Expr) {
	margin := t.Margin("damage", x.house.Damage(t, m.who, target.who, damage), target.resistance)
	wounds := 0
	switch {
	case !margin.AtLeast(stunMargin):
		t.Note(target.who, "shrugs it off")
	case !margin.AtLeast(woundMargin):
		wounds = target.stun(t)
	case !margin.AtLeast(downMargin):
		wounds = 1
	default:
		wounds = woundsToFall
	}
	if wounds = x.house.Struck(t, m.who, target.who, wounds); wounds > 0 {
		x.wound(t, target, wounds)
	}
}

// stun returns the wounds that a stun comes to: none, unless it is one too many.
func (m *member) stun(t sim.Table) (wounds int) {
	stuns := t.Get(m.stuns) + 1
	if stuns >= m.Strength.Dice {
		t.Note(m.who, "is stunned once too often")
		return woundsToFall
	}
	t.Note(m.who, "is stunned")
	t.Set(m.stuns, stuns)
	t.Set(m.fresh, t.Get(m.fresh)+1)
	m.hinder(t, 1)
	return 0
}

func (x *fray) wound(t sim.Table, m *member, wounds int) {
	before := t.HP(m.who)
	t.Hurt(m.who, wounds)
	switch t.HP(m.who) {
	case before: // first-round figures apply no damage
		return
	case 0:
		m.clear(t)
	default:
		t.Note(m.who, "is wounded, and can do no more this round")
		t.Set(m.hindered, reeling)
	}
	if m.alone {
		x.forgetReactionsTo(t, m)
	}
}

// clear empties a fallen member's state, so that all ways of falling merge.
func (m *member) clear(t sim.Table) {
	t.Set(m.stuns, 0)
	t.Set(m.fresh, 0)
	t.Set(m.hindered, 0)
	m.forget(t, Dodge)
	m.forget(t, Parry)
}
