package scenarios

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
)

// A Measure is a figure that the rules decide. It is worked out exactly, and
// simulated as a check, when its study is run.
type Measure struct {
	// A measure is read from one matchup, or derived from other measures.
	reading *reading
	parts   []Measure
	derive  func(parts []float64) (float64, error)
	scale   scale
}

// A scale says how a measure is written.
type scale int

const (
	plainScale  scale = iota
	chanceScale       // as a percentage
	pointsScale       // a difference of chances
)

// A reading is one metric of one matchup.
type reading struct {
	matchup sim.Matchup
	metric  *metric
	over    int // for DamageOver and HitChanceOver
}

// rounds returns how many rounds are counted, or 0 for whole fights.
func (r *reading) rounds() int {
	if r.metric.firstRound {
		return 1
	}
	return r.over
}

func read(m sim.Matchup, g *metric) Measure {
	return Measure{reading: &reading{matchup: m, metric: g}, scale: g.scale}
}

// Score is side A's wins, plus half of the fights that nobody wins.
func Score(m sim.Matchup) Measure { return read(m, scoreMetric) }

// Wins is the chance that side A alone is left standing.
func Wins(m sim.Matchup) Measure { return read(m, winsMetric) }

// MeanRounds is the mean length of the fight.
func MeanRounds(m sim.Matchup) Measure { return read(m, roundsMetric) }

// Losses is the chance that one or more of side A are down or dead at the end.
func Losses(m sim.Matchup) Measure { return read(m, lossesMetric) }

// DamageOver is the mean damage a round that side A deals in the first rounds, with
// no damage applied and nobody put out. Choices are made as [engine.Job.ForHits] says.
func DamageOver(m sim.Matchup, rounds int) Measure { return readOver(m, damageOverMetric, rounds) }

// HitChanceOver is the share of side A's attacks that hit in such rounds.
func HitChanceOver(m sim.Matchup, rounds int) Measure { return readOver(m, hitOverMetric, rounds) }

func readOver(m sim.Matchup, g *metric, rounds int) Measure {
	if rounds < 1 || rounds > engine.MaxOver {
		return Computed(func() (float64, error) {
			return 0, wording.BadInputf("it counts %d rounds: the limit is 1 to %d", rounds, engine.MaxOver)
		})
	}
	measure := read(m, g)
	measure.reading.over = rounds
	return measure
}

// HitChance is the share of side A's attacks that hit, in a first round in which
// nobody falls. Choices are those of best play in the whole fight.
func HitChance(m sim.Matchup) Measure { return read(m, hitMetric) }

// Damage is the mean damage that side A deals in such a round. It misses a rule
// that pays only later: see [DamageOver].
func Damage(m sim.Matchup) Measure { return read(m, damageMetric) }

// Rolls is the mean number of rolls that side A's actions take in such a round.
func Rolls(m sim.Matchup) Measure { return read(m, rollsMetric) }

// MeanMark is the mean value of a mark at the end of the fight, such as the smites
// spent. Its owner is a member's name, or empty for a mark of nobody's. A mark
// that the fight does not declare, or that each round resets, stops the run.
func MeanMark(m sim.Matchup, owner, name string) Measure {
	mark := engine.MarkName{Owner: owner, Name: name}
	if name == "" {
		return Computed(func() (float64, error) { return 0, errors.New("MeanMark needs the name of a mark") })
	}
	return read(m, &metric{name: "mean " + mark.String(), mark: mark, read: readMark})
}

// Computed is a figure that involves no chance, such as a penalty. The function
// is called when the study is run, and its error stops the run.
func Computed(figure func() (float64, error)) Measure {
	return Measure{derive: func([]float64) (float64, error) { return figure() }}
}

// Derive is a function of other measures, given their values in order.
func Derive(f func(values []float64) float64, parts ...Measure) Measure {
	return Measure{parts: slices.Clone(parts), derive: func(x []float64) (float64, error) { return f(x), nil }}
}

// Minus is m minus other.
func (m Measure) Minus(other Measure) Measure {
	difference := Derive(func(x []float64) float64 { return x[0] - x[1] }, m, other)
	if m.scale != plainScale {
		difference.scale = pointsScale
	}
	return difference
}

// Over is m divided by other.
func (m Measure) Over(other Measure) Measure {
	return Derive(func(x []float64) float64 { return x[0] / x[1] }, m, other)
}

// Nearest is whichever of the measures comes closest to a target: the best of
// several tries at a fair fight or, with a target of 1, the best score.
func Nearest(target float64, first Measure, others ...Measure) Measure {
	nearest := Derive(func(x []float64) float64 {
		best := x[0]
		for _, v := range x {
			if math.Abs(v-target) < math.Abs(best-target) {
				best = v
			}
		}
		return best
	}, append([]Measure{first}, others...)...)
	nearest.scale = first.scale
	return nearest
}

// complete reports whether m, and all that it is derived from, has been set.
func (m Measure) complete() bool {
	if m.reading != nil {
		return m.reading.matchup != nil
	}
	return m.derive != nil && !slices.ContainsFunc(m.parts, func(p Measure) bool { return !p.complete() })
}

// readings lists all that m is derived from.
func (m Measure) readings() []*reading {
	if m.reading != nil {
		return []*reading{m.reading}
	}
	var all []*reading
	for _, part := range m.parts {
		all = append(all, part.readings()...)
	}
	return all
}

// countedRounds lists, in order, each number of first rounds that some cases count.
func countedRounds(cases []Case) (rounds []int) {
	for _, c := range cases {
		for _, r := range c.Measure.readings() {
			if n := r.rounds(); n > 0 && !slices.Contains(rounds, n) {
				rounds = append(rounds, n)
			}
		}
	}
	slices.Sort(rounds)
	return rounds
}

// roundsNote says which rounds a verdict counted.
func roundsNote(rounds []int) string {
	var spans []string
	for _, n := range rounds {
		spans = append(spans, wording.FirstRounds(n))
	}
	return "Counted over " + strings.Join(spans, ", and over ") + ", with no damage applied."
}

// evaluate returns m for some values of its readings.
func (m Measure) evaluate(value func(*reading) float64) (float64, error) {
	if m.reading != nil {
		return value(m.reading), nil
	}
	values := make([]float64, len(m.parts))
	for i, part := range m.parts {
		var err error
		if values[i], err = part.evaluate(value); err != nil {
			return 0, err
		}
	}
	return m.derive(values)
}
