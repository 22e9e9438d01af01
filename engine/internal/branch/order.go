package branch

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/sim"
)

// maxEntrants bounds a turn order, whose every permutation is a branch.
const maxEntrants = 6

// orders is every way that a turn order can fall, with its chance.
type orders struct {
	list [][]int
	p    []float64
}

func (t *table) RollOrder(_ string, entrants []sim.Entrant) {
	t.CheckEntrants(entrants)
	if len(entrants) > maxEntrants {
		panic(chain.TooLargef("more than %d combatants roll for the turn order; it would take a lower count to fit", maxEntrants))
	}
	var key []byte
	rolls := make([]*odds, len(entrants))
	for i, e := range entrants {
		rolls[i] = t.throw(e.Roll)
		key = binary.AppendVarint(binary.AppendVarint(key, int64(rolls[i].id)), int64(e.Tiebreak))
	}
	o := t.orders[string(key)]
	if o == nil {
		o = &orders{list: permutations(len(entrants))}
		levels := levelsOf(entrants, rolls)
		t.spend(len(o.list), len(o.list)*len(levels)*len(entrants))
		for _, order := range o.list {
			o.p = append(o.p, chanceOf(order, levels))
		}
		t.orders[string(key)] = o
	}
	t.SetOrder(entrants, o.list[t.among(question{nil, len(entrants), 2}, o.p)])
}

// A level is a total with a tiebreak, and each entrant's chance to be there.
type level struct {
	total, tiebreak int
	p               [maxEntrants]float64
}

// levelsOf lists the levels, highest first.
func levelsOf(entrants []sim.Entrant, rolls []*odds) []level {
	var levels []level
	places := map[[2]int]int{}
	for i, roll := range rolls {
		for k, p := range roll.P {
			key := [2]int{roll.Min + k, entrants[i].Tiebreak}
			if _, ok := places[key]; !ok {
				places[key], levels = len(levels), append(levels, level{total: key[0], tiebreak: key[1]})
			}
			levels[places[key]].p[i] = p
		}
	}
	slices.SortFunc(levels, func(a, b level) int {
		return cmp.Or(cmp.Compare(b.total, a.total), cmp.Compare(b.tiebreak, a.tiebreak))
	})
	return levels
}

// chanceOf returns the chance of one order. Going down the levels, placed[i] is the
// chance that its first i entrants are above, and in that order. The k who share
// a level fall in the right order once in k factorial.
func chanceOf(order []int, levels []level) float64 {
	placed := [maxEntrants + 1]float64{1}
	for _, l := range levels {
		for i := len(order) - 1; i >= 0; i-- {
			p := placed[i]
			for j := i; j < len(order); j++ {
				p = p * l.p[order[j]] / float64(j-i+1)
				placed[j+1] += p
			}
		}
	}
	return placed[len(order)]
}

func permutations(n int) [][]int {
	if n == 0 {
		return [][]int{nil}
	}
	var all [][]int
	for _, shorter := range permutations(n - 1) {
		for at := range n {
			all = append(all, slices.Insert(slices.Clone(shorter), at, n-1))
		}
	}
	return all
}
