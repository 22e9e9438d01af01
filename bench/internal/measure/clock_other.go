//go:build !unix

package measure

import "time"

var began = time.Now()

// CPUSeconds returns the time that has passed, which is near enough to the CPU time
// of one worker on an idle machine.
func CPUSeconds() float64 { return time.Since(began).Seconds() }
