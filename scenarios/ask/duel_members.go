package ask

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// mostNamed is the most members of a side that a sentence lists one by one.
const mostNamed = 8

const putOutField = "totals.put_out"

// A column is one figure of every member.
type column struct {
	header string
	field  string // its name in JSON
	values []engine.Estimate
}

// columns keeps those that have a value for each member.
func (r *DuelResult) columns(all ...column) []column {
	return slices.DeleteFunc(all, func(c column) bool { return len(c.values) != len(r.Members) })
}

// fates returns the ways to end a fight besides standing. It is empty if being
// down is the only one.
func (r *DuelResult) fates(o *estimatedOdds) []column {
	down := "Down"
	if o.Dead != nil {
		down = "Down, not dead"
	}
	return r.columns(column{down, "down", o.Down}, column{"Dead", "dead", o.Dead}, column{"Fled", "fled", o.Fled}, column{"Absent", "absent", o.Absent})
}

// standing returns each member's chance of standing at the end, in a duel too.
func (r *DuelResult) standing(o *estimatedOdds) []engine.Estimate {
	if len(r.Members) > 2 || len(o.AStanding) == 0 {
		return o.Survival
	}
	var list []engine.Estimate
	for _, m := range r.Members {
		wins, curve := o.AWins, o.AStanding
		if m.Side == sim.B {
			wins, curve = o.BWins, o.BStanding
		}
		if o.Unresolved.Value > 0 {
			wins = curve[len(curve)-1]
		}
		list = append(list, wins)
	}
	return list
}

// totals returns the members' totals, as the exact way and then simulation found them.
func (r *DuelResult) totals() (ways [2][]column) {
	if r.Totals == nil {
		return ways
	}
	list := func(dealt, taken, putOut []engine.Estimate) []column {
		return r.columns(column{"Damage dealt", "totals.dealt", dealt}, column{"Damage taken", "totals.taken", taken}, column{"Foes put out", putOutField, putOut})
	}
	if x := r.Totals.Exact; x != nil {
		ways[0] = list(exactList(x.Dealt), exactList(x.Taken), exactList(x.PutOut))
	}
	if s := r.Totals.Simulated; s != nil {
		ways[1] = list(s.Dealt, s.Taken, s.PutOut)
	}
	return ways
}

func (r *DuelResult) memberLabel(who int) string {
	m := r.Members[who]
	if len(r.Members) == 2 {
		return m.Name
	}
	return m.Name + " (side " + m.Side.String() + ")"
}

func (r *DuelResult) memberSheet(title string, columns []column, entry func(engine.Estimate) plots.Entry) Sheet {
	sheet := Sheet{Title: title, Table: plots.Table{Headers: []string{""}}}
	for _, c := range columns {
		sheet.Headers = append(sheet.Headers, c.header)
	}
	for who := range r.Members {
		row := []plots.Entry{textEntry(r.memberLabel(who))}
		for _, c := range columns {
			row = append(row, entry(c.values[who]))
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

// fateSheets returns a table of how each member ends the fight, if there are more
// ways than standing and down.
func (r *DuelResult) fateSheets() []Sheet {
	odds := preferredOdds(r.Exact, r.Simulated)
	if odds == nil || len(r.fates(odds)) == 0 {
		return nil
	}
	columns := append(r.columns(column{header: "Standing", values: r.standing(odds)}), r.fates(odds)...)
	way := "simulated"
	if r.Exact != nil {
		way = "exact"
	}
	sheet := r.memberSheet("How each ends the fight ("+way+")", columns, chanceEntry)
	sheet.Detail = len(sheet.Rows) > briefRows
	return []Sheet{sheet}
}

// preferredTotals returns the exact totals unless simulation found more, and names the way.
func (r *DuelResult) preferredTotals() (columns []column, way string) {
	ways := r.totals()
	if len(ways[1]) > len(ways[0]) {
		return ways[1], wording.Count(r.Totals.Fights, "simulated fight")
	}
	return ways[0], "exact"
}

// totalSheets returns a table of the damage that each member deals and takes.
func (r *DuelResult) totalSheets() []Sheet {
	columns, way := r.preferredTotals()
	if len(columns) == 0 {
		return nil
	}
	sheet := r.memberSheet("Means over a fight ("+way+")", columns, meanEntry)
	sheet.Detail = len(sheet.Rows) > briefRows
	return []Sheet{sheet}
}

// putOut returns the mean number of foes that each side puts out without damage.
func (r *DuelResult) putOut() (means [2]float64) {
	for _, columns := range r.totals() {
		if i := slices.IndexFunc(columns, func(c column) bool { return c.field == putOutField }); i >= 0 {
			for who, e := range columns[i].values {
				means[r.Members[who].Side] += e.Value
			}
			break
		}
	}
	return means
}

// memberFindings says how the members of each side end the fight.
func (r *DuelResult) memberFindings(o *estimatedOdds) []string {
	var findings []string
	names := r.names()
	for side, losses := range []*engine.Estimate{o.ALosses, o.BLosses} {
		members := r.membersOf(sim.Side(side))
		if len(members) > 1 && len(o.Survival) == len(r.Members) {
			text := "The chance of standing at the end " + r.eachOf(members, o.Survival, names[side]) + "."
			if losses != nil && side == int(sim.A) { // the party, as a rule
				text += " At least one of them is " + downWords(o) + " in " + wording.ChanceEstimate(*losses) + " of fights."
			}
			findings = append(findings, text)
		}
		for _, fate := range r.columns(column{header: "dying", values: o.Dead}, column{header: "fleeing", values: o.Fled}, column{header: "taking no part", values: o.Absent}) {
			if slices.ContainsFunc(members, func(who int) bool { return fate.values[who].Value > 0 }) {
				findings = append(findings, "The chance of "+fate.header+" "+r.eachOf(members, fate.values, names[side])+".")
			}
		}
	}
	if o.Dead != nil {
		findings = append(findings, "Deaths are counted until the fight ends: anyone who is still dying then counts as down.")
	}
	return findings
}

func downWords(o *estimatedOdds) string {
	if o.Dead != nil {
		return "down or dead"
	}
	return "down"
}

// eachOf continues a sentence with a chance of each of some members of a side.
func (r *DuelResult) eachOf(members []int, chances []engine.Estimate, side string) string {
	compare := func(x, y int) int { return byValue(chances[x], chances[y]) }
	least, most := slices.MinFunc(members, compare), slices.MaxFunc(members, compare)
	of := func(who int) string { return wording.ChanceEstimate(chances[who]) + " for " + r.Members[who].Name }
	switch {
	case len(members) > 1 && chances[most].Value-chances[least].Value < estimate.Roundoff:
		return "is " + wording.ChanceEstimate(chances[most]) + " for each of " + side
	case len(members) > mostNamed:
		return fmt.Sprintf("runs from %s to %s", of(least), of(most))
	}
	parts := make([]string, len(members))
	for i, who := range members {
		parts[i] = of(who)
	}
	return "is " + phrase.And(parts)
}

// effectFindings warns that damage is not all that a side does.
func (r *DuelResult) effectFindings() []string {
	var findings []string
	for side, mean := range r.putOut() {
		if mean > 0 {
			findings = append(findings, r.names()[side]+" can put a foe out without damage, as by poison or paralysis. No figure for damage counts that.")
		}
	}
	return findings
}
