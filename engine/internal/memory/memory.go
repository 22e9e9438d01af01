// Package memory is the one budget for solving that all workers of a process share.
// It only makes work wait, so it changes no result.
package memory

import "context"

// A tier admits so many jobs of up to a size. A job learns its size as it grows,
// and holds a place in one tier while it waits for the next. Nobody waits on a
// lower tier, so there is no deadlock.
type tier struct {
	above  int // bytes
	places chan struct{}
}

// The last tier has no size: the budgets of states and cells bound its one job.
var tiers = [...]tier{
	{1 << 20, make(chan struct{}, 12)},
	{16 << 20, make(chan struct{}, 3)},
	{80 << 20, make(chan struct{}, 1)},
}

// A Claim is one job's share of the budget. One goroutine may use it at a time.
type Claim struct{ held *tier }

type claimKey struct{}

// Track returns a context whose work counts towards the claim.
func (c *Claim) Track(ctx context.Context) context.Context {
	return context.WithValue(ctx, claimKey{}, c)
}

// Release gives up the claim's place, if it has one.
func (c *Claim) Release() {
	if c.held != nil {
		<-c.held.places
		c.held = nil
	}
}

// Need waits until the job of a context may use that many bytes in all.
func Need(ctx context.Context, bytes int) error {
	c, ok := ctx.Value(claimKey{}).(*Claim)
	if !ok {
		return nil
	}
	for i := len(tiers) - 1; i >= 0 && c.held != &tiers[i]; i-- {
		if t := &tiers[i]; bytes > t.above {
			select {
			case t.places <- struct{}{}:
				c.Release()
				c.held = t
				return nil
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
	return nil
}

// Yield releases the claim of a context. Call it before waiting for another job,
// which may need the place.
func Yield(ctx context.Context) {
	if c, ok := ctx.Value(claimKey{}).(*Claim); ok {
		c.Release()
	}
}
