package doubletrouble

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

// The headings of the text's tables.
var (
	tiers   = []string{"THAC0 19", "THAC0 17", "THAC0 14", "THAC0 12", "THAC0 10"}
	classes = []string{"AC 9", "AC 8", "AC 7", "AC 6", "AC 5", "AC 4", "AC 3", "AC 2"}
)

// The columns that the prose speaks of. The next is the same with a shield.
const (
	clothingColumn = 0
	leatherColumn  = 2
	mailColumn     = 4
)

// A die is a weapon, named as in the tables by its damage.
type die struct {
	name   string
	weapon bx.Weapon
}

var (
	d4  = die{"d4", bx.Dagger}
	d6  = die{"d6", bx.ShortSword}
	d8  = die{"d8", bx.Sword}
	d10 = die{"d10", bx.TwoHandedSword}
)

// attacker is the fighter of a row.
func attacker(row int, d die) bx.Fighter {
	return pairing{level: levels[row]}.fighter("Attacker", d.weapon)
}

func striker(row int, d die) bx.Fighter {
	f := attacker(row, d)
	f.OffHand, f.Stance = bx.Dagger, bx.Strike
	return f
}

// target is the defender of a column, who does not fight back. Columns may lie
// beyond the printed ones.
func target(column int) bx.Fighter {
	shielded := column & 1
	return bx.Fighter{Name: "Target", HP: dice.Number(10), Weapon: bx.None, Armor: bx.AC(bx.Clothing.AC() - column + shielded), Shield: shielded == 1}
}

func (g game) hitChance(by, at bx.Fighter) scenarios.Measure {
	return scenarios.HitChance(g.duel(by, at, bx.Rules{}))
}

func (g game) damage(by bx.Fighter, column int) scenarios.Measure {
	return scenarios.Damage(g.duel(by, target(column), bx.Rules{}))
}

// gain is the share by which striking raises damage.
func (g game) gain(row, column int, d die) scenarios.Measure {
	plain := g.damage(attacker(row, d), column)
	return g.damage(striker(row, d), column).Minus(plain).Over(plain)
}

// net is a striker's damage with one die, less a plain attacker's with another.
func (g game) net(struck, plain die) func(row, column int) scenarios.Measure {
	return func(row, column int) scenarios.Measure {
		return g.damage(striker(row, struck), column).Minus(g.damage(attacker(row, plain), column))
	}
}

func table(id, title, printed string, measure func(row, column int) scenarios.Measure) scenarios.PrintedTable {
	return scenarios.PrintedTable{ID: id, Title: title, Rows: tiers, Columns: classes, Printed: printed, Measure: measure}
}

func cellName(row, column int) string { return tiers[row] + " against " + classes[column] }

// cells returns a case for every cell of a table, row by row.
func cells(measure func(row, column int) scenarios.Measure) []scenarios.Case {
	var cases []scenarios.Case
	for row := range tiers {
		for column := range classes {
			cases = append(cases, scenarios.Case{Name: cellName(row, column), Measure: measure(row, column)})
		}
	}
	return cases
}

func (g game) basicTables() scenarios.Topic {
	tables := []scenarios.PrintedTable{table("hit", "Chance to hit", printedChance, func(row, column int) scenarios.Measure {
		return g.hitChance(attacker(row, d8), target(column))
	})}
	weapons := []die{d4, d6, d8, d10}
	for i, printed := range []string{printedD4, printedD6, printedD8, printedD10} {
		d := weapons[i]
		tables = append(tables, table("damage-"+d.name, "Damage per round, "+d.name, printed, func(row, column int) scenarios.Measure {
			return g.damage(attacker(row, d), column)
		}))
	}
	tables = append(tables, scenarios.PrintedTable{
		ID: "saving", Title: "Damage saved by a point of armour class",
		Rows: []string{"change per round"}, Columns: []string{d4.name, d6.name, d8.name, d10.name}, Printed: printedSaving,
		Measure: func(_, column int) scenarios.Measure {
			by := attacker(0, weapons[column])
			return g.damage(by, mailColumn+1).Minus(g.damage(by, mailColumn))
		},
	})
	return scenarios.Topic{
		Tables: tables,
		Explain: func(e *scenarios.Evidence) (string, string) {
			held := prose.Share(prose.Cells(e, tables))
			return fmt.Sprintf("The tables of chance to hit and damage per round hold in %s cells", held),
				fmt.Sprintf("The chance to hit, the damage per round of a d4, d6, d8 and d10, and the damage saved by a point "+
					"of armour class are right in %s cells. Each comes from a round of the rules that whole fights use.", held)
		},
		Draw: func(e *scenarios.Evidence) []scenarios.Figure {
			return slices.Concat(figure("hit", e.Table("hit").Chart()), figure("damage-d8", e.Table("damage-d8").Chart()))
		},
	}
}

func (g game) gainFromPlusOne() scenarios.Topic {
	gain := table("gain", "Gain in damage from +1 to hit", printedGain, func(row, column int) scenarios.Measure {
		return g.gain(row, column, d8)
	})
	gain.Recorded = func(row, column int) scenarios.Verdict {
		if row == len(tiers)-1 && column == clothingColumn {
			return scenarios.Refuted
		}
		return scenarios.Holds
	}
	return scenarios.Topic{
		Tables:  []scenarios.PrintedTable{gain},
		Explain: g.explainGain,
		Draw:    func(e *scenarios.Evidence) []scenarios.Figure { return figure("gain", e.Table("gain").Chart()) },
	}
}

func (g game) explainGain(e *scenarios.Evidence) (headline, text string) {
	t := e.Table("gain")
	text = fmt.Sprintf("The table of what +1 to hit adds to damage holds in %s cells.", prose.Share(t.Count(scenarios.Holds), len(tiers)*len(classes)))
	for row := range tiers {
		for column, cell := range t.Cells[row] {
			if cell.Verdict == scenarios.Holds {
				continue
			}
			fault := fmt.Sprintf("%s prints %s, and is %s", cellName(row, column), cell.Printed, cell.Found)
			chance := e.Words(g.hitChance(attacker(row, d8), target(column)))
			why := prose.If(e.Value(g.gain(row, column, d8)) == 0, ": the attack already hits "+chance+" of the time, and a 1 always misses, as the text itself notes of the next cell", "")
			if wrong := t.Count(scenarios.Refuted); wrong > 1 {
				return fmt.Sprintf("The table of gains from +1 is wrong in %d cells", wrong), text + " For one, " + fault + why + "."
			}
			return "One gain from +1 is wrong: " + fault, text + " " + fault + why + "."
		}
	}
	return "The table of gains from +1 holds", text
}
