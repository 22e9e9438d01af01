package roll

import (
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/stream"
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
// did. It then replays them last first, which shows up a step that keeps
// anything outside the state.
func Probe(rules *state.Rules) (fingerprint uint64, err error) {
	t := newTable(rules, nil)
	defer t.guard(&err)
	moments := make([]moment, 0, probeSteps)
	var keys []byte
	t.walk(probeSteps, probeSteps, func() {
		from := len(keys)
		keys = t.AppendKey(keys, probeLayout)
		m := moment{key: keys[from:], sealed: slices.Clone(t.sealed), dice: t.dice}
		t.step(t)
		m.after = t.digest()
		moments, fingerprint = append(moments, m), stream.Mix(fingerprint, m.after)
	})
	for i := len(moments) - 1; i >= 0; i-- {
		m := &moments[i]
		t.LoadKey(m.key, probeLayout)
		copy(t.sealed, m.sealed)
		t.dice = m.dice
		if t.step(t); t.digest() != m.after {
			state.Complain(state.Impure)
		}
	}
	return fingerprint, nil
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
		for t.begin(0, int64(fights)); maxSteps > 0; t.BeginRound() {
			for ; maxSteps > 0 && t.Ready(); maxSteps-- {
				step()
			}
			if t.EndRound(); !t.goesOn(probeRounds) {
				break
			}
		}
		rounds += t.Round
	}
	return fights, rounds
}

// digest hashes the state, and the rolls of the last step.
func (t *table) digest() uint64 {
	t.key = t.AppendKey(t.key[:0], probeLayout)
	var hash uint64
	for _, b := range t.key {
		hash = (hash ^ uint64(b)) * 0x100000001b3
	}
	for _, roll := range t.rolls {
		hash = stream.Mix(hash, uint64(roll))
	}
	return hash
}
