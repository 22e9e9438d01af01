package steps

import (
	"errors"
	"math"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
)

// An answer is what a step was told at one fork of its tree.
type answer struct {
	about uint32 // a hash of the question, never 0. A replay must ask the same.
	value int32
}

// unseen answers a read of a mark whose value the tree has no child for.
const unseen = math.MinInt32

func printOf(a, b, c int) uint32 { return uint32((a*8191+b)*8191+c)<<1 | 1 }

// A fact is the range that a cell is known to be in, in one replay.
type fact struct {
	replay    uint64
	low, high int32
}

// A table is the sim.Table on which a step is replayed along a path of answers.
// Past the end of the path, it either traces or goes live on a fight. The effects
// along the path are left out, since the nodes along it have them.
type table struct {
	*Program
	tracer *tracer // nil on a fight
	fight  fight
	live   bool
	check  state.State // complains as the other ways do

	step     int32
	atOnce   bool // the step is played at once; only on a fight
	path     []answer
	at, skip int // how many answers were given, and how many have their effects left out

	replays uint64
	facts   []fact // by cell
	asked   []asked
	changed bool // someone's hit points may have
	rolls   []openRoll
	queue   []int32 // on a fight: entries, in the order of play
	picked  []sim.Who
}

// asked is a question that need not be asked again until hit points change.
type asked struct {
	question
	answer int32
}

func newTable(p *Program) *table {
	return &table{Program: p, check: state.New(p.rules), facts: make([]fact, p.agenda)}
}

// play plays a step, whose path has been set.
func (t *table) play(step int32) {
	t.replays++
	t.step, t.at, t.changed, t.live = step, 0, false, t.tracer == nil && len(t.path) == 0
	t.asked, t.rolls, t.queue = t.asked[:0], t.rolls[:0], t.queue[:0]
	t.rules.Steps[step].Do(t)
	if t.at < len(t.path) {
		t.impure()
	}
}

func (t *table) impure() {
	panic(t.blame(t.step, func() { state.Complain(state.Impure) }))
}

// blame returns the mistake of a step that a call panics with.
func (t *table) blame(step int32, call func()) (mistake *state.Mistake) {
	defer func() {
		errors.As(t.check.Blame(recover()), &mistake)
		s := t.rules.Steps[step]
		if mistake.Step = s.Name; s.Actor != sim.Nobody {
			mistake.Step = t.rules.Members[s.Actor].Name + " " + s.Name
		}
	}()
	call()
	return nil
}

// replay returns the next answer of the path, if there is one.
func (t *table) replay(about uint32) (value int32, ok bool) {
	if t.at == len(t.path) {
		return 0, false
	}
	a := t.path[t.at]
	if a.about != about {
		t.impure()
	}
	t.at++
	t.live = t.tracer == nil && t.at == len(t.path)
	return a.value, true
}

// spend counts a call against the budget for tracing.
func (t *table) spend() {
	if t.tracer != nil {
		t.tracer.spend(1)
	}
}

// needsFight gives up tracing this part of the step, unless the table is live.
func (t *table) needsFight() {
	if !t.live {
		panic(untraceable{})
	}
}

func (t *table) ask(q question) int32 {
	if t.live {
		return t.fight.answer(&q)
	}
	about := printOf(int(q.kind), int(q.at), int(q.n+q.low))
	value, ok := t.replay(about)
	if !ok {
		t.tracer.stop(q, about)
	}
	if t.live && value == unseen {
		return t.fight.answer(&q)
	}
	return value
}

// askOnce is ask for a question whose answer depends only on hit points.
func (t *table) askOnce(q question) int32 {
	t.spend()
	for _, old := range t.asked {
		if !t.live && old.question == q {
			return old.answer
		}
	}
	value := t.ask(q)
	if !t.live {
		t.asked = append(t.asked, asked{q, value})
	}
	return value
}

func (t *table) known(cell int32) (low, high int32) {
	switch f, slot := t.facts[cell], cell-hpCell; {
	case f.replay == t.replays:
		return f.low, f.high
	case slot < t.first[2]:
		return leastHP, t.fresh[t.full+slot]
	}
	return math.MinInt32, math.MaxInt32
}

func (t *table) learn(cell, low, high int32) { t.facts[cell] = fact{t.replays, low, high} }

// read returns a cell, clamped from low to high. It asks only what is not known.
func (t *table) read(cell, low, high int32) int32 {
	if t.live {
		return min(max(t.fight.cells[cell], low), high)
	}
	t.spend()
	least, most := t.known(cell)
	low, high = min(max(least, low), high), min(max(most, low), high)
	if low == high {
		return low
	}
	value := t.ask(question{kind: askCell, at: cell, low: low, high: high})
	if value > low {
		least = value
	}
	if value < high {
		most = value
	}
	t.learn(cell, least, most)
	return value
}

func (t *table) do(e effect) {
	if t.live {
		t.fight.apply(&e)
		return
	}
	if t.tracer != nil {
		t.tracer.record(e, t.at >= t.skip)
	}
	switch cell := hpCell + e.at; e.kind {
	case doSet:
		t.learn(e.at, e.n, e.n)
	case doSeal, doOrder:
	case doHurt:
		hurt := func(hp int32) int32 { return max(hp-e.n, min(hp, 0)) }
		low, high := t.known(cell)
		t.learn(cell, hurt(low), hurt(high))
		t.asked, t.changed = t.asked[:0], true
	default:
		t.facts[cell] = fact{}
		t.asked, t.changed = t.asked[:0], true
	}
}

// set writes a cell, unless it is known to have the value.
func (t *table) set(cell, value int32) {
	if low, high := t.known(cell); t.live || low != value || high != value {
		t.do(effect{kind: doSet, at: cell, n: value})
	} else {
		t.spend()
	}
}

// follow sets the path to that of a hole.
func (t *table) follow(h *hole) {
	if t.path = append(t.path[:0], h.path...); h.last != (answer{}) {
		t.path = append(t.path, h.last)
	}
	t.skip = len(t.path)
}
