package d20_test

import (
	"testing"

	"github.com/riposte-sim/riposte/engine"
)

// These odds come from a separate solver of the same rules.
var references = []struct {
	name, a, b               string
	aWins, bWins, meanRounds float64
	aStanding, bStanding     [3]float64 // after rounds 1 to 3
}{
	{
		name:  "pair-v-greatsword",
		a:     "hp=30 ac=18 bab=6 str=3 weapon=longsword offhand=short-sword",
		b:     "hp=30 ac=18 bab=6 str=3 weapon=greatsword",
		aWins: 0.308726169917, bWins: 0.691273830083, meanRounds: 2.96911420799,
		aStanding: [3]float64{0.965384404863, 0.71630033433, 0.469758879354},
		bStanding: [3]float64{0.99524509173, 0.920034892964, 0.798637729692},
	},
	{
		name:  "two-longswords",
		a:     "hp=30 ac=18 bab=6 str=3 weapon=longsword offhand=longsword style=2",
		b:     "hp=30 ac=18 bab=6 str=3 weapon=greataxe",
		aWins: 0.480326557834, bWins: 0.519673442166, meanRounds: 2.835039987818,
		aStanding: [3]float64{0.956033607927, 0.767815218165, 0.582256250342},
		bStanding: [3]float64{0.988967757019, 0.835536090865, 0.639272769027},
	},
	{
		name:  "offhand-last",
		a:     "hp=30 ac=18 bab=6 str=3 weapon=longsword offhand=short-sword routine=0,0,1",
		b:     "hp=30 ac=18 bab=6 str=3 weapon=greatsword",
		aWins: 0.361668356821, bWins: 0.638331643179, meanRounds: 2.888159629165,
		aStanding: [3]float64{0.96539599576, 0.720680659983, 0.491925344868},
		bStanding: [3]float64{0.99458861071, 0.892690845828, 0.744294236224},
	},
	{
		name:  "split-no-bonus",
		a:     "hp=30 ac=18 bab=6 str=3 weapon=longsword offhand=short-sword bonus=0 routine=0,1",
		b:     "hp=30 ac=18 bab=6 str=3 weapon=longsword",
		aWins: 0.348251298218, bWins: 0.651748701782, meanRounds: 4.023180685132,
		aStanding: [3]float64{0.997385430946, 0.924259877549, 0.731234000194},
		bStanding: [3]float64{0.999864760373, 0.981546336497, 0.895536501207},
	},
	{
		name:  "four-arms",
		a:     "hp=30 ac=16 bab=11 str=4 size=large hands=4 weapon=2d6/19/x2/large offhand=longsword,longsword,2d6/19/x2/large",
		b:     "hp=40 ac=17 bab=8 str=5 weapon=greataxe init=2",
		aWins: 0.326741374761, bWins: 0.673258625239, meanRounds: 1.724653046511,
		aStanding: [3]float64{0.770345318706, 0.360461174465, 0.327374637623},
		bStanding: [3]float64{0.900402279231, 0.692422839649, 0.673636854257},
	},
	{
		name:  "sneak-flat-dr",
		a:     "hp=18 ac=17 flat=13 bab=3 str=-1 hit=4 init=4 size=small weapon=short-sword offhand=dagger extra=2d6",
		b:     "hp=24 ac=16 flat=14 bab=4 str=3 init=1 weapon=greataxe dr=3",
		aWins: 0.368909201165, bWins: 0.631090798835, meanRounds: 3.186118162562,
		aStanding: [3]float64{0.969297698302, 0.726240893413, 0.537313635188},
		bStanding: [3]float64{0.999081200118, 0.927777565845, 0.803399250947},
	},
	{
		name:  "unarmed",
		a:     "hp=12 ac=13 bab=2 str=2 hands=3 weapon=unarmed offhand=unarmed,unarmed",
		b:     "hp=10 ac=12 weapon=dagger",
		aWins: 0.981546694685, bWins: 0.018453305315, meanRounds: 3.098192184514,
		aStanding: [3]float64{1, 0.999115952943, 0.994766603947},
		bStanding: [3]float64{0.976581712963, 0.643325070928, 0.310574199377},
	},
	{
		name:  "alike-weapons-weak",
		a:     "hp=9 ac=12 bab=9 str=-3 hands=3 weapon=longsword offhand=longsword,dagger",
		b:     "hp=7 ac=12 weapon=dagger",
		aWins: 0.741843860453, bWins: 0.258156139547, meanRounds: 4.27855833512,
		aStanding: [3]float64{1, 0.985576580316, 0.938314086346},
		bStanding: [3]float64{0.96699958847, 0.846188281555, 0.681293796942},
	},
	{
		name:  "best-light-routine",
		a:     "hp=20 ac=18 bab=11 str=4 weapon=longsword offhand=short-sword routine=best",
		b:     "hp=28 ac=20 bab=6 str=3 weapon=greatsword",
		aWins: 0.548463582618, bWins: 0.451536417382, meanRounds: 1.78387421023,
		aStanding: [3]float64{0.806549296715, 0.587477825871, 0.551181029334},
		bStanding: [3]float64{0.861823786181, 0.52017264228, 0.456318488815},
	},
}

func TestReferenceOdds(t *testing.T) {
	for _, want := range references {
		t.Run(want.name, func(t *testing.T) {
			got := run(t, parse(t, want.a, want.b), engine.Settings{Method: engine.Exact}).Exact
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
