package ask

import (
	"fmt"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/keys"
)

const arenaLevels = 12

const arenaNote = "The method is Arena's, but the fights are by B/X rules, so the figures are not Arena's own. The fighters have mail, " +
	"a shield and a sword that counts as silver, which is +1 from level 4 and +2 from level 10."

// arenaFighters returns a fighter of each level. Arena gives a sword a 15% chance
// of a plus for each level, and these have the mean of that, rounded.
func arenaFighters(system *keys.System) ([]keys.Side, error) {
	if system.Name() != "bx" {
		return nil, wording.BadInputf("the arena scale is for bx: in %s, give a yardstick", system.Name())
	}
	fighters := make([]keys.Side, arenaLevels)
	for i := range fighters {
		level := i + 1
		text := fmt.Sprintf("level=%d ac=5 shield weapon=sword silver hp=%dd8", level, min(level, 9))
		if level > 9 {
			text += fmt.Sprint("+", 2*(level-9))
		}
		if plus := (15*level + 50) / 100; plus > 0 {
			text += fmt.Sprint(" magic str=", plus)
		}
		var err error
		if fighters[i], err = system.ParseSide(text); err != nil {
			return nil, wording.BadInputf("the arena scale's fighters: %w", err)
		}
	}
	return fighters, nil
}

// arenaRating returns the harmonic mean of level times rating, from level 1. A level
// that is over the scale adds next to nothing to the sum of reciprocals, so the mean
// is still known, within its interval. One that is under it leaves only a bound.
func arenaRating(byLevel []rating) rating {
	var (
		mean                rating
		value, least, most  float64 // sums of reciprocals
		over, unhurt, under int
	)
	for i, r := range byLevel {
		level := float64(i + 1)
		mean.stalls = mean.stalls || r.stalls
		if r.off != OnScale {
			mean.offLevels = append(mean.offLevels, i+1)
		}
		switch r.off {
		case Unhurt:
			unhurt++
			continue
		case OverScale:
			over++
		case UnderScale:
			under++
		case OnScale:
			least += 1 / (level * r.High)
		}
		value, most = value+1/(level*r.Value), most+1/(level*r.Low)
	}
	n := float64(len(byLevel))
	switch {
	case unhurt == len(byLevel):
		return rating{Estimate: estimate.Exact(n * byLevel[0].Value), off: Unhurt, offLevels: mean.offLevels}
	case under > 0:
		mean.Estimate, mean.off = estimate.Exact(n/value), UnderScale
	case over+unhurt == len(byLevel):
		mean.Estimate, mean.off = estimate.Exact(n/value), OverScale
	default:
		mean.Estimate = engine.Estimate{Value: n / value, Low: n / most, High: n / least}
	}
	return mean
}
