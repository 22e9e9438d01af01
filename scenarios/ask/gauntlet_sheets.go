package ask

import (
	"strconv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
)

// Sheets implements [Answer].
func (r *GauntletResult) Sheets() []Sheet {
	fights := Sheet{Title: "After each fight"}
	fights.Headers = []string{"Fight", "Won so far", "Stopped here", "Someone is down", "Mean " + r.Unit + " left, if won"}
	members := Sheet{Title: "Still standing after each fight", Detail: len(r.Fights) > 6}
	members.Headers = []string{"Member"}
	for _, name := range r.Party {
		members.Rows = append(members.Rows, []plots.Entry{textEntry(name)})
	}
	for i, fight := range r.Fights {
		o := fight.odds()
		row := []plots.Entry{textEntry(r.label(i)), chanceEntry(o.AWins), chanceEntry(r.stopped(i)), chanceEntry(o.ALosses), {}}
		if o.AMeanLeft != nil {
			row[4] = meanEntry(*o.AMeanLeft)
		}
		fights.Rows, members.Headers = append(fights.Rows, row), append(members.Headers, "Fight "+strconv.Itoa(i+1))
		for who, stands := range o.Survival {
			members.Rows[who] = append(members.Rows[who], chanceEntry(stands))
		}
	}
	if len(r.Party) == 1 {
		return []Sheet{fights}
	}
	return []Sheet{fights, members}
}

// Records implements [Answer], with a row for each fight. A figure is exact unless it has an interval.
func (r *GauntletResult) Records() plots.Table {
	table := plots.Table{Headers: []string{"fight", "foes"}}
	for _, name := range []string{"a_wins", "unresolved", "a_losses", "a_mean_left"} {
		table.Headers = append(table.Headers, name, name+"_low", name+"_high")
	}
	for i, fight := range r.Fights {
		o := fight.odds()
		row := []plots.Entry{numberEntry(float64(i + 1)), textEntry(fight.Foes)}
		for _, e := range []*engine.Estimate{&o.AWins, &o.Unresolved, &o.ALosses, o.AMeanLeft} {
			if e == nil {
				row = append(row, make([]plots.Entry, 3)...)
			} else {
				row = append(append(row, numberEntry(e.Value)), intervalEntries(*e, fight.Exact == nil)...)
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
