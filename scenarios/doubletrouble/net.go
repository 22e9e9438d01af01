package doubletrouble

import (
	"fmt"
	"strings"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
)

// maxShift is how many columns either way the tables are shifted in search of a
// better match.
const maxShift = 2

const inferredColumns = "The text gives these columns no headings. We infer AC 9 to 2 from the tables before them."

// netTables are the three that set a striker against a larger die.
type netTables []scenarios.PrintedTable

func (g game) netDamage() scenarios.Topic {
	var tables netTables
	add := func(struck, plain die, printed string) {
		t := table("net-"+struck.name+"-"+plain.name, fmt.Sprintf("Net damage, %s at +1 against %s", struck.name, plain.name),
			printed, g.net(struck, plain))
		t.Note = inferredColumns
		t.Recorded = func(row, column int) scenarios.Verdict {
			if row == len(tiers)-1 && column == clothingColumn {
				return scenarios.Holds // AC 9 and AC 8 are hit alike
			}
			return scenarios.Refuted
		}
		tables = append(tables, t)
	}
	add(d6, d8, printedD6VersusD8)
	add(d6, d10, printedD6VersusD10)
	add(d8, d10, printedD8VersusD10)

	topic := scenarios.Topic{Tables: tables, Explain: tables.explain, Draw: tables.draw}
	tables.eachCell(func(t scenarios.PrintedTable, row, column int, _ string) {
		for shift := -maxShift; shift <= maxShift; shift++ {
			if beside := column + shift; beside < 0 || beside >= len(classes) {
				topic.Needs = append(topic.Needs, t.Measure(row, beside))
			}
		}
	})
	return topic
}

func (tables netTables) eachCell(do func(t scenarios.PrintedTable, row, column int, printed string)) {
	for _, t := range tables {
		for i, printed := range strings.Fields(t.Printed) {
			do(t, i/len(classes), i%len(classes), printed)
		}
	}
}

// bestShift finds how many columns to the right the truth lies that most of the
// printed figures match, and how many do.
func (tables netTables) bestShift(e *scenarios.Evidence) (best, matches int) {
	for shift := -maxShift; shift <= maxShift; shift++ {
		n := 0
		tables.eachCell(func(t scenarios.PrintedTable, row, column int, printed string) {
			held, _ := e.Sift([]scenarios.Case{{Measure: t.Measure(row, column+shift)}}, scenarios.Printed(printed))
			n += len(held)
		})
		if n > matches {
			best, matches = shift, n
		}
	}
	return best, matches
}

func (tables netTables) explain(e *scenarios.Evidence) (headline, text string) {
	held, all := prose.Cells(e, tables)
	if held == all {
		return "The three tables of net damage hold", fmt.Sprintf("All %d cells of net damage are right as printed.", all)
	}
	headline = fmt.Sprintf("The three tables of net damage are wrong in %s cells", prose.Share(all-held, all))
	text = headline + "."
	if shift, matches := tables.bestShift(e); shift != 0 && matches > all/2 {
		off := prose.If(shift*shift == 1, "one column off", fmt.Sprintf("%d columns off", max(shift, -shift)))
		text = fmt.Sprintf("Read so, %s cells are wrong because the tables are %s, and %s would be right under the headings AC %d to %d.",
			prose.Share(all-held, all), off, prose.Share(matches, all), target(0).Armor.AC()-shift, target(0).Armor.AC()-shift-len(classes)+1)
		headline = fmt.Sprintf("Under the headings we infer, the net-damage tables are %s (%s cells)", off, prose.Share(all-held, all))
	}
	example, cell := e.Claim("striker-gap"), e.Table("net-d8-d10").Cells[1][mailColumn]
	if example.Verdict == scenarios.Holds && cell.Verdict != scenarios.Holds {
		text += fmt.Sprintf(" The text's own example, level 4 against mail, rightly gets %s where its table prints %s.", cell.Found, cell.Printed)
	}
	return headline, "The three tables of net damage have no column headings, so we infer AC 9 to 2 from the tables before them. " + text + " " + tables.favourable(e)
}

// favourable says which of the printed cells that favour two weapons are real.
func (tables netTables) favourable(e *scenarios.Evidence) string {
	printedAhead := 0
	var ahead []string
	tables.eachCell(func(t scenarios.PrintedTable, row, column int, printed string) {
		if strings.HasPrefix(printed, "-") {
			return
		}
		printedAhead++
		m := t.Measure(row, column)
		if held, _ := e.Sift([]scenarios.Case{{Measure: m}}, scenarios.Above(0)); len(held) > 0 {
			ahead = append(ahead, fmt.Sprintf("%s, %s, by %s", strings.TrimPrefix(t.Title, "Net damage, "), cellName(row, column), e.Table(t.ID).Cells[row][column].Found))
		}
	})
	text := fmt.Sprintf("Of the %d printed cells that favour two weapons, %d %s real", printedAhead, len(ahead), prose.If(len(ahead) == 1, "is", "are"))
	return text + prose.If(len(ahead) > 0, ": "+prose.List(ahead), "") + "."
}

func (tables netTables) draw(e *scenarios.Evidence) []scenarios.Figure {
	var figures []scenarios.Figure
	for _, t := range tables {
		figures = append(figures, scenarios.Figure{Name: t.ID, Chart: e.Table(t.ID).Chart()})
	}
	return figures
}
