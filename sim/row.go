package sim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/sim/dice"
)

// MaxInARow is the limit on fights in a row.
const MaxInARow = 20

// A Row is a fight's place among fights in a row, as the engine reads it.
type Row struct {
	Earlier *Fight    // nil for the first fight
	Rest    dice.Expr // taken after Earlier; zero for none
	// Carried lists the marks that side A takes onward. It begins with those that
	// it brings from Earlier, in the order of that fight's list.
	Carried []Mark
}

// InARow declares fights that side A, the same in each matchup, meets in turn.
// Side A rolls hit points once. It keeps them from fight to fight, with its
// statuses and each [Fight.LastingMark] of its own or of Nobody. Between fights
// each standing member regains a roll of rest, unless that is the zero Expr.
//
// Each fight that is returned includes those before it. If side A did not win them
// all, the fight ends in round 0 as a win for side B, and any of side A who stood
// at a round limit are Absent. So side A's chance to win it is that of winning it
// and all before. Best play plays each fight as if it were the last.
func InARow(rest dice.Expr, matchups ...Matchup) ([]*Fight, error) {
	switch {
	case len(matchups) < 1 || len(matchups) > MaxInARow:
		return nil, fmt.Errorf("there are %d fights in a row: the limit is 1 to %d", len(matchups), MaxInARow)
	case rest.Err() != nil:
		return nil, fmt.Errorf("rest: %w", rest.Err())
	}
	fights := make([]*Fight, len(matchups))
	var earlier *Fight
	for i, matchup := range matchups {
		f, err := follow(earlier, rest, matchup)
		if err != nil {
			return nil, fmt.Errorf("fight %d: %w", i+1, err)
		}
		fights[i], earlier = f, f
	}
	return fights, nil
}

// follow declares a matchup's fight as the one after earlier, which may be nil.
func follow(earlier *Fight, rest dice.Expr, matchup Matchup) (*Fight, error) {
	if matchup == nil {
		return nil, errors.New("there is no matchup")
	}
	declared, err := matchup.Fight()
	if err == nil {
		_, err = declared.Plan()
	}
	if err != nil {
		return nil, err
	}
	if declared.plan.Row != nil {
		return nil, errors.New("it is in a row already")
	}
	f := *declared
	p := &f.plan
	p.Marks, p.Row = slices.Clone(p.Marks), &Row{}
	if earlier != nil {
		p.Row = &Row{Earlier: earlier, Rest: rest}
		if err := p.inherit(&earlier.plan); err != nil {
			return nil, err
		}
	}
	for i, m := range p.Marks {
		ours := m.Owner == Nobody || p.Members[m.Owner].Side == A
		if m.lasts && ours && !slices.Contains(p.Row.Carried, Mark(i+1)) {
			p.Row.Carried = append(p.Row.Carried, Mark(i+1))
		}
	}
	return &f, nil
}

// inherit finds or adds a mark for each that side A brings from an earlier fight.
func (p *Plan) inherit(earlier *Plan) error {
	was, now := earlier.party(), p.party()
	if !slices.EqualFunc(was, now, func(x, y Who) bool {
		a, b := earlier.Members[x], p.Members[y]
		return a.Name == b.Name && a.HP.String() == b.HP.String()
	}) {
		return errors.New("side A is not the same as in the fight before")
	}
	for _, brought := range earlier.Row.Carried {
		mark := earlier.Marks[brought-1]
		if mark.Owner != Nobody {
			mark.Owner = now[slices.Index(was, mark.Owner)]
		}
		i := 0
		for i < len(p.Marks) && (p.Marks[i] != mark || slices.Contains(p.Row.Carried, Mark(i+1))) {
			i++
		}
		if i == len(p.Marks) { // this fight has no use for it, but a later one may
			p.Marks = append(p.Marks, mark)
		}
		p.Row.Carried = append(p.Row.Carried, Mark(i+1))
	}
	return nil
}

// party lists the members of side A.
func (p *Plan) party() (party []Who) {
	for who, m := range p.Members {
		if m.Side == A {
			party = append(party, Who(who))
		}
	}
	return party
}
