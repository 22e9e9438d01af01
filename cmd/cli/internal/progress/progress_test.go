package progress

import (
	"testing"
	"time"
)

func TestStatusNeverSaysThatWorkIsOver(t *testing.T) {
	began := time.Now()
	at := func(seconds float64) time.Time { return began.Add(time.Duration(seconds * float64(time.Second))) }
	for _, c := range []struct {
		done, reported, now float64
		want                string
	}{
		{0, 0, 4.5, "0%  4s so far"},
		{0.25, 10, 10, "25%  about 30s left"},
		{0.25, 10, 15, "25%  15s so far"},
		{0.5, 0.01, 0.4, "50%  0s so far"}, // a quick job beside a slow one
		{0.9999, 10, 10, "99%  about 1s left"},
		{1, 10, 10, "99%  10s so far"},
	} {
		b := &Bar{began: began, done: c.done, reported: at(c.reported)}
		if _, got := b.status(at(c.now)); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
