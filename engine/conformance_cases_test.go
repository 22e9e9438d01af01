package engine_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A conformer is a rule system, with what to draw its fights from.
type conformer struct {
	system *keys.System
	// values are, for each key that is not a flag or a word, some to try, with
	// spaces between. They keep fights small enough to solve quickly.
	values map[string]string
	// usual keys are always given, so that most fights come to blows.
	usual []string
	// inGroups replaces values for the members of groups; an empty one drops the key.
	inGroups map[string]string
	// abilities are keys that go together, and between them use every key that is
	// listed under a heading. Each is given to a fighter like plain.
	abilities []string
	plain     string
}

// traits suit every system that has traits, on a fighter with two attacks.
var traits = []string{
	"hurt=2 regen=1", "heal=1d3 heals=2", "heal=2 quick-heal", "blast=1d4 blasts=1 area=2 recharge=5", "blast=hp save=3",
	"on-hit=paralyse/1d2", "on-hit=none/petrify", "ongoing=none/2", "rend=1d3", "needs=silver magic", "resist silver", "surprises=3",
}

func conformers() []conformer {
	return []conformer{
		{
			system: bx.System(conformingHouseRules[bx.Fighter]()...),
			values: map[string]string{
				"hp": "3 7 12 1d6 2d4-2", "level": "4 13", "thac0": "8 20", "ac": "-3 0 5", "aac": "12",
				"str": "-3 2", "hit": "-2 5", "parry-at": "0 4", "twice": "-2/-4", "break-at": "3",
				"weapon":  "sword 1d4 2d4 two-handed-sword bow 1d3/1d3/1d6 1d4! none",
				"offhand": "dagger sword 1d3",
			},
			usual:     []string{"hp", "weapon"},
			inGroups:  map[string]string{"hp": "2 4 1d3", "stance": "strike parry"},
			plain:     "hp=4 level=4 weapon=1/1d2",
			abilities: append([]string{"on-hit=poison/drain", "on-hit=double-drain", "morale=6"}, traits...),
		},
		{
			system: d20.System(conformingHouseRules[d20.Fighter]()...),
			values: map[string]string{
				"hp": "5 11 18 1d6", "ac": "0 14 18", "flat": "8", "bab": "0 6 11 16", "str": "-2 3", "hit": "-3 4",
				"init": "-1 3", "hands": "3 4", "bonus": "0 1", "unarmed": "0 2", "routine": "best 1,0", "style": "1 4",
				"extra": "1d4", "dr": "2",
				"weapon":  "longsword greataxe rapier 1d4/15/x4/tiny unarmed none",
				"offhand": "dagger longsword unarmed,unarmed short-sword,1d6/large",
				"natural": "1d4 1d3,1d2/19", "full-attack": "axe+3/-2(1d4+1/x3),gore+0(1d2)",
			},
			usual:     []string{"hp", "weapon"},
			inGroups:  map[string]string{"hp": "3 6 1d3", "lucky": "", "rally": ""},
			plain:     "hp=4 bab=6 weapon=1d2",
			abilities: append([]string{"on-hit=poison/drain dc=13"}, traits...),
		},
		{
			system: fifth.System(conformingHouseRules[fifth.Fighter]()...),
			values: map[string]string{
				"hp": "5 11 1d6", "ac": "5 18", "init": "-1 3", "level": "1 9", "mod": "-1 3", "hit": "-3 4", "plus": "2",
				"weapon": "longsword 1d4/1d2+1 none", "attacks": "2", "offhand": "dagger",
			},
			usual:    []string{"hp", "weapon"},
			inGroups: map[string]string{"hp": "3 6 1d3", "lucky": "", "rally": ""},
			plain:    "hp=4 mod=1 weapon=1d3 offhand=1",
			abilities: append([]string{
				"style=two-weapon crit=18", "style=great-weapon advantage", "style=great-weapon-2024 disadvantage", "bless on-hit=prone dc=12",
				"mastery=graze pack", "mastery=vex", "mastery=sap", "mastery=topple", "reckless=on power=on", "reckless=best", "power=best",
				"extra=1 sneak=1d2", "smite=1d2 smites=2 smite-on=crit", "smite=2 smite-on=best", "death-saves heal=2 quick-heal",
			}, traits...),
		},
		{
			system: d6.System(conformingHouseRules[d6.Fighter]()...),
			values: map[string]string{
				"skill": "3D+2 5D 6D+1", "offskill": "4D", "dodge": "2D 4D+1", "parry": "1D 4D", "strength": "1D+2 3D",
				"perception": "1D 3D+1", "armor": "1 1D", "difficulty": "0 15", "offdifficulty": "5",
				"actions": "1 2", "moves": "0 1", "pair": "none 1 2",
				"weapon":  "blaster-pistol blaster-rifle knife vibroblade STR+1D+1 3D none",
				"offhand": "blaster-pistol vibrodagger STR",
			},
			usual:    []string{"skill", "weapon", "dodge", "parry", "actions"},
			inGroups: map[string]string{"strength": "1D+2", "weapon": "knife 3D blaster-pistol", "moves": "", "rally": ""},
		},
	}
}

// conformingHouseRules use every hook between them, and a mark.
func conformingHouseRules[F any]() []sim.HouseRule[F] {
	lucky := func(*sim.Fight, sim.Combatant[F]) sim.Hooks[F] {
		return sim.Hooks[F]{
			AttackRoll: func(_ sim.Table, _ sim.Combatant[F], roll dice.Expr) (dice.Expr, int) { return roll, 1 },
			Damage:     func(_ sim.Table, _ sim.Combatant[F], roll dice.Expr) dice.Expr { return roll.Exploding() },
			Struck:     func(_ sim.Table, _ sim.Combatant[F], damage int) int { return min(damage, 5) },
		}
	}
	rally := func(f *sim.Fight, me sim.Combatant[F]) sim.Hooks[F] {
		used := f.Mark(me.Who, "has rallied")
		return sim.Hooks[F]{RoundStart: func(t sim.Table) {
			if t.Get(used) == 0 && t.HP(me.Who) == 1 {
				t.Set(used, 1)
				t.Heal(me.Who, 2)
			}
		}}
	}
	return []sim.HouseRule[F]{{Name: "lucky", Hooks: lucky}, {Name: "rally", Hooks: rally}}
}

// A conformanceCase is a fight as it is typed.
type conformanceCase struct {
	a, b  string
	rules []string
	// fair is rules to add, without which it matters which side is A.
	fair []string
}

// A caseDrawer draws random fights, leaning to the settings not yet drawn.
type caseDrawer struct {
	*rand.Rand
	conformer
	groups  bool
	untried map[string]bool
}

// cases draws duels until each setting of each key and rule has been in one,
// and then some groups, until each way to pick a target has.
func (c conformer) cases(t *testing.T, seed uint64) []conformanceCase {
	d := caseDrawer{Rand: rand.New(rand.NewPCG(seed, 0)), conformer: c, untried: map[string]bool{}}
	for _, info := range slices.Concat(c.system.Keys(), c.system.Rules()) {
		settings := d.settings(info)
		if len(settings) == 0 && info.Name != "count" && !c.hasAbility(info.Name) {
			t.Fatalf("the suite has no values for the key %s", info.Name)
		}
		for _, s := range settings {
			d.untried[s] = true
		}
	}
	cases := d.draw(t, 20)
	d.groups = true
	for _, policy := range []string{"first", "weakest", "random", "spread"} {
		d.untried["target="+policy] = true
	}
	return slices.Concat(cases, d.draw(t, 8), c.abilityCases())
}

func (c conformer) hasAbility(key string) bool {
	return slices.ContainsFunc(strings.Fields(strings.Join(c.abilities, " ")), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return name == key
	})
}

// abilityCases sets each ability against the next in a duel, or by turns in a group.
func (c conformer) abilityCases() (cases []conformanceCase) {
	for i, ability := range c.abilities {
		fight := conformanceCase{a: c.plain + " " + ability, b: c.plain + " " + c.abilities[(i+1)%len(c.abilities)]}
		if i%2 == 0 {
			fight.a += " count=2"
			fight.b += " target=random"
		}
		if strings.Contains(fight.a+fight.b, "morale") {
			fight.rules = []string{"morale=on"}
		}
		if c.system.Name() == "bx" { // on a tie, what side A does lands first
			fight.fair = []string{"ties=reroll"}
		}
		cases = append(cases, fight)
	}
	return cases
}

func (d caseDrawer) draw(t *testing.T, atLeast int) (cases []conformanceCase) {
	for tries := 0; len(cases) < atLeast || len(d.untried) > 0; tries++ {
		if tries > 100_000 {
			t.Fatalf("no fight that the rules allow has %v", d.untried)
		}
		c := conformanceCase{a: d.member(), b: d.member(), rules: d.pick(d.system.Rules(), 3)}
		// Side A picks the targets, so only its settings count as tried in groups.
		settings := strings.Fields(c.a)
		switch {
		case !d.groups:
			settings = slices.Concat(settings, strings.Fields(c.b), c.rules)
		case d.IntN(3) == 0:
			c.b += " count=2"
		default:
			c.b += " | " + d.member()
		}
		fresh := slices.ContainsFunc(settings, func(s string) bool { return d.untried[s] })
		duel, err := d.system.Parse(c.a, c.b, c.rules...)
		if err == nil {
			_, err = duel.Fight()
		}
		if err == nil && (fresh || len(cases) < atLeast) {
			cases = append(cases, c)
			for _, s := range settings {
				delete(d.untried, s)
			}
		}
	}
	return cases
}

func (d caseDrawer) member() string { return strings.Join(d.pick(d.system.Keys(), 4), " ") }

// pick sets about one key in so many, and half of those with untried settings.
func (d caseDrawer) pick(infos []keys.Info, oneIn int) (picked []string) {
	for _, info := range infos {
		settings := d.settings(info)
		if len(settings) == 0 {
			continue
		}
		s := settings[d.IntN(len(settings))]
		if slices.Contains(d.usual, info.Name) || d.IntN(oneIn) == 0 || d.untried[s] && d.IntN(2) == 0 {
			picked = append(picked, s)
		}
	}
	return picked
}

// settings lists the ways in which the suite sets a key.
func (d caseDrawer) settings(info keys.Info) (settings []string) {
	values := strings.Fields(d.values[info.Name])
	replaced, isReplaced := d.inGroups[info.Name]
	switch {
	case info.Group != "":
		return nil
	case d.groups && isReplaced:
		values = strings.Fields(replaced)
	case info.Name == "name":
		values = []string{"Ada"}
	case info.Kind == keys.KindFlag:
		values = []string{"yes"}
	case info.Kind == keys.KindWord:
		values = info.Words
	}
	for _, value := range values {
		settings = append(settings, info.Name+"="+value)
	}
	return settings
}
