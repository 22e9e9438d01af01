package best

import (
	"context"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
)

// habitWork bounds the edges followed in the search for a habit.
const habitWork = 200_000_000

// ScoreOf turns side A's score into a side's own.
func ScoreOf(side sim.Side, aScore float64) float64 {
	if side == sim.B {
		return 1 - aScore
	}
	return aScore
}

// Advice is best play for one choice in one state.
type Advice struct {
	HP           []int
	When         string
	Take, Scores []float64 // by option; scores are the chooser's
	Visits       float64
}

// Advise returns best play in each state that asks for a choice.
func (p *Play) Advise(c sim.Choice) []Advice {
	s := p.solver
	side, options := s.Rules.Chooser(c), len(s.Rules.Choices[c-1].Options)
	at := state.New(s.Rules)
	var list []Advice
	for i, fork := range s.Forks {
		if !slices.Contains(fork.Choices, c) {
			continue
		}
		at.LoadKey([]byte(fork.Key), s.Layout)
		a := Advice{
			HP: s.hp[i], When: at.Describe(s.Layout), Visits: p.visits[fork.Node],
			Take: make([]float64, options), Scores: make([]float64, options),
		}
		mix := p.decisions[i].Mix
		for own, chance := range mix[side] {
			var value float64
			for other, q := range mix[side.Foe()] {
				var line [2]int
				line[side], line[side.Foe()] = own, other
				value += q * p.values[s.To[int(s.First[fork.Node])+line[0]*len(mix[1])+line[1]]]
			}
			option := s.Rules.Option(fork.Choices, c, own)
			a.Take[option] += chance
			a.Scores[option] = max(a.Scores[option], ScoreOf(side, value))
		}
		list = append(list, a)
	}
	return list
}

// BestHabit tries a choice's habits at each number of hit points. Where that is
// over the budget it tries them at a stride, and then closes in on the best.
// It tells progress the fraction that is done.
func (p *Play) BestHabit(ctx context.Context, c sim.Choice, progress func(done float64)) (Habit, error) {
	s := p.solver
	choice := s.Rules.Choices[c-1]
	most := s.Rules.Members[choice.Chooser].HP.Max()
	tries := max(8, habitWork/len(s.To)/(len(choice.Options)-1))
	found, top := Habit{Choice: c, Option: 1}, math.Inf(-1)
	// Each pass narrows the range to two strides, which gives the habits to try.
	total, tried := 0, 0
	for span, stride := most, 0; stride != 1; span = 2 * stride {
		stride = span/tries + 1
		total += (span/stride + 2) * (len(choice.Options) - 1)
	}
	for low, high, stride := 0, most, 0; stride != 1; {
		stride = (high-low)/tries + 1
		for option := 1; option < len(choice.Options); option++ {
			for at := low; at < high+stride; at += stride {
				habit := Habit{c, option, min(at, high)}
				if err := s.solve(ctx, habit); err != nil {
					return found, err
				}
				tried++
				progress(min(1, float64(tried)/float64(total)))
				if score := ScoreOf(s.Rules.Chooser(c), s.values[0]); score > top+tie {
					found, top = habit, score
				}
			}
		}
		low, high = max(0, found.AtOrBelow-stride), min(most, found.AtOrBelow+stride)
	}
	return found, nil
}
