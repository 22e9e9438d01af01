package ask_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth"
)

// allText returns an answer's findings, and its sheets with a line for each row.
func allText(a ask.Answer) string {
	lines := a.Findings()
	for _, sheet := range a.Sheets() {
		lines = append(lines, sheet.Title+strings.Join(sheet.Headers, "|"))
		for _, row := range sheet.Rows {
			var cells []string
			for _, entry := range row {
				cells = append(cells, entry.Text)
			}
			lines = append(lines, strings.Join(cells, "|"))
		}
	}
	return strings.Join(lines, "\n")
}

func wantText(t *testing.T, a ask.Answer, wants ...string) {
	t.Helper()
	text := allText(a)
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

// One d10 settles the fight, so each fate's chance is its number of faces.
func TestDuelTellsFatesApart(t *testing.T) {
	f, d10 := &sim.Fight{}, dice.D(1, 10)
	hero, squire, rat := f.Join(sim.A, "Hero", dice.Number(4)), f.Join(sim.A, "Squire", dice.Number(2)), f.Join(sim.B, "Rat", dice.Number(3))
	f.EachRound(f.Action(rat, "decides", func(t sim.Table) {
		switch face := t.Roll("fate", d10).Total(); {
		case face <= 4:
			t.Remove(rat, sim.Fled)
		case face <= 6:
			t.Remove(squire, sim.Absent)
			t.Hurt(rat, 9)
		case face <= 9:
			t.Remove(squire, sim.Dead)
			t.Hurt(hero, 9)
		default:
			for _, who := range []sim.Who{hero, squire, rat} {
				t.Remove(who, sim.Fled)
			}
		}
	}))
	r, err := ask.Duel{Matchup: f}.Run(t.Context(), engine.Options{Settings: engine.Settings{Method: engine.Exact}})
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, r,
		"Side A wins 60.0% of fights, and Rat 30.0%. Both sides are down or have fled in 10.0%.",
		"Side A wins by a rout, with a foe fled and not down, in 40.0% of all fights.",
		"is 60.0% for Hero and 40.0% for Squire. At least one of them is down or dead in 30.0% of fights.",
		"The chance of dying is 0% for Hero and 30.0% for Squire.",
		"Rat can put a foe out without damage",
		"Both down or fled|10.0%",
		"|Standing|Down, not dead|Dead|Fled|Absent\nHero (side A)|60.0%|30.0%|0%|10.0%|0%\nSquire (side A)|40.0%|0%|30.0%|10.0%|20.0%\nRat (side B)|30.0%|20.0%|0%|50.0%|0%",
		"Rat (side B)|1.20|0.600|0.300",
	)
	records := map[string]string{}
	for _, row := range r.Records().Rows {
		records[row[0].Text+" "+row[1].Text] = fmt.Sprintf("%.3f", row[2].Number)
	}
	for figure, want := range map[string]string{"fled Rat": "0.500", "down Rat": "0.200", "routs.both_down ": "0.100", "totals.taken Hero": "1.200", "b_losses ": "0.200"} {
		if records[figure] != want {
			t.Errorf("the records have %s as %q, want %s", figure, records[figure], want)
		}
	}
}

func TestTacticsTellsSmitesApart(t *testing.T) {
	duel, err := fifth.System().Parse("hp=6 attacks=2 weapon=1d2 smite=1d2 smites=2 smite-on=best", "hp=14")
	if err != nil {
		t.Fatal(err)
	}
	r, err := ask.Tactics{Duel: duel}.Run(t.Context(), engine.Options{Settings: engine.Settings{Method: engine.Exact}})
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for _, d := range r.Choices[0].Decisions {
		state := fmt.Sprint(d.When, d.HP)
		if seen[state] {
			t.Errorf("two states read as %s", state)
		}
		seen[state] = true
	}
	wantText(t, r, "attack 1 of 2, has 2 smites left, hits|", "attack 2 of 2, has 1 smite left, hits critically|")
	if text := allText(r); strings.Contains(text, "depends on more") {
		t.Errorf("states share a cell:\n%s", text)
	}
}

// B wins only if it rolls at least ten natural 20s before A hits once.
func TestTacticsKeepsATinyScore(t *testing.T) {
	duel, err := fifth.System().Parse("hp=100 hit=20 weapon=9", "hp=1 weapon=1 power=best hit=-30")
	if err != nil {
		t.Fatal(err)
	}
	r, err := ask.Tactics{Duel: duel}.Run(t.Context(), engine.Options{Settings: engine.Settings{Method: engine.Exact}})
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, r, "Best play|below 0.0001%", "Always power=off|below 0.0001%", "Always power=on|below 0.0001%")
}
