package doubletrouble

import (
	"fmt"
	"strings"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
)

const inferredColumns = "The text gives these columns no headings. We infer AC 9 to 2 from the tables before them."

// netTables are the three that set a striker against a larger die.
type netTables []scenarios.PrintedTable

func (g game) netDamage() scenarios.Topic {
	var tables netTables
	add := func(struck, plain die, printed string) {
		t := table("net-"+struck.name+"-"+plain.name, fmt.Sprintf("Net damage, %s at +1 against %s", struck.name, plain.name),
			printed, g.net(struck, plain))
		t.Note, t.Beyond = inferredColumns, 2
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

	return scenarios.Topic{Tables: tables, Explain: tables.explain, Draw: tables.draw}
}

func (tables netTables) eachCell(do func(t scenarios.PrintedTable, row, column int, printed string)) {
	for _, t := range tables {
		for i, printed := range strings.Fields(t.Printed) {
			do(t, i/len(classes), i%len(classes), printed)
		}
	}
}

// commonShift returns the pattern of the tables together, if they are all shifted
// by the same number of columns.
func (tables netTables) commonShift(e *scenarios.Evidence) (all ask.Pattern, ok bool) {
	for i, t := range tables {
		p := e.Table(t.ID).Pattern
		if p == nil || p.Mistake != ask.ColumnsShifted || i > 0 && p.By != all.By {
			return all, false
		}
		all = ask.Pattern{Mistake: p.Mistake, By: p.By, Fit: all.Fit + p.Fit}
	}
	return all, true
}

func (tables netTables) explain(e *scenarios.Evidence) (headline, text string) {
	held, all := prose.Cells(e, tables)
	if held == all {
		return "The three tables of net damage hold", fmt.Sprintf("All %d cells of net damage are right as printed.", all)
	}
	headline = fmt.Sprintf("The three tables of net damage are wrong in %s cells", prose.Share(all-held, all))
	text = headline + "."
	if p, ok := tables.commonShift(e); ok {
		off, first := p.Name(), target(0).Armor.AC()-p.By
		text = fmt.Sprintf("Read so, %s cells are wrong because the tables are %s, and %s would be right under the headings AC %d to %d.",
			prose.Share(all-held, all), off, prose.Share(p.Fit, all), first, first-len(classes)+1)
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
