package scenarios

import (
	"math"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

// A gauge is one figure of a result.
type gauge struct {
	name       string
	scale      scale
	firstRound bool
	read       func(engine.Result) observation
}

// An observation is what one gauge shows of one result. Either way of finding
// it may be missing.
type observation struct {
	exact     *float64
	simulated *engine.Estimate

	trials float64 // how many were simulated
	// reach is about the most that one trial of a mean can come to, and 0 for
	// a chance.
	reach float64
	cut   float64 // the chance that the exact way left out
}

var (
	scoreGauge = outcomeGauge("score",
		func(o *engine.Solved) *float64 { return &o.AScore },
		func(o *engine.Simulated) *engine.Estimate { return &o.AScore })
	winsGauge = outcomeGauge("chance that A wins",
		func(o *engine.Solved) *float64 { return &o.AWins },
		func(o *engine.Simulated) *engine.Estimate { return &o.AWins })
	lossGauge = outcomeGauge("chance that B wins",
		func(o *engine.Solved) *float64 { return &o.BWins },
		func(o *engine.Simulated) *engine.Estimate { return &o.BWins })

	roundsGauge = &gauge{name: "mean length", read: readRounds}
	hitGauge    = &gauge{name: "chance to hit", scale: chanceScale, firstRound: true, read: readHitChance}
	damageGauge = &gauge{name: "damage per round", firstRound: true, read: readDamage}
	rollsGauge  = &gauge{name: "rolls per round", firstRound: true, read: readRolls}
)

// headroom is how many times a large trial the largest is taken to be.
const headroom = 4

func outcomeGauge(name string, exact func(*engine.Solved) *float64, simulated func(*engine.Simulated) *engine.Estimate) *gauge {
	return &gauge{name: name, scale: chanceScale, read: func(r engine.Result) observation {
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
		o.reach = headroom * r.Simulated.P99Rounds.Value
	}
	if r.Exact != nil {
		o.exact, o.cut = &r.Exact.MeanRounds, r.Exact.Cut
		o.reach = headroom * math.Max(r.Exact.P99Rounds, r.Exact.MeanRounds)
	}
	return o
}

func readHitChance(r engine.Result) observation {
	var o observation
	if x := r.FirstRound.Exact; x != nil {
		o.exact = x.A.HitChance
	}
	if s := r.FirstRound.Simulated; s != nil {
		// The attacks of one round need not be independent, so they count as one.
		o.simulated, o.trials = s.A.HitChance, float64(r.FirstRound.Fights)*min(1, s.A.Attacks.Value)
	}
	return o
}

func readDamage(r engine.Result) observation {
	o := observation{reach: headroom}
	if s := r.FirstRound.Simulated; s != nil {
		o.simulated, o.trials = &s.A.Damage, float64(r.FirstRound.Fights)
		o.reach *= max(1, s.A.Damage.Value)
	}
	if x := r.FirstRound.Exact; x != nil {
		o.exact = &x.A.Damage
		if x.A.HitChance != nil && *x.A.HitChance > 0 {
			o.reach = headroom * max(1, x.A.Damage / *x.A.HitChance) // a round in which all hit
		}
	}
	return o
}

func readRolls(r engine.Result) observation {
	var o observation
	if s := r.FirstRound.Simulated; s != nil {
		o.simulated, o.trials = &s.A.Rolls, float64(r.FirstRound.Fights)
		o.reach = headroom * max(1, s.A.Rolls.Value)
	}
	if x := r.FirstRound.Exact; x != nil {
		o.exact, o.reach = &x.A.Rolls, headroom*max(1, x.A.Rolls)
	}
	return o
}

// best gives the exact value if there is one, and otherwise the simulated one.
func (o observation) best() engine.Estimate {
	if o.exact != nil {
		return estimate.Exact(*o.exact)
	}
	return *o.simulated
}
