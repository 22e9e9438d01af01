package keys_test

import (
	"testing"

	"github.com/riposte-sim/riposte/sim/bx"
)

func TestAPathCanNameOneMember(t *testing.T) {
	d, err := bx.System().Parse("hp=1", "hp=2 | hp=3 count=2")
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"b2.hp": "bx: hp=1 against hp=2 | hp=9 count=2", "B1.HP": "bx: hp=1 against hp=9 | hp=3 count=2",
		"a1.hp": "bx: hp=9 against hp=2 | hp=3 count=2", "b.hp": "bx: hp=1 against hp=9 | hp=9 count=2",
		"b3.hp": "", "a2.hp": "", "b0.hp": "", "b+1.hp": "", "both1.hp": "", "b2.": "", "b99999999999999999999.hp": "",
	} {
		if got, err := d.With(path, "9"); got.String() != want || (err != nil) != (want == "") {
			t.Errorf("%s gives %q, %v; want %q", path, got, err, want)
		}
	}
}

// A path that can be read is printed as one that does the same.
func FuzzPath(f *testing.F) {
	for _, path := range []string{"a.hp", "B2.AC", "both.hit", "rules.crit", "b02.hp"} {
		f.Add(path)
	}
	system := bx.System()
	d, _ := system.Parse("hp=1", "hp=2 | hp=3")
	f.Fuzz(func(t *testing.T, path string) {
		varied, withErr := d.With(path, "4")
		printed, _, err := system.Path(path)
		if err != nil {
			if withErr == nil {
				t.Errorf("With takes %q, and Path does not: %v", path, err)
			}
			return
		}
		if again, _ := d.With(printed, "4"); again.String() != varied.String() || !system.Overlap(path, printed) {
			t.Errorf("%q is printed as %q, which does something else", path, printed)
		}
	})
}
