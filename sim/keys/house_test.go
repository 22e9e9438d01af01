package keys_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

var (
	grit   = sim.NumberKey{Name: "morale", About: "a designer's own", Max: 100, Default: 50}
	lucky  = sim.FlagKey{Name: "lucky"}
	rage   = sim.DiceKey{Name: "rage", Default: dice.D(1, 4)}
	temper = sim.WordKey{Name: "temper", Words: []string{"calm", "wild"}}
)

// nerve has the names of bx's own key and rule. It reports what each member is given.
func nerve(seen *[]string) sim.HouseRule[bx.Fighter] {
	return sim.HouseRule[bx.Fighter]{
		Name: "morale", Keys: []sim.Key{grit, lucky, rage}, Settings: []sim.Key{temper},
		Hooks: func(_ *sim.Fight, me sim.Combatant[bx.Fighter]) sim.Hooks[bx.Fighter] {
			*seen = append(*seen, fmt.Sprintf("%d %t %v %s", grit.Of(me), lucky.Of(me), rage.Of(me), temper.Of(me)))
			return sim.Hooks[bx.Fighter]{}
		},
	}
}

func TestAHouseRulesKeysTakeTheirNamesFromTheSystem(t *testing.T) {
	var seen []string
	system := bx.System(nerve(&seen))
	duel, err := system.Parse("hp=5 morale=0 lucky rage=2d6", "hp=5", "temper=wild morale=on")
	if err == nil {
		_, err = duel.Fight()
	}
	if want := "0 true 2d6 wild, 50 false 1d4 wild"; err != nil || strings.Join(seen, ", ") != want {
		t.Fatalf("the rule saw %q (%v), want %s", seen, err, want)
	}
	structs := duel.Matchup().(bx.Duel)
	if structs.Rules.Morale || structs.A.Morale != 0 || duel.Notes() != nil {
		t.Errorf("the system's own morale is touched: %+v, with notes %q", structs, duel.Notes())
	}
	if back, err := system.From(structs); err != nil || back.String() != duel.String() {
		t.Errorf("%v comes back as %v (%v)", duel, back, err)
	}
	structs.A.Morale = 7
	_, err = system.From(structs)
	says(t, err, "a house rule has taken that name")
}

func TestKeysOfARuleThatIsOffAreNoted(t *testing.T) {
	duel, err := bx.System(nerve(new([]string))).Parse("hp=5 lucky", "hp=5 lucky", "temper=wild")
	const want = "lucky does nothing without the rule morale=on; temper does nothing without the rule morale=on"
	if got := strings.Join(duel.Notes(), "; "); err != nil || got != want {
		t.Errorf("got notes %q (%v), want %q", got, err, want)
	}
}

func TestHouseValuesFromGoAreChecked(t *testing.T) {
	fighter := bx.Fighter{HP: dice.Number(5)}
	rule := nerve(new([]string))
	for want, duel := range map[string]bx.Duel{
		"101 is out of range": {
			A: bx.Fighter{HP: fighter.HP, Values: sim.Values{grit.Is(101)}}, B: fighter,
			Rules: bx.Rules{House: []sim.HouseRule[bx.Fighter]{rule}},
		},
		`"sour" is not one of`: {A: fighter, B: fighter, Rules: bx.Rules{House: []sim.HouseRule[bx.Fighter]{rule.With(temper.Is("sour"))}}},
	} {
		fight, err := duel.Fight()
		if err == nil {
			_, err = fight.Plan()
		}
		says(t, err, want)
	}
}
