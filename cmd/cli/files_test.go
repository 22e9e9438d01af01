package cli

import (
	"context"
	"errors"
	"io"
	"testing"
)

func TestRenderDoesNotWaitAfterAnInterrupt(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	data, err := render(ctx, func(io.Writer) error {
		interrupt()
		<-t.Context().Done() // a drawing that outlasts the test
		return nil
	})
	if data != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %q, %v; want nothing and the interruption", data, err)
	}
}
