package ask

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// A Metric is a kind of figure of side A.
type Metric string

// The metrics. Damage and Hit count the first rounds, with no damage applied and
// nobody put out. The others are of the whole fight.
const (
	Score  Metric = "score"  // the chance to win, plus half the chance of a draw
	Wins   Metric = "wins"   // the chance to win
	Rounds Metric = "rounds" // the mean length of the fight
	Losses Metric = "losses" // the chance that one or more are down or dead at the end
	Damage Metric = "damage" // mean damage a round
	Hit    Metric = "hit"    // the share of attacks that hit
)

// MetricNames lists the metrics as they are typed.
func MetricNames() []string {
	return []string{string(Score), string(Wins), string(Rounds), string(Losses), string(Damage), string(Hit)}
}

// A Measure is the figure that a question asks for. The zero value is the score.
type Measure struct {
	Metric Metric `json:"metric"`
	// Over is how many rounds Damage and Hit count; 1 if 0. Other metrics take none.
	Over int `json:"over,omitempty"`
}

// Check refuses a measure that makes no sense, with [engine.ErrInput].
func (m Measure) Check() error {
	switch {
	case !slices.Contains(MetricNames(), string(m.metric())):
		return wording.BadInputf("%s is not a measure: use %s", quoted(string(m.Metric)), phrase.Or(MetricNames()))
	case m.Over != 0 && m.rounds() == 0:
		return wording.BadInputf("over counts the rounds of damage or hit, and %s is of the whole fight: leave it out, or measure damage", m.metric())
	case m.Over < 0 || m.Over > engine.MaxOver:
		return wording.BadInputf("over is %d: the limit is 1 to %d rounds", m.Over, engine.MaxOver)
	}
	return nil
}

func (m Measure) metric() Metric { return cmp.Or(m.Metric, Score) }

// rounds returns how many rounds are counted, or 0 for the whole fight.
func (m Measure) rounds() int {
	if m.Metric == Damage || m.Metric == Hit {
		return cmp.Or(m.Over, 1)
	}
	return 0
}

// filled returns m with its defaults written out.
func (m Measure) filled() Measure { return Measure{m.metric(), m.rounds()} }

// job returns the work that measures one matchup of many. [engine.Auto] solves it
// where that fits the budget, and otherwise simulates it.
func (m Measure) job(matchup sim.Matchup, s engine.Settings) engine.Job {
	job := briefJob(s)
	job.Matchup, job.Over, job.ForHits = matchup, m.rounds(), m.Metric == Hit
	return job
}

var (
	errNoAttacks = errors.New("side A makes no attacks, so it has no chance to hit")
	errNoFigure  = errors.New("the result is of another measure's job")
)

// read returns the figure from the result of job: the exact one, with an interval
// of no width, if there is one. The error is the result's own, or says why the
// fight has no such figure.
func (m Measure) read(r engine.Result) (engine.Estimate, error) {
	if r.Err != nil {
		return engine.Estimate{}, r.Err
	}
	if m.rounds() > 0 {
		return m.readRounds(r.FirstRounds)
	}
	odds := preferredOdds(r.Exact, r.Simulated)
	switch {
	case odds == nil || m.Metric == Losses && odds.ALosses == nil:
		return engine.Estimate{}, errNoFigure
	case m.Metric == Wins:
		return odds.AWins, nil
	case m.Metric == Rounds:
		return odds.MeanRounds, nil
	case m.Metric == Losses:
		return *odds.ALosses, nil
	}
	return odds.AScore, nil
}

func (m Measure) readRounds(r *engine.FirstRounds) (engine.Estimate, error) {
	if r == nil || r.Over != m.rounds() {
		return engine.Estimate{}, errNoFigure
	}
	output := preferredOutput(r)
	switch {
	case m.Metric == Damage:
		return output.Damage, nil
	case output.HitChance == nil:
		return engine.Estimate{}, errNoAttacks
	}
	return *output.HitChance, nil
}

// preferredOutput returns the exact output if there is one, and otherwise the simulated.
func preferredOutput(r *engine.FirstRounds) engine.Output[engine.Estimate] {
	x := r.Exact
	if x == nil {
		return *r.Simulated
	}
	return engine.Output[engine.Estimate]{
		Offense: exactOffense(x.Offense),
		ByRound: exactList(x.ByRound), Total: exactList(x.Total),
	}
}

// label names the measure for an axis or a column, such as "Damage a round in
// rounds 1 to 3".
func (m Measure) label() string { return capitalised(m.phrase()) }

func capitalised(words string) string { return strings.ToUpper(words[:1]) + words[1:] }

// phrase is label, within a sentence.
func (m Measure) phrase() string { return m.noun() + m.during() }

// during says which rounds are counted, after a space. It is empty for the whole fight.
func (m Measure) during() string {
	if m.rounds() == 0 {
		return ""
	}
	return " in " + wording.FirstRounds(m.rounds())
}

// noun is what a sentence calls the measure.
func (m Measure) noun() string {
	switch m.Metric {
	case Wins:
		return "chance to win"
	case Rounds:
		return "mean length in rounds"
	case Losses:
		return "chance of losses"
	case Hit:
		return "chance to hit"
	case Damage:
		if m.rounds() == 1 {
			return "damage"
		}
		return "damage a round"
	}
	return "score"
}

// meaning explains the measure to a reader who has not met it.
func (m Measure) meaning() string {
	switch m.Metric {
	case Wins:
		return "A draw is not a win."
	case Rounds:
		return "A fight's length counts whoever wins it."
	case Losses:
		return "A side has losses if one or more of it are down or dead at the end."
	case Damage, Hit:
		return "No damage is applied, and nobody is put out."
	}
	return scoreMeaning
}

// Unit returns how the figures are written on a chart.
func (m Measure) Unit() plots.Unit {
	if m.Metric == Rounds || m.Metric == Damage {
		return plots.Number
	}
	return plots.Percent
}

// axis returns the scale of a line chart, and the band to shade on it.
func (m Measure) axis() (plots.Axis, plots.Band) {
	if m.metric() == Score {
		return plots.Axis{Label: m.label(), Unit: plots.Percent, Min: 0.4, Max: 0.6}, estimate.FairBand
	}
	return plots.Axis{Label: m.label(), Unit: m.Unit()}, plots.Band{}
}

// moreIsBetter reports whether a ranking puts the highest figure first.
func (m Measure) moreIsBetter() bool { return m.Metric != Rounds && m.Metric != Losses }

// format writes a figure, with its interval.
func (m Measure) format(e engine.Estimate) string {
	switch {
	case m.metric() == Score:
		return formatScore(e)
	case m.Unit() == plots.Percent:
		return wording.ChanceEstimate(e)
	case estimate.IsExact(e):
		return formatMean(e.Value)
	}
	return wording.NumberEstimate(e)
}

// formatMean writes an exact mean with at least the two decimals that tables print.
func formatMean(x float64) string {
	if x < wording.LeastChance {
		return wording.Number(x)
	}
	return phrase.Fixed(x, max(2, wording.Decimals(x, 3)))
}

// formatGap writes the size of a difference between two figures.
func (m Measure) formatGap(difference float64) string {
	if m.Unit() == plots.Percent {
		return wording.Points(difference)
	}
	return formatMean(difference)
}

// cell returns a figure on a heat map.
func (m Measure) cell(e engine.Estimate) plots.Cell {
	if m.Unit() == plots.Percent {
		cell := scoreCell(e)
		cell.Marked = cell.Marked && m.metric() == Score
		return cell
	}
	cell := plots.Cell{Value: e.Value, Text: formatMean(e.Value)}
	if margin := (e.High - e.Low) / 2; margin > 0 {
		decimals := wording.MarginDecimals(margin)
		cell.Text, cell.Note = phrase.Fixed(e.Value, decimals), "± "+phrase.Fixed(margin, decimals)
	}
	return cell
}

func (m Measure) entry(e engine.Estimate) plots.Entry {
	return plots.Entry{Text: m.format(e), Number: e.Value, IsNumber: true}
}

// describe adds the measure to an About, unless it is the score.
func (m Measure) describe(about *About, results []engine.Result) {
	if m.metric() != Score {
		about.Setup = append(about.Setup, keys.Pair{Key: "Measure", Value: m.label() + ". " + m.meaning()})
	}
	about.Warnings = append(about.Warnings, m.notes(results)...)
}

// notes says what best play sought in some results of job, if that was not to win.
func (m Measure) notes(results []engine.Result) (notes []string) {
	var chose [2]bool
	for _, r := range results {
		for side := 0; r.FirstRounds != nil && side < len(chose); side++ {
			chose[side] = chose[side] || r.FirstRounds.BestPlay[side]
		}
	}
	goal := m.phrase()
	if chose[sim.A] {
		notes = append(notes, "side A's best choices are those that give it the highest "+goal+", which need not win most fights")
	}
	if chose[sim.B] {
		notes = append(notes, "side B's best choices are those that leave side A the lowest "+goal)
	}
	return notes
}
