package bx_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A rolled count must give the mean of the fights with each fixed count.
func TestRolledCountIsAMixtureOfCounts(t *testing.T) {
	for _, c := range []struct {
		system      *keys.System
		keys, rules string
	}{{system, "morale=7", "morale=on"}, {d20.System(), "", ""}, {fifth.System(), "", ""}} {
		score := func(count string) float64 {
			duel, err := c.system.Parse("hp=5", "hp=2 "+c.keys+" count="+count+" | hp=1", c.rules)
			if err != nil {
				t.Fatal(err)
			}
			return solve(t, duel, 0).AScore
		}
		// 1d4-1 rolls 0, 1, 2 or 3, and 0 counts as 1.
		near(t, c.system.Name(), score("1d4-1"), (2*score("1")+score("2")+score("3"))/4)
	}
}

func TestBadCountsAreRefused(t *testing.T) {
	for _, count := range []string{"0", "1d6!", "9d20", "1d4-4"} {
		if _, err := system.ParseSide("hp=1 count=" + count); err == nil || !strings.Contains(err.Error(), "or dice") {
			t.Errorf("count=%s: got %v", count, err)
		}
	}
	both := bx.Fighter{HP: dice.Number(1), Count: 2, CountDice: dice.D(1, 4)}
	if _, err := (bx.Duel{A: both, B: both}).Fight(); err == nil || !strings.Contains(err.Error(), "one of the two") {
		t.Errorf("with both fields: got %v", err)
	}
}

// Against AC -10, THAC0 n needs n+10 on a d20.
func TestTHAC0OfZeroOrLess(t *testing.T) {
	for _, thac0 := range []int{1, 0, -3} {
		duel := parse(t, fmt.Sprintf("hp=1 thac0=%d", thac0), "hp=1 ac=-10", "")
		near(t, duel.String(), *offence(t, duel).HitChance, float64(11-thac0)/20)
		if again, err := system.From(duel.Matchup()); err != nil || again.String() != duel.String() {
			t.Errorf("%v comes back from its struct as %v, %v", duel, again, err)
		}
	}
}

func TestAnACAbove10MayBeAscending(t *testing.T) {
	for text, want := range map[string]int{"ac=10": 0, "ac=11": 1, "aac=15": 0} {
		if got := parse(t, "hp=1 "+text, "hp=1", "").Warnings(); len(got) != want {
			t.Errorf("%s: got %q", text, got)
		}
	}
}
