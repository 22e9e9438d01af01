package ask

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/keys"
)

// MaxRated is the limit on the entrants of a [Rate].
const MaxRated = 2000

// A Rate asks how many of a yardstick are a fair match for each entrant, as a
// [Balance] on the yardstick's count gives it. If one is too many, the rating is 1
// over the number of entrants that match it.
//
// It assumes that a side does better with more members. It first searches, with few
// fights, for the counts that may be fair. One call of [engine.RunAll] then finds
// their scores. Only that call is sharded and recorded. The more entrants there
// are, the less each is given to be solved or simulated with, unless the settings
// ask for the method [engine.Exact] or a number of fights.
type Rate struct {
	System   *keys.System
	Entrants []keys.Side
	Against  keys.Side // the yardstick, unless Arena is set
	// Arena rates B/X monsters by the method of Daniel R. Collins's Arena: the harmonic
	// mean, over fighters of levels 1 to 12, of the level times the fair number.
	Arena bool
	Rules []keys.Pair
	// LeftOut names, by entrant, abilities that are not modelled, besides those of
	// [keys.Side.LeftOut]. It may be nil.
	LeftOut [][]string
}

// rateEffort returns the default budget of states, and number of fights, for each
// job of a question with so many matches. It keeps a bestiary to seconds.
func rateEffort(matches int) (states, fights int) {
	n := float64(matches)
	return min(max(int(2_000_000/(n*math.Sqrt(n))), 300), 1_000_000), max(int(56_000/math.Sqrt(n)), 2_000)
}

// Run rates every entrant. It fails if one cannot fight the yardstick.
func (q Rate) Run(ctx context.Context, o engine.Options) (*RateResult, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	yardsticks, err := q.yardsticks()
	if err != nil {
		return nil, err
	}
	names := entrantNames(q.Entrants)
	var matches []*match
	for i, entrant := range q.Entrants {
		for _, yardstick := range yardsticks {
			m, err := newMatch(q.System, entrant, yardstick, q.Rules)
			if err != nil {
				return nil, wording.BadInputf("entrant %d (%s): %w", i+1, names[i], err)
			}
			m.name, matches = names[i], append(matches, m)
		}
	}
	if err := search(ctx, matches, o); err != nil {
		return nil, err
	}
	results, err := measureMatches(ctx, matches, o)
	if err != nil {
		return nil, err
	}
	r := &RateResult{Names: names, arena: q.Arena, yardstick: cmp.Or(q.Against.Name(), "the yardstick")}
	if len(q.Against.Members()) > 1 { // it is counted whole, and not by the head
		r.yardstick = "the yardstick group"
	}
	for i, own := range slices.Collect(slices.Chunk(matches, len(yardsticks))) {
		ratings := make([]rating, len(own))
		for level, m := range own {
			ratings[level] = m.rating()
			if o.Method == engine.Exact && ratings[level].off == OnScale && m.tooLarge != nil && !estimate.IsExact(ratings[level].Estimate) {
				return nil, m.tooLarge
			}
		}
		rated := ratings[0]
		if q.Arena {
			rated = arenaRating(ratings)
		}
		r.add(rated, q.leftOut(i))
	}
	r.finish()
	r.about = q.about(r, yardsticks, matches, results)
	return r, nil
}

func (q Rate) leftOut(entrant int) []string {
	list := append([]string{}, q.Entrants[entrant].LeftOut()...)
	if entrant < len(q.LeftOut) {
		list = append(list, q.LeftOut[entrant]...)
	}
	return list
}

// yardsticks checks the question, and returns its one yardstick or one for each level.
func (q Rate) yardsticks() ([]keys.Side, error) {
	switch n := len(q.Entrants); {
	case q.System == nil:
		return nil, errNoSystem
	case n < 1 || n > MaxRated:
		return nil, wording.BadInputf("rate takes 1 to %s, and this has %s", wording.Count(MaxRated, "entrant"), wording.Number(float64(n)))
	case q.Arena && len(q.Against.Members()) > 0:
		return nil, wording.BadInputf("the arena scale has fighters of its own: leave out the yardstick, or the scale")
	case q.Arena:
		return arenaFighters(q.System)
	}
	if err := q.Against.Check(); err != nil {
		return nil, wording.BadInputf("the yardstick: %w", err)
	}
	for _, member := range q.Against.Members() {
		if count := valueOf(member, "count"); count != "" && count != "1" {
			return nil, wording.BadInputf("the yardstick has count=%s, but its count is what a rating finds: leave it out", count)
		}
	}
	return []keys.Side{q.Against}, nil
}

func (q Rate) about(r *RateResult, yardsticks []keys.Side, matches []*match, results []engine.Result) About {
	about := About{
		Title: wording.Count(len(r.Names), "entrant") + " rated against " + r.yardstick,
		Setup: append([]keys.Pair{systemPair(q.System)}, rulesPair(q.Rules)...), Readings: q.System.Readings(),
		Method: "A simulated search",
	}
	if len(results) > 0 {
		about.Method += ", then " + methodOfAll(results, "matchup")
	}
	if q.Arena {
		about.Title = wording.Count(len(r.Names), "entrant") + " rated on Arena's scale"
		about.Setup = append(about.Setup, keys.Pair{Key: "Level 1", Value: yardsticks[0].String()},
			keys.Pair{Key: fmt.Sprint("Level ", len(yardsticks)), Value: yardsticks[len(yardsticks)-1].String()})
		about.Warnings = append(about.Warnings, arenaNote)
	} else {
		about.Setup = append(about.Setup, keys.Pair{Key: "Yardstick", Value: q.Against.String()})
	}
	for _, warning := range q.Against.Warnings() {
		about.Warnings = append(about.Warnings, "the yardstick: "+warning)
	}
	for _, m := range matches {
		about.warn("", m.duel.Notes())
	}
	for i, entrant := range q.Entrants {
		r.entrants = append(r.entrants, entrant.String())
		for _, warning := range entrant.Warnings() {
			about.Warnings = append(about.Warnings, r.Names[i]+": "+warning)
		}
		if len(q.Entrants) <= fewEntrants {
			about.Setup = append(about.Setup, keys.Pair{Key: fmt.Sprint(i + 1), Value: entrant.String()})
		}
	}
	return about
}
