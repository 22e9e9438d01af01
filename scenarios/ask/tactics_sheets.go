package ask

import (
	"iter"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
)

// A play is a way to play, and the score of the player's side.
type play struct {
	name  string
	score engine.Estimate
}

// A comparison is one member's ways to play, best play first.
type comparison struct {
	title string
	plays []play
}

func (r *TacticsResult) comparisons() []comparison {
	var all []comparison
	for i, t := range r.Choices {
		c := comparison{title: r.Members[t.Chooser].Name + "'s " + t.Name}
		c.plays = []play{{"Best play", estimate.Exact(t.Score)}, {"Rule of thumb: " + r.RulesOfThumb[i], estimate.Exact(t.Thumb.Score)}}
		for j := range t.Options {
			c.plays = append(c.plays, play{"Always " + optionName(t, j), estimate.Exact(t.Fixed[j])})
		}
		all = append(all, c)
	}
	for _, s := range r.Settled {
		c := comparison{title: r.Members[s.Member].Name + "'s " + s.Key, plays: []play{{s.Key + "=" + bestWord, s.Score}}}
		for _, other := range s.Others {
			c.plays = append(c.plays, play{s.Key + "=" + other.Value, other.Score})
		}
		all = append(all, c)
	}
	return all
}

// Sheets implements [Answer]: the score of each way to play, and then the maps.
func (r *TacticsResult) Sheets() []Sheet {
	var sheets []Sheet
	for _, c := range r.comparisons() {
		sheet := Sheet{Title: c.title, Table: plots.Table{Headers: []string{"Play", "Score", "Against best"}}}
		for i, p := range c.plays {
			score, gap := chanceEntry(p.score), plots.Entry{}
			if estimate.IsExact(p.score) {
				score.Text = fineScore(p.score.Value)
			}
			if i > 0 {
				gap = gapEntry(p.score, c.plays[0].score)
			}
			sheet.Rows = append(sheet.Rows, []plots.Entry{textEntry(p.name), score, gap})
		}
		sheets = append(sheets, sheet)
	}
	for _, t := range r.Choices {
		if sheet, ok := r.situationSheet(t); ok {
			sheets = append(sheets, sheet)
		}
		sheets = append(sheets, r.mapSheets(t)...)
	}
	return sheets
}

func gapEntry(score, best engine.Estimate) plots.Entry {
	gap := plots.Entry{Number: score.Value - best.Value, IsNumber: true}
	switch {
	case best.Low-score.High >= estimate.Roundoff:
		gap.Text = wording.Points(gap.Number) + " less"
	case score.Low-best.High >= estimate.Roundoff:
		gap.Text = wording.Points(gap.Number) + " more"
	case estimate.IsExact(score) && estimate.IsExact(best):
		gap.Text = "the same"
	default:
		gap.Text = tooCloseLabel
	}
	return gap
}

// Records implements [Answer]. It has a row for each option in each state, or
// for each word of a settled key.
func (r *TacticsResult) Records() plots.Table {
	if len(r.Settled) > 0 {
		return r.settledRecords()
	}
	table := plots.Table{Headers: []string{"chooser", "choice", "when"}}
	for _, m := range r.Members {
		table.Headers = append(table.Headers, "hp "+m.Name)
	}
	table.Headers = append(table.Headers, "visits", "option", "take", "score")
	for _, t := range r.Choices {
		for _, d := range t.Decisions {
			state := []plots.Entry{textEntry(r.Members[t.Chooser].Name), textEntry(t.Name), textEntry(d.When)}
			for _, hp := range d.HP {
				state = append(state, numberEntry(float64(hp)))
			}
			for i, option := range t.Options {
				table.Rows = append(table.Rows, append(slices.Clip(state),
					numberEntry(d.Visits), textEntry(option), numberEntry(d.Take[i]), numberEntry(d.Scores[i])))
			}
		}
	}
	return table
}

func (r *TacticsResult) settledRecords() plots.Table {
	table := plots.Table{Headers: []string{"member", "key", "value", "actions", "score", "low", "high"}}
	for _, s := range r.Settled {
		for _, a := range append([]Alternative{{Value: bestWord, Actions: s.Actions, Score: s.Score}}, s.Others...) {
			row := []plots.Entry{
				textEntry(r.Members[s.Member].Name), textEntry(s.Key), textEntry(a.Value),
				textEntry(strings.Join(a.Actions, "; ")), numberEntry(a.Score.Value),
			}
			table.Rows = append(table.Rows, append(row, intervalEntries(a.Score, !estimate.IsExact(a.Score))...))
		}
	}
	return table
}

// mapSheets tells each map in words, so that it fits a terminal at any size: for
// each run of equal rows, the stretches of the foe's hit points in each category.
func (r *TacticsResult) mapSheets(t engine.Tactic) []Sheet {
	maps, _ := r.maps(t)
	sheets := make([]Sheet, len(maps))
	for i, m := range maps {
		sheet := Sheet{Title: "Best " + t.Name + ", by " + m.X.Label, Detail: i > 0}
		if m.Title != "" {
			sheet.Title += " (" + m.Title + ")"
		}
		shown := slices.DeleteFunc(slices.Clone(m.Categories), func(c plots.Category) bool { return c.Name == cellUnreached })
		sheet.Headers = []string{m.Y.Label}
		for _, c := range shown {
			sheet.Headers = append(sheet.Headers, c.Name)
		}
		for from, to := range runs(len(m.Cells), func(a, b int) bool { return slices.Equal(m.Cells[a], m.Cells[b]) }) {
			if slices.Min(m.Cells[from]) >= len(shown) { // never reached
				continue
			}
			row := []plots.Entry{textEntry(span(m.Y.Names, from, to))}
			for category := range shown {
				row = append(row, textEntry(stretches(m.X.Names, m.Cells[from], category)))
			}
			sheet.Rows = append(sheet.Rows, row)
		}
		sheets[i] = sheet
	}
	return sheets
}

// runs returns the first and last of each run of equal things, out of n.
func runs(n int, equal func(i, j int) bool) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for from, to := 0, 0; from < n; from = to + 1 {
			for to = from; to+1 < n && equal(from, to+1); {
				to++
			}
			if !yield(from, to) {
				return
			}
		}
	}
}

// stretches names the columns of a row that are in a category.
func stretches(names []string, cells []int, category int) string {
	var spans []string
	for from, to := range runs(len(cells), func(a, b int) bool { return cells[a] == cells[b] }) {
		if cells[from] == category {
			spans = append(spans, span(names, from, to))
		}
	}
	return strings.Join(spans, ", ")
}

// span names the bands from one to another, such as "3–7".
func span(names []string, from, to int) string {
	if from == to {
		return names[from]
	}
	low, _, _ := strings.Cut(names[from], "–")
	ends := strings.Split(names[to], "–")
	return low + "–" + ends[len(ends)-1]
}
