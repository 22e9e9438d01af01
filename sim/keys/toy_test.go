package keys_test

import (
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A toy system with every kind of key.
type (
	Knight struct {
		Name      string
		HP        dice.Expr
		Armor     *int
		Rank, Pay int
		Mounted   bool
		Mood      Mood
		Gear      []string
		Count     int
		Target    sim.Targeting
	}
	Mood  int
	Rules struct {
		Mud, Night bool
		House      []sim.HouseRule[Knight]
	}
	Joust struct {
		A, B  Knight
		Rules Rules
	}
	Melee struct {
		A, B  []Knight
		Rules Rules
	}
)

var gear = []string{"lance", "war-horn", "rank"}

var tourney = keys.Spec[Knight, Rules]{
	Name: "tourney",
	Keys: []keys.Key[Knight]{
		keys.Name(func(k *Knight) *string { return &k.Name }),
		keys.Dice("hp", "hit points", func(k *Knight) *dice.Expr { return &k.HP }).Required(),
		keys.Optional("armor", "armour", -5, 5, func(k *Knight) **int { return &k.Armor }).Default("2").Alias("armour"),
		keys.Number("rank", "rank", 0, 9, func(k *Knight) *int { return &k.Rank }),
		keys.Number("pay", "in place of rank", 1, 5000, func(k *Knight) *int { return &k.Pay }).Excludes("rank"),
		keys.Flag("mounted", "on a horse", func(k *Knight) *bool { return &k.Mounted }),
		keys.Word("mood", "mood", func(k *Knight) *Mood { return &k.Mood }, "calm", "very-angry"),
		keys.Custom("gear", "a list", func(k *Knight) *[]string { return &k.Gear }, parseGear,
			func(items []string) string { return strings.Join(items, ",") }).Suggest(gear...),
		keys.Count(func(k *Knight) *int { return &k.Count }),
		keys.Target(func(k *Knight) *sim.Targeting { return &k.Target }),
	},
	Rules: []keys.Key[Rules]{
		keys.Switch("mud", "mud", func(r *Rules) *bool { return &r.Mud }),
		keys.TwoWords("light", "light", func(r *Rules) *bool { return &r.Night }, "day", "night"),
	},
	Duel:   Joust{},
	Battle: Melee{},
	HP:     func(k Knight) dice.Expr { return k.HP },
	House:  func(r *Rules) *[]sim.HouseRule[Knight] { return &r.House },
	Check: func(k Knight) error {
		if k.Mounted && k.Mood != 0 {
			return keys.Refuse("mood", "mood must be calm when mounted")
		}
		return nil
	},
}

var (
	feint, rally = sim.HouseRule[Knight]{Name: "feint"}, sim.HouseRule[Knight]{Name: "last-rally"}
	system       = tourney.System(feint, rally)
)

func parseGear(text string) ([]string, error) {
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		name, err := keys.Match(item, gear)
		if err != nil {
			return nil, err
		}
		items = append(items, name)
	}
	return items, nil
}

func (j Joust) Fight() (*sim.Fight, error) {
	return Melee{A: []Knight{j.A}, B: []Knight{j.B}, Rules: j.Rules}.Fight()
}

func (m Melee) Fight() (*sim.Fight, error) {
	return tourney.Fight(m.A, m.B, m.Rules, func(*sim.Fight, []Knight, Rules, *sim.House[Knight]) error { return nil })
}

func parse(t *testing.T, a, b string, rules ...string) keys.Duel {
	t.Helper()
	duel, err := system.Parse(a, b, rules...)
	if err != nil {
		t.Fatal(err)
	}
	return duel
}

func says(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one that says %q", err, want)
	}
}
