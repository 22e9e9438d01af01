package steps

import (
	"container/heap"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
)

// negligible is the chance below which a branch of dice is cut. It is far below
// what a 32-bit draw can give, and ends loops such as rolling again on a tie.
const negligible = 1e-13

// A segment is the part of a step from one read of the state to the next: an
// outcome for each way that its dice can fall. One that has none is a hole.
type segment struct {
	hole
	weight   float64 // roughly, the share of the step's plays that get here
	number   int     // in the order of making, which breaks ties
	outcomes []outcome
}

// An outcome is a blow and what follows it, with its chance.
type outcome struct {
	p float64
	blow
	// If it ends in a read, the blow is not yet known.
	fork *fork
}

// A blow is damage to a slot, if any, and the next node.
type blow struct {
	slot, damage int32
	next         node
}

// A fork is a read of the state, after some effects.
type fork struct {
	question
	effects  []effect
	values   []int32 // ascending
	children []*segment
	other    hole // for a mark, at any other value
}

// A choice is a question to the dice, one of whose answers is being followed.
type choice struct {
	many  []float64 // the weight of each answer; if nil, two has them
	two   [2]float64
	scale float64 // turns a weight into the chance of the path within its segment
	p     float64
}

// The panics that end a replay early.
type (
	stopped     struct{} // at a read that the path has no answer to
	abandoned   struct{} // every answer is negligible
	untraceable struct{} // the segment must be a hole
)

// A tracer grows the trees of steps, likeliest segment first.
type tracer struct {
	*emitter
	table   *table
	census  *census
	budget  int // calls left for this step
	pending segments
	made    int

	// Of the current replay:
	choices  []choice // one for each answer after the segment's start
	effects  []effect // since the segment's start
	queued   []queueing
	frozen   bool // what is queued depends on who stands, or on the turn order
	question question
	about    uint32
}

// A queueing is an item, or else a call of ThenInOrder.
type queueing struct {
	item
	turns [][]sim.Step
}

// trace returns the root of a step's tree, made within a budget of calls.
func (tr *tracer) trace(step int32, budget int) node {
	root := &segment{hole: hole{step: step}, weight: 1}
	tr.budget, tr.pending = budget, append(tr.pending[:0], root)
	var lost float64
	for len(tr.pending) > 0 {
		if s := heap.Pop(&tr.pending).(*segment); tr.budget <= 0 || !tr.expand(s) {
			lost += s.weight
		}
	}
	// A tree that mostly ends in holes would only delay the Go code. Those of wide
	// sides outgrow the cache, so they must save more.
	if lost > 0.9 || lost > 0.1 && tr.wide {
		root.outcomes = nil
	}
	return tr.lowerTree(root)
}

// expand finds a segment's outcomes, and reports whether it could.
func (tr *tracer) expand(s *segment) bool {
	t := tr.table
	t.follow(&s.hole)
	tr.choices = tr.choices[:0]
	var outcomes []outcome
	for more := true; more; more = tr.nextPath() {
		switch why := tr.replay(s.step).(type) {
		case abandoned:
		case nil:
			outcomes = append(outcomes, outcome{p: tr.chance(), blow: tr.lowerEffects(tr.effects, tr.lowerQueue(s.step, tr.queued))})
		case stopped:
			outcomes = append(outcomes, outcome{p: tr.chance(), fork: tr.fork(s)})
		case *state.Mistake:
			panic(why)
		default:
			// The state on this path may be impossible. If it is not, a fight will
			// meet the same panic as Go code, and report it.
			return false
		}
	}
	s.outcomes = outcomes
	for _, o := range outcomes {
		for i := 0; o.fork != nil && i < len(o.fork.children); i++ {
			heap.Push(&tr.pending, o.fork.children[i])
		}
	}
	return len(outcomes) > 0
}

// replay plays the step along the table's path, and returns its panic, if any.
func (tr *tracer) replay(step int32) (why any) {
	defer func() { why = recover() }()
	tr.effects, tr.queued, tr.frozen = tr.effects[:0], tr.queued[:0], false
	tr.spend(2)
	tr.table.play(step)
	return nil
}

func (tr *tracer) spend(calls int) {
	if tr.budget -= calls; tr.budget < 0 {
		panic(untraceable{})
	}
}

func (tr *tracer) stop(q question, about uint32) {
	tr.spend(stopCost + int(q.high-q.low))
	tr.question, tr.about = q, about
	panic(stopped{})
}

// stopCost is a panic and a fork, in calls.
const stopCost = 16

// fork makes a child for each answer to the question that the replay stopped at.
func (tr *tracer) fork(s *segment) *fork {
	q, t := tr.question, tr.table
	path := slices.Clone(t.path)
	f := &fork{question: q, effects: slices.Clone(tr.effects), other: hole{s.step, path, answer{tr.about, unseen}}}
	var shares []float64
	if q.kind == askMark {
		f.values, shares = tr.census.shares(int(q.n))
		tr.budget -= len(shares)
	} else {
		low := q.low
		// An action is played only while a foe stands.
		if actor := t.rules.Steps[s.step].Actor; q.kind == askTarget && !t.changed && actor != sim.Nobody && t.rules.Members[actor].Side != q.side {
			low++
		}
		for value := low; value <= q.high; value++ {
			f.values, shares = append(f.values, value), append(shares, 1/float64(q.high-low+1))
		}
	}
	for i, value := range f.values {
		tr.made++
		weight := float64(s.weight*tr.chance()) * shares[i]
		f.children = append(f.children, &segment{hole: hole{s.step, path, answer{tr.about, value}}, weight: weight, number: tr.made})
	}
	return f
}

// chance returns that of the path since the segment's start.
func (tr *tracer) chance() float64 {
	if len(tr.choices) == 0 {
		return 1
	}
	return tr.choices[len(tr.choices)-1].p
}

func (tr *tracer) either(about uint32, no, yes float64) int32 {
	return tr.extend(about, choice{two: [2]float64{no, yes}}, no+yes)
}

func (tr *tracer) among(about uint32, weights []float64) int32 {
	return tr.extend(about, choice{many: weights}, sum(weights))
}

// extend adds a choice to the path, and returns its first answer.
func (tr *tracer) extend(about uint32, c choice, total float64) int32 {
	if total == 0 {
		panic(untraceable{})
	}
	t := tr.table
	c.scale = tr.chance() / total
	first := answer{about, -1}
	if !c.advance(&first) {
		panic(abandoned{})
	}
	tr.choices, t.path = append(tr.choices, c), append(t.path, first)
	t.at++
	return first.value
}

func (c *choice) advance(a *answer) bool {
	weights := c.many
	if weights == nil {
		weights = c.two[:]
	}
	for a.value++; int(a.value) < len(weights); a.value++ {
		if c.p = c.scale * weights[a.value]; c.p >= negligible {
			return true
		}
	}
	return false
}

// nextPath moves to the segment's next path, and reports whether there is one.
func (tr *tracer) nextPath() bool {
	for t := tr.table; len(tr.choices) > 0; t.path = t.path[:len(t.path)-1] {
		if tr.choices[len(tr.choices)-1].advance(&t.path[len(t.path)-1]) {
			return true
		}
		tr.choices = tr.choices[:len(tr.choices)-1]
	}
	return false
}

// record notes an effect, if it is in the segment. Steps are queued when a step
// ends, so nothing may change what they were queued by.
func (tr *tracer) record(e effect, inSegment bool) {
	tr.spend(1)
	if tr.frozen && e.kind != doSet && e.kind != doSeal {
		panic(untraceable{})
	}
	if inSegment {
		tr.effects = append(tr.effects, e)
	}
}

func (tr *tracer) then(it item) {
	tr.spend(1)
	tr.queued, tr.frozen = append(tr.queued, queueing{item: it}), tr.frozen || it.atOnce
}

func (tr *tracer) thenInOrder(turns [][]sim.Step) {
	if tr.rules.Steps[tr.table.step].Actor != sim.Nobody { // who may be acting at once
		panic(untraceable{})
	}
	turns = slices.Clone(turns)
	for who, steps := range turns {
		tr.spend(4 + len(steps))
		for _, step := range steps {
			state.Index(step, len(tr.entries))
		}
		turns[who] = slices.Clone(steps)
	}
	tr.queued, tr.frozen = append(tr.queued, queueing{turns: turns}), true
}

// segments is a heap with the heaviest on top.
type segments []*segment

func (h segments) Len() int      { return len(h) }
func (h segments) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *segments) Push(s any)   { *h = append(*h, s.(*segment)) }

func (h segments) Less(i, j int) bool {
	return h[i].weight > h[j].weight || h[i].weight == h[j].weight && h[i].number < h[j].number
}

func (h *segments) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
