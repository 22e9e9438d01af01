package branch

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// The budget for a graph of whole states.
const (
	maxMembers  = 32 // as many as a tally.End can name
	maxStates   = 1_000_000
	maxBranches = 6_000_000
	maxCells    = 1024 // ways to answer the choices of one step
)

const dependentChoice = "asks for a choice that hangs on another: make the second in a step of its own"

var errNeedFull = errors.New("states need starting hit points")

// A Whole is a fight as a graph of whole states.
type Whole struct {
	chain.Graph
	Rules  *state.Rules
	Layout state.Layout
	// Forks are the nodes where choices are made.
	Forks []Fork
}

// A Fork is a node with one edge for each pair of the sides' lines, A's changing
// slowest. The edges have no chance until best play gives them one.
type Fork struct {
	Node    int32
	Key     string // of its state
	Choices []sim.Choice
}

// A cell is a node that stands for a fork's state and a pair of lines.
type cell struct {
	node  int32
	fork  int
	lines [2]int
}

type wholeBuilder struct {
	*builder
	lastRound int
	forks     []Fork
	cells     []cell  // those yet to be expanded, in order
	edgeTo    []int32 // by node: the last edge made to it, plus 1
	endOf     map[ending]int32
	rewards   rewardTable
	memos     memos
	memo      *memo // of the node being expanded
}

// An ending is how a fight stops, and what side A takes to the next in a row.
type ending struct {
	tally.End
	party string
}

// Enumerate returns the graph of a fight. If lastRound is not 0, states hold the
// round, and stop after that one.
func Enumerate(ctx context.Context, rules *state.Rules, lastRound int) (*Whole, error) {
	limit := budget{maxStates, maxBranches}
	if len(rules.Choices) > 0 { // which simulation cannot stand in for
		limit = budget{2 * maxStates, 3 * maxBranches}
	}
	return enumerate(ctx, rules, lastRound, limit)
}

// EnumerateWithin is Enumerate with no last round and, unless states is 0, a lower budget.
func EnumerateWithin(ctx context.Context, rules *state.Rules, states int) (*Whole, error) {
	if states == 0 || states > maxStates {
		states = maxStates
	}
	return enumerate(ctx, rules, 0, budget{states, maxBranches / maxStates * states})
}

func enumerate(ctx context.Context, rules *state.Rules, lastRound int, limit budget) (*Whole, error) {
	if err := checkMembers(rules); err != nil {
		return nil, err
	}
	if err := checkSize(rules, limit); err != nil {
		return nil, err
	}
	for layout := (state.Layout{Clock: lastRound > 0}); ; layout.Full = true {
		w := &wholeBuilder{
			builder: newBuilder(ctx, rules, layout, limit), lastRound: lastRound,
			endOf: map[ending]int32{}, memos: memos{byClass: map[string]*memo{}},
		}
		w.rewards.table = w.table
		w.memos.keysAreUsual = layout == state.Layout{} && !rules.KeysFull(0) && rules.Watch.Mark == 0
		w.deferHPRolls()
		w.Ready()
		switch err := w.run(w.expand); {
		case err == nil:
			w.note(int32(w.keys.len() - 1))
			if len(w.forks) == 0 { // whose cells have its key
				w.graph.Points = pointsOf(w.keys, rules.Members)
			}
			return &Whole{Graph: w.graph, Rules: rules, Layout: layout, Forks: w.forks}, nil
		case errors.Is(err, overBudget) && limit.states <= sampleSteps: // explaining would take longer than trying did
			return nil, chain.TooLargef("it has more than the budget of %d states", limit.states)
		case errors.Is(err, overBudget):
			return nil, explain(rules, limit)
		case !errors.Is(err, errNeedFull):
			return nil, err
		}
	}
}

func checkMembers(rules *state.Rules) error {
	if len(rules.Members) > maxMembers {
		return chain.TooLargef("it has more than %d combatants; it would take a lower count to fit", maxMembers)
	}
	return nil
}

func (w *wholeBuilder) expand(node int32) {
	if w.layout.Clock && w.from.Round > w.lastRound {
		w.link(node, 1)
		return
	}
	isCell := w.takeCell(node)
	w.memo = w.memoOf(node)
	for key, p := range w.branchesOf(node, w.play) {
		switch {
		case slices.Equal(w.asked, w.choices):
			w.merge(node, w.arrive(key), p)
			w.reward(node, p)
		case isCell:
			state.Complain(dependentChoice)
		default:
			w.fork(node)
			return
		}
	}
}

// takeCell sets the choices that a node is played with, and reports whether it is a cell.
func (w *wholeBuilder) takeCell(node int32) bool {
	if len(w.cells) == 0 || w.cells[0].node != node {
		w.choices, w.lines = nil, [2]int{}
		return false
	}
	c := w.cells[0]
	w.choices, w.lines, w.cells = w.forks[c.fork].Choices, c.lines, w.cells[1:]
	return true
}

func (w *wholeBuilder) play() []byte {
	if w.rewards.earned = w.rewards.earned[:0]; w.memo != nil {
		return w.recall(w.memo)
	}
	if w.Pending() {
		w.Open().Do(w.face())
		w.Close()
	}
	return w.afterStep()
}

// afterStep goes on to the next step or the end, and returns the key there.
func (w *wholeBuilder) afterStep() []byte {
	if w.Ready() {
		return w.keyOf(chain.Within)
	}
	if w.Outcome() != tally.Unresolved {
		// Rolling the winners gets a node of its own, which many last blows then share.
		if w.from.Pending() && w.unrolledWinners() != 0 {
			return w.keyOf(chain.Within)
		}
		w.rollWinners()
		end := w.End()
		w.key = append(w.key[:0], byte(chain.Over), byte(end.Outcome))
		for _, n := range [...]uint32{uint32(end.Left), end.Members, end.Fled, end.Dead, end.Absent} {
			w.key = binary.AppendUvarint(w.key, uint64(n))
		}
		w.key = w.AppendParty(w.key)
		return w.key
	}
	w.EndRound()
	w.BeginRound()
	w.Ready()
	return w.keyOf(chain.Start)
}

// arrive finds the node of the table's state, and notes how a fight ends there.
func (w *wholeBuilder) arrive(key []byte) int32 {
	known := w.keys.len()
	node := w.find(key)
	if w.note(node); w.keys.len() > known && chain.Kind(key[0]) != chain.Within {
		end := ending{w.End(), string(w.AppendParty(nil))}
		if _, ok := w.endOf[end]; !ok {
			w.endOf[end], w.graph.Ends = int32(len(w.graph.Ends)), append(w.graph.Ends, end.End)
			w.graph.Parties = append(w.graph.Parties, end.party)
		}
		w.graph.EndOf[node] = w.endOf[end]
	}
	return node
}

// note makes room for a node in the lists that are kept by node.
func (w *wholeBuilder) note(node int32) {
	for len(w.edgeTo) <= int(node) {
		w.edgeTo, w.graph.EndOf = append(withRoom(w.edgeTo, 1), 0), append(withRoom(w.graph.EndOf, 1), 0)
	}
}

// merge adds chance to the one edge between two nodes.
func (w *wholeBuilder) merge(from, to int32, p float64) {
	if edge := w.edgeTo[to]; edge > w.graph.First[from] {
		w.graph.P[edge-1] += p
		return
	}
	w.link(to, p)
	w.edgeTo[to] = int32(len(w.graph.To))
}

func (w *wholeBuilder) fork(node int32) {
	lines := w.Lines(w.asked)
	if lines[0]*lines[1] > maxCells {
		panic(chain.TooLargef("the choices of one step can be made in more than %d ways", maxCells))
	}
	key := append([]byte{byte(chain.Within)}, w.keys.key(node)[1:]...)
	for i := range lines[0] * lines[1] {
		to := w.add(key)
		w.cells = append(w.cells, cell{to, len(w.forks), [2]int{i / lines[1], i % lines[1]}})
		w.link(to, 0)
	}
	w.forks = append(withRoom(w.forks, 1), Fork{Node: node, Key: string(key[1:]), Choices: slices.Clone(w.asked)})
}
