package engine_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
)

func inARow(t *testing.T, rest dice.Expr, matchups ...sim.Matchup) []*sim.Fight {
	t.Helper()
	fights, err := sim.InARow(rest, matchups...)
	if err != nil {
		t.Fatal(err)
	}
	return fights
}

func rowJobs(fights []*sim.Fight, s engine.Settings) (jobs []engine.Job) {
	for _, f := range fights {
		jobs = append(jobs, engine.Job{Matchup: f, Settings: s})
	}
	return jobs
}

func runRow(t *testing.T, fights []*sim.Fight, s engine.Settings) []engine.Result {
	t.Helper()
	results, err := engine.RunAll(t.Context(), rowJobs(fights, s), engine.Options{})
	for _, r := range results {
		err = errors.Join(err, r.Err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return results
}

// A room is a foe whom the hero jabs first, hitting half the time for 1. The foe
// hits half the time for a d2. If wards is set, the hero's one ward stops a hit.
type room struct {
	foe   int
	wards bool
}

func (r room) Fight() (*sim.Fight, error) {
	f := &sim.Fight{}
	foe := f.Join(sim.B, "", dice.Number(r.foe)) // first, so that the hero is not member 0
	hero := f.Join(sim.A, "", dice.D(1, 4))
	f.Mark(hero, "ward spent") // does not last, and must not be taken for the one that does
	var spent sim.Mark
	if r.wards {
		spent = f.LastingMark(hero, "ward spent")
	}
	f.EachRound(jab(f, hero, 4, dice.Number(1)), f.Action(foe, "claws", func(t sim.Table) {
		switch {
		case !t.Roll("to hit", coin).AtLeast(2):
		case r.wards && t.Get(spent) == 0:
			t.Set(spent, 1)
		default:
			t.Hurt(hero, t.Roll("damage", coin).Total())
		}
	}))
	return f, nil
}

// clears returns the chance of winning all rooms with a rest of a d2, by following every roll.
func clears(rooms []room, limit, full, hp, foe, round int, spent bool) float64 {
	switch {
	case hp <= 0:
		return 0
	case foe == 0 && len(rooms) == 1:
		return 1
	case foe == 0:
		rested := func(n int) float64 { return clears(rooms[1:], limit, full, min(full, hp+n), rooms[1].foe, 0, spent) }
		return (rested(1) + rested(2)) / 2
	case round == limit:
		return 0
	}
	var p float64
	for left := foe - 1; left <= foe; left++ {
		after := func(damage int, spent bool) float64 {
			return clears(rooms, limit, full, hp-damage, left, round+1, spent)
		}
		switch {
		case left == 0:
			p += after(0, spent) / 2
		case rooms[0].wards && !spent:
			p += (after(0, false) + after(0, true)) / 4
		default:
			p += after(0, spent)/4 + (after(1, spent)+after(2, spent))/8
		}
	}
	return p
}

// The ward is carried through a room that does not declare it, and the rest heals
// up to hit points that were rolled before a fight in which nobody heals.
func TestFightsInARowMatchBruteForce(t *testing.T) {
	rooms := []room{{2, true}, {1, false}, {2, true}}
	fights := inARow(t, coin, rooms[0], rooms[1], rooms[2])
	for _, limit := range []int{2, 3} {
		exact := runRow(t, fights, engine.Settings{Method: engine.Auto, Fights: 50_000, MaxRounds: limit})
		rolled := runRow(t, fights, engine.Settings{Method: engine.Dice, Fights: 50_000, MaxRounds: limit})
		for k := range rooms {
			var want float64
			for full := 1; full <= 4; full++ {
				want += clears(rooms[:k+1], limit, full, full, rooms[0].foe, 0, false) / 4
			}
			name := fmt.Sprintf("fight %d of at most %d rounds", k+1, limit)
			if got := exact[k].Exact.AWins; math.Abs(got-want) > 1e-12 {
				t.Errorf("%s: the exact chance is %v, want %v", name, got, want)
			}
			checkSample(t, name+", tables", exact[k].Exact, exact[k].Simulated)
			checkSample(t, name+", dice", exact[k].Exact, rolled[k].Simulated)
		}
	}
}

// checkSample allows each figure five standard errors.
func checkSample(t *testing.T, name string, want *engine.Solved, got *engine.Simulated) {
	t.Helper()
	check := func(what string, want float64, got engine.Estimate) {
		if math.Abs(got.Value-want) > 1.3*(got.High-got.Low) {
			t.Errorf("%s: %s is %+v, want %v", name, what, got, want)
		}
	}
	check("a_wins", want.AWins, got.AWins)
	check("unresolved", want.Unresolved, got.Unresolved)
	check("a_losses", *want.ALosses, *got.ALosses)
	check("a_mean_left", *want.AMeanLeft, *got.AMeanLeft)
	for who, p := range want.Survival {
		check(fmt.Sprint("survival ", who), p, got.Survival[who])
	}
}

func typedRow(t *testing.T, system *keys.System, rest dice.Expr, rules []string, party string, foes ...string) []*sim.Fight {
	t.Helper()
	var matchups []sim.Matchup
	for _, text := range foes {
		d, err := system.Parse(party, text, rules...)
		if err != nil {
			t.Fatal(err)
		}
		matchups = append(matchups, d)
	}
	return inARow(t, rest, matchups...)
}

func TestFightsInARowAgreeWithTheDiceWay(t *testing.T) {
	none := dice.Expr{}
	for name, fights := range map[string][]*sim.Fight{
		"rolled and healed": typedRow(t, bx.System(), none, nil, "hp=1d4+2 ac=5 heal=1d3 heals=2", "hp=3 weapon=1d3", "hp=1d4 weapon=1d3", "hp=3 weapon=1d3"),
		"shields":           typedRow(t, bx.System(), coin, []string{"sunder=on"}, "hp=5 shield break-at=3", "hp=4", "hp=4"),
		"best play":         typedRow(t, bx.System(), none, nil, "hp=6 offhand=dagger stance=best", "hp=4", "hp=5"),
		"the fled":          typedRow(t, bx.System(), coin, []string{"morale=on"}, "hp=3 morale=7 | hp=3 hurt=1 blast=1d3 | hp=2", "hp=2 count=2 weapon=1d3 morale=6", "hp=4 weapon=1d3"),
		"alike members":     typedRow(t, bx.System(), none, nil, "hp=3 count=3 weapon=1d2", "hp=3 weapon=1d2 target=random", "hp=2 count=2 weapon=1d2"),
		"d20":               typedRow(t, d20.System(), coin, nil, "hp=4 count=2", "hp=4", "hp=3"),
		"5e":                typedRow(t, fifth.System(), none, nil, "hp=4 weapon=1d2 death-saves | hp=4 weapon=1d2 heal=1d2", "hp=3 weapon=1d4", "hp=3 weapon=1d4"),
		"d6":                typedRow(t, d6.System(), none, nil, "skill=4D", "skill=3D", "skill=3D"),
	} {
		for _, limit := range []int{2, 1000} {
			s := engine.Settings{Method: engine.Auto, Fights: 8000, MaxRounds: limit}
			exact := runRow(t, fights, s)
			s.Method = engine.Dice
			for k, rolled := range runRow(t, fights, s) {
				name := fmt.Sprintf("%s, fight %d, limit %d", name, k+1, limit)
				checkSample(t, name+", tables", exact[k].Exact, exact[k].Simulated)
				checkSample(t, name+", dice", exact[k].Exact, rolled.Simulated)
			}
		}
	}
}

// The blast kills a foe for certain, and without it nobody can win.
func TestASpentUseStaysSpent(t *testing.T) {
	fights := typedRow(t, bx.System(), dice.Expr{}, nil, "hp=100 blast=20 blasts=2", "hp=5 needs=magic", "hp=5 needs=magic", "hp=5 needs=magic")
	for k, r := range runRow(t, fights, engine.Settings{Method: engine.Exact, MaxRounds: 3}) {
		if want := []float64{1, 1, 0}[k]; math.Abs(r.Exact.AWins-want) > 1e-12 {
			t.Errorf("fight %d is won with chance %v, want %v", k+1, r.Exact.AWins, want)
		}
	}
}

// Both foes of fight 1 are past solving. The party cannot lose to them, since it
// needs magic to be hurt, so fight 2 has the odds that it would have alone.
func TestAFightAfterOneTooLargeIsSimulated(t *testing.T) {
	const party, ogre = "hp=9 needs=magic", "hp=8 magic"
	fights := typedRow(t, bx.System(), dice.Expr{}, nil, party, "hp=1 count=33", ogre)
	got := runRow(t, fights, engine.Settings{Fights: 3000})[1]
	want := runRow(t, typedRow(t, bx.System(), dice.Expr{}, nil, party, ogre), engine.Settings{Method: engine.Exact})[0]
	if got.Exact != nil {
		t.Fatal("fight 2 was solved, though fight 1 was not")
	}
	if got.Simulated.Way != engine.ByTables {
		t.Errorf("fight 2 was simulated by %s", got.Simulated.Way)
	}
	checkSample(t, "fight 2", want.Exact, got.Simulated)
}

func TestARowSaysWhatItsBestPlayCosts(t *testing.T) {
	const party, horde, duelist = "hp=3", "hp=1 count=33", "hp=3 offhand=dagger stance=best"
	results, err := engine.RunAll(t.Context(), rowJobs(typedRow(t, bx.System(), dice.Expr{}, nil, party, horde, duelist), engine.Settings{Fights: 100}), engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := results[1].Err; !errors.Is(err, engine.ErrTooLarge) || !strings.Contains(err.Error(), "needs the fights before it solved") {
		t.Errorf("best play after a fight that is too large: %v", err)
	}
	after := runRow(t, typedRow(t, bx.System(), dice.Expr{}, nil, party, duelist, horde), engine.Settings{Fights: 100})[1]
	if notes := strings.Join(after.Notes, " "); after.Simulated.Way != engine.ByDice || !strings.Contains(notes, "follows a fight with best play") {
		t.Errorf("a large fight after best play is simulated by %s: %s", after.Simulated.Way, notes)
	}
}

// Side A cannot win fight 1, so side B ends fight 2 with the hit points that it rolls.
func TestFoesWhoAreNeverMetHaveRolledHitPoints(t *testing.T) {
	for foes, want := range map[string]float64{"hp=1d8": 4.5, "hp=1d8 count=2": 9} {
		fights := typedRow(t, bx.System(), dice.Expr{}, nil, "hp=1", "hp=1 needs=magic", foes)
		exact, rolled := runRow(t, fights, engine.Settings{Method: engine.Exact})[1].Exact, runRow(t, fights, engine.Settings{Method: engine.Dice, Fights: 5000})[1].Simulated
		var mean, sampled float64
		for hp, p := range exact.BLeft {
			mean += float64(hp) * p
		}
		for hp, p := range rolled.BLeft {
			sampled += float64(hp) * p.Value
		}
		if math.Abs(mean-want) > 1e-6 || math.Abs(sampled-want) > 0.25 {
			t.Errorf("%s: side B has %v left, and %v by dice; want %v", foes, mean, sampled, want)
		}
	}
}

func TestAFightInARowDoesNotDependOnItsBatch(t *testing.T) {
	fights := inARow(t, coin, room{2, true}, room{1, false}, room{2, true})
	s := engine.Settings{Fights: 1000}
	want := runRow(t, fights, s)[2]
	if alone := runRow(t, fights[2:], s)[0]; !reflect.DeepEqual(alone, want) {
		t.Errorf("alone it gives %+v, and with the earlier fights %+v", alone.Simulated, want.Simulated)
	}
	if run := runWith(t, fights[2], s); run.Exact.AWins != want.Exact.AWins || run.FirstRound != nil {
		t.Errorf("Run gives %v and the first round %v, want %v and none", run.Exact.AWins, run.FirstRound, want.Exact.AWins)
	}
}

func TestSavedWorkIsTiedToTheEarlierFights(t *testing.T) {
	s := engine.Settings{Method: engine.Exact}
	last := func(rest dice.Expr, first room) []engine.Job {
		return rowJobs(inARow(t, rest, first, room{2, true})[1:], s)
	}
	var parts []engine.Part
	saved, err := engine.RunAll(t.Context(), last(coin, room{2, true}), engine.Options{Record: func(p engine.Part) { parts = append(parts, p) }})
	if err != nil {
		t.Fatal(err)
	}
	for name, jobs := range map[string][]engine.Job{"another first fight": last(coin, room{3, true}), "another rest": last(die, room{2, true})} {
		if got, err := engine.RunAll(t.Context(), jobs, engine.Options{Resume: parts}); err == nil && got[0].Exact.AWins == saved[0].Exact.AWins {
			t.Errorf("%s took the saved answer", name)
		}
	}
}

func TestTheLogOfARowTellsTheFightsThatAreCounted(t *testing.T) {
	fights := inARow(t, coin, room{2, true}, room{1, false}, room{2, true})
	s := engine.Settings{Method: engine.Dice, Fights: 200}
	wins := 0
	for n := range s.Fights {
		story, err := engine.Log(t.Context(), fights[2], s, n+1)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasPrefix(story.Ending, "Side A wins") {
			continue
		}
		if wins++; len(story.Earlier) != 2 || strings.Count(story.String(), "A rests") != 2 {
			t.Fatalf("a win lacks a fight or a rest:\n%v", story)
		}
	}
	if want := runRow(t, fights, s)[2].Simulated.AWins.Value; float64(wins)/200 != want || wins == 0 {
		t.Errorf("the logs tell of %d wins in 200, and the dice way counts %v", wins, want)
	}
}

func TestARowNeedsOneParty(t *testing.T) {
	if _, err := sim.InARow(dice.Expr{}, brawl(5), brawl(6)); err == nil || !strings.Contains(err.Error(), "fight 2: side A is not the same") {
		t.Errorf("got %v", err)
	}
}
