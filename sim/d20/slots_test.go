package d20_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/d20"
)

func attacks(t testing.TB, f, foe d20.Fighter) []d20.Attack {
	t.Helper()
	list, err := f.Attacks(foe)
	if err != nil {
		t.Fatal(err)
	}
	return list
}

// The rows are those of "Two-Weapon & Multi-Weapon Fighting".
func TestPrintedPenalties(t *testing.T) {
	for _, row := range []struct {
		size    string // of the off-hand weapon in question; none for the main hand
		light   bool
		printed [10]int
	}{
		{"", true, [10]int{2, 4, 6, 8, 10, 12, 14, 16, 18, 20}},
		{"", false, [10]int{4, 8, 12, 16, 20, 24, 28, 32, 36, 40}},
		{"small", true, [10]int{4, 6, 8, 10, 12, 14, 16, 18, 20, 22}},
		{"small", false, [10]int{6, 10, 14, 18, 22, 26, 30, 34, 38, 42}},
		{"medium", true, [10]int{6, 8, 10, 12, 14, 16, 18, 20, 22, 24}},
		{"medium", false, [10]int{8, 12, 16, 20, 24, 28, 32, 36, 40, 44}},
		{"large", true, [10]int{10, 12, 14, 16, 18, 20, 22, 24, 26, 28}},
		{"large", false, [10]int{12, 16, 20, 24, 28, 32, 36, 40, 44, 48}},
	} {
		filler := map[bool]string{true: "dagger", false: "longsword"}[row.light]
		weapon, slot := filler, 0
		if row.size != "" {
			weapon, slot = "1d6/"+row.size, 1
		}
		for i, want := range row.printed {
			// One weapon more than the bonus attacks, so that a light one can be outvoted.
			routine := "0"
			for w := range i + 2 {
				routine += fmt.Sprintf(",%d", w+1)
			}
			f := fighter(t, fmt.Sprintf("hp=1 bab=6 hands=12 weapon=%s offhand=%s%s bonus=%d routine=%s",
				filler, weapon, strings.Repeat(","+filler, i+1), i+1, routine))
			if got := attacks(t, f, f)[slot].Penalty; got != want {
				t.Errorf("size %q, light %v, %d bonus attacks: penalty %d, printed %d", row.size, row.light, i+1, got, want)
			}
		}
	}
}

func TestAttackBonuses(t *testing.T) {
	for keys, want := range map[string][]int{
		"":             {1},
		"weapon=none":  {},
		"bab=0":        {0},
		"bab=5":        {5},
		"bab=6":        {6, 1},
		"bab=15":       {15, 10, 5},
		"bab=16":       {16, 11, 6, 1},
		"bab=30":       {30, 25, 20, 15},
		"str=3 hit=-1": {3},
		"size=fine":    {9},
		"size=tiny":    {3},
		"size=huge":    {-1},

		"size=colossal offhand=unarmed":                       {-9, -9},
		"size=fine offhand=unarmed":                           {7, 7},
		"size=small weapon=short-sword offhand=short-sword":   {-2, -6},
		"size=large weapon=1d8 offhand=1d8":                   {-4, -8},
		"weapon=dagger offhand=1d8/huge":                      {-1, -13},
		"weapon=dagger offhand=1d8/colossal":                  {-1, -21},
		"weapon=rapier offhand=rapier bonus=0":                {1},
		"weapon=rapier offhand=rapier bonus=0 routine=1":      {-3},
		"weapon=rapier offhand=rapier style=1":                {-1, -5},
		"weapon=rapier offhand=rapier style=3":                {1, -1},
		"weapon=rapier offhand=rapier style=4":                {1, 0},
		"weapon=rapier offhand=rapier style=9":                {1, 1},
		"weapon=rapier offhand=rapier,dagger hands=3":         {-7, -11, -7},
		"weapon=rapier offhand=rapier,dagger hands=3 bonus=1": {-3, -7},

		// Only the weapons in the routine vote, each once.
		"weapon=rapier offhand=rapier,dagger hands=3 bonus=1 routine=0,2": {-1, -1},
		"weapon=rapier offhand=short-sword bab=11 routine=0,0,0,1":        {9, 9, 4, -3},
		"weapon=dagger offhand=rapier routine=1,1":                        {-7, -7},

		"offhand=unarmed,unarmed":                    {-1, -1},
		"offhand=unarmed,unarmed unarmed=2 hands=3":  {-3, -3, -3},
		"offhand=unarmed unarmed=0":                  {1},
		"offhand=unarmed,unarmed,rapier hands=3":     {-3, -3, -7},
		"weapon=greatsword offhand=unarmed hands=3":  {-1, -1},
		"weapon=dagger offhand=greatsword hands=3":   {-1, -9},
		"weapon=dagger offhand=none routine=best":    {1},
		"weapon=dagger offhand=dagger routine=usual": {-1, -1},
	} {
		f := fighter(t, "hp=1 "+keys)
		var got []int
		for _, a := range attacks(t, f, f) {
			got = append(got, a.Bonus)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: attacks at %v, want %v", keys, got, want)
		}
	}
}
