package ask

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// A Gauntlet asks how far a party gets through fights in a row, and what it has
// left. [sim.InARow] says what carries over.
type Gauntlet struct {
	// Fights are keys.Duels or a system's own structs, each with the party as side A.
	Fights []sim.Matchup
	// Rest, unless zero, is the hit points that each standing member regains between fights.
	Rest dice.Expr
}

// Run works out each fight, with one call of [engine.RunAll]. It fails if one has no odds.
func (q Gauntlet) Run(ctx context.Context, o engine.Options) (*GauntletResult, error) {
	fights, err := sim.InARow(q.Rest, q.Fights...)
	if err != nil {
		return nil, wording.BadInputf("%w", err)
	}
	jobs := make([]engine.Job, len(fights))
	for i, fight := range fights {
		jobs[i] = engine.Job{Matchup: fight, Settings: o.Settings, Name: q.jobName(i)}
	}
	results, err := runAll(ctx, jobs, o)
	if err != nil {
		return nil, err
	}
	return q.answer(fights, results)
}

// jobName names a fight with all before it. It is empty unless each is a [fmt.Stringer].
func (q Gauntlet) jobName(last int) string {
	name := "rest " + q.Rest.String()
	for _, fight := range q.Fights[:last+1] {
		named, ok := fight.(fmt.Stringer)
		if !ok {
			return ""
		}
		name += "; " + named.String()
	}
	return name
}

// A GauntletResult is the [Answer] to a [Gauntlet].
type GauntletResult struct {
	Party []string `json:"party"` // the members' names
	Unit  string   `json:"unit"`  // what the game calls hit points
	// Full is the mean of the party's hit points when nobody is hurt.
	Full   float64         `json:"full"`
	Fights []GauntletFight `json:"fights"`
	// Notes say what a fight was too large for, and how choices were made.
	Notes []string `json:"notes,omitempty"`

	about About
}

// A GauntletFight is how the party stands after one fight. A part that was not
// computed is nil.
type GauntletFight struct {
	Foes      string                         `json:"foes"`
	Exact     *GauntletOdds[float64]         `json:"exact,omitempty"`
	Simulated *GauntletOdds[engine.Estimate] `json:"simulated,omitempty"`
}

// GauntletOdds are the figures after a fight. Each chance is out of all the parties
// that set out, whether or not they came this far.
type GauntletOdds[T float64 | engine.Estimate] struct {
	// AWins is the chance of having won this fight and all before it.
	AWins T `json:"a_wins"`
	// Unresolved is the chance that the round limit stops the party in this fight.
	Unresolved T `json:"unresolved"`
	// ALosses is the chance that at least one member is down or dead by now.
	ALosses T `json:"a_losses"`
	// AMeanLeft is the mean of the party's hit points if it has won, before any
	// rest. It is nil if it never wins, or too rarely for the mean to be known.
	AMeanLeft *T `json:"a_mean_left,omitempty"`
	// ALeft is, by hit points from 0, the chance of having won with that many left.
	ALeft []T `json:"a_left,omitempty"`
	// Survival is, for a party of several, the chance that each stands at the end of this fight.
	Survival []T `json:"survival,omitempty"`
}

// partyOdds picks from a fight's odds those that hold for the whole row.
func partyOdds[T float64 | engine.Estimate](o *engine.Odds[T], party []int) *GauntletOdds[T] {
	g := &GauntletOdds[T]{AWins: o.AWins, Unresolved: o.Unresolved, ALosses: *o.ALosses, AMeanLeft: o.AMeanLeft, ALeft: o.ALeft}
	for i := 0; len(party) > 1 && i < len(party); i++ {
		g.Survival = append(g.Survival, o.Survival[party[i]])
	}
	return g
}

func (q Gauntlet) answer(fights []*sim.Fight, results []engine.Result) (*GauntletResult, error) {
	r := &GauntletResult{Unit: results[0].Unit}
	var notes fightNotes
	chooses := false
	for i, result := range results {
		plan, err := fights[i].Plan()
		if result.Err != nil {
			err = result.Err
		}
		if err != nil {
			return nil, fmt.Errorf("fight %d: %w", i+1, err)
		}
		party := membersOf(result.Members, sim.A)
		if i == 0 {
			if err := r.readParty(plan, party, result); err != nil {
				return nil, err
			}
		}
		r.add(foesName(q.Fights[i], result.Members), result, party)
		notes.add(i, result.Notes)
		chooses = chooses || len(plan.Choices) > 0
	}
	if r.Notes = notes.texts(len(fights)); chooses && len(fights) > 1 {
		r.Notes = append(r.Notes, "Best play plays each fight as if it were the last, so a party that saves something for later may do better.")
	}
	r.about = q.about(r, results)
	return r, nil
}

func (r *GauntletResult) readParty(plan *sim.Plan, party []int, first engine.Result) error {
	for _, who := range party {
		// Its full hit points, and so its chart, would depend on the roll.
		if first.Exact != nil && first.Exact.Absent != nil && first.Exact.Absent[who] > 0 ||
			first.Simulated != nil && first.Simulated.Absent != nil && first.Simulated.Absent[who].Value > 0 {
			return wording.BadInputf("the size of the party is rolled, and a gauntlet needs a fixed one: give its count as a number")
		}
		r.Party = append(r.Party, plan.Members[who].Name)
		hp := plan.Members[who].HP.Distribution()
		for i, p := range hp.P {
			r.Full += p * float64(max(1, hp.Min+i))
		}
	}
	return nil
}

func (r *GauntletResult) add(foes string, result engine.Result, party []int) {
	fight := GauntletFight{Foes: foes}
	if result.Simulated != nil {
		fight.Simulated = partyOdds(&result.Simulated.Odds, party)
	}
	if result.Exact != nil {
		fight.Exact = partyOdds(&result.Exact.Odds, party)
		// Rounding must not make a later fight likelier to be won than an earlier one.
		if n := len(r.Fights); n > 0 && r.Fights[n-1].Exact != nil {
			fight.Exact.AWins = min(fight.Exact.AWins, r.Fights[n-1].Exact.AWins)
		}
	}
	r.Fights = append(r.Fights, fight)
}

// foesName is like "Orc ×6", or "3 foes" if they have no names.
func foesName(m sim.Matchup, members []engine.Member) string {
	foes := membersOf(members, sim.B)
	if d, ok := m.(keys.Duel); ok {
		if title := sideTitle(d.Side(sim.B)); title != "" {
			return title
		}
		if slices.ContainsFunc(d.Side(sim.B).Members(), hasRolledCount) {
			return "up to " + wording.Count(len(foes), "foe")
		}
	} else if len(foes) == 1 && members[foes[0]].Name != sim.B.String() {
		return members[foes[0]].Name
	}
	return wording.Count(len(foes), "foe")
}

func hasRolledCount(member []keys.Pair) bool {
	count := dice.Of(valueOf(member, "count"))
	return count.Min() < count.Max()
}

func (q Gauntlet) about(r *GauntletResult, results []engine.Result) About {
	about := About{Title: r.partyName() + " in " + wording.Count(len(q.Fights), "fight"), Method: gauntletMethod(results)}
	if len(q.Fights) > 1 {
		about.Title += " in a row"
	}
	var notes fightNotes
	var party, rules string
	for i, fight := range q.Fights {
		d, ok := fight.(keys.Duel)
		if !ok {
			continue
		}
		if about.Setup == nil {
			about.Setup, about.Readings = []keys.Pair{systemPair(d.System())}, d.System().Readings()
		}
		if text := fmt.Sprint(d.Rules()); text != rules {
			rules, about.Setup = text, append(about.Setup, rulesPair(d.Rules())...)
		}
		if text := d.Side(sim.A).String(); text != party {
			party, about.Setup = text, append(about.Setup, keys.Pair{Key: "Party", Value: text})
		}
		about.Setup = append(about.Setup, keys.Pair{Key: "Fight " + strconv.Itoa(i+1), Value: d.Side(sim.B).String()})
		notes.add(i, append(d.Warnings(), d.Notes()...))
	}
	if !q.Rest.IsZero() {
		about.Setup = append(about.Setup, keys.Pair{Key: "Rest", Value: q.Rest.String() + " " + r.Unit + " for each who stands, between fights"})
	}
	about.Warnings = append(notes.texts(len(q.Fights)), r.Notes...)
	return about
}

// gauntletMethod says how the fights were worked out. Those that are solved come first.
func gauntletMethod(results []engine.Result) string {
	var solved int
	var runs []int64
	for _, r := range results {
		if r.Exact != nil {
			solved++
		}
		if r.Simulated != nil {
			runs = append(runs, r.Simulated.Fights)
		}
	}
	if len(runs) == 0 {
		return "Exact odds"
	}
	text := wording.Count(slices.Max(runs), "simulated run")
	if least := slices.Min(runs); least < slices.Max(runs) {
		text = wording.Number(float64(least)) + " to " + text
	}
	text += fmt.Sprintf(" for each fight (seed %d, 95%% intervals)", results[len(results)-1].Simulated.Seed)
	switch solved {
	case 0:
		return text
	case len(results):
		return "Exact odds, and " + text
	}
	return fmt.Sprintf("Exact odds up to fight %d, and %s", solved, text)
}

// fightNotes gathers notes, so that one that holds for several fights is given once.
type fightNotes struct {
	notes  []string
	fights [][]string // by note: the numbers of the fights that have it
}

func (n *fightNotes) add(fight int, notes []string) {
	for _, note := range notes {
		i := slices.Index(n.notes, note)
		if i < 0 {
			i, n.notes, n.fights = len(n.notes), append(n.notes, note), append(n.fights, nil)
		}
		n.fights[i] = append(n.fights[i], strconv.Itoa(fight+1))
	}
}

// texts returns the notes, each after the fights that it is about, unless that is all of them.
func (n *fightNotes) texts(all int) (texts []string) {
	for i, note := range n.notes {
		switch fights := n.fights[i]; len(fights) {
		case all:
		case 1:
			note = "fight " + fights[0] + ": " + strings.TrimPrefix(note, "side B: ")
		default:
			note = "fights " + phrase.And(fights) + ": " + strings.TrimPrefix(note, "side B: ")
		}
		texts = append(texts, note)
	}
	return texts
}
