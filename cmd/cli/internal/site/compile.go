package site

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Compile runs a go command, such as "build", for a browser in dir. It returns the
// WebAssembly and the script that runs it, which must come from the same Go.
// The compiler's messages, and any warning, go to log.
func Compile(ctx context.Context, dir string, log io.Writer, command string, args ...string) (wasm, runtime []byte, err error) {
	temp, err := os.MkdirTemp("", "riposte-site-")
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = os.RemoveAll(temp) }() // the site is whole without it
	out, err := filepath.Abs(filepath.Join(temp, "engine.wasm"))
	if err != nil {
		return nil, nil, err
	}
	runGo := func(args ...string) (string, error) {
		cmd := exec.CommandContext(ctx, "go", args...)
		cmd.Dir, cmd.Stderr = dir, log
		cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
		printed, err := cmd.Output()
		if err != nil {
			return "", cmp.Or(ctx.Err(), fmt.Errorf("could not build %s for a browser (GOOS=js GOARCH=wasm): go %s: %w", dir, args[0], err))
		}
		return strings.TrimSpace(string(printed)), nil
	}
	// With -trimpath, the engine does not record where each of its files was.
	if _, err := runGo(slices.Concat([]string{command, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out}, args)...); err != nil {
		return nil, nil, err
	}
	root, err := runGo("env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	if runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, nil, fmt.Errorf("this Go lacks its support for browsers: %w", err)
	}
	if wasm, err = os.ReadFile(out); err != nil {
		return nil, nil, err
	}
	if err := blankOutlines(wasm, linkedFonts()); err != nil {
		_, _ = fmt.Fprintln(log, "warning:", err) // the site works all the same
	}
	return wasm, runtime, nil
}
