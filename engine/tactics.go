package engine

import (
	"context"

	"github.com/riposte-sim/riposte/engine/internal/best"
	"github.com/riposte-sim/riposte/sim"
)

// Tactics is best play, and what it is worth.
type Tactics struct {
	Members []Member `json:"members"`
	Unit    string   `json:"unit"`
	AScore  float64  `json:"a_score"`
	Choices []Tactic `json:"choices"`
}

// A Tactic is best play for one member's choice. Its scores are those of the
// chooser's own side, while all other choices are still played at their best.
type Tactic struct {
	Chooser sim.Who  `json:"chooser"` // indexes Tactics.Members
	Name    string   `json:"name"`
	Options []string `json:"options"`
	Score   float64  `json:"score"`
	// Fixed is the score for always taking each option.
	Fixed     []float64   `json:"fixed"`
	Thumb     RuleOfThumb `json:"rule_of_thumb"`
	Decisions []Decision  `json:"decisions"`
}

// A RuleOfThumb is the best policy of the form: take this option at or below so
// many of one's own hit points, and otherwise the first option. In a very large
// fight not every number is tried; the score is exact all the same.
type RuleOfThumb struct {
	Option    int     `json:"option"`
	AtOrBelow int     `json:"at_or_below"` // 0 means never
	Score     float64 `json:"score"`
}

// A Decision is what best play does in one state.
type Decision struct {
	HP []int `json:"hp"` // by member
	// When is the rest of the state in words, such as "attack 2 of 3, B shield
	// lost". It may be empty. Where the round limit matters it names the round.
	When string `json:"when,omitempty"`
	// Take is the chance of taking each option; all but one are 0 unless the
	// equilibrium is mixed.
	Take []float64 `json:"take"`
	// Scores is the score from this state after each option.
	Scores []float64 `json:"scores"`
	// Visits is how often a fight comes to this state, on average.
	Visits float64 `json:"visits"`
}

// BestPlay solves the choices of a matchup. It refuses one that has none.
func BestPlay(ctx context.Context, matchup sim.Matchup, s Settings) (Tactics, error) {
	return BestPlayWithProgress(ctx, matchup, s, nil)
}

// BestPlayWithProgress is BestPlay, and tells progress, unless it is nil, the
// fraction of the work that is done.
func BestPlayWithProgress(ctx context.Context, matchup sim.Matchup, s Settings, progress func(done float64)) (Tactics, error) {
	if err := s.check(Shard{}); err != nil {
		return Tactics{}, err
	}
	ctx = yielding(ctx)
	m, err := declare(matchup, s)
	if err != nil {
		return Tactics{}, err
	}
	if len(m.rules.Choices) == 0 {
		return Tactics{}, refuse("nobody in this fight has a choice to make: leave one to best play, by setting its key to best")
	}
	if err := m.findArrivals(ctx); err != nil {
		return Tactics{}, m.cannotChoose(err)
	}
	game := m.game()
	play, err := game.Solve(ctx, best.Habit{})
	if err != nil {
		return Tactics{}, m.cannotChoose(err)
	}
	tactics := Tactics{Members: m.members(), Unit: m.rules.Unit, AScore: play.Solution.Score()}
	for i := range m.rules.Choices {
		const solving = 0.1 // roughly, of the time; trying habits takes the rest
		tactic, err := tacticOf(ctx, game, play, sim.Choice(i+1), func(done float64) {
			if progress != nil {
				progress(solving + (1-solving)*(float64(i)+done)/float64(len(m.rules.Choices)))
			}
		})
		if err != nil {
			return Tactics{}, m.cannotChoose(err)
		}
		tactics.Choices = append(tactics.Choices, tactic)
	}
	return tactics, nil
}

func tacticOf(ctx context.Context, game *best.Game, play *best.Play, c sim.Choice, progress func(float64)) (Tactic, error) {
	choice, side := game.Rules.Choices[c-1], game.Rules.Chooser(c)
	t := Tactic{
		Chooser: choice.Chooser, Name: choice.Name, Options: choice.Options,
		Score: play.Solution.ScoreOf(side),
	}
	for _, advice := range play.Advise(c) {
		t.Decisions = append(t.Decisions, Decision(advice))
	}
	const searching = 0.8 // roughly, of the time
	thumb, err := play.BestHabit(ctx, c, func(done float64) { progress(searching * done) })
	if err != nil {
		return t, err
	}
	habits := []best.Habit{thumb}
	for option := range choice.Options {
		habits = append(habits, best.Habit{Choice: c, Option: option, AtOrBelow: sim.MaxHP})
	}
	scores := make([]float64, len(habits))
	for i, habit := range habits {
		held, err := game.Solve(ctx, habit)
		if err != nil {
			return t, err
		}
		scores[i] = held.Solution.ScoreOf(side)
		progress(searching + (1-searching)*float64(i+1)/float64(len(habits)))
	}
	t.Thumb, t.Fixed = RuleOfThumb{Option: thumb.Option, AtOrBelow: thumb.AtOrBelow, Score: scores[0]}, scores[1:]
	return t, nil
}
