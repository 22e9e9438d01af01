// Package progress shows a bar on a terminal, and nothing anywhere else.
package progress

import (
	"fmt"
	"io"
	"math"
	"os"
	"sync"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

const (
	steps = 1_000_000
	delay = 300 * time.Millisecond // quicker work shows no bar
	// stale is how long after the last report the rate so far says nothing of
	// the time left, as while one large fight is being solved.
	stale = time.Second
)

// A Bar is the progress of some work. It keeps moving between reports.
type Bar struct {
	began time.Time
	stop  func()

	mu       sync.Mutex
	done     float64
	reported time.Time
}

// Start begins the work.
func Start(w io.Writer, label string) *Bar {
	b := &Bar{began: time.Now(), stop: func() {}}
	if f, ok := w.(*os.File); ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" {
		stopping, stopped := make(chan struct{}), make(chan struct{})
		b.stop = func() {
			close(stopping)
			<-stopped
		}
		go func() {
			defer close(stopped)
			b.show(f, label, stopping)
		}()
	}
	return b
}

// Set reports the fraction that is done, from 0 to 1.
func (b *Bar) Set(done float64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.done, b.reported = done, time.Now()
}

// Stop takes the bar off the screen. Call it once.
func (b *Bar) Stop() { b.stop() }

func (b *Bar) show(terminal io.Writer, label string, stopping <-chan struct{}) {
	select {
	case <-stopping:
		return
	case <-time.After(delay):
	}
	screen := mpb.New(mpb.WithOutput(terminal), mpb.WithWidth(40))
	defer screen.Wait()
	bar := screen.New(steps, mpb.BarStyle().Lbound("").Filler("█").Tip("█").Padding("░").Rbound(""),
		mpb.PrependDecorators(decor.Name(label+" "), decor.Spinner([]string{"|", "/", "-", `\`})),
		mpb.AppendDecorators(decor.Any(func(decor.Statistics) string {
			_, text := b.status(time.Now())
			return text
		})))
	defer bar.Abort(true)
	for ticks := time.Tick(delay / 3); ; {
		done, _ := b.status(time.Now())
		bar.SetCurrent(int64(done * steps))
		select {
		case <-stopping:
			return
		case <-ticks:
		}
	}
}

// status returns the fraction to draw, and the words beside it. The work is not
// over until Stop, so they never say that it is.
func (b *Bar) status(now time.Time) (done float64, text string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	done, elapsed := min(b.done, 0.99), now.Sub(b.began)
	if b.done <= 0 || b.done >= 1 || now.Sub(b.reported) > stale || b.reported.Sub(b.began) < delay {
		return done, fmt.Sprintf("%d%%  %v so far", int(100*done), elapsed.Truncate(time.Second))
	}
	left := math.Ceil(min(elapsed.Seconds()*(1-b.done)/b.done, 1e9))
	return done, fmt.Sprintf("%d%%  about %v left", int(100*done), time.Duration(left)*time.Second)
}
