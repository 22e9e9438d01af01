package scenarios

import (
	"math"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

// A metric is a figure that can be read from a result, such as the score.
type metric struct {
	name       string
	scale      scale
	firstRound bool
	mark       engine.MarkName // that it reads, if any
	read       func(engine.Result) observation
}

// An observation is the value of one metric in one result. The exact or the
// simulated value may be missing.
type observation struct {
	exact     *float64
	simulated *engine.Estimate

	trials float64 // how many were simulated
	// upperBound is an approximate upper bound on one trial of a mean. It is 0 for
	// a chance.
	upperBound float64
	cut        float64 // the probability that the solver truncated
}

var (
	scoreMetric = outcomeMetric("score",
		func(o *engine.Solved) *float64 { return &o.AScore },
		func(o *engine.Simulated) *engine.Estimate { return &o.AScore })
	winsMetric = outcomeMetric("chance that A wins",
		func(o *engine.Solved) *float64 { return &o.AWins },
		func(o *engine.Simulated) *engine.Estimate { return &o.AWins })
	lossMetric = outcomeMetric("chance that B wins",
		func(o *engine.Solved) *float64 { return &o.BWins },
		func(o *engine.Simulated) *engine.Estimate { return &o.BWins })
	lossesMetric = outcomeMetric("chance of losses",
		func(o *engine.Solved) *float64 { return o.ALosses },
		func(o *engine.Simulated) *engine.Estimate { return o.ALosses })

	damageOverMetric = &metric{name: "damage per round", read: readDamage}
	hitOverMetric    = &metric{name: "chance to hit", scale: chanceScale, read: readHitChance}

	roundsMetric = &metric{name: "mean length", read: readRounds}
	hitMetric    = &metric{name: "chance to hit", scale: chanceScale, firstRound: true, read: readHitChance}
	damageMetric = &metric{name: "damage per round", firstRound: true, read: readDamage}
	rollsMetric  = &metric{name: "rolls per round", firstRound: true, read: readRolls}
)

// boundFactor is the assumed ratio of the largest possible trial to a typical large one.
const boundFactor = 4

func outcomeMetric(name string, exact func(*engine.Solved) *float64, simulated func(*engine.Simulated) *engine.Estimate) *metric {
	return &metric{name: name, scale: chanceScale, read: func(r engine.Result) observation {
		var o observation
		if r.Exact != nil {
			o.exact, o.cut = exact(r.Exact), r.Exact.Cut
		}
		if r.Simulated != nil {
			o.simulated, o.trials = simulated(r.Simulated), float64(r.Simulated.Fights)
		}
		return o
	}}
}

func readRounds(r engine.Result) observation {
	var o observation
	if r.Simulated != nil {
		o.simulated, o.trials = &r.Simulated.MeanRounds, float64(r.Simulated.Fights)
		o.upperBound = boundFactor * r.Simulated.P99Rounds.Value
	}
	if r.Exact != nil {
		o.exact, o.cut = &r.Exact.MeanRounds, r.Exact.Cut
		o.upperBound = boundFactor * math.Max(r.Exact.P99Rounds, r.Exact.MeanRounds)
	}
	return o
}

func readMark(r engine.Result) observation {
	o := observation{upperBound: boundFactor}
	if s := r.Totals.Simulated; s != nil {
		o.simulated, o.trials = s.Mark, float64(r.Totals.Fights)
		o.upperBound = boundFactor * max(1, math.Abs(s.Mark.Value))
	}
	if x := r.Totals.Exact; x != nil {
		o.exact, o.cut = x.Mark, r.Exact.Cut
		o.upperBound = boundFactor * max(1, math.Abs(*x.Mark))
	}
	return o
}

// offenseOf returns side A's offence in the first round or rounds. Either may be nil.
func offenseOf(r engine.Result) (exact *engine.Offense[float64], simulated *engine.Offense[engine.Estimate], fights float64) {
	if over := r.FirstRounds; over != nil {
		if over.Exact != nil {
			exact = &over.Exact.Offense
		}
		if over.Simulated != nil {
			simulated = &over.Simulated.Offense
		}
		return exact, simulated, float64(over.Fights)
	}
	if x := r.FirstRound.Exact; x != nil {
		exact = &x.A
	}
	if s := r.FirstRound.Simulated; s != nil {
		simulated = &s.A
	}
	return exact, simulated, float64(r.FirstRound.Fights)
}

func readHitChance(r engine.Result) observation {
	var o observation
	x, s, fights := offenseOf(r)
	if x != nil {
		o.exact = x.HitChance
	}
	if s != nil {
		// The attacks of one fight need not be independent, so they count as one.
		o.simulated, o.trials = s.HitChance, fights*min(1, s.Attacks.Value)
	}
	return o
}

func readDamage(r engine.Result) observation {
	o := observation{upperBound: boundFactor}
	x, s, fights := offenseOf(r)
	if s != nil {
		o.simulated, o.trials = &s.Damage, fights
		o.upperBound *= max(1, s.Damage.Value)
	}
	if x != nil {
		o.exact = &x.Damage
		if x.HitChance != nil && *x.HitChance > 0 {
			o.upperBound = boundFactor * max(1, x.Damage / *x.HitChance) // a round in which all hit
		}
	}
	return o
}

func readRolls(r engine.Result) observation {
	var o observation
	if s := r.FirstRound.Simulated; s != nil {
		o.simulated, o.trials = &s.A.Rolls, float64(r.FirstRound.Fights)
		o.upperBound = boundFactor * max(1, s.A.Rolls.Value)
	}
	if x := r.FirstRound.Exact; x != nil {
		o.exact, o.upperBound = &x.A.Rolls, boundFactor*max(1, x.A.Rolls)
	}
	return o
}

// best returns the exact value if there is one, and otherwise the simulated one.
func (o observation) best() engine.Estimate {
	if o.exact != nil {
		return estimate.Exact(*o.exact)
	}
	return *o.simulated
}
