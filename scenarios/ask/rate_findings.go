package ask

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// fewEntrants is the most that the setup lists one by one.
const fewEntrants = 12

// leftOutSign follows the name of an entrant with an ability that is not modelled.
const leftOutSign = " *"

// About implements [Answer].
func (r *RateResult) About() About { return r.about }

// String writes the rating, or says how it is off the scale.
func (x rating) String() string {
	switch x.off {
	case OverScale:
		return "over " + wording.Number(x.Value)
	case UnderScale:
		return "under " + strconv.FormatFloat(x.Value, 'g', 3, 64)
	case Unhurt:
		return "cannot be hurt"
	case OnScale:
	}
	return wording.NumberEstimate(x.Estimate)
}

// label returns an entrant's name, with its sign if it has one.
func (r *RateResult) label(i int) string {
	if len(r.LeftOut[i]) > 0 {
		return r.Names[i] + leftOutSign
	}
	return r.Names[i]
}

// those returns the labels of the entrants for which has is true, the strongest first.
func (r *RateResult) those(has func(i int) bool) (labels []string) {
	for _, i := range r.Ranking {
		if has(i) {
			labels = append(labels, r.label(i))
		}
	}
	return labels
}

func (r *RateResult) worth(i int) string {
	if r.arena {
		return fmt.Sprintf("%s is worth %v levels of fighter.", r.label(i), r.ratings[i])
	}
	return fmt.Sprintf("%s is worth %v of %s.", r.label(i), r.ratings[i], r.yardstick)
}

// Findings implements [Answer].
func (r *RateResult) Findings() []string {
	var findings []string
	rated := slices.DeleteFunc(slices.Clone(r.Ranking), func(i int) bool { return r.OffScale[i] != OnScale })
	if n := len(rated); n > 3 {
		findings = append(findings, "The highest rating: "+r.worth(rated[0]), "The lowest: "+r.worth(rated[n-1]))
	} else {
		for _, i := range rated {
			findings = append(findings, r.worth(i))
		}
	}
	tell := func(text string, has func(int) bool) {
		if labels := r.those(has); labels != nil {
			findings = append(findings, text+": "+listed(labels)+".")
		}
	}
	off := func(how OffScale) func(int) bool { return func(i int) bool { return r.OffScale[i] == how } }
	foes := r.yardstick
	if r.arena {
		foes = "the fighters"
	}
	tell("Off the scale, since "+foes+" can do no harm", off(Unhurt))
	tell("Off the scale, since the most of "+foes+" that a side may have are too few", off(OverScale))
	tell("Off the scale, since the most of them that a side may have are no match for one", off(UnderScale))
	tell("Off the scale at some levels, which then add next to nothing to the harmonic mean", func(i int) bool {
		return r.OffScale[i] == OnScale && len(r.ratings[i].offLevels) > 0
	})
	tell("Over 1% of fights reach the round limit and count as draws, which moves the rating", func(i int) bool { return r.Stalls[i] })
	if n := len(r.those(func(i int) bool { return len(r.LeftOut[i]) > 0 })); n > 0 {
		findings = append(findings, phrase.Sprintf("A * marks an entrant with an ability that is left out, which its rating does not allow for: %d of %d.", n, len(r.Names)))
	}
	if r.Low != nil && len(rated) > 1 {
		findings = append(findings, "Entrants whose intervals overlap may be ranked in either order.")
	}
	return findings
}

// remarks returns all that qualifies an entrant's rating.
func (r *RateResult) remarks(i int) (remarks []string) {
	if x := r.ratings[i]; x.off == OnScale && len(x.offLevels) > 0 {
		remarks = append(remarks, "off the scale at level "+phrase.And(levelTexts(x.offLevels)))
	}
	if r.Stalls[i] {
		remarks = append(remarks, "fights reach the round limit")
	}
	return remarks
}

func levelTexts(levels []int) (texts []string) {
	for _, level := range levels {
		texts = append(texts, strconv.Itoa(level))
	}
	return texts
}

// Sheets implements [Answer]: the ranking, and then each entrant as it was read.
func (r *RateResult) Sheets() []Sheet {
	ranking := Sheet{Title: "Ranking", Table: plots.Table{Headers: []string{"Rank", "Entrant", "Rating"}}}
	read := Sheet{Title: "As read", Table: plots.Table{Headers: []string{"Entrant", "Keys", "Left out"}}, Detail: true}
	remarked := r.those(func(i int) bool { return r.remarks(i) != nil }) != nil
	if remarked {
		ranking.Headers = append(ranking.Headers, "Note")
	}
	rank := 0
	for place, i := range r.Ranking {
		x := r.ratings[i]
		if before := r.ratings[r.Ranking[max(0, place-1)]]; place == 0 || before.off != x.off || byValue(before.Estimate, x.Estimate) != 0 {
			rank = place + 1
		}
		if len(r.LeftOut[i]) > 0 {
			ranking.Title = "Ranking (*: has an ability that is left out)"
		}
		row := []plots.Entry{numberEntry(float64(rank)), textEntry(r.label(i)), {Text: x.String(), Number: x.Value, IsNumber: x.off == OnScale}}
		if remarked {
			row = append(row, textEntry(strings.Join(r.remarks(i), "; ")))
		}
		ranking.Rows = append(ranking.Rows, row)
		read.Rows = append(read.Rows, []plots.Entry{textEntry(r.label(i)), textEntry(r.entrants[i]), textEntry(strings.Join(r.LeftOut[i], "; "))})
	}
	return []Sheet{ranking, read}
}

// Records implements [Answer], with a row for each entrant in the order given. One
// that is off the scale has no rating, and its bound as low or high.
func (r *RateResult) Records() plots.Table {
	table := plots.Table{Headers: []string{"name", "rating", "low", "high", "off_scale", "left_out", "note"}}
	for i, x := range r.ratings {
		figures := make([]plots.Entry, 3)
		value, low, high := x.figures()
		for column, figure := range []*float64{value, low, high} {
			if figure != nil && (column == 0 || !x.isExact()) {
				figures[column] = numberEntry(*figure)
			}
		}
		table.Rows = append(table.Rows, slices.Concat([]plots.Entry{textEntry(r.Names[i])}, figures, []plots.Entry{
			textEntry(string(x.off)), textEntry(strings.Join(r.LeftOut[i], "; ")), textEntry(strings.Join(r.remarks(i), "; ")),
		}))
	}
	return table
}

// Charts implements [Answer]: the ranking. An entrant that is off the scale has words in place of a dot.
func (r *RateResult) Charts() []plots.Chart {
	chart := plots.Intervals{
		Title: r.about.Title, Subtitle: r.about.Method + ".",
		X: plots.Axis{Label: "How many of " + r.yardstick + " are a fair match", Max: 1},
	}
	if r.arena {
		chart.X.Label = "Levels of fighter that are a fair match"
	}
	if off := r.those(func(i int) bool { return r.OffScale[i] != OnScale }); off != nil {
		chart.Subtitle += phrase.Sprintf(" Off the scale, with no dot: %d.", len(off))
	}
	marked := slices.ContainsFunc(r.LeftOut, func(list []string) bool { return len(list) > 0 })
	for _, i := range r.Ranking {
		var series string
		switch {
		case len(r.LeftOut[i]) > 0:
			series = "* has an ability that is left out"
		case marked:
			series = "nothing is left out"
		}
		dot := estimate.Dot(r.label(i), series, r.ratings[i].Estimate)
		if remarks := r.remarks(i); remarks != nil {
			dot.Label += " (" + strings.Join(remarks, "; ") + ")"
		}
		if r.OffScale[i] != OnScale {
			dot.Text = r.ratings[i].String()
		}
		chart.Estimates = append(chart.Estimates, dot)
	}
	return []plots.Chart{chart}
}
