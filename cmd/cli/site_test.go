package cli_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/cmd/cli"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/keys"
)

// The workbench's tests run a site in browsers, and .ci/check-release runs those that this command writes.
func TestSiteRefusesBeforeItBuilds(t *testing.T) {
	t.Chdir(t.TempDir())
	store(t, "index.html", []byte("my home page"))
	refuses := func(says string, args ...string) {
		t.Helper()
		var out bytes.Buffer
		status := cli.App{Systems: []*keys.System{bx.System()}}.Run(t.Context(), append([]string{"site"}, args...), &out, &out)
		if status != 2 || strings.Count(out.String(), "\n") != 1 || !strings.Contains(out.String(), says) {
			t.Errorf("%q: status %d: %s", args, status, &out)
		}
	}
	refuses("one folder")
	refuses("in quotes", "my", "site")
	refuses("--source is empty", "public", "--source", "")
	refuses("index.html is not as this command wrote it", ".")
	refuses("index.html", "index.html")
	refuses("calls cli.App.Main", "public")
	t.Setenv("PATH", "")
	refuses("install Go", "public")
	if left, err := os.ReadDir("."); err != nil || len(left) != 1 {
		t.Errorf("left %v, error %v", left, err)
	}
}
