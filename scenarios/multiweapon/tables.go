package multiweapon

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/d20"
)

// The text's tables as printed. Rows are light and non-light, and columns 1 to 10
// bonus attacks.
const (
	printedNoOffHand = `
		 -2  -4  -6  -8 -10 -12 -14 -16 -18 -20
		 -4  -8 -12 -16 -20 -24 -28 -32 -36 -40`

	printedSmaller = `
		 -4  -6  -8 -10 -12 -14 -16 -18 -20 -22
		 -6 -10 -14 -18 -22 -26 -30 -34 -38 -42`

	printedSameSize = `
		 -6  -8 -10 -12 -14 -16 -18 -20 -22 -24
		 -8 -12 -16 -20 -24 -28 -32 -36 -40 -44`

	printedLarger = `
		-10 -12 -14 -16 -18 -20 -22 -24 -26 -28
		-12 -16 -20 -24 -28 -32 -36 -40 -44 -48`
)

const mostBonusAttacks = 10

// sized returns a one-handed weapon of a size.
func sized(size d20.Size) d20.Weapon {
	return d20.Weapon{Damage: d20.ShortSword.Damage, Size: size}
}

// penalty is what a fighter's first attack with a weapon loses, from the list of
// attacks that its fights are made of.
func penalty(f d20.Fighter, weapon int) scenarios.Measure {
	return scenarios.Computed(func() (float64, error) {
		attacks, err := f.Attacks(target(usualAC))
		if err != nil {
			return 0, err
		}
		i := slices.IndexFunc(attacks, func(a d20.Attack) bool { return a.Weapon == weapon })
		if i < 0 {
			return 0, fmt.Errorf("the fighter makes no attack with weapon %d", weapon)
		}
		return float64(attacks[i].Bonus - attacks[i].Slot - f.Str), nil
	})
}

// manyHanded returns a fighter with the given number of bonus attacks. The first
// off-hand weapon has the size under test, and all other weapons are the filler.
// One extra filler is used in a base attack, so that the fillers alone decide
// whether the routine is light, even with a single bonus attack.
func manyHanded(bonus int, first d20.Size, filler d20.Weapon) d20.Fighter {
	f := fighter(filler, append([]d20.Weapon{sized(first)}, slices.Repeat([]d20.Weapon{filler}, bonus)...)...)
	var routine []int
	for weapon := range 1 + len(f.OffHand) {
		routine = append(routine, weapon)
	}
	f.BAB, f.Bonus, f.Routine = new(6), new(bonus), d20.Using(routine...)
	return f
}

func penaltyTables() scenarios.Topic {
	var columns []string
	for bonus := 1; bonus <= mostBonusAttacks; bonus++ {
		columns = append(columns, strconv.Itoa(bonus))
	}
	table := func(id, weapon string, size d20.Size, printed string) scenarios.PrintedTable {
		return scenarios.PrintedTable{
			ID: id, Title: "Penalty by bonus attacks, for an off-hand weapon " + weapon,
			Rows: []string{"light", "non-light"}, Columns: columns, Printed: printed,
			Measure: func(row, column int) scenarios.Measure {
				return penalty(manyHanded(column+1, size, []d20.Weapon{d20.Dagger, d20.Longsword}[row]), 1)
			},
		}
	}
	tables := []scenarios.PrintedTable{
		table("two-smaller", "two sizes smaller", d20.Tiny, printedNoOffHand),
		table("one-smaller", "one size smaller", d20.Small, printedSmaller),
		table("same-size", "of the wielder's size", d20.Medium, printedSameSize),
		table("one-larger", "one size larger", d20.Large, printedLarger),
	}
	return scenarios.Topic{
		Tables: tables,
		Explain: func(e *scenarios.Evidence) (string, string) {
			held := prose.Share(prose.Cells(e, tables))
			return fmt.Sprintf("The four tables of penalties hold in %s cells", held),
				fmt.Sprintf("The printed penalties follow from the text's rules in %s cells. "+
					"Each was read from the attacks of a fighter with that many hands and those weapons. "+
					"The off-hand penalties of 2, 4 and 8 are known only from these tables, so for those this shows that the tables are consistent.", held)
		},
	}
}
