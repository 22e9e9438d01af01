package bx

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx/internal/statline"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// Limits on keys, well beyond what the game prints.
const (
	maxLevel              = 15
	bestTHAC0, worstTHAC0 = -20, 40
	maxModifier           = 100
	bestAC, worstAC       = -20, 20
)

// System returns bx as text, with each house rule as a rule that is off or on.
func System(house ...sim.HouseRule[Fighter]) *keys.System { return spec.System(house...) }

var spec = keys.Spec[Fighter, Rules]{
	Name:  "bx",
	Title: "Basic/Expert",
	About: `B/X combat, with the two-weapon stances of "Double Trouble"`,
	Example: [2]string{
		"name=Duelist hp=10 ac=7 weapon=sword offhand=dagger",
		"name=Greatsword hp=10 ac=7 weapon=two-handed-sword",
	},
	Weapons: describeWeapons(),
	Readings: []string{
		"Each side rolls a d6 for initiative every round. On a tie both act at once, so both can fall.",
		"Battle-axes, polearms and two-handed swords are slow, and act last, unless slow=off.",
		"Whatever is needed, a 20 hits and a 1 does not. No hit deals less than 1.",
		"Off-hand damage and critical hits are for a striker only. A parrier attacks with one weapon.",
		"A shield or off-hand weapon is given up before damage is rolled, at the first chance unless break-at is set.",
		"Everyone is in reach, and nobody flees unless morale=on.",
	},

	Keys: append([]keys.Key[Fighter]{
		keys.Name(func(f *Fighter) *string { return &f.Name }),
		keys.Dice("hp", "hit points: a number, or dice rolled for each fight",
			func(f *Fighter) *dice.Expr { return &f.HP }).Required().Alias("hit-points"),
		keys.Number("level", "level as a fighter, in place of thac0; it also gives the saves", 1, maxLevel,
			func(f *Fighter) *int { return &f.Level }).Default("1").Excludes("thac0").Implies(savesOfLevel),
		thac0Key(),
		armorKey("ac", "descending armour class without shield: clothing 9, leather 7, mail 5, plate 3", AC, Armor.AC).
			Range(bestAC, worstAC).Default("9").Alias("armor-class", "armour-class").Warn(mayAscend),
		armorKey("aac", "ascending armour class, in place of ac: 19 less ac", AAC, Armor.aac).
			Range(bothACs-worstAC, bothACs-bestAC).Default("10").Excludes("ac"),
		keys.Flag("shield", "armour class better by 1", func(f *Fighter) *bool { return &f.Shield }),
		keys.Number("str", "modifier to melee attack and damage", -maxModifier, maxModifier,
			func(f *Fighter) *int { return &f.Str }).Warn(mayBeScore),
		keys.Number("hit", "further modifier to attack", -maxModifier, maxModifier,
			func(f *Fighter) *int { return &f.Hit }),
		keys.Custom("weapon", "damage dice, a weapon's name or none; 1d4/1d4/1d8 makes three attacks",
			func(f *Fighter) *Weapon { return &f.Weapon }, parseWeapon, Weapon.String).Default("1d6").Suggest(weaponNames...).Warn(keys.AttackWarnings),
		keys.Custom("offhand", "a second weapon: dice or a name",
			func(f *Fighter) *Weapon { return &f.OffHand }, parseWeapon, Weapon.String).Default("none").Suggest(offHandNames()...).Warn(keys.AttackWarnings),
		keys.Word("stance", "with two weapons: strike at +1, parry for 1 better armour class, or play best",
			func(f *Fighter) *Stance { return &f.Stance }, "", "strike", "parry", "best").Default("strike"),
		keys.Optional("parry-at", "in place of stance: parry at or below this many hit points", 0, sim.MaxHP,
			func(f *Fighter) **int { return &f.ParryAt }).Excludes("stance"),
		keys.Custom("twice", "in place of stance: attack with each weapon at these modifiers, such as -2/-4",
			func(f *Fighter) **Twice { return &f.Twice }, parseTwice, showTwice).Excludes("stance", "parry-at"),
		keys.Optional("break-at", "keep the shield or off-hand weapon until hit points are this low", 0, sim.MaxHP,
			func(f *Fighter) **int { return &f.BreakAt }).Default("always"),
		keys.Flag("slow", "acts after all who are not slow", func(f *Fighter) *bool { return &f.Slow }),
		keys.Flag("missile", "shoots: no str, and cannot be parried or cancelled", func(f *Fighter) *bool { return &f.Missile }),
		keys.Flag("surprised", "the whole side loses round 1", func(f *Fighter) *bool { return &f.Surprised }),
		keys.CountOrDice(func(f *Fighter) *int { return &f.Count }, func(f *Fighter) *dice.Expr { return &f.CountDice }),
		keys.Target(func(f *Fighter) *sim.Targeting { return &f.Target }),
		keys.Number("morale", "flees when its side rolls above this on 2d6, under the rule morale=on", 2, 12,
			func(f *Fighter) *int { return &f.Morale }).Default("never flees").In("Traits"),
	}, traits.Keys()...),

	Rules: []keys.Key[Rules]{
		keys.Word("offhand-damage", "a striker's exact hit deals off-hand damage; on spares a hit that needed 20",
			func(r *Rules) *OffHandDamage { return &r.OffHandDamage }, "off", "on", "strict"),
		keys.Word("crit", "a striker's natural 20 rolls both weapons, for their sum or the best",
			func(r *Rules) *Crit { return &r.Crit }, "off", "sum", "best"),
		keys.Word("sacrifice", "a parrier cancels an exact melee hit, or any, by losing the off-hand weapon",
			func(r *Rules) *Sacrifice { return &r.Sacrifice }, "off", "exact", "any"),
		keys.Switch("sunder", "a shield bearer cancels a melee hit by losing the shield",
			func(r *Rules) *bool { return &r.Sunder }),
		keys.TwoWords("slow", "slow fighters and weapons act last",
			func(r *Rules) *bool { return &r.NoSlow }, "on", "off"),
		keys.TwoWords("ties", "on tied initiative both sides act at once, or roll again",
			func(r *Rules) *bool { return &r.RerollTies }, "simultaneous", "reroll"),
		keys.TwoWords("surprise", "each side is also surprised on 1 or 2 of a d6",
			func(r *Rules) *bool { return &r.RollSurprise }, "off", "roll"),
		keys.Switch("morale", "a side checks morale at its first loss and at half its number",
			func(r *Rules) *bool { return &r.Morale }),
	},

	Duel:   Duel{},
	Battle: Battle{},
	HP:     func(f Fighter) dice.Expr { return f.HP },
	Check:  Fighter.check,
	Traits: func(fighters []Fighter, _ Rules) []sim.HouseRule[Fighter] { return traits.Rules(fighters) },
	Notes:  moraleNotes,
	House:  func(r *Rules) *[]sim.HouseRule[Fighter] { return &r.House },

	Paste:      statline.Read,
	PasteKeys:  []keys.Key[int]{keys.Number(statline.SizeKey, "which of a stat line's variable hit dice", 1, 100, func(n *int) *int { return n })},
	PasteField: statline.IsField,
}

// thac0Key keeps 0 in a field of its own.
func thac0Key() keys.Key[Fighter] {
	const name = "thac0"
	notZero := func(text string) (int, error) {
		if text == "0" {
			return 0, errors.ErrUnsupported
		}
		return strconv.Atoi(text)
	}
	zero := keys.Custom(name, "", func(f *Fighter) *bool { return &f.ZeroTHAC0 },
		func(string) (bool, error) { return true, nil }, func(bool) string { return "0" }).Range(0, 0)
	return keys.Custom(name, "the roll that hits armour class 0", func(f *Fighter) *int { return &f.THAC0 }, notZero, strconv.Itoa).
		Range(bestTHAC0, worstTHAC0).Default("19").Alias("thaco").Warn(mayBeBonus).Or(zero)
}

// mayAscend warns of an armour class that is worse than any game prints as descending.
func mayAscend(text string) []string {
	if n, _ := strconv.ParseFloat(text, 64); n > unarmored+1 {
		return []string{fmt.Sprintf("%v is read as descending, and so worse than no armour: if it is ascending, write aac=%[1]v", n)}
	}
	return nil
}

// mayBeBonus warns of a THAC0 that is typed as an attack bonus would be.
func mayBeBonus(text string) []string {
	if n, err := strconv.Atoi(text); err == nil && strings.HasPrefix(text, "+") {
		return []string{fmt.Sprintf("%s is read as the roll that hits armour class 0: for an attack bonus of %[1]s, write thac0=%d", text, bothACs-n)}
	}
	return nil
}

// mayBeScore warns of a modifier that is more like an ability score.
func mayBeScore(text string) []string {
	if n, _ := strconv.Atoi(text); n >= 9 && n <= 18 && !strings.HasPrefix(text, "+") {
		return []string{fmt.Sprintf("%d is read as a modifier of +%[1]d: a Strength of 13, 16 or 18 is str=1, 2 or 3", n)}
	}
	return nil
}

func armorKey(name, help string, armor func(class int) Armor, class func(Armor) int) keys.Key[Fighter] {
	parse := func(text string) (Armor, error) {
		n, err := strconv.Atoi(text)
		return armor(n), err
	}
	return keys.Custom(name, help, func(f *Fighter) *Armor { return &f.Armor },
		parse, func(a Armor) string { return strconv.Itoa(class(a)) })
}

func offHandNames() []string {
	var names []string
	for _, w := range armory {
		if !w.twoHanded {
			names = append(names, w.name)
		}
	}
	return names
}

var errTwice = fmt.Errorf("give a modifier for each weapon, as in -2/-4, of at most %d", maxModifier)

func parseTwice(text string) (*Twice, error) {
	first, second, _ := strings.Cut(text, "/")
	main, mainErr := parseModifier(first)
	off, offErr := parseModifier(second)
	if errors.Join(mainErr, offErr) != nil || max(main, off) > maxModifier || min(main, off) < -maxModifier {
		return nil, errTwice
	}
	return &Twice{Main: main, Off: off}, nil
}

// parseModifier reads a number whose sign may stand apart from it.
func parseModifier(text string) (int, error) {
	return strconv.Atoi(strings.NewReplacer("+ ", "+", "- ", "-").Replace(strings.TrimSpace(text)))
}

func showTwice(t *Twice) string { return fmt.Sprintf("%d/%d", t.Main, t.Off) }
