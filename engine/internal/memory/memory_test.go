package memory

import (
	"context"
	"errors"
	"testing"
)

func TestALargeJobWaitsForTheLastOne(t *testing.T) {
	const small, large = 2 << 20, 1 << 30
	var first, second Claim
	defer second.Release()
	for _, bytes := range []int{small, large, small, large} { // a claim never shrinks, or waits for itself
		if err := Need(first.Track(t.Context()), bytes); err != nil {
			t.Fatal(err)
		}
	}
	if err := Need(second.Track(t.Context()), small); err != nil {
		t.Fatal(err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if err := Need(second.Track(stopped), large); !errors.Is(err, context.Canceled) {
		t.Fatalf("two large jobs were let in at once: %v", err)
	}
	first.Release()
	if err := Need(second.Track(t.Context()), large); err != nil || len(tiers[0].places) != 0 {
		t.Errorf("got %v, with %d small places still held", err, len(tiers[0].places))
	}
}
