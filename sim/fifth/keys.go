package fifth

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth/internal/statblock"
	"github.com/riposte-sim/riposte/sim/keys"
)

// Limits on keys, well beyond what the game prints.
const (
	maxLevel    = 20
	maxModifier = 100
	maxAttacks  = 20 // in one turn
	maxSmites   = 100
)

// System returns the fifth edition as text, with each house rule as a rule that is
// off or on.
func System(house ...sim.HouseRule[Fighter]) *keys.System { return spec.System(house...) }

// features is the heading of the keys that come from a class, a feat or a spell.
const features = "Features"

var spec = keys.Spec[Fighter, Rules]{
	Name:  "5e",
	Title: "Fifth edition",
	About: "fifth-edition weapon combat, under the rules of 2014 or 2024",
	Example: [2]string{
		"name=Duelist hp=44 ac=17 level=5 mod=4 weapon=shortsword attacks=2 offhand=scimitar style=two-weapon",
		"name=Greatsword hp=44 ac=17 level=5 mod=4 weapon=greatsword attacks=2 style=great-weapon",
	},
	Weapons: describeWeapons(),
	Readings: []string{
		"Everyone is in reach, there are no reactions, and nobody flees.",
		"Initiative is rolled once, by each combatant, even among alike monsters.",
		"A weapon's name gives its one-handed dice, and no mastery.",
		"Sneak attack is always earned, vex does not lapse, and any number of smites may be spent in a turn.",
		"A paralysed ally counts for pack tactics, and saves as usual. Bless does not help death saves.",
		"The fight ends as soon as a side has nobody standing, and with it any death saves.",
	},

	Keys: append([]keys.Key[Fighter]{
		keys.Name(func(f *Fighter) *string { return &f.Name }),
		keys.Dice("hp", "hit points: a number, or dice rolled for each fight",
			func(f *Fighter) *dice.Expr { return &f.HP }).Required().Alias("hit-points"),
		keys.Optional("ac", "armour class", 0, maxModifier,
			func(f *Fighter) **int { return &f.AC }).Default("10").Alias("armor-class", "armour-class"),
		keys.Number("init", "modifier to initiative", -maxModifier, maxModifier,
			func(f *Fighter) *int { return &f.Init }).Alias("initiative"),
		keys.Number("level", "gives the proficiency bonus to attack, and nothing else", 1, maxLevel,
			func(f *Fighter) *int { return &f.Level }).Default("no bonus"),
		keys.Number("mod", "ability modifier, to attack and damage", -maxModifier, maxModifier,
			func(f *Fighter) *int { return &f.Mod }).Warn(mayBeScore),
		keys.Numbers("hit", "further modifier to attack; 6/4 gives one for each attack", -maxModifier, maxModifier,
			func(f *Fighter) *[]int { return &f.Hit }).Default("0"),
		keys.Number("plus", "further modifier to damage", -maxModifier, maxModifier,
			func(f *Fighter) *int { return &f.Plus }),
		keys.Custom("weapon", "damage dice, a weapon's name or none; 2d6+4/1d10+4 makes two attacks",
			func(f *Fighter) *Weapon { return &f.Weapon }, parseWeapon, Weapon.String).Default("1d6").Suggest(weaponNames...).Warn(weaponWarnings),
		keys.Number("attacks", "how often weapon is used in a turn", 1, maxAttacks,
			func(f *Fighter) *int { return &f.Attacks }).Default("1"),
		keys.Custom("offhand", "one more attack, last, whose damage gains no mod: dice or a name",
			func(f *Fighter) *Weapon { return &f.OffHand }, parseWeapon, Weapon.String).Default("none").Suggest(weaponNames...).Warn(weaponWarnings),
		keys.CountOrDice(func(f *Fighter) *int { return &f.Count }, func(f *Fighter) *dice.Expr { return &f.CountDice }),
		keys.Target(func(f *Fighter) *sim.Targeting { return &f.Target }),

		keys.Word("style", "two-weapon adds mod to the off hand; great-weapon rolls 1s and 2s again, or in 2024 counts them as 3",
			func(f *Fighter) *Style { return &f.Style }, styleNames...).In(features),
		keys.Word("mastery", "of weapon: a miss grazes for mod; or a hit vexes, saps or topples",
			func(f *Fighter) *Mastery { return &f.Mastery }, masteryNames...).In(features),
		keys.Number("crit", "the lowest natural roll that is a critical hit", 2, 20,
			func(f *Fighter) *int { return &f.Crit }).Default("20").In(features),
		keys.Flag("advantage", "on every attack", func(f *Fighter) *bool { return &f.Advantage }).In(features),
		keys.Flag("disadvantage", "on every attack", func(f *Fighter) *bool { return &f.Disadvantage }).In(features),
		keys.Flag("bless", "adds 1d4 to attack rolls and saves", func(f *Fighter) *bool { return &f.Bless }).In(features),
		keys.Flag("pack", "advantage while another of its side stands", func(f *Fighter) *bool { return &f.Pack }).In(features),
		keys.Word("reckless", "advantage on its attacks, and on attacks against it until its next turn",
			func(f *Fighter) *Use { return &f.Reckless }, useNames...).In(features),
		keys.Word("power", "attacks with weapon at -5, for 10 more damage",
			func(f *Fighter) *Use { return &f.Power }, useNames...).In(features),
		keys.Dice("extra", "dice added to every hit", func(f *Fighter) *dice.Expr { return &f.Extra }).In(features),
		keys.Dice("sneak", "dice added to the first hit of each turn", func(f *Fighter) *dice.Expr { return &f.Sneak }).In(features),
		keys.Dice("smite", "dice added to a hit, while a smite is left", func(f *Fighter) *dice.Expr { return &f.Smite }).In(features),
		keys.Optional("smites", "how many smites it has", 0, maxSmites,
			func(f *Fighter) **int { return &f.Smites }).Default("1").In(features),
		keys.Word("smite-on", "spends a smite on any hit, only on a critical one, or when that is best",
			func(f *Fighter) *SmiteOn { return &f.SmiteOn }, smiteOnNames...).In(features),
		keys.Flag("death-saves", "is dying, not dead, at 0 hit points", func(f *Fighter) *bool { return &f.DeathSaves }).In(features),
	}, traits.Keys()...),

	Duel:   Duel{},
	Battle: Battle{},
	HP:     func(f Fighter) dice.Expr { return f.HP },
	Check:  Fighter.check,
	Traits: ownRules,
	House:  func(r *Rules) *[]sim.HouseRule[Fighter] { return &r.House },

	Paste:     statblock.Read,
	PasteJSON: statblock.ReadJSON,
}

// mayBeScore warns of a modifier that is above any in the game, as most ability scores are.
func mayBeScore(text string) []string {
	if n, _ := strconv.Atoi(text); n > 10 && n <= 30 && !strings.HasPrefix(text, "+") {
		return []string{fmt.Sprintf("%d is read as a modifier of +%[1]d: for a score of %[1]d, write mod=%d", n, (n-10)/2)}
	}
	return nil
}
