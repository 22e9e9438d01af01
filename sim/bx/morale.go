package bx

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

var (
	twoD6       = dice.D(2, 6)
	moraleRolls = [2]string{"side A rolls", "side B rolls"}
)

// A nerve is when a side next checks its morale. Its marks count those who are
// down, with any who were lost before this fight.
type nerve struct {
	side sim.Side
	next sim.Mark // the count at which it checks next; or noCheck, or whenBloodied
	half sim.Mark // the count at which half of those who began are down
}

// Values of nerve.next that are not counts.
const (
	noCheck      = 0
	whenBloodied = -1 // for a side of one
)

// declareMorale ends each round with the checks that are due. A side checks after
// its first loss, and again when half are down. A side of one checks once, when
// it has lost half of its hit points.
func (m *melee) declareMorale(f *sim.Fight) {
	var nerves []nerve
	for _, side := range [...]sim.Side{sim.A, sim.B} {
		if m.rules.Morale && slices.ContainsFunc(m.side(side), func(x member) bool { return x.mayFlee() }) {
			name := "side " + side.String()
			nerves = append(nerves, nerve{side, f.Mark(sim.Nobody, name+" checks morale at losses"), f.Mark(sim.Nobody, name+" is halved at losses")})
		}
	}
	if nerves == nil {
		return
	}
	f.Opening(f.Step("morale", func(t sim.Table) {
		for _, n := range nerves {
			n.begin(t)
		}
	}))
	// In one step, so that a side's flight does not spare the other its check.
	f.EachRound(f.Step("morale", func(t sim.Table) {
		for _, n := range nerves {
			if n.due(t) {
				m.checkMorale(t, n.side)
			}
		}
	}))
}

func (f *Fighter) mayFlee() bool { return f.Morale != 0 && f.Morale < twoD6.Max() }

func (n nerve) losses(t sim.Table) int { return t.Count(n.side, sim.Down) + t.Count(n.side, sim.Dead) }

func (n nerve) begin(t sim.Table) {
	size := t.Count(n.side, sim.Standing)
	if size == 1 {
		t.Set(n.next, whenBloodied)
		return
	}
	before := n.losses(t)
	t.Set(n.next, before+1)
	t.Set(n.half, before+(size+1)/2)
}

// due reports whether the side checks now, and if so, notes when it does next.
func (n nerve) due(t sim.Table) bool {
	switch next := t.Get(n.next); {
	case next == noCheck, next == whenBloodied && t.MostHurt(n.side) == sim.Nobody:
		return false
	case next == whenBloodied:
	case n.losses(t) < next:
		return false
	case n.losses(t) < t.Get(n.half):
		t.Set(n.next, t.Get(n.half))
		return true
	}
	t.Set(n.next, noCheck)
	t.Set(n.half, 0)
	return true
}

func (m *melee) checkMorale(t sim.Table, side sim.Side) {
	roll := t.Roll(moraleRolls[side], twoD6)
	for _, x := range m.side(side) {
		if x.mayFlee() && roll.AtLeast(x.Morale+1) {
			t.Remove(x.who, sim.Fled) // which leaves the fallen as they are
		}
	}
}

// moraleNotes says so if a fighter has morale and the rule is off.
func moraleNotes(fighters []Fighter, rules Rules) []string {
	replaced := slices.ContainsFunc(rules.House, func(rule sim.HouseRule[Fighter]) bool { return rule.Name == "morale" })
	if rules.Morale || replaced || !slices.ContainsFunc(fighters, func(f Fighter) bool { return f.mayFlee() }) {
		return nil
	}
	return []string{"nobody flees, since morale does nothing without the rule morale=on"}
}
