// Ratios times the product beside hand-written baselines, on one worker, and prints
// each as a multiple of plain C. Timings never make it fail. These do: wrong
// odds, a kernel that allocates, or a duel that has left the fast path.
//
// Usage:
//
//	go run ./bench/ratios [-short] [-chart FILE]
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/riposte-sim/riposte/plots"
)

func main() {
	short := flag.Bool("short", false, "one brief pass over the reference duels: the checks hold, but the ratios are rough")
	chart := flag.String("chart", "", "draw the ratios to this .png or .svg file")
	flag.Parse()
	if _, err := plots.FormatOf(*chart); *chart != "" && err != nil || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "ratios: give only flags, with -chart naming a .png or .svg file")
		os.Exit(2)
	}
	if err := run(os.Stdout, *short, *chart); err != nil {
		fmt.Fprintln(os.Stderr, "ratios:", err)
		os.Exit(1)
	}
}

func run(w io.Writer, short bool, chart string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	folder, err := os.MkdirTemp("", "riposte-ratios")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()

	if err := checkAllocations(ctx); err != nil {
		return err
	}
	t, err := prepare(ctx, w, folder, short)
	if err != nil {
		return err
	}
	if err := t.measure(ctx, os.Stderr); err != nil {
		return err
	}
	t.print(w)
	if chart == "" {
		return nil
	}
	return t.draw(chart)
}
