package dice_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/dice"
)

func TestMethodsAgreeWithNotation(t *testing.T) {
	weapon, d6 := dice.Of("2d6+1d4+4"), dice.D(1, 6)
	for want, e := range map[string]dice.Expr{
		"2d6ro<=2+1d4ro<=2+4":      weapon.RerollOnce(2),
		"2d6rr<=1+1d4rr<=1+4":      weapon.RerollAll(1),
		"2d6min3+1d4min3+4":        weapon.MinFace(3).MinFace(2),
		"4d6+2d4+4":                weapon.RepeatDice(2),
		"4d6ro<=2+2d4ro<=2+4":      weapon.RerollOnce(2).RepeatDice(2),
		"2d6!>=5+1d4+4":            weapon.ExplodingFrom(5),
		"((2d6+1d4+4)/2)":          weapon.Divide(2),
		"((4d6+2d4+4)/2)":          weapon.Divide(2).RepeatDice(2),
		"best(2d8+1,2d6)x2":        dice.Of("max(1d8+1,1d6)x2").RepeatDice(2),
		"2d6kh1+2d6kh1":            dice.Of("2d6kh1").RepeatDice(2),
		"best(1d20,1d20)":          dice.Best(dice.D(1, 20), dice.D(1, 20)),
		"4d6kh3":                   dice.D(4, 6).DropLowest(1),
		"4d12dh1kh2":               dice.D(4, 12).DropHighest(1).KeepHighest(2),
		"2d20kl1":                  dice.D(2, 20).KeepLowest(1),
		"(6d10>=8)+1":              dice.D(6, 10).Successes(8).Plus(1),
		"6d10>=8!":                 dice.D(6, 10).Successes(8).Exploding(),
		"4dF":                      dice.Of("1d{1,0,-1}").Repeat(4),
		"1d{0,0,1,3}!":             dice.Of("1d{3,0,1,0}").Exploding(),
		"1d{3,4}":                  dice.Of("1d{3,4}").RerollOnce(2).MinFace(3),
		"1d6!>=5":                  d6.ExplodingFrom(5).Exploding(),
		"1d6!":                     d6.ExplodingFrom(6),
		"-4":                       dice.Number(-7).Divide(2).RerollOnce(2).RepeatDice(2),
		"(1d6ro<=1min2!/2)x3-1d4!": dice.Of("1d6/2x3").RerollOnce(1).MinFace(2).Add(dice.Of("-1d4")).Exploding(),
	} {
		if e.String() != want || !e.Equal(dice.Of(want)) {
			t.Errorf("built %v (%v), want %s", e, e.Err(), want)
		}
	}
	if weapon.String() != "2d6+1d4+4" || weapon.Mean() != 13.5 || weapon.Max() != 20 {
		t.Errorf("the methods changed their receiver to %v", weapon)
	}
}

func TestMethodsKeepTheirMistakes(t *testing.T) {
	d6, wild := dice.D(1, 6), dice.Of("wild(3D)")
	for i, e := range []dice.Expr{
		d6.RerollAll(6), d6.RerollOnce(1).RerollOnce(2), d6.ExplodingFrom(1), d6.Divide(0), d6.Divide(math.MaxInt),
		d6.MinFace(math.MaxInt), d6.RerollOnce(math.MaxInt), d6.ExplodingFrom(math.MinInt), d6.Successes(math.MinInt),
		d6.Successes(7), d6.Successes(4).Successes(1), d6.Plus(1).KeepHighest(1), d6.KeepLowest(2), d6.DropLowest(1),
		d6.DropHighest(math.MinInt), d6.RepeatDice(0), d6.RepeatDice(math.MaxInt), dice.D(600, 2).RepeatDice(2),
		wild.RerollOnce(1), wild.MinFace(2), wild.RepeatDice(2), dice.Expr{}.Plus(1).KeepHighest(1),
		dice.D(1, 0).MinFace(2), dice.D(1, 0).KeepHighest(1),
	} {
		if e.Err() == nil {
			t.Errorf("case %d: %v has no error", i, e)
		}
	}
}

func TestModifiedMeansAgainstClosedForms(t *testing.T) {
	for text, want := range map[string]float64{
		"2d6ro<=2":     2 * (3.5/3 + 4.5*2/3),
		"1d12ro<=2":    6.5/6 + 7.5*5/6,
		"2d6min3":      8,
		"6d10>=8":      1.8,
		"6d10>=8!":     1.8 / 0.9,
		"2d20kh1>=15":  1 - 0.7*0.7,
		"2d20kl1<=5":   1 - 0.75*0.75,
		"8d6/2":        13.75, // half of the totals are odd
		"1d6!>=5":      3.5 * 6 / 4,
		"20d6!>=5":     20 * 3.5 * 6 / 4,
		"1d6rr<=2!>=5": 4.5 * 2,
		"100dF":        0,
		"d66":          38.5,
		"3d20dh1dl1":   10.5,
		"40d6dh10dl10": 70,
		// The lowest 2, the middle 5 and the highest 3 are all of the dice.
		"10d8ro1kl2+10d8ro1dh3dl2+10d8ro1kh3": 10 * (4.5/8 + 5*7.0/8),
	} {
		e := dice.Of(text)
		checkShape(t, e)
		if e.Err() != nil || math.Abs(e.Mean()-want) > 1e-12*want {
			t.Errorf("%s averages %v (%v), want %v", text, e.Mean(), e.Err(), want)
		}
	}
}

// The first three are the values in icepool's reroll_test.py.
// The others are 2n-1 ways in 36, the standard table of 4dF, and the binomial law.
func TestPublishedOdds(t *testing.T) {
	for _, c := range []struct {
		text  string
		min   int
		ways  []float64
		outOf float64
	}{
		{"d4ro1", 1, []float64{1, 5, 5, 5}, 16},
		{"d6rr1", 2, []float64{1, 1, 1, 1, 1}, 5},
		{"d6rr<=2", 3, []float64{1, 1, 1, 1}, 4},
		{"max(d6,d6)", 1, []float64{1, 3, 5, 7, 9, 11}, 36},
		{"4dF", -4, []float64{1, 4, 10, 16, 19, 16, 10, 4, 1}, 81},
		{"3d10>=8", 0, []float64{343, 441, 189, 27}, 1000},
	} {
		d := dice.Of(c.text).Distribution()
		same := func(p, ways float64) bool { return math.Abs(p*c.outOf-ways) < 1e-12 }
		if d.Min != c.min || !slices.EqualFunc(d.P, c.ways, same) {
			t.Errorf("%s has chances %v from %d, want %v in %v from %d", c.text, d.P, d.Min, c.ways, c.outOf, c.min)
		}
	}
}

// This shares no code with the package, so it also checks what a roll means.
func TestFourDiceAgainstPlainArithmetic(t *testing.T) {
	count := func(faces []int, success func(int) bool) int {
		return len(slices.DeleteFunc(faces, func(face int) bool { return !success(face) }))
	}
	for text, total := range map[string]func(sorted []int) int{
		"4d12dh1kh2":    func(s []int) int { return s[1] + s[2] },
		"4d12kh3kl1":    func(s []int) int { return s[1] },
		"4d12dl1dl1":    func(s []int) int { return s[2] + s[3] },
		"4d12min5dh1":   func(s []int) int { return max(s[0], 5) + max(s[1], 5) + max(s[2], 5) },
		"4d12>9":        func(s []int) int { return count(s, func(f int) bool { return f > 9 }) },
		"4d12=3":        func(s []int) int { return count(s, func(f int) bool { return f == 3 }) },
		"4d12dh1<=4":    func(s []int) int { return count(s[:3], func(f int) bool { return f <= 4 }) },
		"4d12dh2dl1<=4": func(s []int) int { return count(s[1:2], func(f int) bool { return f <= 4 }) },
		"(4d12-30)/4":   func(s []int) int { return int(math.Floor(float64(s[0]+s[1]+s[2]+s[3]-30) / 4)) },
	} {
		const throws = 12 * 12 * 12 * 12
		ways := map[int]float64{}
		for n := range throws {
			faces := []int{n%12 + 1, n/12%12 + 1, n/144%12 + 1, n/1728 + 1}
			slices.Sort(faces)
			ways[total(faces)]++
		}
		d := dice.Of(text).Distribution()
		for i, p := range d.P {
			if len(d.P) != len(ways) || math.Abs(p*throws-ways[d.Min+i]) > 1e-9 {
				t.Fatalf("%s gives %d in %v ways, want %v", text, d.Min+i, p*throws, ways[d.Min+i])
			}
		}
	}
}

// A d6 that explodes on 5 or 6 reaches n by a last face, or by 5 or 6 and the rest.
func TestThresholdAgainstRecurrence(t *testing.T) {
	want := []float64{0, 1.0 / 6, 1.0 / 6, 1.0 / 6, 1.0 / 6, 0}
	d := dice.Of("1d6!>=5").Distribution()
	for n := 6; n < 150; n++ {
		want = append(want, (want[n-5]+want[n-6])/6)
		if got := d.P[n-d.Min]; math.Abs(got-want[n]) > 1e-12*want[n] {
			t.Errorf("%d has chance %v, want %v", n, got, want[n])
		}
	}
	if d.Cut <= 0 || d.Cut >= 1e-15 {
		t.Errorf("the tail is cut by %v", d.Cut)
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]string{
		"2d6ro<3": "read as <=2", "6d10 > 7": "write >=7", "2d6x6": "write 2d6!", "1+5d4kh1!": "5d4!kh1",
		"3x(1d8+2)": "write 3d8+6", "2 × 1d4": "write 2d4", "d66!": "66 sides", "96-00": "96-100",
		"2d6ro<=2": "", "2d6*6": "", "2d6x10": "", "(2d6)x6": "", "3*(1d8+2)": "", "5d4!kh1": "", "d66": "", "01-00": "",
		"11-66": "write d66", "111 - 666": "write 1d6x100+1d6x10+1d6", "d666": "666 sides", "11d6": "", "12-72": "", "1d666": "",
		"1d66": "", "2x3": "", "2d6x6+": "",
	} {
		got := dice.Warnings(text)
		if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !strings.Contains(got[0], want)) {
			t.Errorf("%s has warnings %q, want %q", text, got, want)
		}
	}
}

func TestSplit(t *testing.T) {
	for text, want := range map[string][]string{
		"":                          {""},
		"1d4,,1d6":                  {"1d4", "", "1d6"},
		"d{0,1},max(1d4,d{1,3}),2)": {"d{0,1}", "max(1d4,d{1,3})", "2)"},
	} {
		if got := dice.Split(text, ','); !slices.Equal(got, want) {
			t.Errorf("%q is split as %q, want %q", text, got, want)
		}
	}
}
