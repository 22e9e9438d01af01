//go:build !js

package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

const brokenPipe = syscall.SIGPIPE

func (a App) main() (status int) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return a.Run(ctx, os.Args[1:], os.Stdout, os.Stderr)
}
