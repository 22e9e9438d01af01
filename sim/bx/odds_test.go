package bx_test

import (
	"testing"

	"github.com/riposte-sim/riposte/engine"
)

// These odds were worked out from the rules by a separate solver.
var knownOdds = []struct {
	name                               string
	a, b, rules                        string
	maxRounds                          int
	aWins, bWins, bothDown, meanRounds float64
	aStandsAfter3, bStandsAfter3       float64
}{
	{
		"short",
		"hp=10 ac=7 weapon=1d8 offhand=1d4", "hp=10 ac=7 weapon=1d10", "", 1000,
		0.450958050585, 0.53048148471, 0.018560464706, 3.780385203422, 0.695908041016, 0.781536435547,
	},
	{
		"long",
		"hp=60 thac0=12 ac=3 weapon=1d8 offhand=1d4", "hp=60 thac0=12 ac=3 weapon=1d10", "", 1000,
		0.354548052372, 0.635572061979, 0.009879885649, 17.502140754705, 1.0, 1.0,
	},
	{
		"parry",
		"hp=10 ac=7 weapon=1d8 offhand=1d4 stance=parry", "hp=10 ac=7 weapon=1d10", "", 1000,
		0.458823820028, 0.525023780205, 0.016152399767, 4.169718804477, 0.737522890078, 0.812947693516,
	},
	{
		"slow-sword",
		"hp=10 ac=7 weapon=1d8 offhand=1d4", "hp=10 ac=7 weapon=two-handed-sword", "", 1000,
		0.515919677054, 0.484080322946, 0.0, 3.780385203422, 0.719232273437, 0.764876269531,
	},
	{
		"slow-off",
		"hp=10 ac=7 weapon=1d8 offhand=1d4", "hp=10 ac=7 weapon=two-handed-sword", "slow=off", 1000,
		0.450958050585, 0.53048148471, 0.018560464706, 3.780385203422, 0.695908041016, 0.781536435547,
	},
	{
		"shield-reroll",
		"hp=10 ac=7 weapon=1d8 offhand=1d4", "hp=10 ac=7 weapon=1d8 shield", "ties=reroll", 1000,
		0.5, 0.5, 0.0, 4.379401328356, 0.80236626791, 0.80236626791,
	},
	{
		"one-sided",
		"hp=1 weapon=1d8", "hp=10 ac=7 weapon=none", "", 1000,
		1.0, 0.0, 0.0, 6.136683507098, 1.0, 0.777645507813,
	},
	{
		"offhand-damage",
		"hp=10 ac=7 weapon=1d8 offhand=1d4", "hp=10 ac=7 weapon=1d10", "offhand-damage=on", 1000,
		0.432093744711, 0.549858071097, 0.018048184192, 3.849873363177, 0.692513689609, 0.801077432891,
	},
	{
		"offhand-needs-20",
		"hp=10 ac=7 weapon=1d8 offhand=1d4", "hp=6 ac=-2 weapon=1d4", "offhand-damage=on", 1000,
		0.175905206087, 0.820916948107, 0.003177845806, 8.798978764567, 0.986412693131, 0.943213799393,
	},
	{
		"offhand-strict",
		"hp=10 ac=7 weapon=1d8 offhand=1d4", "hp=6 ac=-2 weapon=1d4", "offhand-damage=strict", 1000,
		0.036942027894, 0.961942917373, 0.001115054733, 9.615871766291, 0.985785982227, 0.997233571339,
	},
	{
		"crit-sum",
		"hp=10 ac=7 weapon=1d8 offhand=1d4 str=1", "hp=10 ac=7 weapon=1d10", "crit=sum", 1000,
		0.585491861228, 0.393112855105, 0.021395283668, 3.257623723263, 0.727666289451, 0.619229032122,
	},
	{
		"crit-best",
		"hp=10 ac=7 weapon=1d8 offhand=1d4", "hp=10 ac=7 weapon=1d10", "crit=best offhand-damage=on", 1000,
		0.435684849406, 0.54615677006, 0.018158380535, 3.837057919011, 0.693027361916, 0.79794966957,
	},
	{
		"sacrifice-exact",
		"hp=10 ac=7 weapon=1d8 offhand=1d4 stance=parry", "hp=10 ac=7 weapon=1d10", "sacrifice=exact", 1000,
		0.503852549132, 0.480705491903, 0.015441958966, 4.361396335897, 0.779538558341, 0.807158088888,
	},
	{
		"sundered",
		"hp=10 ac=7 weapon=1d8 offhand=1d4 stance=parry", "hp=10 ac=7 weapon=1d8 shield", "sacrifice=any sunder=on", 1000,
		0.493060930981, 0.493060930981, 0.013878138037, 6.567143222517, 0.965085756836, 0.965085756836,
	},
	{
		"break-at",
		"hp=10 ac=7 weapon=1d8 offhand=1d4 parry-at=6", "hp=10 ac=7 weapon=1d8 shield break-at=5", "sacrifice=any sunder=on", 1000,
		0.505016772782, 0.482078616818, 0.0129046104, 6.248354723172, 0.949269996743, 0.929063430505,
	},
	{
		"missile-v-parry",
		"hp=10 ac=7 weapon=1d8 offhand=1d4 stance=parry", "hp=10 ac=7 weapon=bow str=2", "sacrifice=any", 1000,
		0.601291714461, 0.38366533301, 0.015042952529, 4.832125457856, 0.899991302814, 0.787802644367,
	},
	{
		"surprised",
		"hp=10 ac=7 weapon=1d8 offhand=1d4 stance=parry surprised", "hp=10 ac=7 weapon=1d10", "", 1000,
		0.355706332012, 0.629830185481, 0.014463482507, 4.515466977664, 0.70201580625, 0.93108115,
	},
	{
		"surprise-roll",
		"hp=10 ac=7 weapon=1d8 offhand=1d4 stance=parry", "hp=10 ac=7 weapon=1d8 shield", "surprise=roll", 1000,
		0.490410111717, 0.495200359042, 0.01438952924, 5.050845697931, 0.852500115741, 0.855677893519,
	},
	{
		"twice",
		"hp=10 ac=7 weapon=1d8 offhand=1d4 twice=-2/-4", "hp=10 ac=7 weapon=1d10", "", 1000,
		0.442223484763, 0.539905777097, 0.01787073814, 3.797271257676, 0.697905859364, 0.785511815786,
	},
	{
		"rolled-hp-claws",
		"hp=2d8 level=4 aac=14 weapon=sword str=-1", "hp=2d8-1 thac0=18 ac=6 weapon=1d2/1d2/1d4", "", 1000,
		0.404684341471, 0.578734575433, 0.016581083096, 3.613102960309, 0.719551324823, 0.743895122997,
	},
	{
		"stalemate",
		"hp=5 weapon=none", "hp=5 weapon=none", "", 20,
		0.0, 0.0, 0.0, 20.0, 1.0, 1.0,
	},
	{
		"round-limit",
		"hp=10 ac=7 weapon=1d8 offhand=1d4", "hp=10 ac=7 weapon=1d10", "", 3,
		0.211799498047, 0.297427892578, 0.006664066406, 2.6861140625, 0.695908041016, 0.781536435547,
	},
	{
		"twice-v-sunder",
		"hp=10 ac=7 weapon=1d8 offhand=1d4 twice=0/-2", "hp=10 ac=7 weapon=1d8 shield surprised slow", "sunder=on slow=off", 1000,
		0.603789099164, 0.377579705218, 0.018631195618, 4.882120771443, 0.918664160619, 0.852208975957,
	},
	{
		"one-v-three",
		"hp=18 ac=4 thac0=17 weapon=1d8", "count=3 hp=4 ac=6 weapon=1d6", "", 1000,
		0.600770279663, 0.39278855029, 0.006441170047, 6.595660209888, 0.947430278392, 0.969647351972,
	},
	{
		"two-v-two",
		"hp=5 ac=5 weapon=sword offhand=dagger stance=parry target=weakest | hp=4 ac=7 weapon=polearm", "hp=5 ac=6 weapon=spear target=random | hp=3 ac=7 weapon=bow target=random", "sacrifice=exact", 1000,
		0.6535938355, 0.341671700419, 0.004734464081, 3.598945350856, 0.821398458141, 0.599880335051,
	},
}

func TestKnownOdds(t *testing.T) {
	for _, c := range knownOdds {
		t.Run(c.name, func(t *testing.T) {
			got := solve(t, parse(t, c.a, c.b, c.rules), c.maxRounds)
			near(t, "A wins", got.AWins, c.aWins)
			near(t, "B wins", got.BWins, c.bWins)
			near(t, "both down", got.BothDown, c.bothDown)
			near(t, "mean rounds", got.MeanRounds, c.meanRounds)
			near(t, "A stands after round 3", got.AStanding[3], c.aStandsAfter3)
			near(t, "B stands after round 3", got.BStanding[3], c.bStandsAfter3)
		})
	}
}

func TestKnownOddsByRollingEveryDie(t *testing.T) {
	for _, c := range knownOdds {
		settings := engine.Settings{Method: engine.Dice, Fights: 10_000, Seed: 1, MaxRounds: c.maxRounds}
		result, err := engine.Run(t.Context(), parse(t, c.a, c.b, c.rules), engine.Options{Settings: settings})
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		// The whole width of a 95% interval is about four standard errors.
		got := result.Simulated.AWins
		if width := got.High - got.Low; c.aWins < got.Value-width || c.aWins > got.Value+width {
			t.Errorf("%s: A wins %+v, want %v", c.name, got, c.aWins)
		}
	}
}

func TestKnownScoresOfBestPlay(t *testing.T) {
	for _, c := range []struct {
		name        string
		a, b, rules string
		score       float64
	}{
		{
			"best-stance",
			"hp=10 ac=7 weapon=1d8 offhand=1d4 stance=best", "hp=10 ac=7 weapon=1d10", "",
			0.46818032988,
		},
		{
			"best-with-options",
			"hp=10 ac=7 weapon=1d8 offhand=1d4 stance=best", "hp=10 ac=7 weapon=1d8 shield", "crit=sum sacrifice=exact",
			0.544500645205,
		},
		{
			"both-best",
			"hp=10 ac=7 weapon=1d8 offhand=1d4 stance=best", "hp=12 ac=5 weapon=1d6 offhand=1d6 stance=best", "",
			0.400701133739,
		},
	} {
		near(t, c.name, solve(t, parse(t, c.a, c.b, c.rules), 0).AScore, c.score)
	}
}
