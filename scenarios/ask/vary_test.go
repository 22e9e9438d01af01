package ask_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/keys"
)

func TestAxesAreReadAsTyped(t *testing.T) {
	for _, c := range []struct {
		system     *keys.System
		text, path string
		values     []string
	}{
		{bx.System(), "a.ac=2..4", "a.ac", []string{"2", "3", "4"}},
		{bx.System(), " B.Armour-Class = −3 .. –1 ", "b.ac", []string{"-3", "-2", "-1"}},
		{bx.System(), "both.hit=-1..+1", "both.hit", []string{"-1", "0", "1"}},
		{bx.System(), "a.hp=10..35:10", "a.hp", []string{"10", "20", "30"}},
		{bx.System(), "a.hp=1..2, 5,2d6", "a.hp", []string{"1", "2", "5", "2d6"}},
		{bx.System(), "a.weapon=d{0,1},max(d4,d6),2d6ro<=2", "a.weapon", []string{"d{0,1}", "max(d4,d6)", "2d6ro<=2"}},
		{bx.System(), "a.hp=7..7", "a.hp", []string{"7"}},
		{bx.System(), "rule.crit=off,sum", "rule.crit", []string{"off", "sum"}},
		{bx.System(), `a.offhand="",dagger`, "a.offhand", []string{"", "dagger"}},
		{d20.System(), `a.routine="0,1", best,‘1,0’`, "a.routine", []string{"0,1", "best", "1,0"}},
		{d6.System(), "a.skill=3D..5d", "a.skill", []string{"3D", "4D", "5D"}},
		{d6.System(), "a.skill=3D+1..4D+2", "a.skill", []string{"3D+1", "3D+2", "4D", "4D+1", "4D+2"}},
		{d6.System(), "a.skill=3D..4D:1", "a.skill", []string{"3D", "3D+1", "3D+2", "4D"}},
		{d6.System(), "a.skill=3D..8D:2D", "a.skill", []string{"3D", "5D", "7D"}},
	} {
		d, err := c.system.Example()
		if err != nil {
			t.Fatal(err)
		}
		axes, err := ask.Sweep{Duel: d, Vary: []string{c.text}}.Axes()
		if err != nil || axes[0].Path != c.path || !slices.Equal(axes[0].Values, c.values) {
			t.Errorf("%s gives %q, %v; want %s with %q", c.text, axes, err, c.path, c.values)
		}
	}
}

func TestVariedDiceKeepTheirWarnings(t *testing.T) {
	r, err := ask.Sweep{Duel: firstBlood(t), Vary: []string{"a.weapon=2d6ro<3,1d8,8d6/2"}}.Run(t.Context(), byMethod(engine.Exact))
	if err != nil {
		t.Fatal(err)
	}
	if got := r.About().Warnings; len(got) != 2 || !strings.Contains(got[0], "<=2") || !strings.Contains(got[1], "two attacks") {
		t.Errorf("the warnings are %q", got)
	}
}

func TestBadAxesAreRefusedBeforeAnyWork(t *testing.T) {
	for says, vary := range map[string][]string{
		"nothing is varied":    nil,
		"PATH=LIST":            {"a.ac"},
		"acc":                  {"a.acc=1..2"},
		"a value is missing":   {"a.ac="},
		"value is missing":     {"a.ac=1,,2"},
		"write 2..9":           {"a.ac=9..2"},
		"a range as 2..8":      {"a.hp=2–8"},
		"cannot read":          {"a.ac=2.."},
		"read the range":       {"a.ac=1..99999999999999999999"},
		"like 2..9":            {"a.hp=3..8D"},
		"above 0":              {"a.ac=2..9:0"},
		"cannot vary a.ac":     {"a.ac=2..99"},
		"banana":               {"a.weapon=1d8,banana"},
		"not closed":           {`a.weapon="1d8`},
		"put a comma":          {`a.weapon="1d8" 1d6`},
		"listed twice":         {"a.ac=1..3,+2"},
		"varied twice":         {"a.ac=1,2", "A.AC=3,4"},
		"a.ac and both.ac":     {"a.ac=1,2", "both.ac=3,4"},
		"a.thac0 and a.level":  {"a.thac0=18,19", "a.level=1,2"},
		"100,000 cells":        {"a.hp=1..1000", "b.hp=1..101"},
		"and this has more: n": {"a.hp=-2000000000..2000000000"},
	} {
		t.Run(says, func(t *testing.T) {
			_, err := ask.Sweep{Duel: firstBlood(t), Vary: vary}.Jobs(engine.Settings{})
			wantRefusal(t, err, says)
		})
	}
}

func TestAnAxisMaySupplyARequiredKey(t *testing.T) {
	d := typedDuel(t, bx.System(), "ac=5", "ac=5")
	if jobs, err := (ask.Sweep{Duel: d, Vary: []string{"both.hp=1..2"}}).Jobs(engine.Settings{}); len(jobs) != 2 {
		t.Errorf("got %d jobs and %v, want 2", len(jobs), err)
	}
	_, err := ask.Sweep{Duel: d, Vary: []string{"a.hp=1..2"}}.Jobs(engine.Settings{})
	wantRefusal(t, err, "hp")
}
