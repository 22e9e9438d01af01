package roll

import (
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// signatureSteps is enough to meet each face of each side's d20 dozens of times.
const signatureSteps = 2500

// Signature returns a hash of what many steps roll and deal with fixed dice. It
// tells apart most of the fights that share a fingerprint. Saved work carries it,
// so like the fingerprint it must not change.
func Signature(rules *state.Rules) (hash uint64) {
	t := newTable(rules, nil)
	defer t.guard(new(error)) // a job that meets the mistake will report it
	var rolled uint64
	t.tell = func(_ string, e dice.Expr) int {
		sum := e.Roll(&t.dice)
		rolled = rolled*1021 + uint64(sum)<<20 + uint64(e.Max())
		return sum
	}
	t.walk(signatureSteps, signatureSteps, func() {
		rolled = 0
		if t.step(t); rolled == 0 {
			return
		}
		for who := range t.Members {
			rolled = rolled*31 + uint64(t.HP(sim.Who(who)))
		}
		hash = stream.Mix(hash, rolled)
	})
	return hash
}
