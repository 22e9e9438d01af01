package baseline

import (
	"errors"
	"os"
	"testing"
)

func TestBaselinesPlayTheProductsDuels(t *testing.T) {
	for i, b := range All {
		t.Run(b.Name, func(t *testing.T) {
			if i > 0 && os.Getenv("CI") == "" { // only the first is written in Go
				t.Skip("depends on this machine's C compiler or Python: set CI=true to run it")
			}
			play, err := b.Prepare(t.Context(), t.TempDir())
			if errors.Is(err, ErrMissing) {
				t.Skip(err)
			} else if err != nil {
				t.Fatal(err)
			}
			for d, fights := range map[*Duel]int64{&Short: 300_000, &Long: 50_000, &Longer: 10_000} {
				exact, err := d.Solve(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				got, err := play(t.Context(), *d, fights)
				if err == nil {
					err = got.Check(exact)
				}
				if err != nil || got.Fights() != fights {
					t.Errorf("%s: %d fights of %d: %v", d.Name, got.Fights(), fights, err)
				}
			}
		})
	}
}

func TestMissingToolsAreNamed(t *testing.T) {
	t.Setenv("CC", "no-such-compiler")
	t.Setenv("PYTHON", "no-such-python")
	for _, b := range All[1:] {
		if _, err := b.Prepare(t.Context(), t.TempDir()); !errors.Is(err, ErrMissing) {
			t.Errorf("%s: got %v, want ErrMissing", b.Name, err)
		}
	}
}
