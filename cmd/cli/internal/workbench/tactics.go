package workbench

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// bestWord is the value that leaves a key to best play.
const bestWord = "best"

// A choice is a key of one member that can be left to best play.
type choice struct {
	Path  string `json:"path"`
	Label string `json:"label"`
	On    bool   `json:"on"`
	Typed bool   `json:"typed"` // whether the side itself says so
}

// playBest returns the duel with paths set to best, and all the choices that it has.
// With no paths, and no side that plays best already, it takes the first choice.
func playBest(d keys.Duel, paths []string) (keys.Duel, []choice, error) {
	if _, err := d.Fight(); err != nil {
		return d, nil, err
	}
	choices, obstacle := choicesOf(d)
	playing := slices.ContainsFunc(choices, func(c choice) bool { return c.Typed })
	named := func(c choice) bool { return slices.Contains(paths, c.Path) }
	declined := slices.Contains(paths, "")
	if !playing && !declined && len(choices) > 0 && !slices.ContainsFunc(choices, named) {
		paths = []string{choices[0].Path}
	}
	for i, c := range choices {
		if choices[i].On = c.Typed || named(c); choices[i].On {
			d, _ = d.With(c.Path, bestWord) // choicesOf has tried it
			playing = true
		}
	}
	switch {
	case playing:
		return d, choices, nil
	case len(choices) > 0:
		return d, choices, blankField("best", "tick a choice for best play to decide")
	case obstacle != nil:
		return d, nil, fieldError{fmt.Errorf("nobody in this fight has a choice to make yet: %w", obstacle), "best", true}
	}
	return d, nil, blankField("best", d.System().Title()+" leaves no choice to best play: choose another system, or compare fixed choices in Sweep")
}

// choicesOf also returns why the first key that cannot be left to best play cannot.
func choicesOf(d keys.Duel) (choices []choice, obstacle error) {
	for side, name := range sideNames {
		members := d.Side(sim.Side(side)).Members()
		for i, member := range members {
			owner := name + strconv.Itoa(i+1)
			who := cmp.Or(valueOf(member, "name"), strings.ToUpper(ownerOf(name, i)))
			for _, info := range d.System().Keys() {
				if !slices.Contains(info.Words, bestWord) {
					continue
				}
				c := choice{Path: owner + "." + info.Name, Label: who + "'s " + info.Name, Typed: valueOf(member, info.Name) == bestWord}
				varied, err := d.With(c.Path, bestWord)
				if err == nil {
					err = varied.Side(sim.Side(side)).Check()
				}
				if obstacle = cmp.Or(obstacle, err); err == nil {
					choices = append(choices, c)
				}
			}
		}
	}
	return choices, obstacle
}
