package measure

import (
	"fmt"
	"math"
	"strings"

	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/fifth"
)

const (
	heroes = "hp=14 ac=2 str=1 weapon=1d8 | hp=12 ac=4 weapon=1d8 | hp=9 ac=4 weapon=1d6 | hp=6 ac=7 weapon=1d8"
	orcs   = "hp=1d8 ac=6 weapon=1d6 count=6"
)

func atRandom(side string) string {
	return strings.ReplaceAll(side, "|", "target=random |") + " target=random"
}

// The party fights.
var (
	Brawl    = duel("brawl", bx.System(), atRandom(heroes), atRandom(orcs))
	Skirmish = duel("skirmish", d20.System(),
		atRandom("hp=30 ac=17 bab=6 str=3 init=2 weapon=longsword count=4"), atRandom("hp=4d8+8 ac=15 bab=4 str=3 weapon=1d8 count=6"))
	Focus = duel("focus", bx.System(), heroes, orcs)
	Crypt = duel("crypt", bx.System(), atRandom(heroes)+" heal=1d6+1 heals=2",
		atRandom("hp=2d8 thac0=18 ac=6 weapon=1d3/1d3 on-hit=paralyse morale=9 count=3"), "morale=on")
	Warband = duel("warband", fifth.System(),
		"hp=44 ac=18 level=5 mod=4 weapon=longsword attacks=2 smite=2d8 smites=3 | hp=38 ac=15 level=5 mod=4 weapon=rapier sneak=3d6 mastery=vex | "+
			"hp=50 ac=14 level=5 mod=4 weapon=greataxe attacks=2 reckless=on | hp=38 ac=17 hit=5 heal=1d8+4 heals=3",
		atRandom("hp=5d8+10 ac=14 hit=5 weapon=2d6+3 pack count=6"))
)

// Battle returns a B/X fight of so many a side, who make one attack a round each.
func Battle(perSide int) Duel {
	side := atRandom(fmt.Sprint("hp=2d8 ac=6 weapon=1d8 count=", perSide))
	return duel(fmt.Sprintf("%d-v-%[1]d", perSide), bx.System(), side, side)
}

// CheckAgainst refuses two samples whose win rates or mean lengths are more than
// five standard errors apart. It is for fights that have no exact odds.
func (s Sample) CheckAgainst(other Sample) error {
	figures := map[string]func(Sample) []int64{
		"win rate":    func(s Sample) []int64 { return []int64{s.Fights() - s.Outcomes[0], s.Outcomes[0]} },
		"mean length": func(s Sample) []int64 { return s.LastRound },
	}
	for name, counts := range figures {
		mean, variance := meanOf(counts(s))
		otherMean, otherVariance := meanOf(counts(other))
		if !(math.Abs(mean-otherMean) <= 5*math.Sqrt(variance+otherVariance)) {
			return fmt.Errorf("the %s is %.4f, against %.4f", name, mean, otherMean)
		}
	}
	return nil
}

// meanOf returns the mean index of some counts, and the variance of that mean.
func meanOf(counts []int64) (mean, variance float64) {
	var n, sum, squares float64
	for i, count := range counts {
		x, weight := float64(i), float64(count)
		n, sum, squares = n+weight, sum+weight*x, squares+weight*x*x
	}
	return sum / n, (squares/n - sum*sum/(n*n)) / n
}
