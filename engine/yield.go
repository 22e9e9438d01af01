package engine

import "context"

type yieldKey struct{}

// WithYield returns a context whose work calls yield each time that it checks for
// cancellation. It is for a host with one thread, such as a browser, which can
// cancel only while the work waits. Workers may call yield often, and at once.
func WithYield(ctx context.Context, yield func()) context.Context {
	return context.WithValue(ctx, yieldKey{}, yield)
}

// yielding returns ctx, with an Err that first calls the function given to [WithYield].
func yielding(ctx context.Context) context.Context {
	if yield, ok := ctx.Value(yieldKey{}).(func()); ok {
		return yieldingContext{ctx, yield}
	}
	return ctx
}

type yieldingContext struct {
	context.Context
	yield func()
}

func (c yieldingContext) Err() error {
	c.yield()
	return c.Context.Err()
}
