package branch

import (
	"encoding/binary"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// maxMemoOutcomes bounds the memory of all memos together.
const maxMemoOutcomes = 50_000

// A memo is the outcomes of a step that is blind: it reads nothing of hit points
// but who stood when it began. Most attacks are. It then serves every state that
// differs only in hit points, which is several times quicker than replaying.
type memo struct {
	outcomes []outcome
	p        []float64
	cut      float64
}

// An outcome is the damage that a step dealt, and all else that it left.
type outcome struct {
	blows []blow
	rest  state.Rest
	usual *usualEnd // nil until it has been seen
}

// A usualEnd is what an outcome of at most one blow leads to whenever nobody falls.
type usualEnd struct {
	kind   byte
	tail   []byte // of the key, after the hit points
	earned []chain.Reward
}

type blow struct {
	who    sim.Who
	damage int
}

// memos are those of one enumeration. A step that is not blind has nil.
type memos struct {
	byClass  map[string]*memo
	outcomes int
	class    []byte
	// keysAreUsual is false if a key holds what a class does not, besides hit
	// points, or if a mark is read from the state that a step leaves.
	keysAreUsual bool
}

// memoOf returns the memo for a node's step, or nil if it must be replayed.
func (w *wholeBuilder) memoOf(node int32) *memo {
	if w.from.Round == 0 || !w.from.Pending() { // the engine's own steps need the table itself
		return nil
	}
	m := &w.memos
	m.class = w.from.AppendClass(m.class[:0])
	for _, n := range [...]int{len(w.choices), w.lines[0], w.lines[1]} {
		m.class = binary.LittleEndian.AppendUint16(m.class, uint16(n))
	}
	known, ok := m.byClass[string(m.class)]
	if !ok && m.outcomes < maxMemoOutcomes {
		known = w.record(node)
		m.byClass[string(m.class)] = known
		if m.outcomes++; known != nil {
			m.outcomes += len(known.p)
		}
	}
	return known
}

// record replays a node's step, and returns nil as soon as it is seen not to be blind.
func (w *wholeBuilder) record(node int32) *memo {
	defer func(spent int) { w.branches = spent }(w.branches) // they are counted when used
	m, t, places := &memo{}, &recorder{table: w.table}, map[string]int{}
	for key, p := range w.branchesOf(node, t.play) {
		if t.peeked || t.rolledHP || !slices.Equal(w.asked, w.choices) || len(m.p) > maxMemoOutcomes {
			return nil
		}
		if i, ok := places[string(key)]; ok {
			m.p[i] += p
			continue
		}
		places[string(key)] = len(m.p)
		m.p, m.outcomes = append(m.p, p), append(m.outcomes, outcome{blows: slices.Clone(t.blows), rest: t.Rest()})
	}
	m.cut = float64(w.graph.Cut[node])
	return m
}

// recall does what the memo's step would, and returns the key of where it leads.
func (w *wholeBuilder) recall(m *memo) []byte {
	o := &m.outcomes[w.among(question{nil, len(m.p), memoQuestion}, m.p)]
	w.tails, w.asked = m.cut, append(w.asked, w.choices...)
	// The rest of the state is left behind, since only who stands is read from it.
	if u := o.usual; u != nil && (len(o.blows) == 0 || w.Wound(o.blows[0].who, o.blows[0].damage)) {
		w.rewards.earned = append(w.rewards.earned, u.earned...)
		w.key = append(w.AppendHP(append(w.key[:0], u.kind)), u.tail...)
		return w.key
	}
	w.Open()
	for _, b := range o.blows {
		w.face().Hurt(b.who, b.damage)
	}
	w.SetRest(o.rest)
	usual := len(o.blows) <= 1 && w.memos.keysAreUsual && w.Outcome() == tally.Unresolved && (len(o.blows) == 0 || w.Standing(o.blows[0].who))
	key := w.afterStep()
	if usual {
		o.usual = &usualEnd{key[0], slices.Clone(key[1+len(w.AppendHP(nil)):]), slices.Clone(w.rewards.earned)}
	}
	return key
}

const memoQuestion = 9

// A recorder is a table that notes a step's damage, and whether it is blind.
type recorder struct {
	*table
	blows  []blow
	peeked bool
	key    []byte
}

// play returns bytes that are equal just when two outcomes are.
func (t *recorder) play() []byte {
	t.blows = t.blows[:0]
	t.Open().Do(t)
	t.Close()
	t.key = binary.AppendUvarint(t.key[:0], uint64(len(t.blows)))
	for _, b := range t.blows {
		t.key = binary.AppendUvarint(binary.AppendUvarint(t.key, uint64(b.who)), uint64(b.damage))
	}
	t.key = t.AppendKey(t.key, t.layout)
	return t.key
}

func (t *recorder) Hurt(who sim.Who, damage int) {
	t.table.Hurt(who, damage)
	t.blows = append(t.blows, blow{who, damage})
}

// peek is for a method that reads or restores hit points, or changes who stands.
func (t *recorder) peek() *table {
	t.peeked = true
	return t.table
}

// look is for one that reads who stands, which damage makes a matter of hit points.
func (t *recorder) look() *table {
	t.peeked = t.peeked || len(t.blows) > 0
	return t.table
}

func (t *recorder) aim(policy sim.Targeting) *table {
	if policy == sim.Weakest {
		return t.peek()
	}
	return t.look()
}

func (t *recorder) HP(who sim.Who) int                  { return t.peek().HP(who) }
func (t *recorder) FullHP(who sim.Who) int              { return t.peek().FullHP(who) }
func (t *recorder) AtMost(who sim.Who, n int) bool      { return t.peek().AtMost(who, n) }
func (t *recorder) Bloodied(who sim.Who) bool           { return t.peek().Bloodied(who) }
func (t *recorder) MostHurt(side sim.Side) sim.Who      { return t.peek().MostHurt(side) }
func (t *recorder) Heal(who sim.Who, points int)        { t.peek().Heal(who, points) }
func (t *recorder) Revive(who sim.Who, hp int)          { t.peek().Revive(who, hp) }
func (t *recorder) Remove(who sim.Who, as sim.Status)   { t.peek().Remove(who, as) }
func (t *recorder) Standing(who sim.Who) bool           { return t.look().Standing(who) }
func (t *recorder) Status(who sim.Who) sim.Status       { return t.look().Status(who) }
func (t *recorder) Count(s sim.Side, of sim.Status) int { return t.look().Count(s, of) }
func (t *recorder) AtOnce(step sim.Step)                { t.look().AtOnce(step) }

func (t *recorder) Target(attacker sim.Who, policy sim.Targeting) sim.Who {
	return t.aim(policy).Target(attacker, policy)
}

func (t *recorder) Targets(attacker sim.Who, policy sim.Targeting, n int) []sim.Who {
	return t.aim(policy).Targets(attacker, policy, n)
}
