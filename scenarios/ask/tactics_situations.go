package ask

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/sim"
)

// unmarked describes the state in which no mark is set, where there are others.
const unmarked = "nothing lost, spent or in effect"

// A situation is the decisions that differ only in hit points.
type situation struct {
	when      string
	visits    float64
	decisions []engine.Decision
}

// situations returns the most visited first. They leave out who acts first, if
// that changes no decision.
func (r *TacticsResult) situations(t engine.Tactic) []situation {
	var all []situation
	index, orderMatters := map[string]int{}, r.orderMatters(t)
	for _, d := range t.Decisions {
		when := d.When
		if !orderMatters {
			when = r.withoutOrder(when)
		}
		if _, seen := index[when]; !seen {
			index[when] = len(all)
			all = append(all, situation{when: when})
		}
		s := &all[index[when]]
		s.visits, s.decisions = s.visits+d.Visits, append(s.decisions, d)
	}
	r.dropChooser(t, all)
	if i, ok := index[""]; ok && len(all) > 1 {
		all[i].when = unmarked
	}
	slices.SortStableFunc(all, func(x, y situation) int { return cmp.Compare(y.visits, x.visits) })
	return all
}

// dropChooser shortens situations by the chooser's name, if they name nobody else.
func (r *TacticsResult) dropChooser(t engine.Tactic, all []situation) {
	for who, m := range r.Members {
		named := func(s situation) bool { return strings.Contains(", "+s.when, ", "+m.Name+" ") }
		if sim.Who(who) != t.Chooser && slices.ContainsFunc(all, named) {
			return
		}
	}
	for i, s := range all {
		all[i].when = strings.ReplaceAll(", "+s.when, ", "+r.Members[t.Chooser].Name+" ", ", ")[len(", "):]
	}
}

// withoutOrder cuts the turn order off the end of a Decision's When.
func (r *TacticsResult) withoutOrder(when string) string {
	for _, m := range r.Members {
		if rest, ok := strings.CutSuffix(", "+when, ", "+m.Name+" acts first"); ok {
			return strings.TrimPrefix(rest, ", ")
		}
	}
	return when
}

func (r *TacticsResult) orderMatters(t engine.Tactic) bool {
	cells := map[string]string{}
	for _, d := range t.Decisions {
		state := fmt.Sprint(r.withoutOrder(d.When), d.HP)
		if cells[state] = joinCells(cmp.Or(cells[state], cellUnreached), cellFor(t, d)); cells[state] == cellDepends {
			return true
		}
	}
	return false
}

// situationSheet says how often each option is taken in each situation.
func (r *TacticsResult) situationSheet(t engine.Tactic) (sheet Sheet, ok bool) {
	const most = 24
	all := slices.DeleteFunc(r.situations(t), func(s situation) bool { return s.visits == 0 })
	sheet = Sheet{Title: "Best " + t.Name + ", by situation", Table: plots.Table{Headers: []string{"When", "Times a fight"}}}
	if len(all) > most {
		sheet.Title += fmt.Sprintf(" (the %d most visited situations)", most)
		all = all[:most]
	}
	for i := range t.Options {
		sheet.Headers = append(sheet.Headers, optionName(t, i))
	}
	slices.SortFunc(all, func(x, y situation) int { return strings.Compare(x.when, y.when) })
	for _, s := range all {
		row := []plots.Entry{textEntry(s.when), meanEntry(estimate.Exact(s.visits))}
		for i := range t.Options {
			var taken float64
			for _, d := range s.decisions {
				taken += d.Take[i] * d.Visits
			}
			row = append(row, chanceEntry(estimate.Exact(taken/s.visits)))
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet, len(all) > 1
}

// optionName returns an option as a sentence can use it: "parry", or "power=on".
func optionName(t engine.Tactic, option int) string {
	if name := t.Options[option]; name != "on" && name != "off" {
		return name
	}
	return t.Name + "=" + t.Options[option]
}
