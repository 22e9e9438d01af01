package branch

import (
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// A table is the sim.Table that answers chance from a script.
type table struct {
	state.State
	script
	oddsCache
	sealCache
	orders map[string]*orders
	hpSums map[uint32][]float64 // by set of members
	layout state.Layout

	// Of the current replay:
	rolls    []openRoll
	thrown   int
	hurts    state.Hurts
	tails    float64 // the chance that its dice met a cut tail
	asked    []sim.Choice
	rolledHP bool

	// What Choose answers from; first options if there are no choices here.
	choices []sim.Choice
	lines   [2]int
}

// needFull is the panic that asks for states that hold starting hit points.
type needFull struct{}

func newTable(rules *state.Rules, layout state.Layout) *table {
	return &table{State: state.New(rules), layout: layout, oddsCache: newOddsCache(), sealCache: newSealCache(), orders: map[string]*orders{}, hpSums: map[uint32][]float64{}}
}

// rewind gets ready for a replay from a state.
func (t *table) rewind(from *state.State) {
	t.CopyFrom(from)
	t.resetStep()
}

func (t *table) resetStep() {
	t.at, t.rolls, t.thrown, t.tails, t.asked = 0, t.rolls[:0], 0, 0, t.asked[:0]
	t.hurts, t.rolledHP = 0, false
}

func (t *table) throw(e dice.Expr) *odds {
	t.thrown++
	state.CheckRolls(t.thrown)
	o := t.of(e)
	t.tails += o.Cut
	return o
}

func (t *table) open(o *odds) *openRoll {
	t.rolls = append(t.rolls, openRoll{&t.script, o, o.Min, o.max()})
	return &t.rolls[len(t.rolls)-1]
}

func (t *table) Roll(_ string, e dice.Expr) sim.Roll { return t.open(t.throw(e)) }

func (t *table) Margin(_ string, e, against dice.Expr) sim.Roll {
	return t.open(t.margin(t.throw(e), t.throw(against)))
}

func (t *table) Contest(_ string, e, against dice.Expr) bool {
	o := t.margin(t.throw(e), t.throw(against))
	q := question{o, 0, 3}
	if answer, ok := t.replay(q); ok {
		return answer == 1
	}
	lost, won := o.between(o.Min, -1), o.between(1, o.max())
	if lost+won == 0 {
		state.Complain("asks for dice without end: its contest is always a tie")
	}
	return t.either(q, lost, won)
}

var evenly = slices.Repeat([]float64{1}, sim.MaxPerSide)

func (t *table) Target(attacker sim.Who, policy sim.Targeting) sim.Who {
	return t.Aim(attacker, policy, t)
}

func (t *table) Targets(attacker sim.Who, policy sim.Targeting, n int) []sim.Who {
	return t.AimAtSeveral(attacker, policy, n, t)
}

// Face picks a random target.
func (t *table) Face(sides int) int { return 1 + t.among(question{nil, sides, 4}, evenly[:sides]) }

// readFull restarts the enumeration if a member's full hit points are rolled,
// and its states do not hold them.
func (t *table) readFull(who sim.Who) {
	t.CheckMember(who)
	if hp := t.Members[who].HP; !t.layout.Full && hp.Min() < hp.Max() && !t.KeysFull(who) {
		panic(needFull{})
	}
}

func (t *table) Heal(who sim.Who, points int) {
	t.readFull(who)
	t.State.Heal(who, points)
}

func (t *table) Revive(who sim.Who, hp int) {
	t.readFull(who)
	t.State.Revive(who, hp)
}

func (t *table) FullHP(who sim.Who) int {
	t.readFull(who)
	return t.State.FullHP(who)
}

func (t *table) Bloodied(who sim.Who) bool {
	t.readFull(who)
	return t.State.Bloodied(who)
}

func (t *table) MostHurt(side sim.Side) sim.Who {
	for _, who := range t.Sides[side] {
		t.readFull(who)
	}
	return t.State.MostHurt(side)
}

func (t *table) Choose(c sim.Choice) int {
	name := t.Choices[state.Index(c, len(t.Choices))].Name
	switch {
	case t.thrown > 0 || t.at > 0:
		state.Complain("chooses %q after chance has had a say: choose first, or in a step of its own", name)
	case slices.ContainsFunc(t.Seals, func(held int32) bool { return held != 0 }):
		state.Complain("chooses %q while a seal holds a roll: choose before the roll is sealed", name)
	case !slices.Contains(t.asked, c):
		t.asked = append(t.asked, c)
	}
	return t.Option(t.choices, c, t.lines[t.Chooser(c)])
}

func (t *table) Attacked(sim.Who, bool) {}
func (t *table) Note(sim.Who, string)   {}
