package bx

import "github.com/riposte-sim/riposte/sim"

// A Stance is how a two-weapon fighter spends a round. The zero value strikes.
type Stance int

// The stances.
const (
	Strike Stance = iota + 1 // +1 to hit
	Parry                    // armour class better by 1 against melee
	Best                     // whichever gives the best score, round by round
)

// GoString returns the stance as it is written in Go.
func (s Stance) GoString() string { return constant(s, "Stance", "", "Strike", "Parry", "Best") }

// parryOption is the place of "parry" among the options of a choice of stance.
const parryOption = 1

func (f *Fighter) changesStance() bool { return f.Stance == Best || f.ParryAt != nil }

func (f *Fighter) mayParry() bool { return f.Stance == Parry || f.changesStance() }

func (f *Fighter) mayStrike() bool { return f.twoWeapons() && f.Twice == nil && f.Stance != Parry }

// declareStances declares one step for all whose stance can change, so that
// those who play best choose at the same time.
func (m *melee) declareStances(f *sim.Fight) {
	var changers []*member
	for i := range m.members {
		x := &m.members[i]
		if !x.changesStance() {
			continue
		}
		changers = append(changers, x)
		x.parrying = f.RoundMark(x.who, "parrying")
		if x.Stance == Best {
			x.choice = f.Choice(x.who, "stance", "strike", "parry")
			f.Instead(x.choice, "stance=strike", "stance=parry")
		}
	}
	if len(changers) == 0 {
		return
	}
	f.EachRound(f.Step("stances", func(t sim.Table) {
		for _, x := range changers {
			// The only member of a side stands, or the fight would be over.
			if (m.size[x.side] == 1 || t.Standing(x.who)) && x.hasStance(t) {
				x.takeStance(t)
			}
		}
	}))
}

func (x *member) takeStance(t sim.Table) {
	switch {
	case x.Stance == Best:
		if t.Choose(x.choice) == parryOption {
			t.Set(x.parrying, 1)
		}
	case t.AtMost(x.who, *x.ParryAt):
		t.Set(x.parrying, 1)
		t.Note(x.who, "parries")
	default:
		t.Note(x.who, "strikes")
	}
}

// hasStance reports whether a two-weapon fighter is able to take one.
func (x *member) hasStance(t sim.Table) bool { return !marked(t, x.lost) && !marked(t, x.caught) }

func (x *member) parries(t sim.Table) bool {
	if x.Stance == Parry {
		return x.hasStance(t)
	}
	return marked(t, x.parrying)
}

// strikes is asked only of one who may strike, and is acting and so not surprised.
func (x *member) strikes(t sim.Table) bool { return !marked(t, x.parrying) && !marked(t, x.lost) }
