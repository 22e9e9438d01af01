package branch

import (
	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// The size of a sample.
const (
	sampleSteps  = 24_000
	sampleStride = 2_000 // steps between looks at the estimate
	sampleRounds = 1_000 // of one fight
)

// A change is a way to make a fight smaller, which a sample can try out.
type change struct{ firstTargets, fixedHP bool }

// A sampler estimates the size of a fight's graph from a few fights played with
// fixed dice. Attacks can miss, so while the same members stand, their hit points
// can come in any combination, at any place in a round: the states are a sum of
// products of the values seen. Marks are left out of the product, so the estimate errs low.
type sampler struct {
	*table
	change change

	strata     map[uint32]*stratum // by who stands
	markValues []map[int32]bool
	branches   []float64 // by step, summed over the sample
	played     []int     // by step
	steps      int
	// Of the steps after the opening:
	roundSteps, roundBranches float64

	hurt         sim.Who // in the current step
	area         bool    // a step has hurt several members
	atWeakest    bool
	blows, heals int
	entrants     int  // the most in a turn order
	otherAims    bool // a target was picked by a policy other than First
}

// A stratum is the hit points seen while one set of members stood.
type stratum struct {
	values []map[int32]bool // by member; with its full hit points, if states hold them
	joint  map[uint64]bool  // hashes of all members' together
	places map[uint64]bool  // hashes of the turn order and the agenda
}

// sample returns nil if the fight cannot be sampled. Enumeration then says why.
func sample(rules *state.Rules, c change, b budget) *sampler {
	return sampleWith(state.Layout{}, rules, c, b)
}

// sampleWith begins again, as enumeration does, if states need full hit points.
func sampleWith(layout state.Layout, rules *state.Rules, c change, b budget) (s *sampler) {
	s = &sampler{
		table: newTable(rules, layout), change: c,
		strata: map[uint32]*stratum{}, markValues: newSets(len(rules.Marks)),
		branches: make([]float64, len(rules.Steps)), played: make([]int, len(rules.Steps)),
	}
	defer func() {
		switch recover().(type) {
		case nil:
		case needFull:
			s = sampleWith(state.Layout{Full: true}, rules, c, b)
		default:
			s = nil
		}
	}()
	s.random = new(stream.Stream)
	s.random.Seed(0, 0)
	for s.steps < sampleSteps {
		s.begin()
		for ; s.steps < sampleSteps && s.advanceRound(); s.step() {
			if s.steps%sampleStride == 0 && s.overBudget(b, s.margin()) {
				return s
			}
		}
		s.steps++ // a fight may have no step at all
	}
	return s
}

func newSets(n int) []map[int32]bool {
	sets := make([]map[int32]bool, n)
	for i := range sets {
		sets[i] = map[int32]bool{}
	}
	return sets
}

func (s *sampler) begin() {
	s.Restart()
	if !s.change.fixedHP {
		s.deferHPRolls()
		return
	}
	s.SkipHPRolls()
	for who, m := range s.Members {
		s.SetHP(sim.Who(who), max(1, int(m.HP.Mean()+0.5)))
	}
}

// advanceRound moves on to the next step, and reports whether there is one.
func (s *sampler) advanceRound() bool {
	for !s.Ready() {
		if s.Outcome() != tally.Unresolved || s.Round >= sampleRounds {
			return false
		}
		s.EndRound()
		s.BeginRound()
	}
	return true
}

func (s *sampler) step() {
	step := s.Next().Step()
	s.path, s.width, s.hurt = s.path[:0], 1, sim.Nobody
	s.resetStep()
	if s.Round > 0 {
		s.note()
	}
	s.Open().Do(s)
	s.Close()
	if s.Round > 0 { // every fight of a sample has an opening, but few states of a graph do
		s.roundSteps, s.roundBranches = s.roundSteps+1, s.roundBranches+s.width
	}
	s.branches[step] += s.width
	s.played[step]++
	s.steps++
}

func (s *sampler) note() {
	hp, full, marks := s.Cells()
	var standing uint32
	var joint uint64
	var values [maxMembers]int32
	for who, left := range hp {
		if values[who] = max(0, left); s.layout.Full || s.KeysFull(sim.Who(who)) {
			values[who] |= full[who] << 16
		}
		if joint = stream.Mix(joint, uint64(values[who])); left > 0 {
			standing |= 1 << who
		}
	}
	st := s.strata[standing]
	if st == nil {
		st = &stratum{values: newSets(len(hp)), joint: map[uint64]bool{}, places: map[uint64]bool{}}
		s.strata[standing] = st
	}
	if !st.joint[joint] {
		st.joint[joint] = true
		for who, seen := range st.values {
			seen[values[who]] = true
		}
	}
	place := s.Place()
	for i, value := range marks {
		s.markValues[i][value] = true
		if s.change != (change{}) { // which must not be promised to fit on a low estimate
			place = stream.Mix(place, uint64(value))
		}
	}
	st.places[place] = true
}

func (s *sampler) Hurt(who sim.Who, damage int) {
	if s.hurt != sim.Nobody && s.hurt != who {
		s.area = true
	}
	s.hurt, s.blows = who, s.blows+1
	s.table.Hurt(who, damage)
}

func (s *sampler) Heal(who sim.Who, points int) {
	if s.Round > 0 { // not a rest between fights
		s.heals++
	}
	s.table.Heal(who, points)
}

func (s *sampler) RollOrder(name string, entrants []sim.Entrant) {
	s.entrants = max(s.entrants, len(entrants))
	s.table.RollOrder(name, entrants)
}

func (s *sampler) aim(policy sim.Targeting) sim.Targeting {
	if s.otherAims = s.otherAims || policy != sim.First; s.change.firstTargets {
		return sim.First
	}
	s.atWeakest = s.atWeakest || policy == sim.Weakest && s.Groups
	return policy
}

func (s *sampler) Target(attacker sim.Who, policy sim.Targeting) sim.Who {
	return s.table.Target(attacker, s.aim(policy))
}

func (s *sampler) Targets(attacker sim.Who, policy sim.Targeting, n int) []sim.Who {
	return s.table.Targets(attacker, s.aim(policy), n)
}

// states returns the estimate.
func (s *sampler) states() float64 {
	var combinations int64 // a sum of whole numbers does not depend on a map's order
	for _, st := range s.strata {
		product, most := int64(1), 0
		for _, values := range st.values {
			product, most = min(product*int64(len(values)), 1e9), max(most, len(values))
		}
		// Hit points that move in step have no more combinations than were seen.
		if len(st.joint) <= 2*most {
			product = int64(len(st.joint))
		}
		combinations += product * int64(len(st.places))
	}
	return float64(combinations)
}

// meanBranches returns those of a step, by Knuth's estimate of the size of a tree.
func (s *sampler) meanBranches() float64 { return s.roundBranches / max(1, s.roundSteps) }

// margin returns how many times a budget the estimate must be for the fight to be
// given up without enumerating. It is wider where rules rule out combinations.
func (s *sampler) margin() float64 {
	switch {
	case s.area: // one roll hurts several members alike
		return 100
	case 4*s.heals > s.blows: // as with regeneration, some wounds never last a round
		return 16
	case s.atWeakest: // nobody is hurt while a weaker one stands
		return 5
	}
	return 2
}

// overBudget reports whether the estimate is at least so many times a budget.
func (s *sampler) overBudget(b budget, times float64) bool {
	states := s.states()
	// The budget counts a state with a long key as several.
	weight := float64(max(usualKey, len(s.AppendKey(nil, state.Layout{})))) / usualKey
	return states*weight > times*float64(b.states) || states*s.meanBranches() > times*float64(b.branches)
}

// checkSize refuses, without enumerating it, a fight that is far over a budget.
func checkSize(rules *state.Rules, b budget) error {
	most := float64(len(rules.Steps))
	for _, m := range rules.Members {
		most *= float64(m.HP.Max() + 1)
	}
	if most < float64(b.states)/100 || b.states <= sampleSteps { // enumerating is as quick as sampling
		return nil
	}
	if s := sample(rules, change{}, b); s != nil && s.overBudget(b, s.margin()) {
		return chain.TooLarge(s.explain(b))
	}
	return nil
}
