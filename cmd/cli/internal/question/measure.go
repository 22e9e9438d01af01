package question

import (
	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

const measureHelp = `--measure is side A's score (wins, plus half of draws), its wins, the mean rounds of the fight,
its chance of losses, its damage a round, or the share of its attacks that hit. The last two
count the first --over rounds, with no damage applied and nobody put out.`

// readMeasure reads --measure and --over, and leaves out their defaults.
func readMeasure(j *job.Job) error {
	if err := measureOf(*j).Check(); err != nil {
		return err
	}
	if j.Measure == string(ask.Score) {
		j.Measure = ""
	}
	if j.Over == 1 {
		j.Over = 0
	}
	return nil
}

func measureOf(j job.Job) ask.Measure {
	return ask.Measure{Metric: ask.Metric(j.Measure), Over: j.Over}
}
