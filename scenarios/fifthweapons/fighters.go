package fifthweapons

import (
	"strconv"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth"
)

const topLevel = 20

// An edition is the rules of one year.
type edition int

const (
	of2014 edition = 2014
	of2024 edition = 2024
)

func (e edition) String() string { return strconv.Itoa(int(e)) }

// reached counts the levels, of those listed, that a fighter has reached.
func reached(level int, steps ...int) (n int) {
	for _, step := range steps {
		if level >= step {
			n++
		}
	}
	return n
}

func armorClass(level int) int { return 16 + 2*reached(level, 5) }

// fighter returns one of a level, with no weapon chosen.
func fighter(name string, level int) fifth.Fighter {
	return fifth.Fighter{
		Name: name, HP: dice.Number(4 + 8*level), AC: new(armorClass(level)),
		// A level gives only the proficiency bonus, so it is the first that has that bonus.
		Level: level - (level-1)%4, Mod: 3 + reached(level, 4, 6), Attacks: 1 + reached(level, 5, 11, 20),
	}
}

// A build is a way to use two hands.
type build struct {
	name  string
	equip func(*fifth.Fighter)
	// revise changes it for the rules of 2024.
	revise func(*fifth.Fighter)
}

var (
	twoWeapons = build{
		name: "two weapons",
		equip: func(f *fifth.Fighter) {
			f.Weapon, f.OffHand, f.Style = fifth.Named("shortsword"), fifth.Named("scimitar"), fifth.TwoWeapon
		},
		revise: func(f *fifth.Fighter) { f.Mastery = fifth.Vex },
	}
	greatWeapon = build{
		name:   "a greatsword",
		equip:  func(f *fifth.Fighter) { f.Weapon, f.Style = fifth.Named("greatsword"), fifth.GreatWeapon },
		revise: func(f *fifth.Fighter) { f.Style, f.Mastery = fifth.GreatWeapon2024, fifth.Graze },
	}
	swordAndShield = build{
		name:   "sword and shield",
		equip:  func(f *fifth.Fighter) { f.Weapon, f.Plus, f.AC = fifth.Named("longsword"), 2, new(*f.AC+2) },
		revise: func(f *fifth.Fighter) { f.Mastery = fifth.Sap },
	}
	rivals = []build{greatWeapon, swordAndShield}
)

func (b build) at(level int, rules edition) fifth.Fighter {
	f := fighter(b.name, level)
	if b.equip(&f); rules == of2024 {
		b.revise(&f)
	}
	return f
}

func byLevel(measure func(level int) scenarios.Measure) []scenarios.Case {
	cases := make([]scenarios.Case, topLevel)
	for i := range cases {
		cases[i] = scenarios.Case{Name: strconv.Itoa(i + 1), Measure: measure(i + 1)}
	}
	return cases
}
