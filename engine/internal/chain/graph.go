// Package chain holds a fight as plain numbers, after its steps have been
// enumerated: any fight as a Graph of whole states, and a duel of falling hit
// points as a much smaller DamageRace.
package chain

import "github.com/riposte-sim/riposte/engine/internal/tally"

// A Kind is what a node of a Graph stands for.
type Kind uint8

// The kinds of node.
const (
	Within Kind = iota // between two steps of a round, or before round 1
	Start              // a round is about to begin
	Over               // a round has ended the fight; it has no edges
)

// A Graph is a fight as a Markov chain of whole states. Node 0 is where every
// fight begins, and is of kind Within.
//
// A fight's last round is the number of Start nodes that it has left. One that
// arrives at a Start node after the last round allowed is unresolved there.
// Every cycle passes through a Start node.
type Graph struct {
	Kinds []Kind
	First []int32   // node n has the edges First[n] to First[n+1]-1
	To    []int32   // by edge
	P     []float64 // by edge; a node's sum to 1, and some may be 0
	Cut   []float32 // by node: the chance that its step met a tail that was cut short

	// Order lists all nodes, each after every node with an edge to it. Edges
	// to Start nodes do not count.
	Order []int32

	// Ends[EndOf[n]] is what to tally for a fight that stops at node n, of
	// kind Over or Start.
	EndOf  []int32
	Ends   []tally.End
	Groups bool // there are more than two members

	// Parties is, for each of Ends, what side A takes to the next fight in a row.
	Parties []string
	Rewards []Reward // in order of node; only for totals that the rules watch

	// Points, unless it is nil, works out each node's point. No two are equal,
	// but for nodes of kind Over, which have none.
	Points func() []Point
}

// A Point is a state in three parts, each numbered from 0.
type Point struct {
	HP   [2]int32 // by side: the hit points of all its members
	Rest int32
}
