package workbench

import (
	"testing"

	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
)

func TestEveryKeyHasValuesToSuggest(t *testing.T) {
	for _, system := range []*keys.System{bx.System(), d20.System(), d6.System(), fifth.System()} {
		d, err := system.Example()
		if err != nil {
			t.Fatal(err)
		}
		for scope, infos := range map[string][]keys.Info{"a.": system.Keys(), "rule.": system.Rules()} {
			for _, info := range infos {
				if info.Name == "name" {
					continue
				}
				axis := suggestAxis(d, scope+info.Name)
				axes, err := ask.Sweep{Duel: d, Vary: []string{axis}}.Axes()
				if err != nil || len(axes[0].Values) < 2 {
					t.Errorf("%s: %s: %v", system.Name(), axis, err)
				}
			}
		}
	}
}

func TestASuggestionIsNearThePresentValue(t *testing.T) {
	for _, c := range []struct {
		system        *keys.System
		a, path, want string
	}{
		{bx.System(), "hp=4d8", "", "a.hp=9..27"}, // about the mean of 18
		{bx.System(), "hp=60", "a.hp", "a.hp=32..88:4"},
		{bx.System(), "hp=3 | hp=20", "a2.hp", "a2.hp=10..30"},
		{bx.System(), "hp=3 ac=7", "a.ac", "a.ac=3..10"}, // 11 has a warning
		{bx.System(), "hp=3 offhand=dagger", "a.twice", "a.twice=0/0,-2/-2,-2/-4,-4/-4,-4/-8"},
		{d20.System(), "hp=3 ac=18", "a.flat", "a.flat=9..27"},
		{d6.System(), "skill=6D+1 offhand=knife", "a.offskill", "a.offskill=4D..8D"},
		{d20.System(), `hp=3 full-attack="axe +3/-2 (1d8+1)"`, "a.full-attack", "a.full-attack=axe -1/-6 (1d8+1),axe +1/-4 (1d8+1),axe +3/-2 (1d8+1),axe +5/+0 (1d8+1),axe +7/+2 (1d8+1)"},
		{d6.System(), "actions=3", "a.moves", "a.moves=0..3"},
		{d6.System(), "weapon=blaster-pistol", "a.difficulty", "a.difficulty=5..15"},
		{d6.System(), "offhand=STR difficulty=20", "a.offdifficulty", "a.offdifficulty=10..30"},
	} {
		d, err := c.system.Parse(c.a, c.a)
		if err != nil {
			t.Fatal(err)
		}
		if got := suggestAxis(d, c.path); got != c.want {
			t.Errorf("%s: got %s, want %s", c.a, got, c.want)
		}
	}
}
