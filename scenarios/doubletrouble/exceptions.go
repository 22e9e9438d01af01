package doubletrouble

import (
	"slices"

	"github.com/riposte-sim/riposte/scenarios"
)

// An exception is cases in which the text itself says that a claim does not apply.
// They are listed from the text, never from the results, so a claim can still fail.
type exception struct {
	cases []string // by name
	words string   // follows "except"
}

var (
	// The text remarks on this below its table of gains from +1.
	alreadySure = exception{
		cases: []string{
			cellName(len(tiers)-1, clothingColumn), cellName(len(tiers)-1, clothingColumn+1),
			pairingName(len(levels)-1, slices.Index(armorNames, "clothing")),
		},
		words: "the top tier against clothing, where the text notes that a point changes nothing because only a 1 misses",
	}
	// The text remarks on this below its tables of net damage.
	bestArmor = exception{
		cases: []string{cellName(0, len(classes)-1)},
		words: "the first tier against the best armour, where the text notes that the striker is ahead",
	}
)

// from returns a claim without the excepted cases, and with a range that says so.
func (x exception) from(c scenarios.Claim) scenarios.Claim {
	c.Cases = slices.DeleteFunc(slices.Clone(c.Cases), func(one scenarios.Case) bool { return slices.Contains(x.cases, one.Name) })
	c.Over += ", except " + x.words
	return c
}
