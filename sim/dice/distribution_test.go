package dice_test

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/sim/dice"
)

// kinds has every kind of throw, small enough to try every face.
var kinds = []string{
	"7", "1d1", "1d20", "3d6+2", "1d8-1d4", "10-2d4", "1d4x10+1d6", "1d6-1d3x2",
	"4d6kh3", "4d6kl3", "2d20kh1", "2d20kl1", "5d4kh2", "5d3kl4", "3d1kh2", "1d6-3d4kh2",
	"1d6!", "2d6!+1", "1d2!", "1d8-1d6!", "3d6!kh2", "2d6!kl1",
	"best(1d8,1d4+2)", "worst(2d6,1d12,9)", "best(1d4,20)", "worst(1d4,20)", "best(1d6!,-1d4)x2",
	"wild(1D)", "wild(3D+2)", "wild-drop(1D+1)", "wild-drop(2D)", "wild-drop(4D+2)", "20-wild(2D-1)",
}

// None may roll again on a 1, which the odometer would give without end.
var modifiedKinds = []string{
	"2d6ro<=2", "1d4ro1+1", "1d4ro<=4", "2d3rr2", "2d6min3", "1d2min3", "3d4ro1min2kh2", "4d6dh1kh2", "5d3dl2dh1", "3dFdh1dl1",
	"4d4>=3", "3d4ro1=1", "3d6kh2<=2", "3d6kl2>=4", "2d3>=2!", "1d4!2", "2d3!2kl1", "1d3min2!", "3d3!dh1dl1",
	"3d6/2", "(1d4-1d8)/3x2", "1d6!/2", "4dF", "1dF!", "2d{0,0,1,3}", "1d{-3,2,2,7}ro2", "d66",
}

var allKinds = slices.Concat(kinds, modifiedKinds)

// odometer is a Source that gives every sequence of faces in turn.
type odometer struct {
	faces, sides []int
	used         int
	chance       float64
}

func (o *odometer) Face(sides int) int {
	if o.used == len(o.faces) {
		o.faces, o.sides = append(o.faces, 1), append(o.sides, sides)
	}
	o.used++
	o.chance /= float64(sides)
	return o.faces[o.used-1]
}

// advance moves to the next sequence, passing over the vanishingly rare.
func (o *odometer) advance() bool {
	for n, chance := len(o.faces), o.chance; n > 0; n, chance = n-1, chance*float64(o.sides[n-1]) {
		if o.faces[n-1] < o.sides[n-1] && chance > 1e-19 {
			o.faces, o.sides = o.faces[:n], o.sides[:n]
			o.faces[n-1]++
			return true
		}
	}
	return false
}

func TestDistributionAgainstEveryRoll(t *testing.T) {
	for _, text := range allKinds {
		e := dice.Of(text)
		if e.Err() != nil {
			t.Fatal(e.Err())
		}
		checkShape(t, e)
		want := map[int]float64{}
		for o, more := new(odometer), true; more; more = o.advance() {
			o.used, o.chance = 0, 1
			total := e.Roll(o)
			want[total] += o.chance
		}
		d := e.Distribution()
		for i, p := range d.P {
			if math.Abs(p-want[d.Min+i]) > 1e-13 {
				t.Errorf("%v gives %d with chance %v, want %v", e, d.Min+i, p, want[d.Min+i])
			}
		}
	}
}

func TestMeansAgainstClosedForms(t *testing.T) {
	for text, want := range map[string]float64{
		"1000d6":        3500,
		"4d6kh3":        15869.0 / 1296,
		"2d20kl1":       21 * 41 / 120.0,
		"1d6!":          3.5 * 6 / 5,
		"1000d2!":       3000,
		"wild(4D+2)":    4.2 + 10.5 + 2,
		"wild(100D)":    4.2 + 99*3.5,
		"wild-drop(4D)": 4.2 + 10.5 - (1+119.0/24)/6, // the highest of 3d6 averages 119/24
		// The highest 60 and the lowest 40 are all of the dice.
		"100d10kh60+100d10kl40": 550,
	} {
		e := dice.Of(text)
		checkShape(t, e)
		if math.Abs(e.Mean()-want) > 1e-12*want {
			t.Errorf("%s averages %v (%v), want %v", text, e.Mean(), e.Err(), want)
		}
	}
}

func TestTailsAreCutLate(t *testing.T) {
	d := dice.Of("1d6!").Distribution()
	if want := math.Pow(6, -20); math.Abs(d.Cut/want-1) > 1e-12 || len(d.P) != 119 {
		t.Errorf("1d6! is cut by %v at %d, want %v at 119", d.Cut, len(d.P), want)
	}
	if cut := dice.Of("4d6kh3").Distribution().Cut; cut != 0 {
		t.Errorf("4d6kh3 is cut by %v", cut)
	}
}

// One seed gives the same tallies on every processor only if these bits agree.
func TestSameBitsEverywhere(t *testing.T) {
	checkBits(t, slices.Concat(kinds, []string{"20d6!", "wild-drop(12D)", "10d10kh4"}), 0x3d4938015b8ea7db)
	checkBits(t, slices.Concat(modifiedKinds, []string{"9d6ro1!>=5", "12d10dh3dl4"}), 0x21df3aed71d3ded)
}

func checkBits(t *testing.T, texts []string, want uint64) {
	t.Helper()
	var bits []byte
	for _, text := range texts {
		d := dice.Of(text).Distribution()
		for _, p := range append([]float64{d.Cut}, d.P...) {
			bits = binary.LittleEndian.AppendUint64(bits, math.Float64bits(p))
		}
	}
	hash := fnv.New64a()
	hash.Write(bits)
	if got := hash.Sum64(); got != want {
		t.Errorf("the chances hash to %#x", got)
	}
}

// checkShape holds the distribution to what was worked out without it.
func checkShape(t *testing.T, e dice.Expr) {
	t.Helper()
	d := e.Distribution()
	if d.Min != e.Min() || d.Min+len(d.P)-1 != e.Max() {
		t.Fatalf("%v has %d totals from %d, but claims %d to %d", e, len(d.P), d.Min, e.Min(), e.Max())
	}
	all, mean := 0.0, float64(d.Min)
	for i, p := range d.P {
		all += p
		mean += float64(i) * p
	}
	if !(math.Abs(all-1) < 1e-10) || slices.Min(d.P) < 0 || d.Cut > 2e-12 {
		t.Fatalf("the chances of %v sum to %v, with %v cut", e, all, d.Cut)
	}
	if math.Abs(mean-e.Mean()) > 1e-9*float64(1+max(e.Max(), -e.Min())) {
		t.Fatalf("%v averages %v, but claims %v", e, mean, e.Mean())
	}
}

// The later cases are close to the limit on work.
func BenchmarkDistribution(b *testing.B) {
	for _, text := range []string{
		"1d8+1", "wild-drop(5D+2)", "4d6kh3",
		"1000d14", "140d100", "1d9000+1d10000", "500d6+500d8", "1000d12!", "100d37kh99", "20d115kl19", "1000d2!x100",
		"70d6!>=5", "100d12dh1dl1", "1d20!>=2",
	} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				e, err := dice.Parse(text)
				if err != nil {
					b.Fatal(err)
				}
				e.Distribution()
			}
		})
	}
}
