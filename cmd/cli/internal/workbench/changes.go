package workbench

import (
	"cmp"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// changes names what differs from the pinned duel. It reports whether the sides have
// changed places. Their names tell, or failing that, which reading has fewer changes.
func changes(pinned, duel keys.Duel) (changed []string, swapped bool) {
	system := duel.System()
	if pinned.System() != system {
		return []string{"system: " + pinned.System().Name() + " → " + system.Name()}, false
	}
	var straight []string
	stayed, moved := 0, 0
	crossed := []string{"sides swapped: each is compared with itself"}
	for i, name := range sideNames {
		side := sim.Side(i)
		now := duel.Side(side).Members()
		straight = append(straight, sideChanges(system, name, pinned.Side(side).Members(), now)...)
		crossed = append(crossed, sideChanges(system, name, pinned.Side(side.Foe()).Members(), now)...)
		stayed += namesShared(pinned.Side(side).Members(), now)
		moved += namesShared(pinned.Side(side.Foe()).Members(), now)
	}
	rules := pairChanges(rulePrefix, system.Rules(), pinned.Rules(), duel.Rules())
	if moved > stayed || moved == stayed && len(crossed) < len(straight) {
		return append(crossed, rules...), true
	}
	return append(straight, rules...), false
}

// namesShared counts the members of a side whose names were in another.
func namesShared(was, is [][]keys.Pair) (n int) {
	for _, member := range is {
		name := valueOf(member, "name")
		if name != "" && slices.ContainsFunc(was, func(other []keys.Pair) bool { return valueOf(other, "name") == name }) {
			n++
		}
	}
	return n
}

// sideChanges matches each member of the shorter list, in order, with the most alike
// of the longer. The rest were added or removed.
func sideChanges(system *keys.System, side string, was, is [][]keys.Pair) (changed []string) {
	differences := func(i, j int) []string { return pairChanges(ownerOf(side, j)+".", system.Keys(), was[i], is[j]) }
	label := func(members [][]keys.Pair, i int) string {
		return cmp.Or(valueOf(members[i], "name"), strings.ToUpper(ownerOf(side, i)))
	}
	// betterLater reports whether one of the next few matches has fewer differences.
	betterLater := func(spare int, match func(skip int) []string) bool {
		for skip := 1; skip <= spare; skip++ {
			if len(match(skip)) < len(match(0)) {
				return true
			}
		}
		return false
	}
	for i, j := 0, 0; i < len(was) || j < len(is); {
		switch surplus := len(was) - i - (len(is) - j); {
		case j == len(is) || i < len(was) && betterLater(surplus, func(skip int) []string { return differences(i+skip, j) }):
			changed = append(changed, label(was, i)+" removed")
			i++
		case i == len(was) || betterLater(-surplus, func(skip int) []string { return differences(i, j+skip) }):
			changed = append(changed, label(is, j)+" added")
			j++
		default:
			changed = append(changed, differences(i, j)...)
			i, j = i+1, j+1
		}
	}
	return changed
}

// pairChanges lists the keys that differ, as in "a.hp: 10 → 12".
func pairChanges(prefix string, infos []keys.Info, was, is []keys.Pair) (changed []string) {
	if slices.Equal(was, is) {
		return nil
	}
	for _, info := range infos {
		if from, to := valueOf(was, info.Name), valueOf(is, info.Name); from != to {
			unset := "not set"
			if info.Kind == keys.KindWord {
				unset = cmp.Or(info.Default, unset)
			}
			changed = append(changed, prefix+info.Name+": "+cmp.Or(from, unset)+" → "+cmp.Or(to, unset))
		}
	}
	return changed
}
