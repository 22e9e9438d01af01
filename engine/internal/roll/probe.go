package roll

import (
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

const (
	probeSteps  = 160    // checked for purity, and fingerprinted
	sampleSteps = 20_000 // at most, to judge a fight's length
	probeRounds = 1000   // fixed, so that the round limit changes no stream
)

var probeLayout = state.Layout{Full: true, Clock: true}

// A moment is all that a step starts from, and a digest of what it left.
type moment struct {
	key    []byte
	sealed []int
	dice   stream.Stream
	after  uint64
}

// Probe plays a few steps with fixed dice, and gives a fingerprint of what they
// rolled and dealt. It then replays them last first, which shows up a step that
// keeps anything outside the state.
func Probe(rules *state.Rules) (fingerprint uint64, err error) {
	t := newTable(rules, nil)
	defer t.guard(&err)
	var rolled uint64
	t.tell = func(_ string, e dice.Expr) int {
		sum := e.Roll(&t.dice)
		rolled = stream.Mix(rolled, uint64(sum)<<32^uint64(e.Max()))
		return sum
	}
	moments := make([]moment, 0, probeSteps)
	var keys []byte
	t.walk(probeSteps, probeSteps, func() {
		from := len(keys)
		keys = t.AppendKey(keys, probeLayout)
		m := moment{key: keys[from:], sealed: slices.Clone(t.sealed), dice: t.dice}
		rolled = 0
		t.step(t)
		m.after = t.digest(rolled)
		moments = append(moments, m)
		// Marks and steps stay out of it, so that tidying a rule keeps its seeds.
		if rolled != 0 {
			for who := range t.Members {
				rolled = rolled*31 + uint64(t.HP(sim.Who(who)))
			}
			fingerprint = stream.Mix(fingerprint, rolled)
		}
	})
	t.checkOrderIsRead()
	for _, m := range slices.Backward(moments) {
		t.LoadKey(m.key, probeLayout)
		copy(t.sealed, m.sealed)
		t.dice, rolled = m.dice, 0
		if t.step(t); t.digest(rolled) != m.after {
			state.Complain(state.Impure)
		}
	}
	return fingerprint, nil
}

// checkOrderIsRead complains of a step that rolls a turn order which no step
// reads, in a sample of fights: the odds would be as if it had not.
func (t *table) checkOrderIsRead() {
	if len(t.order) == 0 || t.OrderRead() {
		return
	}
	var roller string
	_, rounds := t.walk(sampleSteps, sampleSteps, func() {
		before := t.OrderRolled()
		if t.step(t); !before && t.OrderRolled() {
			roller = t.StepName()
		}
	})
	if rounds > 0 && !t.OrderRead() && roller != "" {
		panic(&state.Mistake{Step: roller, Why: "rolls a turn order that nothing reads: in a house rule, use the Initiative hook"})
	}
}

// Length roughly gives the rounds and steps of one fight, to size chunks of work.
func Length(rules *state.Rules) (rounds, steps int, err error) {
	t := newTable(rules, nil)
	defer t.guard(&err)
	fights, rounds := t.walk(8, sampleSteps, func() {
		steps++
		t.step(t)
	})
	return max(1, rounds/fights), max(1, steps/fights), nil
}

// walk has step play each step of some fights with fixed dice, within limits.
func (t *table) walk(maxFights, maxSteps int, step func()) (fights, rounds int) {
	for ; fights < maxFights && maxSteps > 0; fights++ {
		for t.begin(0, int64(fights)); maxSteps > 0; t.nextRound() {
			for ; maxSteps > 0 && t.Ready(); maxSteps-- {
				step()
			}
			// Finishing the last round shows up one that has no end.
			if t.playUnwatched(); !t.goesOn(probeRounds) {
				break
			}
		}
		rounds += t.Round
	}
	return fights, rounds
}

// digest adds the state to a hash.
func (t *table) digest(hash uint64) uint64 {
	t.key = t.AppendKey(t.key[:0], probeLayout)
	for _, b := range t.key {
		hash = (hash ^ uint64(b)) * 0x100000001b3
	}
	return hash
}
