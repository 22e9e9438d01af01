package keys_test

import (
	"errors"
	"reflect"
	"testing"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

func TestWith(t *testing.T) {
	const before = "tourney: hp=1 rank=2 mounted | hp=2 against pay=3, with mud=on"
	base := parse(t, "hp=1 rank=2 mounted | hp=2", "pay=3", "mud=on")
	for _, c := range []struct{ path, value, want string }{
		{"a.hp", "d4", "hp=1d4 rank=2 mounted | hp=1d4 against pay=3, with mud=on"},
		{"B.Armour", "0", "hp=1 rank=2 mounted | hp=2 against armor=0 pay=3, with mud=on"},
		{"both.rank", "5", "hp=1 rank=5 mounted | hp=2 rank=5 against rank=5, with mud=on"},
		{"a.pay", "5", "hp=1 pay=5 mounted | hp=2 pay=5 against pay=3, with mud=on"},
		{"a.mounted", "no", "hp=1 rank=2 | hp=2 against pay=3, with mud=on"},
		{"both.rank", "", "hp=1 mounted | hp=2 against pay=3, with mud=on"},
		{"rule.mud", "off", "hp=1 rank=2 mounted | hp=2 against pay=3, with mud=off"},
		{"rule.feint", "on", "hp=1 rank=2 mounted | hp=2 against pay=3, with mud=on feint=on"},
	} {
		if got, err := base.With(c.path, c.value); err != nil || got.String() != "tourney: "+c.want {
			t.Errorf("%s=%s: got %v, %v\nwant %s", c.path, c.value, got, err, c.want)
		}
	}
	if base.String() != before {
		t.Errorf("With changed the duel to %v", base)
	}
}

func TestASweepCanTellItsFaultsApart(t *testing.T) {
	base := parse(t, "mounted", "hp=1")
	for want, change := range map[string][2]string{
		"a.KEY, b.KEY":        {"hp", "1"},
		"did you mean armor?": {"a.armr", "1"},
		"unknown rule":        {"rule.hp", "1"},
		"from 0 to 9":         {"both.rank", "10"},
	} {
		_, err := base.With(change[0], change[1])
		says(t, err, want)
	}

	forbidden, err := base.With("a.mood", "very-angry")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := forbidden.Fight(); !errors.Is(err, keys.ErrMissing) {
		t.Errorf("with no hp: %v", err)
	}
	forbidden, _ = forbidden.With("a.hp", "1")
	_, err = forbidden.Fight()
	if got, ok := errors.AsType[*keys.Error](err); !ok || errors.Is(err, keys.ErrMissing) || *got.Side != sim.A || got.Key != "mood" {
		t.Errorf("with hp: %#v", err)
	}

	if path, info, err := system.Path("A.Armour"); err != nil || path != "a.armor" || info.Kind != keys.KindNumber || info.Min != -5 {
		t.Errorf("got %q, %+v, %v", path, info, err)
	}
}

func TestJoinRepeatsByCount(t *testing.T) {
	f, err := parse(t, "name=Kay hp=1 count=2 | hp=2", "hp=3").Fight()
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, m := range f.Members() {
		got = append(got, m.Side.String()+" "+m.Name+" "+m.HP.String())
	}
	if want := []string{"A Kay 1 1", "A Kay 2 1", "A A 2", "B B 3"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	_, err = Melee{A: []Knight{{HP: dice.Number(1)}}}.Fight()
	says(t, err, "side B: there is no combatant")
}

func TestFrom(t *testing.T) {
	knight := Knight{HP: dice.D(2, 6), Armor: new(0), Mood: 1, Gear: []string{"lance"}}
	joust := Joust{A: knight, B: Knight{Gear: []string{}}, Rules: Rules{Night: true, House: []sim.HouseRule[Knight]{feint, rally}}}
	const want = "tourney: hp=2d6 armor=0 mood=very-angry gear=lance against , with light=night feint=on last-rally=on"
	for _, m := range []sim.Matchup{joust, &joust, Melee{A: []Knight{knight}, B: []Knight{{}}, Rules: joust.Rules}} {
		duel, err := system.From(m)
		if err != nil || duel.String() != want {
			t.Fatalf("%T: got %v, %v", m, duel, err)
		}
		if other, err := tourney.System(feint, rally).From(duel); err != nil || other.String() != want {
			t.Errorf("by another system: got %v, %v", other, err)
		}
	}
	for want, m := range map[string]sim.Matchup{
		"not a matchup of tourney": Bout{},
		"<nil> is not":             nil,
		`rank cannot be "12"`:      Joust{A: Knight{Rank: 12}},
		"there is no combatant":    Melee{},
		`["other"]`:                Joust{Rules: Rules{House: []sim.HouseRule[Knight]{{Name: "other"}}}},
		"in that order":            Joust{Rules: Rules{House: []sim.HouseRule[Knight]{rally, feint}}},
	} {
		_, err := system.From(m)
		says(t, err, want)
	}
}

func TestGo(t *testing.T) {
	got, err := parse(t, "name='\"); os.Exit(1' hp=1 armor=0 mood=very-angry", "gear=lance,rank", "mud=on", "feint=off").Go()
	want := keys.GoSource{
		Imports: []string{"github.com/riposte-sim/riposte/sim/dice", "github.com/riposte-sim/riposte/sim/keys_test"},
		Expr: `keys_test.Joust{
	A:     keys_test.Knight{Name: "\"); os.Exit(1", HP: dice.Number(1), Armor: new(0), Mood: 1},
	B:     keys_test.Knight{Gear: []string{"lance", "rank"}},
	Rules: keys_test.Rules{Mud: true},
}`,
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, %v\n%s", got.Imports, err, got.Expr)
	}

	_, err = parse(t, "hp=1", "hp=1", "feint=on").Go()
	says(t, err, "turn off feint")

	spec := boxing
	spec.Duel = privateBout{}
	duel, err := spec.System().Parse("hp=1", "hp=1")
	if err != nil {
		t.Fatal(err)
	}
	_, err = duel.Go()
	says(t, err, "cannot write a keys_test.privateBout")
}

type privateBout Bout

func (b privateBout) Fight() (*sim.Fight, error) { return Bout(b).Fight() }

func TestMistakesInASpec(t *testing.T) {
	type spec = keys.Spec[Knight, Rules]
	rank := func(name string) keys.Key[Knight] {
		return keys.Number(name, "", 0, 9, func(k *Knight) *int { return &k.Rank })
	}
	with := func(list ...keys.Key[Knight]) func(*spec) { return func(s *spec) { s.Keys = list } }
	for want, spoil := range map[string]func(*spec){
		"needs a Name":             func(s *spec) { s.Name = "My Game" },
		"needs a Duel or a Battle": func(s *spec) { s.Duel, s.Battle = nil, nil },
		"Bout must be a struct":    func(s *spec) { s.Duel = Bout{} },
		"needs House":              func(s *spec) { s.House = nil },
		"two rules are called":     func(s *spec) { s.Rules = []keys.Key[Rules]{tourney.Rules[0], tourney.Rules[0]} },
		"two keys are called a-b":  with(rank("ab"), rank("a-b")),
		"small letters":            with(rank("a b")),
		"excludes an unknown key":  with(rank("a").Excludes("b")),
		"use Optional":             with(rank("a").Default("3")),
	} {
		spoilt := tourney
		spoil(&spoilt)
		_, err := spoilt.System(feint).Example()
		says(t, err, want)
	}
}

func TestASystemWithoutGroups(t *testing.T) {
	_, err := boxing.System().Parse("hp=1 | hp=2", "hp=1")
	says(t, err, "one kind of combatant")
}

func TestZeroValuesAreRefused(t *testing.T) {
	_, err := keys.Duel{}.Fight()
	says(t, err, "nothing was read")
	_, err = system.Duel(keys.Side{}, keys.Side{})
	says(t, err, "must be read by")
}
