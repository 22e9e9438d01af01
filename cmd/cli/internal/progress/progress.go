// Package progress shows a bar on a terminal, and nothing anywhere else.
package progress

import (
	"io"
	"os"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

const (
	steps = 1_000_000
	delay = 300 * time.Millisecond // quicker work shows no bar
)

// A Bar is the progress of some work. Calls to its methods must not overlap.
type Bar struct {
	terminal io.Writer // nil if there is none
	label    string
	began    time.Time
	screen   *mpb.Progress
	bar      *mpb.Bar
	lastSet  time.Time
}

// Start begins the work.
func Start(w io.Writer, label string) *Bar {
	b := &Bar{label: label, began: time.Now()}
	if f, ok := w.(*os.File); ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" {
		b.terminal = f
	}
	return b
}

// Set says what share is done, from 0 to 1.
func (b *Bar) Set(done float64) {
	if b.terminal == nil || time.Since(b.began) < delay || time.Since(b.lastSet) < delay/10 {
		return
	}
	if b.bar == nil {
		b.screen = mpb.New(mpb.WithOutput(b.terminal), mpb.WithWidth(50))
		b.bar = b.screen.New(steps, mpb.BarStyle().Lbound("").Filler("█").Tip("█").Padding("░").Rbound(""),
			mpb.BarRemoveOnComplete(),
			mpb.PrependDecorators(decor.Name(b.label+" ")),
			mpb.AppendDecorators(decor.NewPercentage(" %d  "), decor.NewAverageETA(decor.ET_STYLE_GO, b.began, nil), decor.Name(" left")))
	}
	b.bar.SetCurrent(min(int64(done*steps), steps-1))
	b.lastSet = time.Now()
}

// Stop takes the bar off the screen.
func (b *Bar) Stop() {
	if b.bar != nil {
		b.bar.Abort(true)
		b.screen.Wait()
	}
}
