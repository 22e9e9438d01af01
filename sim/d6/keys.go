package d6

import (
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// Limits on keys, well beyond what the game prints.
const (
	maxDice       = 30
	maxPips       = 30
	maxActions    = 20
	maxDifficulty = 200
)

// Values that are typed as a word.
const (
	all  = "all"
	none = "none"
)

// System returns d6 as text, with each house rule as a rule that is off or on.
func System(house ...sim.HouseRule[Fighter]) *keys.System { return spec.System(house...) }

var spec = keys.Spec[Fighter, Rules]{
	Name:  "d6",
	Title: "Star Wars D6",
	About: `D6 combat, with the paired attacks of "Two Weapon Fighting"`,
	Example: [2]string{
		"name=Gunslinger skill=7D dodge=6D strength=3D weapon=blaster-pistol offhand=blaster-pistol",
		"name=Marshal skill=7D dodge=6D strength=3D weapon=blaster-pistol",
	},
	Weapons: describeWeapons(),
	Readings: []string{
		"Each side rolls its best Perception every round, and the winner goes first in every phase.",
		"A dodge or parry is one more action, and stands for the round. Attackers roll against it, however poor it is.",
		"Two melee weapons add 1D to a parry against any attacker with no off-hand weapon, bare hands included.",
		"Nobody rolls a pool that has dropped below 1D.",
		"A wound ends attacks and new reactions for the round. A stun costs 1D in this round and the next.",
		"One is down at a damage margin of 9, a third wound, or as many stuns as dice of Strength.",
		"Nobody flees, everyone is in range, and no Character or Force Points are spent.",
	},

	Keys: []keys.Key[Fighter]{
		keys.Name(func(f *Fighter) *string { return &f.Name }),
		keys.Custom("skill", "code to attack with, such as 4D+2",
			func(f *Fighter) *dice.Code { return &f.Skill }, parsePool, dice.Code.String).Default("2D"),
		keys.Custom("offskill", "code to attack with the off hand",
			func(f *Fighter) *dice.Code { return &f.OffSkill }, parsePool, dice.Code.String).Default("skill"),
		keys.Custom("dodge", "code to react to ranged attacks",
			func(f *Fighter) *dice.Code { return &f.Dodge }, orNone(parsePool), showCode).Default(none),
		keys.Custom("parry", "code to react to melee attacks",
			func(f *Fighter) *dice.Code { return &f.Parry }, orNone(parsePool), showCode).Default(none),
		keys.Custom("strength", "code for melee damage, and to resist damage",
			func(f *Fighter) *dice.Code { return &f.Strength }, parsePool, dice.Code.String).Default("2D").Alias("str"),
		keys.Custom("perception", "code for initiative",
			func(f *Fighter) *dice.Code { return &f.Perception }, parsePool, dice.Code.String).Default("2D"),
		keys.Custom("armor", "code added to Strength to resist damage",
			func(f *Fighter) *dice.Code { return &f.Armor }, orNone(parseBonus), showCode).Default(none).Alias("armour"),
		keys.Custom("weapon", "a damage code, STR+2D, a name, or none",
			func(f *Fighter) *Weapon { return &f.Weapon }, parseWeapon, Weapon.String).Default("STR").Suggest(weaponNames()...),
		keys.Custom("offhand", "a second weapon: a damage code, STR+2D, or a name",
			func(f *Fighter) *Weapon { return &f.OffHand }, parseWeapon, Weapon.String).Default(none).Suggest(weaponNames()...),
		keys.Flag("ranged", "attacks are shots, to be dodged; a named blaster sets this", func(f *Fighter) *bool { return &f.Ranged }),
		keys.Optional("difficulty", "number to hit when there is no reaction", 0, maxDifficulty,
			func(f *Fighter) **int { return &f.Difficulty }).Default("the named weapon's, else 10"),
		keys.Optional("offdifficulty", "the same for the off hand", 0, maxDifficulty,
			func(f *Fighter) **int { return &f.OffDifficulty }).Default("the named weapon's, else difficulty"),
		keys.Number("actions", "actions declared each round; each after the first costs all rolls 1D", 1, maxActions,
			func(f *Fighter) *int { return &f.Actions }).Default("1"),
		keys.Number("moves", "opening actions that are spent on something other than attacking", 0, maxActions,
			func(f *Fighter) *int { return &f.Moves }),
		keys.Custom("pair", "when both hands attack: on all actions, on none, or on a list like 1,3",
			func(f *Fighter) *Pairing { return &f.Pair }, parsePairing, Pairing.String).Default(all).Suggest(all, none),
		keys.Flag("ambidextrous", "a pair costs 1D, not 2D", func(f *Fighter) *bool { return &f.Ambidextrous }),
		keys.Word("react", "dodge and parry as an extra action, not at all, or in full with no attacks",
			func(f *Fighter) *React { return &f.React }, "extra", none, "full"),
		keys.Count(func(f *Fighter) *int { return &f.Count }),
		keys.Target(func(f *Fighter) *sim.Targeting { return &f.Target }),
	},

	Rules: []keys.Key[Rules]{
		keys.Word("wild", "a 1 on the wild die adds, or drops itself and the highest die; or there is no wild die",
			func(r *Rules) *dice.Wild { return &r.Wild }, "add", "drop", "off"),
	},

	Duel:   Duel{},
	Battle: Battle{},
	HP:     func(Fighter) dice.Expr { return unhurt },
	Check:  Fighter.check,
	Notes:  meleeNotes,
	House:  func(r *Rules) *[]sim.HouseRule[Fighter] { return &r.House },
}
