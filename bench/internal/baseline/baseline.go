// Package baseline is one B/X duel written by hand, five ways, to measure the
// product against, and two party fights in C. Each keeps the same tallies as the product.
//
// Every round both sides roll 1d6 for initiative, and strike in that order or, on
// a tie, at once. An attack hits on a d20 at or above its need, for one die of
// damage. A baseline times only its fights: not starting up, nor compiling.
package baseline

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/bench/internal/measure"
)

// A Duel is a matchup of the product's, and the same in the baselines' terms.
type Duel struct {
	measure.Duel
	HP        int
	Need, Die [2]int // by attacker; a need is from 2 to 20
}

// The duels that the baselines can play.
var (
	Short  = Duel{measure.Short, 10, [2]int{11, 12}, [2]int{8, 10}}
	Long   = Duel{measure.Long, 60, [2]int{8, 9}, [2]int{8, 10}}
	Longer = Duel{measure.Longer, 200, [2]int{8, 9}, [2]int{8, 10}}
)

// Play plays so many fights of a duel.
type Play func(ctx context.Context, d Duel, fights int64) (measure.Timed, error)

// A Baseline is one way of writing the duel.
type Baseline struct {
	Name string
	// Prepare may build in a folder. It fails with an ErrMissing where the tools
	// are not installed.
	Prepare func(ctx context.Context, folder string) (Play, error)
}

// The baselines. The environment variables CC and PYTHON name their tools.
var (
	PlainGo = Baseline{"plain Go", func(context.Context, string) (Play, error) { return playInGo, nil }}
	PlainC  = Baseline{"plain C", inC("plain")}
	All     = []Baseline{PlainGo, PlainC, {"tuned C", inC("tuned")}, {"NumPy", inPython("numpy")}, {"Numba", inPython("numba")}}
)

// ErrMissing marks a baseline that cannot run here.
var ErrMissing = errors.New("a tool is missing")

var (
	//go:embed programs/common.h
	headerC string
	//go:embed programs/duel.c
	sourceC string
	//go:embed programs/duel.py
	sourcePython string
)

func inC(style string) func(context.Context, string) (Play, error) {
	return func(ctx context.Context, folder string) (Play, error) {
		binary := filepath.Join(folder, style+".exe")
		return program(binary, style), compileC(ctx, sourceC, binary)
	}
}

func compileC(ctx context.Context, source, binary string) error {
	compiler, err := exec.LookPath(cmp.Or(os.Getenv("CC"), "cc"))
	if err != nil {
		return fmt.Errorf("%w: set CC to a C compiler", ErrMissing)
	}
	build := exec.CommandContext(ctx, compiler, "-O3", "-march=native", "-o", binary, "-x", "c", "-")
	build.Stdin = strings.NewReader(strings.Replace(source, `#include "common.h"`, headerC, 1))
	_, err = measure.Output(build)
	return err
}

func inPython(module string) func(context.Context, string) (Play, error) {
	return func(ctx context.Context, _ string) (Play, error) {
		python := cmp.Or(os.Getenv("PYTHON"), "python3")
		if exec.CommandContext(ctx, python, "-c", "import "+module).Run() != nil {
			return nil, fmt.Errorf("%w: set PYTHON to a Python that has %s", ErrMissing, module)
		}
		return program(python, "-c", sourcePython, module), nil
	}
}

// program runs one that takes the duel as arguments and prints a measure.Timed.
func program(path string, first ...string) Play {
	return func(ctx context.Context, d Duel, fights int64) (t measure.Timed, err error) {
		command := exec.CommandContext(ctx, path, first...)
		for _, n := range []int{int(fights), d.HP, d.Need[0], d.Need[1], d.Die[0], d.Die[1]} {
			command.Args = append(command.Args, strconv.Itoa(n))
		}
		out, err := measure.Output(command)
		if err == nil {
			err = json.Unmarshal(out, &t)
		}
		return t, err
	}
}
