package dice_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"
	"unicode"

	"github.com/riposte-sim/riposte/sim/dice"
)

var spellings = map[string]string{
	"d6": "1d6", " 2 D 6 + 1 ": "2d6+1", "+3": "3", "-3": "-3", "0": "0", "007": "7",
	"D20+5+D6": "1d20+1d6+5", "1d4 − 1": "1d4-1", "1d4\u00a0+\u202f1": "1d4+1", "１ｄ８": "1d8",
	"1d20+-5": "1d20-5", "1d20--5": "1d20+5", "d6+2d6+1-1": "3d6", "d6-d6": "1d6-1d6",
	"-1d4+10": "10-1d4", "1-2d6": "1-2d6", "-d4-1": "-1d4-1",
	"d%": "1d100", "2D%+1": "2d100+1",
	"1d6 × 10": "1d6x10", "1d6*10+5": "1d6x10+5", "10*1d6": "1d6x10", "1d6+2x3": "1d6+6",
	"(1d6+1)X10": "1d6x10+10", "20-(1d4-1)": "21-1d4", "1d6x-2": "-1d6x2", "1d6x0": "0",
	"4d6KH3": "4d6kh3", "4d6k3": "4d6kh3", "2d20kh": "2d20kh1", "2d20 kl 1": "2d20kl1", "3d6kl3": "3d6",
	"2d20kh1+2d20kh1": "2d20kh1+2d20kh1",
	"d6!":             "1d6!", "d6!+d6!+d6": "2d6!+1d6", "4d6kh3!": "4d6!kh3", "d%!": "1d100!",
	"Best(d8, d4+1)+2": "best(1d8,1d4+1)+2", "worst(2-8,3)": "worst(2d4,3)", "best(d6)": "1d6",
	"WILD(4d6+2)+1": "wild(4D+2)+1", "wild-drop(3D)": "wild-drop(3D)",

	"1-8": "1d8", "2-8": "2d4", "2–12": "2d6", "3 - 18": "3d6", "5-20": "5d4", "10-100": "10d10", "1-100": "1d100",
	"3-12": "3d4", "2-5": "1d4+1", "3-6": "1d4+2", "2-11": "1d10+1", "3-9": "2d4+1", "0-3": "1d4-1", "4-14": "2d6+2",
	"1-2": "1d2", "1-3": "1d3", "2-4": "1d3+1", "1-30": "1d30",
	"1-6+1": "1d6+1", "1-6 x 10": "1d6x10", "1-6+1-4": "1d6+1d4",
	"8-2": "6", "5-5": "0", "-2-8": "-10", "1d6+1-4": "1d6-3",

	"2d6 RO <= 2": "2d6ro<=2", "2d6ro≤2": "2d6ro<=2", "2d6ro<3": "2d6ro<=2", "d4ro=1": "1d4ro1", "d6rr>4": "1d6rr>=5",
	"d6ro1+d6ro1+d6rr1": "2d6ro1+1d6rr1", "2d6min3": "2d6min3", "2d6min1": "2d6", "2d6ro1min2!kh1": "2d6ro1min2!kh1",
	"4d6dl1": "4d6kh3", "4d6dl": "4d6kh3", "4d6dh1": "4d6kl3", "4d12dh1kh2": "4d12dh1kh2", "4d12kh3dh1": "4d12dh1kh2",
	"6d10>=8": "6d10>=8", "6d10 > 7": "6d10>=8", "6d6=6": "6d6=6", "(6d10>=8)+1": "(6d10>=8)+1", "2d20kh1>=15": "2d20kh1>=15",
	"d6!>=5": "1d6!>=5", "d6!6": "1d6!", "d6!>=6": "1d6!", "d6!1": "1d6!1", "d6!-1": "1d6!-1", "6d10!10>=8": "6d10>=8!",
	"8d6/2": "(8d6/2)", "8d6 ÷ 2 x 3": "(8d6/2)x3", "1d6+1d4/2": "1d6+(1d4/2)", "(1d6+1)/2": "((1d6+1)/2)", "d6/1": "1d6",
	"-d6/2": "-(1d6/2)", "d6x-1/2": "((-1d6)/2)", "(6d10>=8)/2": "((6d10>=8)/2)",
	"4df": "4dF", "d{1, 0, -1}": "1dF", "d{3,0,1,0}": "1d{0,0,1,3}", "2d{2,1,3}": "2d3", "4dFro=-1": "4dFro=-1", "4dFmin0-1": "4dFmin0-1",
	"d66": "1d6x10+1d6", "D66+1": "1d6x10+1d6+1", "1d66": "1d66", "01-00": "1d100", "01–00": "1d100", "00-99": "1d100-1",
	"max(1d4,1d4)": "best(1d4,1d4)", "min(d6min2,6d10>=8)": "worst(1d6min2,6d10>=8)", "2d6x6": "2d6x6", "3x(1d8+2)": "1d8x3+6",
}

func TestSpellings(t *testing.T) {
	for text, want := range spellings {
		if got, err := dice.Parse(text); err != nil || got.String() != want {
			t.Errorf("%q is read as %v (%v), want %s", text, got, err, want)
		}
	}
}

func TestRangesKeepTheirEnds(t *testing.T) {
	for high := range 60 {
		for low := range high {
			e := dice.Of(fmt.Sprintf("%d-%d", low, high))
			if e.Min() != low || e.Max() != high {
				t.Errorf("%d-%d is read as %v (%v)", low, high, e, e.Err())
			}
		}
	}
}

var refusals = map[string]string{
	"": "expected dice", "sword": `"sword"`, "1d6+": "expected dice", "1d6 1d6": "+ or -", "1d6.5": `".5"`,
	"1d0": "1d0", "0d6": "at least 1 die", "4D": "sides", "1d-6": "sides", "1d1!": "for ever", "1d6!!": `one "!"`,
	"4d6kh5": "5 of 4", "4d6kh0": "0 of 4", "1d6x1d6": "only by a number", "(1d6": "bracket", "best()": "expected dice",
	"1d6\x1b[2J": `\x1b`, "1d6+++1": "expected dice", "wild(1D-2D)": "more dice than",

	"2d6r2": "rr", "2d6r<3": "ro", "2d6ro": "faces to reroll", "2d6ro7": "no face", "2d6ro1ro2": "ro<=2", "d6rr<=6": "for ever",
	"d6!>=1": "for ever", "d6!=5": "d6!5", "d6! 5": "+ or -", "dF!<=0": "below 0", "4d6kh3ro1": "4d6ro1kh3", "4d6kh3!>=5": "4d6!>=5kh3",
	"4d6dl4": "4 of 4", "4d6dl1kh4": "4 of 3", "2d6>=7": "their sum", "1d20+5>=15": "cannot be compared",
	"5+1d20>=15": "(1d20>=15)", "1d20>=10+5": "(1d20>=10)", "2x1d6>=3": "(1d6>=3)", "4d6!kh3>=4": "all three", "4d6kh3=4": ">=",
	"1/2": "only dice", "1d6+3/2": "(1d6+3)/2", "1/2d6": "only dice", "d6/0": "above 0", "d6/-2": "above 0", "d6/d2": "by a number",
	"d{}": "each face", "d{1,2": "brace", "d{1..4}": "comma", "d{1-4}": "comma", "(2d6)kh1": "must follow dice",
	"4d6d1": "4d6dl1", "2d6x": "2d6!", "2d6x>=5": "2d6!>=5", "2d6e6": "2d6!", "2d6mi3": "min3", "6d10cs>=8": "6d10>=8",
	"4d6-L": "dl1", "4d6pl1": "dl1", "floor(8d6/2)": "8d6/2", "{1d8,2d4}kh1": "max(", "1d20adv": "2d20kh1", "1d6max4": "min(1d6,4)",
	"d{10001}": "limit", "d6min10001": "limit", "d1000rr<=999": "limit", "d100!>=2": "limit", "1000d6!>=5": "limit",
	"100d100dh1dl1": "limit", "1000d{-9999,9999}": "limit", "d10000!>=1000": "limit",
	"999999999d999999999": "limit", "1001d2": "limit", "600d2+600d3": "limit", "1d10001": "limit",
	"99999999999999999999999": "limit", "18446744073709551622d6": "limit", "1-99999999999": "limit",
	"1d6x1000000": "limit", "1d6x1000000x1000000x1000000x1000000": "limit", "-1000000-1": "limit",
	"101d6kh3": "limit", "100d1000kh50": "limit", "1000d1000": "limit", "wild(101D)": "limit",
	strings.Repeat("2d2kh1+", 101) + "1": "limit", strings.Repeat("(", 1e6): "limit",
}

func TestRefusals(t *testing.T) {
	for text, want := range refusals {
		_, err := dice.Parse(text)
		if err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 250 {
			t.Errorf("%.60q gives error %v, want a short one with %s", text, err, want)
		}
	}
}

var codeSpellings = map[string]string{
	"4D+2": "4D+2", "4d6 + 2": "4D+2", "5d+0": "5D", "+1D": "1D", "D": "1D", "+2": "0D+2", "0D": "0D",
	"7D-1D-2D": "4D", "5D+2−2D": "3D+2", "3D+2+1D+2": "5D+1", "2D+2+1": "3D",
	"4D+3": "4D+3", "4D+3-1D": "3D+3", "4D-1": "4D-1",
}

func TestCodes(t *testing.T) {
	for text, want := range codeSpellings {
		if got, err := dice.ParseCode(text); err != nil || got.String() != want {
			t.Errorf("%q is read as %v (%v), want %s", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "expected", "4d8": "six-sided", "2D-3D": "more dice than", "4D+": "expected", "4D!": `"!"`,
		"101D": "limit", "1D+9999999999999999999": "limit", "99999999D-99999998D": "limit",
	} {
		if _, err := dice.ParseCode(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives error %v, want %s", text, err, want)
		}
	}
}

func TestBuilding(t *testing.T) {
	var none dice.Expr
	d8, code := dice.D(1, 8), dice.Code{Dice: 5, Pips: 2}
	for want, e := range map[string]dice.Expr{
		"3d8+6":             d8.Plus(2).Repeat(3),
		"1d8+1d4-1":         d8.Add(dice.Of("1d4-1")),
		"2d4kh1+2d4kh1":     dice.Of("2d4kh1").Repeat(2),
		"0":                 d8.Repeat(0),
		"-6":                dice.Number(2).Plus(-8),
		"2":                 none.Plus(2),
		"1d8":               none.Add(d8).Add(none),
		"2d8!+1":            dice.Of("1d8+1d8!+1").Exploding(),
		"best(1d8!,3)":      dice.Best(d8, dice.Number(3)).Exploding(),
		"worst(1d8,0)":      dice.Worst(d8, none),
		"wild(5D+2)":        code.Roll(dice.WildAdd).Exploding(),
		"wild-drop(3D+2)+1": code.Less(2).Roll(dice.WildDrop).Plus(1),
		"5d6+2":             code.Roll(dice.WildOff),
		"3":                 code.Less(5).Roll(dice.WildAdd).Plus(1),
	} {
		if e.String() != want || !e.Equal(dice.Of(want)) {
			t.Errorf("built %v (%v), want %s", e, e.Err(), want)
		}
	}
}

func TestMistakesAreKept(t *testing.T) {
	bad, d6 := dice.D(1, 0), dice.D(1, 6)
	for i, e := range []dice.Expr{
		bad, bad.Plus(1), bad.Add(d6), d6.Add(bad), bad.Repeat(0), bad.Exploding(), dice.Best(d6, bad),
		dice.D(math.MaxInt, math.MaxInt), dice.D(-1, 6), dice.Number(math.MinInt), d6.Plus(1).Plus(math.MaxInt),
		d6.Repeat(-1), d6.Repeat(math.MaxInt), dice.Of("2d6kh1").Repeat(1000), dice.D(1, 1).Exploding(),
		dice.Code{Dice: -1}.Roll(dice.WildAdd), dice.Code{Dice: 1}.Roll(7),
	} {
		if _, err := e.MarshalText(); err == nil || e.Err() == nil {
			t.Errorf("case %d: %v has no error", i, e)
		}
		if e.Roll(nil) != 0 || e.Mean() != 0 || len(e.Distribution().P) != 1 {
			t.Errorf("case %d: %v is not always 0", i, e)
		}
	}
}

func TestTextForms(t *testing.T) {
	type rolls struct {
		Some, None dice.Expr
		Wild       dice.Wild
	}
	var read rolls
	if err := json.Unmarshal([]byte(`{"Some":"D8 + 1","None":"","Wild":"Drop"}`), &read); err != nil {
		t.Fatal(err)
	}
	if written, err := json.Marshal(read); string(written) != `{"Some":"1d8+1","None":"","Wild":"drop"}` {
		t.Errorf("wrote %s (%v)", written, err)
	}
	for _, bad := range []string{`{"Some":"1d"}`, `{"Wild":"tame"}`} {
		if json.Unmarshal([]byte(bad), &read) == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
	const want = `dice.Of("1d8+1") dice.Expr{} dice.Number(-3)`
	if got := fmt.Sprintf("%#v %#v %#v", read.Some, read.None, dice.Number(-3)); got != want {
		t.Errorf("Go source is %s, want %s", got, want)
	}
}

func FuzzParse(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkText(t, text) })
}

func checkText(t *testing.T, text string) (accepted bool) {
	t.Helper()
	e, err := dice.Parse(text)
	if err != nil {
		checkOneLine(t, err)
		return false
	}
	if back := dice.Of(e.String()); !back.Equal(e) || back.Min() != e.Min() || back.Max() != e.Max() || back.Mean() != e.Mean() {
		t.Fatalf("%v reads back as %v (%v)", e, back, back.Err())
	}
	checkShape(t, e)
	checkTell(t, e)
	d, src := e.Distribution(), seeded()
	for range 30 {
		if total := e.Roll(src); total < e.Min() || total > e.Max() || d.P[total-d.Min] == 0 {
			t.Fatalf("%v rolled %d, which its odds do not allow", e, total)
		}
	}
	return true
}

func FuzzParseCode(f *testing.F) {
	for text := range codeSpellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := dice.ParseCode(text)
		if err != nil {
			checkOneLine(t, err)
			return
		}
		if back, err := dice.ParseCode(c.String()); back != c {
			t.Fatalf("%v reads back as %v (%v)", c, back, err)
		}
		for _, wild := range []dice.Wild{dice.WildAdd, dice.WildDrop, dice.WildOff} {
			e := c.Roll(wild)
			checkShape(t, e)
			checkTell(t, e)
		}
	})
}

func checkOneLine(t *testing.T, err error) {
	t.Helper()
	if strings.ContainsFunc(err.Error(), unicode.IsControl) {
		t.Fatalf("error %q has a control code", err)
	}
}

// Random bytes seldom stack modifiers, so this joins whole pieces of notation.
func TestRandomNotation(t *testing.T) {
	pieces := strings.Fields("d4 3d6 4dF 2d{0,2,2,5} d{-2,1} +3d4 -d6 +2 x2 /2 /3 ( ) max( , ro1 ro<=2 rr>3 rr1 min2 min0 " +
		"! !>=3 !1 !<=0 kh2 kl1 dl1 dh1 >=3 <2 =1 =-1")
	src, accepted := seeded(), 0
	for range 8000 {
		text := pieces[src.IntN(5)]
		for range 1 + src.IntN(5) {
			text += pieces[src.IntN(len(pieces))]
		}
		if checkText(t, text) {
			accepted++
		}
	}
	if accepted < 500 {
		t.Errorf("only %d texts were accepted", accepted)
	}
}
