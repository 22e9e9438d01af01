package lanes

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

const (
	oneDrawRows    = "race, 1-draw rounds, 1-draw endings"
	oneDrawSearch  = "race, 1-draw rounds, 2-draw endings"
	twoDrawsSearch = "race, 2-draw rounds, 2-draw endings"
)

var short = plainDuel(10, 10, attack(0.5, 1, 8), attack(0.45, 1, 10))

// sturdy has the most hit points allowed, which take 30 bits of a word.
func sturdy(modes int) duel {
	return plainDuel(10_000, 10_000, attack(0.5, 100, 100), attack(0.7, 100, 100)).with(func(d *duel) {
		d.hp[0][10_000], d.hp[0][250], d.hp[1][10_000], d.hp[1][101] = 0.5, 0.5, 0.5, 0.5
		d.opening, d.maxRounds = between(0, modes-1), 12
	})
}

// manyModes has hit points that take 22 bits of a word.
func manyModes(modes int) duel {
	return plainDuel(1024, 1024, attack(0.5, 1, 1), attack(0.5, 1, 1)).with(func(d *duel) {
		d.hp[0][1024], d.hp[0][2], d.hp[1][1024], d.hp[1][3] = 0.5, 0.5, 0.5, 0.5
		d.opening, d.maxRounds = between(modes-2, modes-1), 6
	})
}

var duels = []struct {
	name string
	duel
	form     string
	raceOnly bool // its graph is too large for a quick test
}{
	{name: "short", duel: short, form: oneDrawRows},
	{name: "no ties", duel: short.with(func(d *duel) { d.tie = 0 }), form: oneDrawRows},
	{name: "one round", duel: short.with(func(d *duel) { d.maxRounds = 1 }), form: oneDrawRows},
	{name: "three rounds", duel: short.with(func(d *duel) { d.maxRounds = 3 }), form: oneDrawRows},
	{name: "modes", duel: short.with(func(d *duel) { d.opening = []float64{0.7, 0, 0.3} }), form: oneDrawRows},
	{name: "above the caps", duel: plainDuel(23, 19, attack(0.8, 2, 5), attack(0.9, 3, 6)), form: oneDrawRows},
	{name: "1 hit point", duel: plainDuel(1, 1, attack(0.5, 1, 8), attack(0.2, 1, 4)), form: oneDrawRows},
	{name: "a full field", duel: plainDuel(16, 8, attack(0.5, 7, 9), attack(0.5, 15, 17)), form: oneDrawRows},
	{name: "one past a field", duel: plainDuel(17, 9, attack(0.5, 7, 9), attack(0.5, 15, 17)), form: oneDrawRows},
	{name: "harmless foe", duel: plainDuel(5, 9, attack(0.5, 1, 4), exactly(0)), form: oneDrawRows},
	{name: "no chance", duel: plainDuel(9, 6, exactly(2), exactly(2)), form: oneDrawRows},
	{name: "stalemate", duel: plainDuel(3, 3, exactly(0), exactly(0)).with(func(d *duel) { d.maxRounds = 20 }), form: oneDrawRows},
	{name: "rolled hit points", duel: short.with(func(d *duel) { d.hp = [2][]float64{between(1, 8), between(2, 16)} }), form: oneDrawRows},
	{name: "hit points in two draws", form: oneDrawRows, raceOnly: true, duel: plainDuel(1, 1, exactly(3), attack(0.5, 2, 2)).with(func(d *duel) {
		d.hp, d.maxRounds = [2][]float64{between(1, 130), between(1, 130)}, 3
	})},
	{name: "the most ending rows", duel: plainDuel(32, 32, attack(0.7, 28, 33), attack(0.7, 27, 40)).with(func(d *duel) { d.opening = between(0, 1) }), form: oneDrawRows},
	{name: "too many ending rows", duel: plainDuel(33, 32, attack(0.7, 28, 33), attack(0.7, 27, 40)).with(func(d *duel) { d.opening = between(0, 1) }), form: oneDrawSearch},
	{name: "search above the caps", duel: plainDuel(150, 131, attack(0.7, 58, 63), attack(0.7, 60, 64)), form: oneDrawSearch},
	{name: "search with no ties", duel: plainDuel(90, 70, attack(0.7, 58, 63), attack(0.7, 60, 64)).with(func(d *duel) { d.tie = 0 }), form: oneDrawSearch},
	{name: "two draws", form: twoDrawsSearch, raceOnly: true, duel: plainDuel(33, 35, attack(0.8, 1, 33), attack(0.8, 1, 33)).with(func(d *duel) {
		d.opening, d.maxRounds = append(exactly(7), 0), 2
	})},
	{name: "32 bits of hit points", duel: sturdy(4), form: oneDrawSearch},
	{name: "33 bits of hit points", duel: sturdy(5), form: "wide " + oneDrawSearch},
	{name: "32 bits of modes", raceOnly: true, duel: manyModes(1024), form: oneDrawRows},
	{name: "33 bits of modes", raceOnly: true, duel: manyModes(1025), form: "wide " + oneDrawRows},
}

func run(r *Runner, p *Program, k Kernel, seed uint64, fights int) *tally.Counts[int64] {
	counts := new(tally.Counts[int64])
	r.Run(p, k, rand.NewPCG(seed, 1).Uint64, fights, counts)
	return counts
}

func TestFightsFollowTheOdds(t *testing.T) {
	var r Runner // shared, as a worker's is
	for _, c := range duels {
		t.Run(c.name, func(t *testing.T) {
			odds, race := c.odds(), FromDamageRace(c.race(), c.maxRounds)
			if race.Form() != c.form {
				t.Errorf("the form is %q, want %q", race.Form(), c.form)
			}
			checkProgram(t, &r, race, odds)
			if !c.raceOnly {
				checkProgram(t, &r, FromGraph(c.graph(), c.maxRounds), odds)
			}
		})
	}
}

func TestGroupsAreTalliedWhereTheyStop(t *testing.T) {
	d := short.with(func(d *duel) { d.groups, d.maxRounds = true, 3 })
	checkProgram(t, new(Runner), FromGraph(d.graph(), d.maxRounds), d.odds())
}

func TestRoundsOfSeveralDraws(t *testing.T) {
	d := plainDuel(40, 40, attack(0.8, 1, 30), attack(0.8, 1, 30)).with(func(d *duel) { d.maxRounds = 2 })
	g := d.graph()
	f := fuse(g, nil)
	if !slices.ContainsFunc(f.reachable(), func(n int32) bool { return g.Kinds[n] == chain.Within }) {
		t.Fatal("every round fused into one draw")
	}
	checkProgram(t, new(Runner), FromGraph(g, d.maxRounds), d.odds())
}

func TestSmallRoundsFuseIntoOneDraw(t *testing.T) {
	g := short.graph()
	for _, n := range fuse(g, nil).reachable() {
		if g.Kinds[n] == chain.Within {
			t.Fatalf("node %d is still within a round", n)
		}
	}
}

func TestAFightCanEndBeforeRoundOne(t *testing.T) {
	ends := []tally.End{{Outcome: tally.BWins, Left: 4}, {Outcome: tally.AWins, Left: 2}, {Outcome: tally.Unresolved}}
	for _, early := range []float64{0.25, 1} {
		g := &chain.Graph{
			Kinds: []chain.Kind{chain.Within, chain.Start, chain.Over, chain.Over},
			First: []int32{0, 2, 3, 3, 3}, To: []int32{2, 1, 3}, P: []float64{early, 1 - early, 1},
			Order: []int32{0, 1, 2, 3}, EndOf: []int32{0, 2, 0, 1}, Ends: ends,
		}
		checkProgram(t, new(Runner), FromGraph(g, 5), &tally.Counts[float64]{
			Ended: [4][]float64{{0, 1 - early}, {early}},
			Left:  [2][]float64{{2: 1 - early}, {4: early}},
		})
	}
}

func TestTheLongestFights(t *testing.T) {
	const maxRounds = 100_000
	d := plainDuel(10_000, 10_000, attack(0.1, 1, 1), exactly(0))
	for _, k := range Kernels() {
		// B falls after 100,000 rounds on average, give or take 950.
		counts := run(new(Runner), FromDamageRace(d.race(), maxRounds), k, 1, 41)
		won, unresolved := tally.Sum(counts.Ended[tally.AWins][95_000:]), counts.Ended[tally.Unresolved][maxRounds]
		if won+unresolved != 41 || won < 8 || unresolved < 8 || counts.Left[0][10_000] != won {
			t.Errorf("%s: %d won late and %d unresolved of 41, want about half each", k, won, unresolved)
		}
	}
}

func TestKernelsAgreeOnAnyNumberOfFights(t *testing.T) {
	if len(Kernels()) == 1 {
		t.Skip("this build or processor has no AVX2 kernel to compare")
	}
	for _, p := range []*Program{FromDamageRace(short.race(), 9), FromGraph(short.graph(), 9)} {
		for _, fights := range []int{0, 1, 7, 8, 9, 15, 16, 17, blockSize - 1, blockSize, blockSize + 1, batchSize, batchSize + 1} {
			agreed(t, new(Runner), p, fights)
		}
	}
}

func TestRunAllocatesNothing(t *testing.T) {
	for _, p := range []*Program{FromDamageRace(short.race(), 9), FromDamageRace(sturdy(5).race(), 9), FromGraph(short.graph(), 9)} {
		for _, k := range Kernels() {
			var r Runner
			var counts tally.Counts[int64]
			source := rand.NewPCG(0, 0)
			seed := source.Uint64
			if n := testing.AllocsPerRun(3, func() { source.Seed(1, 1); r.Run(p, k, seed, 5000, &counts) }); n > 0 {
				t.Errorf("%s on %s: %v allocations a run", p.Form(), k, n)
			}
		}
	}
}

// agreed returns the counts on which all kernels agree.
func agreed(t *testing.T, r *Runner, p *Program, fights int) *tally.Counts[int64] {
	t.Helper()
	counts := run(r, p, goKernel, 7, fights)
	if counts.Total() != int64(fights) {
		t.Errorf("%s: %d fights, want %d", p.Form(), counts.Total(), fights)
	}
	for _, k := range vectorKernels() {
		if !reflect.DeepEqual(run(r, p, k, 7, fights), counts) {
			t.Errorf("%s: %s differs from the Go kernel on %d fights", p.Form(), k, fights)
		}
	}
	return counts
}

func checkProgram(t *testing.T, r *Runner, p *Program, odds *tally.Counts[float64]) {
	t.Helper()
	const fights = 200_003
	counts := agreed(t, r, p, fights)
	fit := func(what string, got [][]int64, want [][]float64) {
		t.Helper()
		if err := chiSquare(got, want, fights); err != nil {
			t.Errorf("%s: %s: %v", p.Form(), what, err)
		}
	}
	fit("rounds", counts.Ended[:], odds.Ended[:])
	fit("hit points left", counts.Left[:], odds.Left[:])
	fit("A standing", counts.Standing[:1], odds.Standing[:1])
	fit("B standing", counts.Standing[1:], odds.Standing[1:])
	fit("survivors", [][]int64{counts.Survived}, [][]float64{odds.Survived})
}

// chiSquare refuses counts that are impossible, or too far from the odds. Cells
// that expect few fights are pooled.
func chiSquare(got [][]int64, want [][]float64, fights float64) error {
	var statistic, cells, rareGot, rareWant float64
	for row := range got {
		for i := range max(len(got[row]), len(want[row])) {
			n, expected := float64(at(got[row], i)), at(want[row], i)*fights
			switch {
			case n > 0 && expected == 0:
				return fmt.Errorf("cell %d of row %d is impossible, but has %v fights", i, row, n)
			case expected < 10:
				rareGot, rareWant = rareGot+n, rareWant+expected
			default:
				statistic, cells = statistic+(n-expected)*(n-expected)/expected, cells+1
			}
		}
	}
	statistic += (rareGot - rareWant) * (rareGot - rareWant) / max(rareWant, 10)
	if p := (distuv.ChiSquared{K: cells + 1}).Survival(statistic); p < 1e-5 {
		return fmt.Errorf("chi-square is %.0f on %v cells (p = %.2g)", statistic, cells+1, p)
	}
	return nil
}

func at[T int64 | float64](list []T, i int) T {
	if i < len(list) {
		return list[i]
	}
	return 0
}

func TestChiSquareSeesASlightlyWrongRule(t *testing.T) {
	wrong := short.with(func(d *duel) { d.deals[0] = attack(0.52, 1, 8) })
	counts := run(new(Runner), FromDamageRace(wrong.race(), 1000), goKernel, 1, 200_000)
	if chiSquare(counts.Ended[:], short.odds().Ended[:], 200_000) == nil {
		t.Error("hitting 52% of the time passed for 50%")
	}
}
