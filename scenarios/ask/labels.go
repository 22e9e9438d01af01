package ask

import (
	"cmp"
	"fmt"

	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/keys"
)

// sideLabels calls each side by its name, or else by the keys that set it apart.
func sideLabels(sides []keys.Side) []string {
	labels := keys.Differences(sides)
	for i, side := range sides {
		labels[i] = cmp.Or(side.Name(), labels[i])
	}
	return numberRepeats(labels)
}

// entrantNames calls each side by its name, or else by its whole text.
func entrantNames(sides []keys.Side) []string {
	names := make([]string, len(sides))
	for i, side := range sides {
		names[i] = cmp.Or(side.Name(), side.String())
	}
	return numberRepeats(names)
}

// numberRepeats tells equal names apart by their places in the list.
func numberRepeats(names []string) []string {
	uses := map[string]int{}
	for _, name := range names {
		uses[name]++
	}
	for i, name := range names {
		if uses[name] > 1 || name == "" {
			for taken := true; taken; taken = uses[names[i]] > 0 {
				names[i] += fmt.Sprintf(" #%d", i+1)
			}
			uses[names[i]]++
		}
	}
	return names
}

// blameEntrant returns bad input that says which side of a list it is about.
func blameEntrant(noun string, index int, side keys.Side, err error) error {
	if name := side.Name(); name != "" {
		return wording.BadInputf("%s %d (%s): %w", noun, index+1, name, err)
	}
	return wording.BadInputf("%s %d: %w", noun, index+1, err)
}
