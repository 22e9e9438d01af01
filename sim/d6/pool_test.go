package d6_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/d6"
)

func TestPools(t *testing.T) {
	from := func(keys string, after int) d6.Incoming { return d6.Incoming{After: after, By: fighter(t, keys)} }
	const knives, twoKnives, pistol = "weapon=knife", "weapon=knife offhand=knife", "weapon=blaster-pistol"
	for _, c := range []struct {
		keys     string
		incoming []d6.Incoming
		want     string
	}{
		{ // Vorlan, the second worked example of "Two Weapon Fighting"
			"skill=7D offskill=6D+1 parry=6D+2 weapon=vibroblade offhand=vibrodagger ambidextrous actions=2 moves=1",
			[]d6.Incoming{from(knives, 1), from(knives, 1)}, "parry 5D+2, main hand 4D, off hand 3D+1",
		},
		{"skill=6D actions=3 pair=1,3 " + twoKnives, nil, "main hand 2D, off hand 2D, main hand 4D, main hand 2D, off hand 2D"},
		{"skill=6D pair=none " + twoKnives, nil, "main hand 6D"},
		{"skill=2D+2 offskill=3D " + twoKnives, nil, "off hand 1D"},
		{"actions=2 moves=2 skill=9D", nil, ""},
		{"skill=5D dodge=4D parry=4D", []d6.Incoming{from(pistol, 0), from(knives, 0)}, "dodge 3D, parry 2D, main hand 3D"},
		{"skill=5D dodge=1D+2", []d6.Incoming{from(pistol, 0)}, "main hand 5D"},
		{"skill=2D dodge=4D actions=2", []d6.Incoming{from(pistol, 1)}, "main hand 1D, dodge 2D"},
		{"dodge=4D react=none", []d6.Incoming{from(pistol, 0)}, "main hand 2D"},
		{"dodge=4D parry=3D react=full actions=3 " + twoKnives, []d6.Incoming{from(pistol, 0), from(knives, 3)}, "dodge 4D, parry 4D"},
		{"parry=4D ranged pair=none " + twoKnives, []d6.Incoming{from(knives, 1)}, "main hand 2D, parry 3D"},
		{ // two sorts of attacker: two rolls, one action
			"skill=5D parry=4D pair=none " + twoKnives,
			[]d6.Incoming{from(twoKnives, 0), from("", 0)}, "parry 3D, parry 4D, main hand 4D",
		},
		{ // only the bonus leaves a die to roll
			"skill=5D parry=1D pair=none " + twoKnives,
			[]d6.Incoming{from(twoKnives, 0), from("", 0), from(twoKnives, 0)}, "parry 1D, main hand 4D",
		},
	} {
		pools, err := fighter(t, c.keys).Pools(c.incoming...)
		var shown []string
		for _, p := range pools {
			shown = append(shown, fmt.Sprint(p.Use, " ", p.Dice))
		}
		if got := strings.Join(shown, ", "); got != c.want || err != nil {
			t.Errorf("%s: rolls %s (%v), want %s", c.keys, got, err, c.want)
		}
	}
}

func TestPoolsRefusals(t *testing.T) {
	for _, in := range []d6.Incoming{{After: 2}, {After: -1}, {By: d6.Fighter{Moves: 2}}} {
		if _, err := (d6.Fighter{}).Pools(in); err == nil {
			t.Errorf("%+v is accepted", in)
		}
	}
}
