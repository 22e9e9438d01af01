package steps

import (
	"encoding/binary"
	"slices"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// An emitter turns trees into a program's nodes, and makes equal nodes only once.
type emitter struct {
	*Program
	key     []byte
	nodes   map[string]node
	effects map[change]node
	rows    map[node][]outcome // of the draws that are small enough to fuse
	dice    map[string]*die
	orders  map[string]*order
	// full is set when a list has outgrown the bits of a node. Nodes made after
	// that are wrong, and their steps must be left as Go code.
	full bool
}

func newEmitter(p *Program) *emitter {
	return &emitter{
		Program: p, nodes: map[string]node{}, effects: map[change]node{}, dice: map[string]*die{}, orders: map[string]*order{},
		rows: map[node][]outcome{},
	}
}

func (e *emitter) begin(k kind) { e.key = append(e.key[:0], byte(k)) }

func (e *emitter) put(words ...int32) {
	for _, word := range words {
		e.key = binary.LittleEndian.AppendUint32(e.key, uint32(word))
	}
}

// once returns the node with the key that has been put, making it if it is new.
func (e *emitter) once(create func() node) node {
	n, ok := e.nodes[string(e.key)]
	if !ok {
		n = create()
		e.nodes[string(e.key)] = n
	}
	return n
}

// add appends to one of the program's lists, and returns the first new index.
func add[T any](e *emitter, list *[]T, limit int, values ...T) int {
	if e.full = e.full || len(*list)+len(values) > limit; e.full {
		return 0
	}
	*list = append(*list, values...)
	return len(*list) - len(values)
}

func (e *emitter) dieOf(expr dice.Expr) *die {
	d := e.dice[expr.String()]
	if d == nil {
		d = new(newDie(expr))
		e.dice[expr.String()] = d
	}
	return d
}

func (e *emitter) orderOf(entrants []sim.Entrant) *order {
	e.key = e.key[:0]
	for _, entrant := range entrants {
		e.key = binary.AppendVarint(append(e.key, byte(entrant.Who)), int64(entrant.Tiebreak))
		e.key = append(append(e.key, entrant.Roll.String()...), 0)
	}
	if e.orders[string(e.key)] == nil {
		e.orders[string(e.key)] = e.newOrder(entrants, func(expr dice.Expr) die { return *e.dieOf(expr) })
	}
	return e.orders[string(e.key)]
}

// lowerTree returns the root of a step. The program's first holes are the steps.
func (e *emitter) lowerTree(root *segment) node {
	if root.outcomes != nil {
		if n := e.lower(root); !e.full {
			return n
		}
	}
	return newNode(kindHole, int(root.step))
}

func (e *emitter) lowerHole(h hole) node { return newNode(kindHole, add(e, &e.holes, maxIndex, h)) }

func (e *emitter) lower(s *segment) node {
	if s.outcomes == nil {
		return e.lowerHole(s.hole)
	}
	for i := range s.outcomes {
		if o := &s.outcomes[i]; o.fork != nil {
			o.blow = e.lowerEffects(o.fork.effects, e.lowerFork(o.fork))
		}
	}
	return e.lowerRow(s.outcomes)
}

// lowerEffects returns what does some effects, and goes on to a node. If the first
// that touches hit points is damage, it is dealt by the draw that leads here.
func (e *emitter) lowerEffects(effects []effect, next node) blow {
	var b blow
	first := slices.IndexFunc(effects, func(x effect) bool { return x.kind >= doHurt })
	for i, x := range slices.Backward(effects) {
		switch {
		case x.kind == doHurt && x.n == 0:
		case x.kind == doHurt && i == first:
			b.slot, b.damage = x.at, x.n
		case x.kind == doHurt:
			next = e.lowerRow([]outcome{{p: 1, blow: blow{x.at, x.n, next}}})
		default:
			next = e.lowerChange(change{x, next})
		}
	}
	b.next = next
	return b
}

func (e *emitter) lowerChange(c change) node {
	n, ok := e.effects[c]
	switch {
	case ok:
		return n
	case c.kind == doSet:
		n = newNode(kindSet, add(e, &e.words, maxIndex, c.at, c.n, int32(c.next)))
	default:
		n = newNode(kindChange, add(e, &e.changes, maxIndex, c))
	}
	e.effects[c] = n
	return n
}

func (e *emitter) lowerFork(f *fork) node {
	children := make([]node, len(f.children))
	for i, child := range f.children {
		children[i] = e.lower(child)
	}
	if f.kind == askMark {
		return e.lowerMark(f.at, f.values, children, e.lowerHole(f.other))
	}
	policy := sim.Targeting(f.n)
	// Spread keeps count of its picks, even if it makes no difference who is picked.
	if !slices.ContainsFunc(children, func(n node) bool { return n != children[0] }) && (f.kind != askTarget || policy != sim.Spread) {
		return children[0]
	}
	if f.values[0] > f.low { // the answer "nobody" cannot come up
		children = slices.Insert(children, 0, children[0])
	}
	switch {
	case f.kind == askCell && f.low == 0 && f.high == 1 && e.onlyHurts(children[1], f.at-hpCell, children[0]):
		return children[1] // damage does nothing to the fallen, so it need not ask who stands
	case f.kind == askCell:
		return e.lowerRead(f.at, f.low, children)
	case f.kind == askTarget && (policy == sim.First || policy == sim.Random):
		return e.lowerAim(f.side, policy == sim.Random, children)
	case f.kind == askCount && !e.wide:
		return e.lowerCount(ask{f.question, children})
	}
	return newNode(kindAsk, add(e, &e.asks, maxIndex, ask{f.question, children}))
}

func (e *emitter) lowerCount(a ask) node {
	c := count{members: e.sides[a.side], unless: removed, ask: a}
	for standing := range a.high + 1 {
		switch sim.Status(a.n) {
		case sim.Standing:
			c.byStanding[standing], c.unless = a.children[standing], 0
		case sim.Down:
			c.byStanding[standing] = a.children[a.high-standing]
		default:
			c.byStanding[standing] = a.children[0]
		}
	}
	return newNode(kindCount, add(e, &e.counts, maxIndex, c))
}

// lowerMark returns a chain of reads, one for each run of values that are close.
func (e *emitter) lowerMark(cell int32, values []int32, children []node, other node) node {
	const maxGap = 16
	if len(values) == 0 {
		return other
	}
	low, run := values[0]-1, []node{other}
	for len(values) > 0 && int64(values[0]) < int64(low)+int64(len(run))+maxGap {
		for low+int32(len(run)) < values[0] {
			run = append(run, other)
		}
		run, values, children = append(run, children[0]), values[1:], children[1:]
	}
	return e.lowerRead(cell, low, append(run, e.lowerMark(cell, values, children, other)))
}

func (e *emitter) lowerRead(cell, low int32, children []node) node {
	words := []int32{cell, low, low + int32(len(children)-1)}
	for _, child := range children {
		words = append(words, int32(child))
	}
	e.begin(kindRead)
	e.put(words...)
	return e.once(func() node { return newNode(kindRead, add(e, &e.words, maxIndex, words...)) })
}

func (e *emitter) lowerAim(foes sim.Side, random bool, children []node) node {
	k := kindStrike
	e.begin(kindAim)
	e.put(int32(foes), oneIf(random))
	for _, child := range children {
		if e.put(int32(child)); child.kind() != kindDraw {
			k = kindAim
		}
	}
	return e.once(func() node { return aimNode(k, add(e, &e.targets, maxIndex/4, children...), foes, random) })
}

// lowerQueue returns the nodes that queue steps, and end the step that did so.
// The agenda is a stack, so the last call is played first.
func (e *emitter) lowerQueue(by int32, queued []queueing) (next node) {
	for len(queued) > 0 {
		if queued[0].turns != nil {
			next, queued = e.lowerTurns(by, queued[0].turns, next), queued[1:]
			continue
		}
		s, k := script{by: by, next: next}, kindPush
		e.begin(kindPush)
		e.put(by, int32(next))
		for ; len(queued) > 0 && queued[0].turns == nil; queued = queued[1:] {
			it, actor := queued[0].item, e.rules.Steps[by].Actor
			s.items, s.inherits = append(s.items, it), s.inherits || actor != sim.Nobody && actor == e.rules.Steps[it.step].Actor
			if e.put(it.step<<1 | oneIf(it.atOnce)); it.atOnce {
				k = kindAtOnce
			}
		}
		next = e.once(func() node { return newNode(k, add(e, &e.scripts, maxIndex, s)) })
	}
	return next
}

func (e *emitter) lowerTurns(by int32, byWho [][]sim.Step, next node) node {
	t := turns{by: by, next: next}
	e.begin(kindTurns)
	e.put(by, int32(next))
	for _, who := range e.members {
		t.scripts, t.longest = append(t.scripts, scriptOf(byWho[who])), max(t.longest, len(byWho[who]))
		for _, step := range byWho[who] {
			e.put(int32(step))
		}
		e.put(0)
	}
	return e.once(func() node { return newNode(kindTurns, add(e, &e.turns, maxIndex, t)) })
}

func scriptOf(steps []sim.Step) script {
	var s script
	for _, step := range steps {
		s.items = append(s.items, item{step: int32(step - 1)})
	}
	return s
}
