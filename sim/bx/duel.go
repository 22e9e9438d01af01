package bx

import "github.com/riposte-sim/riposte/sim"

// A Duel is one fighter against another, or as many of each as their Count.
type Duel struct {
	A, B  Fighter
	Rules Rules
}

// A Battle is two sides of any fighters, who act in the order listed.
type Battle struct {
	A, B  []Fighter
	Rules Rules
}

// Fight declares the fight, or says why the rules forbid it.
func (d Duel) Fight() (*sim.Fight, error) {
	return Battle{A: []Fighter{d.A}, B: []Fighter{d.B}, Rules: d.Rules}.Fight()
}

// Fight declares the fight, or says why the rules forbid it.
func (b Battle) Fight() (*sim.Fight, error) { return spec.Fight(b.A, b.B, b.Rules, declare) }
