package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// maxLines is about the most of a fight's log that the page shows.
const maxLines = 1000

type duelAnswer struct {
	Names [2]string `json:"names"`
	Wins  [2]figure `json:"wins"`
	// Rest is the routs and draws that can happen, A's score if they do, and the length of the fight.
	Rest []figure `json:"rest"`
	// Standing is each member's chance to stand at the end, by side, unless there are only two.
	Standing [2][]figure  `json:"standing,omitzero"`
	Pinned   *comparison  `json:"pinned,omitempty"`
	Story    engine.Story `json:"story"`
}

// A figure is one number of a duel's odds.
type figure struct {
	Label string  `json:"label"`
	Text  string  `json:"text"`
	Value float64 `json:"value"`

	margin float64 // half the width of its interval
	chance bool
}

func chance(label string, e engine.Estimate) figure {
	return figure{label, scenarios.FormatChanceEstimate(e), e.Value, (e.High - e.Low) / 2, true}
}

// odds are a duel's main figures, whether solved or simulated.
type odds struct {
	aWins, bWins, bothDown, unresolved, score, rounds, aRouts, bRouts figure

	survival []engine.Estimate // by member
}

// oddsOf returns a duel's figures. If swapped is true, those that it calls A's are B's.
func oddsOf(r *ask.DuelResult, swapped bool) odds {
	var o engine.Odds[engine.Estimate]
	if x := r.Exact; x != nil {
		exact := func(v float64) engine.Estimate { return engine.Estimate{Value: v, Low: v, High: v} }
		o.AWins, o.BWins, o.BothDown, o.Unresolved = exact(x.AWins), exact(x.BWins), exact(x.BothDown), exact(x.Unresolved)
		o.MeanRounds = exact(x.MeanRounds)
		if x.Routs != nil {
			o.Routs = &engine.Routs[engine.Estimate]{AWins: exact(x.Routs.AWins), BWins: exact(x.Routs.BWins)}
		}
		for _, v := range x.Survival {
			o.Survival = append(o.Survival, exact(v))
		}
	} else {
		o = r.Simulated.Odds
	}
	routs, score := *cmp.Or(o.Routs, &engine.Routs[engine.Estimate]{}), r.Score()
	if swapped {
		o.AWins, o.BWins, routs.AWins, routs.BWins = o.BWins, o.AWins, routs.BWins, routs.AWins
		score = engine.Estimate{Value: 1 - score.Value, Low: 1 - score.High, High: 1 - score.Low}
	}
	return odds{
		aRouts: chance("A wins by a rout", routs.AWins), bRouts: chance("B wins by a rout", routs.BWins),
		aWins: chance("A wins", o.AWins), bWins: chance("B wins", o.BWins),
		bothDown: chance(r.DrawLabel(), o.BothDown), unresolved: chance("Unresolved", o.Unresolved),
		score: chance("A's score", score), survival: o.Survival,
		rounds: figure{
			"Mean rounds", scenarios.FormatNumberEstimate(o.MeanRounds), o.MeanRounds.Value,
			(o.MeanRounds.High - o.MeanRounds.Low) / 2, false,
		},
	}
}

// answerDuel answers a duel, tells one of its fights, and compares it with the pinned duel, if any.
func (w *answerer) answerDuel(ctx context.Context, duel keys.Duel, fight int64, pin address, o engine.Options) (*answer, error) {
	result, err := w.fight(ctx, duel, o)
	if err != nil {
		return nil, err
	}
	story, err := engine.Log(ctx, duel, o.Settings, fight)
	if err != nil {
		return nil, err
	}
	now := oddsOf(result, false)
	d := &duelAnswer{
		Names: [2]string{sideName(result.Members, sim.A), sideName(result.Members, sim.B)},
		Wins:  [2]figure{now.aWins, now.bWins},
		Story: abridge(story),
	}
	for _, f := range []figure{now.aRouts, now.bRouts, now.bothDown, now.unresolved} {
		if f.Value > 0 {
			d.Rest = append(d.Rest, f)
		}
	}
	if now.score.Text != now.aWins.Text {
		d.Rest = append(d.Rest, now.score)
	}
	d.Rest = append(d.Rest, now.rounds)
	if len(result.Members) > 2 {
		for who, e := range now.survival {
			member := result.Members[who]
			d.Standing[member.Side] = append(d.Standing[member.Side], chance(member.Name, e))
		}
	}

	var found ask.Answer = result
	charts := result.Charts()
	if len(pin.Values) > 0 {
		pinned, before, err := w.fightPinned(ctx, pin, o)
		if err != nil {
			return nil, err
		}
		changed, swapped := changes(pinned, duel)
		d.Pinned = compare(changed, oddsOf(before, swapped), now)
		charts = overlay(charts, before.Charts(), swapped)
		found = withPinned{result, before}
	}
	a, err := present(found, charts)
	if err != nil {
		return nil, err
	}
	a.Duel = d
	return a, nil
}

func (w *answerer) fight(ctx context.Context, duel keys.Duel, o engine.Options) (*ask.DuelResult, error) {
	key := strings.Join(append(duel.Warnings(), duel.String()), "\n")
	return w.duels.get(key, func() (*ask.DuelResult, error) {
		if err := checkHP(duel); err != nil {
			return nil, err
		}
		return ask.Duel{Matchup: duel}.Run(ctx, o)
	})
}

func checkHP(duel keys.Duel) error {
	fight, err := duel.Fight()
	if err != nil {
		return err
	}
	var hp [2]int
	for _, member := range fight.Members() {
		if hp[member.Side] += member.HP.Max(); hp[member.Side] > maxHP {
			return errors.New(phrase.Sprintf("side %s can have more than the workbench's limit of %d hit points: copy it as a command", member.Side, maxHP))
		}
	}
	return nil
}

// sideName is the name of a side's only member, if it was given one.
func sideName(members []engine.Member, side sim.Side) string {
	own := slices.DeleteFunc(slices.Clone(members), func(m engine.Member) bool { return m.Side != side })
	if len(own) > 1 || own[0].Name == side.String() {
		return "Side " + side.String()
	}
	return own[0].Name
}

// abridge leaves out the last rounds of a very long fight, and says so.
func abridge(story engine.Story) engine.Story {
	lines := 0
	for i, round := range story.Rounds {
		if lines > maxLines {
			story.Ending = fmt.Sprintf("The log is cut short after round %d. %s", i, story.Ending)
			story.Rounds = story.Rounds[:i]
			break
		}
		lines += 1 + len(round)
	}
	return story
}
