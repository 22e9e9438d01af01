package ask

import (
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/sim"
)

// A duelWay is what one way, exact or simulated, found of a duel. Any part
// may be nil.
type duelWay struct {
	odds       *estimatedOdds
	firstRound *engine.Exchange[engine.Estimate]
	totals     []column
}

// ways returns the exact way, and then the simulated.
func (r *DuelResult) ways() [2]duelWay {
	var exact, simulated duelWay
	if r.Exact != nil {
		exact.odds = exactOdds(&r.Exact.Odds)
	}
	if r.Simulated != nil {
		simulated.odds = &r.Simulated.Odds
	}
	if first := r.FirstRound; first != nil {
		simulated.firstRound = first.Simulated
		if first.Exact != nil {
			exact.firstRound = &engine.Exchange[engine.Estimate]{A: exactOffense(first.Exact.A), B: exactOffense(first.Exact.B)}
		}
	}
	totals := r.totals()
	exact.totals, simulated.totals = totals[0], totals[1]
	return [2]duelWay{exact, simulated}
}

func exactOffense(o engine.Offense[float64]) engine.Offense[engine.Estimate] {
	return engine.Offense[engine.Estimate]{
		Attacks: estimate.Exact(o.Attacks), HitChance: exactOrNil(o.HitChance), Damage: estimate.Exact(o.Damage), Rolls: estimate.Exact(o.Rolls),
	}
}

// A duelFigure is one number of a duel, as one way found it.
type duelFigure struct {
	sheet     string // the title of its table; empty if only records have it
	label     string
	field, at string // its name in JSON, and its place if that is a list
	entry     func(engine.Estimate) plots.Entry
	value     engine.Estimate
}

// The titles of a duel's tables.
const (
	outcomeSheet    = "Outcome"
	roundsSheet     = "Rounds"
	leftSheet       = "What the winner has left"
	firstRoundSheet = "Round 1, if nobody falls"
	survivalSheet   = "Standing at the end"
	survivorsSheet  = "Number left standing"
)

// figures lists what a way found, table by table. The curves, which may have
// 100,000 entries each and are in no table, are listed only if asked for.
func (r *DuelResult) figures(w duelWay, curves bool) []duelFigure {
	var all []duelFigure
	names := r.names()
	add := func(sheet, label, field string, entry func(engine.Estimate) plots.Entry, value *engine.Estimate) {
		if value != nil {
			all = append(all, duelFigure{sheet: sheet, label: label, field: field, entry: entry, value: *value})
		}
	}
	if o := w.odds; o != nil {
		var routs [3]*engine.Estimate
		if x := o.Routs; x != nil {
			routs = [3]*engine.Estimate{&x.AWins, &x.BWins, &x.BothDown}
		}
		add(outcomeSheet, names[sim.A]+" wins", "a_wins", chanceEntry, &o.AWins)
		add(outcomeSheet, names[sim.A]+" wins by a rout", "routs.a_wins", chanceEntry, routs[0])
		add(outcomeSheet, names[sim.B]+" wins", "b_wins", chanceEntry, &o.BWins)
		add(outcomeSheet, names[sim.B]+" wins by a rout", "routs.b_wins", chanceEntry, routs[1])
		add(outcomeSheet, r.DrawLabel(), "both_down", chanceEntry, &o.BothDown)
		add("", "", "routs.both_down", chanceEntry, routs[2])
		add(outcomeSheet, "Unresolved", "unresolved", chanceEntry, &o.Unresolved)
		add(outcomeSheet, "Score of "+names[sim.A], "a_score", chanceEntry, &o.AScore)
		for side, losses := range []*engine.Estimate{o.ALosses, o.BLosses} {
			sheet := outcomeSheet
			if len(r.membersOf(sim.Side(side))) == 1 { // the rows above, or its own row, say it
				sheet = ""
			}
			add(sheet, names[side]+" has someone "+downWords(o), []string{"a_losses", "b_losses"}[side], chanceEntry, losses)
		}
		add(roundsSheet, "Mean", "mean_rounds", meanEntry, &o.MeanRounds)
		add(roundsSheet, "10% are over by", "p10_rounds", meanEntry, &o.P10Rounds)
		add(roundsSheet, "Half are over by", "median_rounds", meanEntry, &o.MedianRounds)
		add(roundsSheet, "90% are over by", "p90_rounds", meanEntry, &o.P90Rounds)
		add(roundsSheet, "99% are over by", "p99_rounds", meanEntry, &o.P99Rounds)
		add(leftSheet, names[sim.A]+", mean "+r.Unit, "a_mean_left", meanEntry, o.AMeanLeft)
		add(leftSheet, names[sim.B]+", mean "+r.Unit, "b_mean_left", meanEntry, o.BMeanLeft)
	}
	if first := w.firstRound; first != nil {
		for side, o := range []engine.Offense[engine.Estimate]{first.A, first.B} {
			damage := ", mean damage"
			if r.putOut()[side] > 0 {
				damage += " (not counting foes put out)"
			}
			field := "first_round." + []string{"a", "b"}[side] + "."
			add(firstRoundSheet, names[side]+", attacks", field+"attacks", meanEntry, &o.Attacks)
			add(firstRoundSheet, names[side]+", chance to hit", field+"hit_chance", chanceEntry, o.HitChance)
			add(firstRoundSheet, names[side]+damage, field+"damage", meanEntry, &o.Damage)
			add(firstRoundSheet, names[side]+", rolls", field+"rolls", meanEntry, &o.Rolls)
		}
	}
	if w.odds != nil {
		all = append(all, r.listFigures(w.odds, curves)...)
		all = append(all, r.memberFigures(r.fates(w.odds))...)
	}
	return append(all, r.memberFigures(w.totals)...)
}

// DrawLabel names the outcome in which neither side has anyone standing.
func (r *DuelResult) DrawLabel() string {
	if odds := preferredOdds(r.Exact, r.Simulated); odds != nil && drawsByRout(odds) {
		return "Both down or fled"
	}
	return "Both down"
}

// memberFigures lists figures for the records alone: their tables have a row for each member.
func (r *DuelResult) memberFigures(columns []column) (all []duelFigure) {
	for _, c := range columns {
		for who, value := range c.values {
			all = append(all, duelFigure{field: c.field, at: r.Members[who].Name, value: value})
		}
	}
	return all
}

func (r *DuelResult) listFigures(o *estimatedOdds, curves bool) []duelFigure {
	var all []duelFigure
	add := func(sheet, side, field string, chances []engine.Estimate) {
		for i, chance := range chances {
			at := strconv.Itoa(i)
			all = append(all, duelFigure{sheet, side + ", " + at + " standing", field, at, chanceEntry, chance})
		}
	}
	for i, chance := range o.Survival[:min(len(o.Survival), len(r.Members))] {
		all = append(all, duelFigure{survivalSheet, r.memberLabel(i), "survival", r.Members[i].Name, chanceEntry, chance})
	}
	add(survivorsSheet, groupName(sim.A), "a_survivors", o.ASurvivors)
	add(survivorsSheet, groupName(sim.B), "b_survivors", o.BSurvivors)
	if !curves {
		return all
	}
	add("", "", "a_standing", o.AStanding)
	add("", "", "b_standing", o.BStanding)
	add("", "", "last_round", o.LastRound)
	add("", "", "a_left", o.ALeft)
	add("", "", "b_left", o.BLeft)
	return all
}

// A duelRow is one figure, as each of the two ways found it, if it did.
type duelRow struct {
	duelFigure
	values [2]*engine.Estimate
}

func (r *DuelResult) rows(curves bool) []duelRow {
	var rows []duelRow
	index := map[[2]string]int{}
	for way, w := range r.ways() {
		for _, f := range r.figures(w, curves) {
			key := [2]string{f.field, f.at}
			if _, seen := index[key]; !seen {
				index[key] = len(rows)
				rows = append(rows, duelRow{duelFigure: f})
			}
			rows[index[key]].values[way] = &f.value
		}
	}
	return rows
}

// briefRows is what a terminal has room for: the members of a small party.
const briefRows = 16

// Sheets implements [Answer]. Most have a column for each way that ran.
func (r *DuelResult) Sheets() []Sheet {
	bySheet := map[string][]duelRow{}
	for _, row := range r.rows(false) {
		// Nearly every fight ends, and most sides never flee: a row to say so is noise.
		if row.field != "unresolved" && !strings.HasPrefix(row.field, "routs.") || row.value.Value > 0 {
			bySheet[row.sheet] = append(bySheet[row.sheet], row)
		}
	}
	titled := func(titles ...string) (sheets []Sheet) {
		for _, title := range titles {
			if rows := bySheet[title]; len(rows) > 0 {
				sheets = append(sheets, Sheet{Title: title, Table: duelTable(rows), Detail: title == survivorsSheet && len(rows) > briefRows})
			}
		}
		return sheets
	}
	members := r.fateSheets()
	if members == nil {
		members = titled(survivalSheet)
	}
	return slices.Concat(titled(outcomeSheet), members, titled(roundsSheet, leftSheet), r.totalSheets(), titled(firstRoundSheet, survivorsSheet))
}

func duelTable(rows []duelRow) plots.Table {
	table := plots.Table{Headers: []string{""}}
	for _, row := range rows {
		table.Rows = append(table.Rows, []plots.Entry{textEntry(row.label)})
	}
	for way, name := range []string{"Exact", "Simulated"} {
		if !slices.ContainsFunc(rows, func(row duelRow) bool { return row.values[way] != nil }) {
			continue
		}
		table.Headers = append(table.Headers, name)
		for i, row := range rows {
			var entry plots.Entry
			if value := row.values[way]; value != nil {
				entry = row.entry(*value)
				// A fixed number, such as of attacks, needs no interval.
				if exact := row.values[0]; exact != nil && row.sheet == firstRoundSheet && byValue(*exact, *value) == 0 {
					entry = row.entry(*exact)
				}
			}
			table.Rows[i] = append(table.Rows[i], entry)
		}
	}
	return table
}

// Records implements [Answer]. It has a row for each figure, and for each entry
// of a figure that is a list.
func (r *DuelResult) Records() plots.Table {
	table := plots.Table{Headers: []string{"figure", "at", "exact", "simulated", "low", "high"}}
	for _, row := range r.rows(true) {
		record := make([]plots.Entry, len(table.Headers))
		record[0], record[1] = textEntry(row.field), textEntry(row.at)
		if exact := row.values[0]; exact != nil {
			record[2] = numberEntry(exact.Value)
		}
		if e := row.values[1]; e != nil {
			record[3], record[4], record[5] = numberEntry(e.Value), numberEntry(e.Low), numberEntry(e.High)
		}
		table.Rows = append(table.Rows, record)
	}
	return table
}
