package branch

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// A sealed roll is known only by the tests made against it. States hold its
// number, so they differ by those few results and not by every total.
type sealed struct {
	odds    *odds
	results []result  // sorted, since their order tells nothing
	weights []float64 // of each total, given the results
}

// A result is one roll against a sealed one.
type result struct{ odds, plus, met int }

// A trial is a roll against a sealed one, and a verdict is what can come of it.
type (
	trial struct {
		sealed int32
		odds   *odds
		plus   int
	}
	verdict struct {
		weight [2]float64 // failed, met
		next   [2]int32
	}
)

// A sealCache numbers sealed rolls, from 1.
type sealCache struct {
	sealed   []sealed
	numbers  map[string]int32
	fresh    map[*odds]int32
	verdicts map[trial]*verdict
}

func newSealCache() sealCache {
	return sealCache{numbers: map[string]int32{}, fresh: map[*odds]int32{}, verdicts: map[trial]*verdict{}}
}

func (v *sealCache) number(s sealed) int32 {
	key := binary.AppendVarint(nil, int64(s.odds.id))
	for _, r := range s.results {
		for _, n := range [...]int{r.odds, r.plus, r.met} {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	if v.numbers[string(key)] == 0 {
		v.sealed = append(v.sealed, s)
		v.numbers[string(key)] = int32(len(v.sealed))
	}
	return v.numbers[string(key)]
}

func (t *table) Seal(s sim.Seal, _ string, e dice.Expr) {
	o := t.throw(e)
	if t.fresh[o] == 0 {
		t.fresh[o] = t.number(sealed{odds: o, weights: o.P})
	}
	t.Seals[state.Index(s, len(t.Seals))] = t.fresh[o]
}

func (t *table) Meets(_ string, e dice.Expr, s sim.Seal, plus int) bool {
	try := trial{t.Held(s), t.throw(e), plus}
	v := t.verdicts[try]
	if v == nil {
		v = t.judge(try)
		t.verdicts[try] = v
	}
	met := t.among(question{try.odds, plus, -int(try.sealed)}, v.weight[:])
	t.Seals[s-1] = v.next[met]
	return met == 1
}

func (t *table) judge(try trial) *verdict {
	held, v := t.sealed[try.sealed-1], &verdict{}
	t.spend(len(held.weights), len(held.weights)*len(try.odds.P))
	for met := range v.next {
		weights := make([]float64, len(held.weights))
		for i, w := range held.weights {
			need := held.odds.Min + i + try.plus
			low, high := try.odds.Min, need-1
			if met == 1 {
				low, high = need, try.odds.max()
			}
			weights[i] = float64(w * try.odds.between(low, high))
		}
		results := append(slices.Clone(held.results), result{try.odds.id, try.plus, met})
		slices.SortFunc(results, func(a, b result) int { return cmp.Or(a.odds-b.odds, a.plus-b.plus, a.met-b.met) })
		v.weight[met], v.next[met] = sum(weights), t.number(sealed{held.odds, results, weights})
	}
	return v
}
