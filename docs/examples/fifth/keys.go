package fifth

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Battle is two sides of any fighters.
type Battle struct {
	A, B  []Fighter
	Rules Rules
}

// Fight declares the fight, or says why the rules forbid it.
func (b Battle) Fight() (*sim.Fight, error) { return spec.Fight(b.A, b.B, b.Rules, declare) }

// System gives the system as text, with each house rule as a rule that is off or on.
func System(house ...sim.HouseRule[Fighter]) *keys.System { return spec.System(house...) }

var spec = keys.Spec[Fighter, Rules]{
	Name:  "fifth",
	Title: "Fifth-edition style",
	About: "two-weapon fighting, with advantage and critical hits",
	Example: [2]string{
		"name=Ranger hp=20 ac=14 prof=2 mod=3 weapon=shortsword offhand=shortsword style",
		"name=Reaver hp=20 ac=14 prof=2 mod=3 weapon=greatsword",
	},
	Readings: []string{
		"Initiative is rolled once, and ties go to chance.",
		"The bonus action is always free for the off hand. At 0 hit points a fighter is out.",
	},
	Keys: []keys.Key[Fighter]{
		keys.Name(func(f *Fighter) *string { return &f.Name }),
		keys.Dice("hp", "hit points", func(f *Fighter) *dice.Expr { return &f.HP }).Required(),
		keys.Number("ac", "armour class", 1, 30, func(f *Fighter) *int { return &f.AC }).Required(),
		keys.Number("init", "added to initiative", -10, 20, func(f *Fighter) *int { return &f.Init }),
		keys.Number("prof", "proficiency, added to attack", 0, 9, func(f *Fighter) *int { return &f.Proficiency }),
		keys.Number("mod", "ability modifier, added to attack and damage", -5, 10, func(f *Fighter) *int { return &f.Modifier }),
		keys.Word("weapon", "1d4, 1d6, 1d8 or 2d6, in the order listed", func(f *Fighter) *Weapon { return &f.Weapon },
			"", "dagger", "shortsword", "longsword", "greatsword").Required(),
		keys.Word("offhand", "a second light weapon, for one more attack", func(f *Fighter) *Weapon { return &f.OffHand },
			"none", "dagger", "shortsword"),
		keys.Number("attacks", "attacks with the main hand", 1, 4, func(f *Fighter) *int { return &f.Attacks }).Default("1"),
		keys.Flag("style", "the off hand adds mod to damage too", func(f *Fighter) *bool { return &f.Style }),
		keys.Flag("advantage", "attacks with the higher of two d20", func(f *Fighter) *bool { return &f.Advantage }),
		keys.Flag("disadvantage", "attacks with the lower of two d20", func(f *Fighter) *bool { return &f.Disadvantage }),
		keys.Word("reckless", "takes advantage for a turn, and grants it to foes until the next",
			func(f *Fighter) *Recklessness { return &f.Reckless }, "off", "on", "best"),
		keys.Count(func(f *Fighter) *int { return &f.Count }),
		keys.Target(func(f *Fighter) *sim.Targeting { return &f.Target }),
	},
	Battle: Battle{},
	HP:     func(f Fighter) dice.Expr { return f.HP },
	House:  func(r *Rules) *[]sim.HouseRule[Fighter] { return &r.House },
	Check: func(f Fighter) error {
		if f.OffHand != None && !f.Weapon.light() {
			return keys.Refuse("offhand", "offhand needs a light weapon in the main hand: drop it, or give a dagger or shortsword")
		}
		return nil
	},
}
