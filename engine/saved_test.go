package engine_test

import (
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// The first release ran savedBatch to write testdata/revision0.json, so nothing in
// this file may change.

// lightning is a brawl in which A is struck down on so many faces of a d1000 and
// a d100 together. No probe is long enough to tell 1 face from 2.
func lightning(faces int) *sim.Fight {
	f := pair(dice.Number(3), dice.Number(3))
	storm, bolt := dice.D(1, 1000), dice.D(1, 100)
	f.EachRound(jab(f, 0, 4, die), jab(f, 1, 4, die), f.Step("lightning", func(t sim.Table) {
		if t.Roll("storm", storm).AtLeast(1000) && t.Roll("bolt", bolt).AtLeast(101-faces) {
			t.Hurt(0, 3)
		}
	}))
	return f
}

const (
	savedAuto = iota
	savedTables
	savedDice
	savedDiceSolution
	savedFirstRound
	savedEither
	savedLightning
	savedMoreLightning
	savedDiceAlone
)

func savedBatch() []engine.Job {
	job := func(m sim.Matchup, method engine.Method, fights int64) engine.Job {
		return engine.Job{Matchup: m, Settings: engine.Settings{Method: method, Fights: fights, MaxRounds: 8}, Brief: true}
	}
	firstRound := job(brawl(5), engine.Auto, 20_000)
	firstRound.FirstRound = true
	return []engine.Job{
		savedAuto:          job(brawl(2), engine.Auto, 5000),
		savedTables:        job(brawl(3), engine.Sim, 1_100_000),
		savedDice:          job(brawl(4), engine.Dice, 20_000),
		savedDiceSolution:  job(brawl(4), engine.Exact, 20_000),
		savedFirstRound:    firstRound,
		savedEither:        job(brawl(6), engine.Either, 0),
		savedLightning:     job(lightning(1), engine.Auto, 3000),
		savedMoreLightning: job(lightning(2), engine.Auto, 3000),
		savedDiceAlone:     job(brawl(7), engine.Dice, 700),
	}
}
