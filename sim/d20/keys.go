package d20

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// Limits on keys, well beyond what the game prints.
const (
	maxHands      = 32
	maxModifier   = 100
	maxAC         = 200
	maxMultiplier = 10
)

// System returns d20 as text, with each house rule as a rule that is off or on.
func System(house ...sim.HouseRule[Fighter]) *keys.System { return spec.System(house...) }

var spec = keys.Spec[Fighter, Rules]{
	Name:  "d20",
	Title: "d20",
	About: `d20 3.5 combat, with the bonus attacks of "Two-Weapon & Multi-Weapon Fighting"`,
	Example: [2]string{
		"name=Ranger hp=30 ac=18 bab=6 str=3 weapon=longsword offhand=short-sword",
		"name=Knight hp=30 ac=18 bab=6 str=3 weapon=greatsword",
	},
	Weapons: describeWeapons(),
	Readings: []string{
		"d20 3.5, with the weapon sizes of 3.0, stands in for the text's own base game.",
		"The text does not say what is light. Here it is any weapon of a smaller size than its user.",
		"Two weapons of one kind count as two for the half-light rule.",
		"Initiative is rolled once. Everyone makes a full attack in every round, the first too.",
		"The best routine has the most mean damage against the first foe, and is fixed before the fight.",
		"Nobody flees, everyone is in reach, and at 0 hit points one is down.",
	},

	Keys: append([]keys.Key[Fighter]{
		keys.Name(func(f *Fighter) *string { return &f.Name }),
		keys.Dice("hp", "hit points: a number, or dice rolled for each fight",
			func(f *Fighter) *dice.Expr { return &f.HP }).Required().Alias("hit-points"),
		keys.Optional("ac", "final armour class", -maxModifier, maxAC,
			func(f *Fighter) **int { return &f.AC }).Default("10").Alias("armor-class", "armour-class"),
		keys.Optional("flat", "armour class until one's first turn", -maxModifier, maxAC,
			func(f *Fighter) **int { return &f.Flat }).Default("ac").Alias("flat-footed"),
		keys.Optional("bab", "base attack bonus; further attacks come at 6, 11 and 16", 0, maxModifier,
			func(f *Fighter) **int { return &f.BAB }).Default("1"),
		keys.Number("str", "Strength modifier, to attack and damage", -maxModifier, maxModifier,
			func(f *Fighter) *int { return &f.Str }).Warn(mayBeScore),
		keys.Number("hit", "further modifier to attack", -maxModifier, maxModifier,
			func(f *Fighter) *int { return &f.Hit }),
		keys.Number("init", "modifier to initiative", -maxModifier, maxModifier,
			func(f *Fighter) *int { return &f.Init }).Alias("initiative"),
		keys.Word("size", "modifies attack, and decides which weapons are light",
			func(f *Fighter) *Size { return &f.Size }, sizeNames...).Default("medium"),
		keys.Number("hands", "at least one for each weapon, and two for a two-handed one", 1, maxHands,
			func(f *Fighter) *int { return &f.Hands }).Default("2"),
		keys.Custom("weapon", "a weapon's name, none, or dice with threat, multiplier and size: 1d8/19/x2/medium; add /two-handed if it is",
			func(f *Fighter) *Weapon { return &f.Weapon }, parseWeapon, Weapon.String).Default("unarmed").Suggest(weaponNames...).Warn(weaponWarnings),
		keys.Custom("offhand", "further weapons, comma separated",
			func(f *Fighter) *[]Weapon { return &f.OffHand }, parseOffHand, showOffHand).Default("none").Suggest(weaponNames...).Warn(weaponWarnings),
		keys.Custom("natural", `natural weapons, the primary first, without Strength: "2 claws 1d6 and bite 1d6"`,
			func(f *Fighter) *[]Natural { return &f.Natural }, parseNaturals, showEntries).Default("none").Suggest("none").Warn(naturalWarnings),
		keys.Word("multiattack", "secondary natural attacks are at -2 in place of -5; improved: at no penalty",
			func(f *Fighter) *Multiattack { return &f.Multiattack }, multiattackNames...),
		keys.Custom("full-attack", `a stat block's line, in place of weapons: "2 claws +9 (1d6+6) and bite +4 (1d6+3)"`,
			func(f *Fighter) *[]Printed { return &f.FullAttack }, parseFullAttack, showEntries).Default("none").Suggest("none"),
		keys.Optional("bonus", "how many bonus attacks to make; each needs an off-hand weapon", 0, maxHands-1,
			func(f *Fighter) **int { return &f.Bonus }).Default("the most allowed"),
		keys.Optional("unarmed", "the most unarmed attacks in offhand that are used", 0, maxHands-1,
			func(f *Fighter) **int { return &f.Unarmed }).Default("1"),
		keys.Custom("routine", "the weapon for each attack, such as 0,0,1, where 0 is the main weapon; or best",
			func(f *Fighter) *Routine { return &f.Routine }, parseRoutine, Routine.String).Default(usual).Suggest(usual, best),
		keys.Number("style", "level of Multi-Weapon Style, which lowers the penalties", 0, maxModifier,
			func(f *Fighter) *int { return &f.Style }),
		keys.Dice("extra", "dice added to every hit, and never multiplied",
			func(f *Fighter) *dice.Expr { return &f.Extra }),
		keys.Number("dr", "damage reduction for each hit", 0, sim.MaxHP,
			func(f *Fighter) *int { return &f.DR }),
		keys.CountOrDice(func(f *Fighter) *int { return &f.Count }, func(f *Fighter) *dice.Expr { return &f.CountDice }),
		keys.Target(func(f *Fighter) *sim.Targeting { return &f.Target }),
	}, traits.Keys()...),

	Duel:   Duel{},
	Battle: Battle{},
	HP:     func(f Fighter) dice.Expr { return f.HP },
	Check:  Fighter.check,
	Traits: ownRules,
	House:  func(r *Rules) *[]sim.HouseRule[Fighter] { return &r.House },
}

// mayBeScore warns of a modifier that is more like a hero's Strength than a giant's bonus.
func mayBeScore(text string) []string {
	if n, _ := strconv.Atoi(text); n >= 12 && n <= 20 && !strings.HasPrefix(text, "+") {
		return []string{fmt.Sprintf("%d is read as a modifier of +%[1]d: for a Strength of %[1]d, write str=%d", n, (n-10)/2)}
	}
	return nil
}
