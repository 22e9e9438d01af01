package cli_test

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/cmd/cli"
)

func runNew(t *testing.T, args ...string) (status int, output string) {
	t.Helper()
	var out bytes.Buffer
	status = cli.App{}.Run(t.Context(), append([]string{"new"}, args...), &out, &out)
	return status, out.String()
}

// goOffline runs the go command, which may neither fetch nor mend anything.
func goOffline(t *testing.T, dir, want string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=-mod=readonly -buildvcs=false")
	if out, err := cmd.CombinedOutput(); err != nil || !bytes.Contains(out, []byte(want)) {
		t.Fatalf("go %q: error %v, want %q in:\n%s", args, err, want, out)
	}
}

func TestNewModuleWorksAtOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a module")
	}
	dir := filepath.Join(t.TempDir(), "games", "Bob's [new] game, é")
	args := []string{dir}
	if _, file, _, _ := runtime.Caller(0); !filepath.IsAbs(file) { // tested with -trimpath
		args = append(args, "--source", "../..")
	}
	if status, output := runNew(t, args...); status != 0 {
		t.Fatalf("status %d: %s", status, output)
	}
	goOffline(t, dir, "", "vet", "./...")
	goOffline(t, dir, "--- PASS: TestBalance", "test", "-v", "./...")
	goOffline(t, dir, "Grudges make the fight shorter", "run", ".", "run")
	if _, err := os.Stat(filepath.Join(dir, "out", "report.html")); err != nil {
		t.Error(err)
	}
	goOffline(t, dir, "grudge=on", "run", ".", "duel", "bx", "hp=5", "hp=5", "--rule", "grudge=on")

	// From another module, the examples can reach nothing that is internal.
	copyExamples(t, dir, "example/bob-s-new-game")
	goOffline(t, dir, "--- PASS: Example", "test", "-v", "-run", "^Example", "./examples/...")
	goOffline(t, dir, "Best play", "run", "./examples", "tactics", "bx", "hp=4", "hp=4", "--rule", "second-wind=on")

	if status, output := runNew(t, args...); status != 2 || !strings.Contains(output, "never overwritten") {
		t.Errorf("a second time: status %d: %s", status, output)
	}
}

func copyExamples(t *testing.T, dir, module string) {
	t.Helper()
	examples := filepath.Join(dir, "examples")
	if err := os.CopyFS(examples, os.DirFS("../../docs/examples")); err != nil {
		t.Fatal(err)
	}
	err := filepath.WalkDir(examples, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		code, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(path, bytes.ReplaceAll(code, []byte("github.com/riposte-sim/riposte/docs"), []byte(module)), 0)
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestNewRefusesBadArguments(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		args []string
		says string
	}{
		{nil, "one folder"},
		{[]string{""}, "one folder"},
		{[]string{"my", "game"}, "in quotes"},
		{[]string{"game", "--source", ""}, "--source is empty"},
		{[]string{"game", "--source", "nowhere"}, "not Riposte's source"},
	} {
		if status, output := runNew(t, c.args...); status != 2 || strings.Count(output, "\n") != 1 || !strings.Contains(output, c.says) {
			t.Errorf("%q: status %d: %s", c.args, status, output)
		}
	}
	if left, err := os.ReadDir("."); err != nil || len(left) > 0 {
		t.Errorf("left %v, error %v", left, err)
	}
}
