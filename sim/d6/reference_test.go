package d6_test

import (
	"testing"

	"github.com/riposte-sim/riposte/engine"
)

// These odds come from a separate solver of the same rules.
var references = []struct {
	name, a, b, rule         string
	maxRounds                int
	aWins, bWins, meanRounds float64
	aStanding, bStanding     [3]float64 // after rounds 1 to 3
}{
	{
		name:  "pistols-paired",
		a:     "skill=7D dodge=6D strength=3D weapon=blaster-pistol offhand=blaster-pistol",
		b:     "skill=7D dodge=6D strength=3D weapon=blaster-pistol",
		aWins: 0.474051836696, bWins: 0.525948163304, meanRounds: 3.241769598248,
		aStanding: [3]float64{0.886941072105, 0.798866451709, 0.711645058603},
		bStanding: [3]float64{0.884891919314, 0.773502824451, 0.676557392733},
	},
	{
		name:  "pair-v-two-actions",
		a:     "skill=7D dodge=6D strength=3D weapon=blaster-pistol offhand=blaster-pistol ambidextrous",
		b:     "skill=7D dodge=6D strength=3D weapon=blaster-pistol actions=2",
		aWins: 0.704566684398, bWins: 0.295433315602, meanRounds: 2.208836689877,
		aStanding: [3]float64{0.884872764236, 0.796448756469, 0.740424730919},
		bStanding: [3]float64{0.778947074828, 0.557993709027, 0.395677785218},
	},
	{
		name:  "second-action-paired",
		a:     "skill=7D dodge=6D strength=3D weapon=blaster-pistol offhand=blaster-pistol actions=2 pair=2",
		b:     "skill=3D dodge=3D armor=1D weapon=blaster-rifle react=none",
		aWins: 0.885801875008, bWins: 0.114198124992, meanRounds: 1.721629975652,
		aStanding: [3]float64{0.922599172607, 0.901490879272, 0.892344356112},
		bStanding: [3]float64{0.580134392564, 0.255207274677, 0.150553495679},
	},
	{
		name:  "two-blades",
		a:     "skill=7D offskill=6D+1 parry=6D+2 strength=3D weapon=vibroblade offhand=vibrodagger ambidextrous",
		b:     "skill=6D parry=6D strength=3D+1 perception=3D weapon=vibroblade",
		aWins: 0.593290029231, bWins: 0.406709970769, meanRounds: 1.807789274682,
		aStanding: [3]float64{0.769469411371, 0.669534846022, 0.625179760489},
		bStanding: [3]float64{0.708407363614, 0.535242455497, 0.454265700848},
	},
	{
		name: "wild-drop", rule: "wild=drop",
		a:     "skill=7D offskill=6D+1 parry=6D+2 strength=3D weapon=vibroblade offhand=vibrodagger ambidextrous",
		b:     "skill=6D parry=6D strength=3D+1 perception=3D weapon=vibroblade",
		aWins: 0.615635875226, bWins: 0.384364124774, meanRounds: 1.837689696882,
		aStanding: [3]float64{0.786148966771, 0.691164888237, 0.648414652082},
		bStanding: [3]float64{0.691888077666, 0.522077095766, 0.440425893893},
	},
	{
		name: "wild-off", rule: "wild=off",
		a:     "skill=4D parry=3D weapon=knife offhand=knife",
		b:     "skill=3D+2 parry=2D+1 strength=2D+2 armor=1 weapon=STR+1D+1",
		aWins: 0.365384470948, bWins: 0.634615529052, meanRounds: 2.959802669917,
		aStanding: [3]float64{0.842059090349, 0.706314920079, 0.568714623525},
		bStanding: [3]float64{0.934688775524, 0.831854640533, 0.749724220176},
	},
	{
		name:  "move-then-pair",
		a:     "skill=7D offskill=6D+1 parry=6D+2 strength=3D weapon=vibroblade offhand=vibrodagger ambidextrous actions=2 moves=1",
		b:     "skill=6D parry=4D strength=4D",
		aWins: 0.620913950254, bWins: 0.379086049746, meanRounds: 2.468797682889,
		aStanding: [3]float64{0.886339874695, 0.815747336044, 0.751934454219},
		bStanding: [3]float64{0.750086317508, 0.574101543066, 0.472797552191},
	},
	{
		name:  "held-not-paired",
		a:     "skill=7D offskill=6D+1 parry=6D+2 strength=3D weapon=vibroblade offhand=vibrodagger ambidextrous",
		b:     "skill=7D offskill=6D+1 parry=6D+2 strength=3D weapon=vibroblade offhand=vibrodagger ambidextrous pair=none",
		aWins: 0.47328903734, bWins: 0.52671096266, meanRounds: 1.616124782634,
		aStanding: [3]float64{0.686237260226, 0.557622598697, 0.502439751308},
		bStanding: [3]float64{0.713925657165, 0.590644351296, 0.54593496044},
	},
	{
		name: "full-dodge", maxRounds: 10,
		a:     "skill=7D dodge=6D strength=3D weapon=blaster-pistol offhand=blaster-pistol",
		b:     "dodge=4D weapon=none react=full",
		aWins: 0.888562475304, bWins: 0, meanRounds: 5.03811639813,
		aStanding: [3]float64{1, 1, 1},
		bStanding: [3]float64{0.880483313988, 0.749413681725, 0.61968955306},
	},
	{
		name: "two-pairs", rule: "wild=drop",
		a:     "skill=8D dodge=7D strength=3D weapon=blaster-pistol offhand=blaster-pistol ambidextrous actions=2",
		b:     "skill=8D dodge=7D strength=3D weapon=blaster-pistol actions=3",
		aWins: 0.723994354038, bWins: 0.276005645962, meanRounds: 1.477186198304,
		aStanding: [3]float64{0.822555743624, 0.749178797448, 0.728722358425},
		bStanding: [3]float64{0.553469192202, 0.335184539896, 0.285738981913},
	},
}

func TestReferenceOdds(t *testing.T) {
	for _, want := range references {
		t.Run(want.name, func(t *testing.T) {
			got := run(t, parse(t, want.a, want.b, want.rule), engine.Settings{Method: engine.Exact, MaxRounds: want.maxRounds}).Exact
			near(t, "A wins", got.AWins, want.aWins)
			near(t, "B wins", got.BWins, want.bWins)
			near(t, "mean rounds", got.MeanRounds, want.meanRounds)
			for i := range want.aStanding {
				near(t, "A standing", got.AStanding[i+1], want.aStanding[i])
				near(t, "B standing", got.BStanding[i+1], want.bStanding[i])
			}
		})
	}
}
