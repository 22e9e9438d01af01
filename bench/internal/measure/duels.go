// Package measure is what the benchmarks and their commands share: the duels, the
// clocks, and the test of a simulation against the exact odds.
package measure

import (
	"context"
	"fmt"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Duel is a named matchup.
type Duel struct {
	Name string
	keys.Duel
}

// The reference duels.
var (
	Short    = basic("short", 10, "ac=7")
	Long     = basic("long", 60, "thac0=12 ac=3")
	Sundered = duel("sundered", bx.System(),
		"hp=10 ac=7 weapon=1d8 offhand=1d4 stance=parry", "hp=10 ac=7 weapon=1d8 shield", "sacrifice=any", "sunder=on")
	PairVGreatsword = knights("pair-v-greatsword", 30, 6)
	TwoBlades       = duel("two-blades", d6.System(),
		"skill=7D offskill=6D+1 parry=6D+2 strength=3D weapon=vibroblade offhand=vibrodagger ambidextrous",
		"skill=6D parry=6D strength=3D+1 perception=3D weapon=vibroblade")

	References = []Duel{Short, Long, Sundered, PairVGreatsword, TwoBlades}
)

// Longer is Long at 200 hit points.
var Longer = basic("200-hp", 200, "thac0=12 ac=3")

// Crowd is too large to solve.
var Crowd = basic("crowd", 60, "count=6 target=random")

// Others vary the reference duels, to show where the speed holds and where it falls.
var Others = []Duel{
	Longer,
	duel("2d6+1-v-d12", bx.System(), "hp=10 ac=7 weapon=2d6+1", "hp=10 ac=7 weapon=1d12"),
	duel("rolled-hp", bx.System(), "hp=3d8 ac=7 weapon=1d8", "hp=3d8 ac=7 weapon=1d10 surprised"),
	knights("d20-150-hp", 150, 11),
	duel("parry-at", bx.System(), "hp=20 ac=7 weapon=1d8 offhand=1d4 parry-at=8", "hp=20 ac=7 weapon=1d10"),
	duel("one-v-three", bx.System(), "hp=20 level=4 ac=3 weapon=1d8", "hp=4 ac=7 weapon=1d6 count=3"),
}

// basic is a sword and dagger against a two-handed sword, in B/X.
func basic(name string, hp int, both string) Duel {
	both = fmt.Sprintf("hp=%d %s", hp, both)
	return duel(name, bx.System(), both+" weapon=1d8 offhand=1d4", both+" weapon=1d10")
}

// knights is two swords against a greatsword, in d20.
func knights(name string, hp, bab int) Duel {
	both := fmt.Sprintf("hp=%d ac=18 bab=%d str=3", hp, bab)
	return duel(name, d20.System(), both+" weapon=longsword offhand=short-sword", both+" weapon=greatsword")
}

func duel(name string, system *keys.System, a, b string, rules ...string) Duel {
	d, err := system.Parse(a, b, rules...)
	if err != nil {
		panic(err) // the text is this file's own
	}
	return Duel{name, d}
}

// Run runs whole fights only, where engine.Run would add the first round.
func (d Duel) Run(ctx context.Context, o engine.Options) (engine.Result, error) {
	results, err := engine.RunAll(ctx, []engine.Job{{Matchup: d.Duel, Settings: o.Settings}}, o)
	if err != nil {
		return engine.Result{}, err
	}
	return results[0], results[0].Err
}

// Solve returns the exact odds.
func (d Duel) Solve(ctx context.Context) (*engine.Solved, error) {
	result, err := d.Run(ctx, OneWorker(engine.Exact, 0))
	return result.Exact, err
}

// OneWorker returns the options under which speed is measured.
func OneWorker(m engine.Method, fights int64) engine.Options {
	return engine.Options{Settings: engine.Settings{Method: m, Fights: fights, Seed: 1}, Workers: 1}
}
