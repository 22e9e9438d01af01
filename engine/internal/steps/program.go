// Package steps simulates fights whose whole state is too large to enumerate.
//
// One step reads very little of the state. Compile traces each step into a
// decision tree, whose inner nodes are reads of the state. All the dice between
// two reads become one row of an alias table. Equal subtrees are shared.
//
// A fight in progress is a record of cells, and a lane: its number, the depth of
// its agenda, and the node that it is at. Lanes wait in a queue for each kind of
// node. A pass takes all the lanes of the longest queue through their nodes, and
// appends each to the queue of its next node. Passes are defined on those lists,
// whatever the width of the processor's vectors, so all kernels give the same
// tallies.
//
// If the trees show that a round is nothing but attacks that deal damage while every
// mark is 0, it is a melee. Such fights are played in step in a pool, with no agenda and
// no queues.
//
// Where a tree was not grown it has a hole. A fight that gets there plays the
// rest of that one step as Go code, with real dice.
package steps

import (
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/sim"
)

// A kind of node says which pass plays it, and what its index is into.
type kind uint32

const (
	kindPop    kind = iota // takes the next entry off the agenda; no index
	kindDraw               // draws from a row, and deals the damage; see rowNode
	kindAim                // picks the first or a random target; see aimNode
	kindStrike             // an aim whose children are all draws
	kindRead               // branches on a cell; words has cell, low, high, then the children
	kindSet                // words has cell, value, next
	kindCount              // branches on how many of a side have a status; counts
	kindAsk                // any other read; asks
	kindChange             // any other effect; changes
	kindPush               // queues steps; scripts
	kindAtOnce             // the same, with a call of AtOnce
	kindTurns              // queues each member's steps in the order rolled; turns
	kindHole               // plays Go code; holes
	kindRound              // begins a round; no index
	kindFinish             // tallies a fight, and begins another; no index
	kinds
)

// A node is an index and a kind, in 24 bits. The zero node ends a step.
type node uint32

const (
	kindBits = 4
	maxIndex = 1 << 20
)

func newNode(k kind, index int) node { return node(index)<<kindBits | node(k) }

func (n node) kind() kind    { return kind(n & (1<<kindBits - 1)) }
func (n node) index() uint32 { return uint32(n >> kindBits) }

// rowNode packs a row's first column, a multiple of 4, and the log of its width.
func rowNode(first, logWidth int) node { return newNode(kindDraw, first<<2|logWidth) }

// aimNode packs the place in targets of the child for no foe. Those for the foes
// follow it.
func aimNode(k kind, children int, foes sim.Side, random bool) node {
	index := children<<2 | int(foes)
	if random {
		index |= 2
	}
	return newNode(k, index)
}

// A column is a lanes.Column of blows, in the 16 bytes that vector code loads.
type column struct {
	cut    int32
	to     [2]uint32 // above, below: the next node, then 8 bits for the slot that is hurt
	damage [2]uint16
}

// An entry of the agenda is a step's root, then 8 bits that say who must stand
// for it to be played: the actor's slot, or one of these.
const (
	needsBoth   = 252
	needsA      = 253 // an action of side B that is played at once
	needsB      = 254
	needsNobody = 255
)

func newEntry(root node, needs int32) int32 { return int32(root<<8) | needs }

func playedAtOnce(entry int32) bool { return uint8(entry) == needsA || uint8(entry) == needsB }

// A Program is a compiled fight. It never changes, so workers may share it.
type Program struct {
	layout
	rules     *state.Rules
	maxRounds int
	earlier   *Program // of the fight before, in a row
	rest      *die     // after that fight; nil for none

	entries        [][2]int32 // by step: in turn, and at once
	opening, round script     // each with the engine's own entries below the plan's
	longestScript  int        // of scripts and turns, in entries
	hitPoints      []hitDice

	columns []column
	targets []node
	words   []int32
	asks    []ask
	counts  []count
	changes []change
	scripts []script
	turns   []turns
	holes   []hole
	margins map[[2]string]*odds

	melee *melee // nil unless the round is one
	hash  uint64
}

// An ask is a question, and a child for each answer from its low to its high.
type ask struct {
	question
	children []node
}

// A count is an ask of how many have a status, which the standing word often answers.
type count struct {
	members, unless uint32 // bits of that word: the side, and what makes it need the cells
	byStanding      [maxNarrow + 1]node
	ask
}

// A change is an effect, and the node that follows it.
type change struct {
	effect
	next node
}

// An item is one call of Then or AtOnce.
type item struct {
	step   int32
	atOnce bool
}

// A script is steps that are queued together.
type script struct {
	items      []item
	entries    []int32 // last first, for when none is played at once
	ifStanding []int32 // the same, for when all their actors stand
	inherits   bool    // some item has the actor of the step that queues it
	by         int32   // the step that queues it
	next       node
}

// turns is one call of ThenInOrder.
type turns struct {
	scripts []script // by slot
	longest int
	by      int32
	next    node
}

// A hole is where a step goes on as Go code: after the answers of path, and last.
type hole struct {
	step int32
	path []answer
	last answer // the zero value at the root
}

// hitDice are the hit points of a member who rolls them.
type hitDice struct {
	die
	slot, most, hurt int32
}

// Hash tells apart programs that would not give the same tallies.
func (p *Program) Hash() uint64 { return p.hash }

// format changes with anything that changes which fight gets which draw.
const format = 4

func (p *Program) digest() uint64 {
	hash := stream.Mix(format, uint64(len(p.holes)))
	if p.earlier != nil {
		hash = stream.Mix(hash, p.earlier.hash)
	}
	for _, c := range p.columns {
		hash = stream.Mix(hash, uint64(c.to[0])<<32|uint64(c.to[1]))
		hash = stream.Mix(hash, uint64(c.cut)<<32|uint64(c.damage[0])<<16|uint64(c.damage[1]))
	}
	for _, word := range p.words {
		hash = stream.Mix(hash, uint64(word))
	}
	for _, e := range p.entries {
		hash = stream.Mix(hash, uint64(e[0]))
	}
	return hash
}
