package measure

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/riposte-sim/riposte/engine"
)

// A Timed is a sample and the CPU time that it took.
type Timed struct {
	Sample
	Seconds float64 `json:"seconds"`
}

// Rate returns the rounds played per CPU second.
func (t Timed) Rate() float64 { return float64(t.Rounds()) / t.Seconds }

// A Product is the path of a riposte binary.
type Product string

// Build builds the product into a folder. Run it from inside the module.
func Build(ctx context.Context, folder string) (Product, error) {
	path := filepath.Join(folder, "riposte.exe") // a name that every system will run
	_, err := Output(exec.CommandContext(ctx, "go", "build", "-o", path, "github.com/riposte-sim/riposte/cmd/riposte"))
	return Product(path), err
}

// Command returns the command that simulates a duel, for Simulate.
func (p Product) Command(ctx context.Context, d Duel, o engine.Options) *exec.Cmd {
	args := append([]string{"duel"}, d.Args()...)
	args = append(args, "--json", "--method", o.Method.String(), "--fights", strconv.FormatInt(o.Fights, 10),
		"--seed", strconv.FormatUint(o.Seed, 10), "--workers", strconv.Itoa(o.Workers))
	if o.Kernel != "" {
		args = append(args, "--kernel", string(o.Kernel))
	}
	return exec.CommandContext(ctx, string(p), args...)
}

// Simulate runs a Command, and times the whole process.
func Simulate(command *exec.Cmd) (Timed, engine.Way, error) {
	out, err := Output(command)
	if err != nil {
		return Timed{}, "", err
	}
	var result struct{ Simulated engine.Simulated }
	if err := json.Unmarshal(out, &result); err != nil {
		return Timed{}, "", fmt.Errorf("reading the product's result: %w", err)
	}
	cpu := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	return Timed{SampleOf(&result.Simulated), max(cpu, time.Millisecond).Seconds()}, result.Simulated.Way, nil
}

// Output runs a command. If that fails, the error has the last line of its complaint.
func Output(command *exec.Cmd) ([]byte, error) {
	var complaint bytes.Buffer
	command.Stderr = &complaint
	out, err := command.Output()
	if err != nil {
		last := strings.TrimSpace(complaint.String())
		last = last[strings.LastIndex(last, "\n")+1:]
		return nil, fmt.Errorf("%s: %w", strings.TrimSuffix(filepath.Base(command.Path)+": "+last, ": "), err)
	}
	return out, nil
}

// AllocsPerRound counts the heap allocations that each further round costs, from
// a run of o.Fights and one three times as long. Nothing else may be running.
func AllocsPerRound(ctx context.Context, d Duel, o engine.Options) (float64, error) {
	var allocs, rounds [2]float64
	for i := range allocs {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		result, err := d.Run(ctx, o)
		if err != nil {
			return 0, err
		}
		runtime.ReadMemStats(&after)
		allocs[i], rounds[i] = float64(after.Mallocs-before.Mallocs), float64(result.Simulated.Rounds)
		o.Fights *= 3
	}
	return max(allocs[1]-allocs[0], 0) / (rounds[1] - rounds[0]), nil
}
