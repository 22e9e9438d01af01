package workbench

import (
	"testing"

	"github.com/riposte-sim/riposte/sim/dice"
)

// TestMain in a browser is the engine of the site that buildSite makes. Two boxers
// there do what would spoil a server for the other tests.
func TestMain(*testing.M) {
	hp := boxing.HP
	boxing.HP = func(b boxer) dice.Expr {
		for b.Name == "Stuck" {
		}
		if b.Name == "Crash" {
			go func() { panic("a glass jaw") }()
			select {}
		}
		return hp(b)
	}
	panic(ServeWorker(testConfig()))
}
