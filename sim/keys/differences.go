package keys

import (
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/phrase"
)

// Differences returns, for each side, the keys that not all of the sides share. A
// side that has none is called by what it lacks, such as "no shield". If all are
// alike, each has its whole text.
func Differences(sides []Side) []string {
	type place struct {
		member int
		shown  string
	}
	shown, uses := make([][][]string, len(sides)), map[place]int{}
	for i, side := range sides {
		for member, given := range side.members {
			shown[i] = append(shown[i], side.system.keys.show(given))
			for _, text := range shown[i][member] {
				uses[place{member, text}]++
			}
		}
	}
	labels := make([]string, len(sides))
	var bare []int
	var lacking []string
	for i, members := range shown {
		var parts []string
		for member, texts := range members {
			texts = slices.DeleteFunc(texts, func(text string) bool { return uses[place{member, text}] == len(sides) })
			if len(texts) > 0 {
				parts = append(parts, strings.Join(texts, " "))
			}
			for _, text := range texts {
				if key, _, _ := strings.Cut(text, "="); key != nameKey && !slices.Contains(lacking, key) {
					lacking = append(lacking, key)
				}
			}
		}
		if labels[i] = strings.Join(parts, " | "); parts == nil {
			bare = append(bare, i)
		}
	}
	for _, i := range bare {
		// Among groups, a key that one member lacks may be another's.
		if labels[i] = sides[i].String(); len(lacking) > 0 && len(lacking) <= 3 && !sides[i].hasAny(lacking) {
			labels[i] = "no " + phrase.Or(lacking)
		}
	}
	return labels
}

func (s Side) hasAny(names []string) bool {
	return slices.ContainsFunc(slices.Concat(s.Members()...), func(p Pair) bool { return slices.Contains(names, p.Key) })
}
