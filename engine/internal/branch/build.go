package branch

import (
	"bytes"
	"context"
	"iter"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/memory"
	"github.com/riposte-sim/riposte/engine/internal/state"
)

// A budget bounds an enumeration by counts, never by time, so that whether a
// fight is solved is the same on every machine.
type budget struct{ states, branches int }

// usualKey is the most bytes that a key takes of the budget for one state. Longer
// ones count for more, so a large group is found to be too large the sooner.
const usualKey = 24

// What a node and an edge take besides the key, with what solving adds.
const nodeBytes, edgeBytes = 150, 24

// A builder grows a graph breadth first, from keys that begin with a node's kind.
type builder struct {
	*table
	ctx    context.Context
	budget budget
	from   state.State // the node being expanded

	graph      chain.Graph
	keys       keySet // by node
	size       int    // of the keys, in bytes
	branches   int
	hpBranches int // those that roll hit points late, which have a budget of their own

	key, again []byte
}

func newBuilder(ctx context.Context, rules *state.Rules, layout state.Layout, b budget) *builder {
	return &builder{
		table: newTable(rules, layout), ctx: ctx, budget: b, from: state.New(rules),
		graph: chain.Graph{Groups: rules.Groups}, keys: newKeySet(),
	}
}

// run expands every node, from the state of the table on, and then sorts them.
func (b *builder) run(expand func(node int32)) (err error) {
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case chain.TooLarge:
			err = recovered
		case cancelled:
			err = b.ctx.Err()
		case needFull:
			err = errNeedFull
		default:
			err = b.Blame(recovered)
		}
	}()
	b.add(b.keyOf(chain.Within))
	for n := int32(0); int(n) < b.keys.len(); n++ { // as keys grow
		b.graph.First, b.graph.Cut = append(withRoom(b.graph.First, 1), int32(len(b.graph.To))), append(withRoom(b.graph.Cut, 1), 0)
		if key := b.keys.key(n); b.graph.Kinds[n] != chain.Over && len(key) > 1 {
			b.from.LoadKey(key[1:], b.layout)
			expand(n)
		}
	}
	b.graph.First = append(b.graph.First, int32(len(b.graph.To)))
	return b.sort()
}

type cancelled struct{}

// decided is set in the first byte of a duel's key once a side is known to be down.
const decided = 0x80

// keyOf returns the key of the table's state, good until the next call.
func (b *builder) keyOf(kind chain.Kind) []byte {
	b.key = b.AppendKey(append(b.key[:0], byte(kind)), b.layout)
	return b.key
}

// add makes a node that no key finds.
func (b *builder) add(key []byte) int32 {
	b.spendNode(key)
	return b.keys.add(key)
}

// find returns the node of a key, adding it if it is new.
func (b *builder) find(key []byte) int32 {
	n, added := b.keys.find(key)
	if added {
		b.spendNode(key)
	}
	return n
}

func (b *builder) spendNode(key []byte) {
	if b.size += max(len(key), usualKey); b.size > b.budget.states*usualKey {
		panic(overBudget)
	}
	b.graph.Kinds = append(b.graph.Kinds, chain.Kind(key[0]&^decided))
}

// link adds an edge from the node being expanded.
func (b *builder) link(to int32, p float64) {
	b.graph.To, b.graph.P = append(withRoom(b.graph.To, 1), to), append(withRoom(b.graph.P, 1), p)
}

// branchesOf calls play once for each branch of a node. It yields the bytes that
// play gave for what came of the branch, and its chance.
func (b *builder) branchesOf(node int32, play func() []byte) iter.Seq2[[]byte, float64] {
	return func(yield func([]byte, float64) bool) {
		b.path, b.cut = b.path[:0], 0
		for more := true; more; more = b.next() {
			result := b.checked(play)
			if b.spendBranch(); result == nil {
				continue
			}
			if b.cut += b.chance() * b.tails; !yield(result, b.chance()) {
				return
			}
		}
		b.graph.Cut[node] = float32(b.cut)
	}
}

// checked is once, with a second replay to show up a step that keeps state of its
// own. All early branches get one, and a sample of the rest.
func (b *builder) checked(play func() []byte) []byte {
	result := b.once(play)
	if n := b.branches + b.hpBranches; result == nil || n >= 4096 && n%32 != 0 {
		return result
	}
	b.again = append(b.again[:0], result...)
	forks := len(b.path)
	if result = b.once(play); forks != len(b.path) || !bytes.Equal(result, b.again) {
		state.Complain(state.Impure)
	}
	return result
}

// once replays along the path, and gives nil if the rest of it is negligible.
func (b *builder) once(play func() []byte) (result []byte) {
	defer func() {
		if result != nil {
			return
		}
		if recovered := recover(); recovered != (abandoned{}) {
			panic(recovered)
		}
	}()
	b.rewind(&b.from)
	played := play()
	if b.at < len(b.path) {
		state.Complain(state.Impure)
	}
	return played
}

func (b *builder) spendBranch() {
	spent := &b.branches
	if b.rolledHP {
		spent = &b.hpBranches
	}
	before := *spent
	if *spent += 1 + b.thrown/8; *spent > b.budget.branches {
		panic(overBudget)
	}
	if before>>12 == *spent>>12 {
		return
	}
	if b.ctx.Err() != nil || memory.Need(b.ctx, b.size+b.keys.len()*nodeBytes+len(b.graph.To)*edgeBytes) != nil {
		panic(cancelled{})
	}
}

// sort fills in the graph's Order.
func (b *builder) sort() error {
	g := &b.graph
	waits := make([]int32, len(g.Kinds))
	for _, to := range g.To {
		if g.Kinds[to] != chain.Start {
			waits[to]++
		}
	}
	g.Order = make([]int32, 0, len(waits))
	for n, count := range waits {
		if count == 0 {
			g.Order = append(g.Order, int32(n))
		}
	}
	for i := 0; i < len(g.Order); i++ {
		n := g.Order[i]
		for _, to := range g.To[g.First[n]:g.First[n+1]] {
			if waits[to]--; waits[to] == 0 {
				g.Order = append(g.Order, to)
			}
		}
	}
	if len(g.Order) < len(waits) {
		return chain.TooLarge("a round can come back to a state that it was in, so it has no last step")
	}
	return nil
}
