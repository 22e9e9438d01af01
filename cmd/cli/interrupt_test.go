//go:build unix

package cli_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// slowSweep has many cells, each of many chunks.
var slowSweep = strings.Fields("sweep bx hp=6 hp=6 --vary a.hp=1..20 --method dice --fights 40k --workers 2 --json")

func output(t *testing.T, args ...string) []byte {
	t.Helper()
	out, err := exec.Command("riposte", args...).Output()
	if err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	return out
}

func start(t *testing.T, args ...string) (cmd *exec.Cmd, stderr *bytes.Buffer) {
	t.Helper()
	cmd, stderr = exec.CommandContext(t.Context(), "riposte", args...), new(bytes.Buffer)
	cmd.Stderr = stderr
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	return cmd, stderr
}

// stop signals a process, which may have ended, and gives its exit status.
func stop(cmd *exec.Cmd, signal os.Signal) int {
	_ = cmd.Process.Signal(signal)
	_ = cmd.Wait()
	return cmd.ProcessState.ExitCode()
}

// awaitGrowth waits until a file is longer than size, and gives its length.
func awaitGrowth(t *testing.T, path string, size int64) int64 {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if info, err := os.Stat(path); err == nil && info.Size() > size {
			return info.Size()
		}
	}
	t.Fatalf("%s stays at %d bytes", path, size)
	return 0
}

// TestKilledAtManyMoments follows each SIGTERM, which starts a save, with a
// SIGKILL, which lands before, during or after it.
func TestKilledAtManyMoments(t *testing.T) {
	t.Parallel()
	checkpoint := t.TempDir() + "/c"
	args := append([]string{"sweep", "--checkpoint", checkpoint}, slowSweep[1:]...)
	began := time.Now()
	want := output(t, slowSweep...)
	whole := time.Since(began)

	random := rand.New(rand.NewPCG(1, 0))
	for range 25 {
		cmd, stderr := start(t, args...)
		time.Sleep(time.Duration(random.Int64N(int64(whole / 6))))
		_ = cmd.Process.Signal(syscall.SIGTERM)
		time.Sleep(time.Duration(random.Int64N(int64(whole / 20))))
		if status := stop(cmd, syscall.SIGKILL); status == 1 || status == 2 || strings.Contains(stderr.String(), "warning") {
			t.Fatalf("exit status %d: %s", status, stderr)
		}
	}
	if got := output(t, args...); !bytes.Equal(got, want) {
		t.Errorf("resumed:\n%s\nwant:\n%s", got, want)
	}
}

func TestAnEndlessJobSavesAsItGoes(t *testing.T) {
	t.Parallel()
	checkpoint := t.TempDir() + "/c"
	args := []string{"duel", "bx", "hp=6", "hp=6", "--method", "dice", "--fights", "1e12", "--workers", "1", "--checkpoint", checkpoint}

	cmd, _ := start(t, args...)
	size := awaitGrowth(t, checkpoint, 0)
	second, stderr := start(t, args...)
	if _ = second.Wait(); second.ProcessState.ExitCode() != 2 || !strings.Contains(stderr.String(), "in use") {
		t.Errorf("a second process: %v, %s", second.ProcessState, stderr)
	}
	stop(cmd, syscall.SIGKILL)

	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		if info, err := os.Stat(checkpoint); err == nil {
			size = info.Size()
		}
		cmd, stderr := start(t, args...)
		awaitGrowth(t, checkpoint, size)
		status := stop(cmd, signal)
		if said := stderr.String(); status != 130 || !strings.Contains(said, "Resuming") || !strings.Contains(said, "the same command resumes") {
			t.Errorf("after %v: exit status %d, %s", signal, status, said)
		}
	}
}
