package workbench

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/riposte-sim/riposte/cmd/cli/internal/site"
)

// A test whose name begins with casePrefix is run against the server in Chromium,
// and against a static site in Chromium and in Firefox.
const casePrefix = "TestBrowser"

var (
	onSite    = flag.Bool("site", false, "run the browser cases against a static site")
	inFirefox = flag.Bool("firefox", false, "run the browser cases in Firefox")
	built     = flag.String("built", "", "the `folder` of a site to test, in place of building one")
)

func TestMain(m *testing.M) {
	defer func() {
		for _, cleanUp := range slices.Backward(cleanUps) {
			cleanUp()
		}
	}()
	m.Run()
}

var (
	cleanUps   []func()
	cleanUpsMu sync.Mutex
)

func atExit(cleanUp func()) {
	cleanUpsMu.Lock()
	defer cleanUpsMu.Unlock()
	cleanUps = append(cleanUps, cleanUp)
}

// tempDir makes a folder that lasts until the last test ends.
func tempDir() (string, error) {
	dir, err := os.MkdirTemp("", "riposte-test-")
	atExit(func() { _ = os.RemoveAll(dir) })
	return dir, err
}

// A shared value is made by the first test that needs it.
type shared[T any] struct {
	once  sync.Once
	value T
	err   error
}

func (s *shared[T]) get(t *testing.T, create func() (T, error)) T {
	t.Helper()
	s.once.Do(func() { s.value, s.err = create() })
	if s.err != nil {
		t.Fatal(s.err)
	}
	return s.value
}

func TestEveryCaseOnASite(t *testing.T) {
	t.Parallel()
	findChromium(t)
	runCases(t, "-site")
}

func TestEveryCaseOnASiteInFirefox(t *testing.T) {
	t.Parallel()
	findFirefox(t)
	runCases(t, "-site", "-firefox")
}

// runCases runs the browser cases again, in a process with other flags.
func runCases(t *testing.T, flags ...string) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(), self, append(flags, "-built", builtSite(t), "-test.v", "-test.run", "^"+casePrefix)...).CombinedOutput()
	if err != nil || !bytes.Contains(out, []byte("--- PASS: "+casePrefix)) {
		t.Errorf("with %s: %v", strings.Join(flags, " "), err)
	}
	t.Logf("%s", out)
}

var siteDir shared[string]

// builtSite returns the folder of a static site that offers testConfig.
func builtSite(t *testing.T) string {
	t.Helper()
	if *built != "" {
		return *built
	}
	if testing.Short() {
		t.Skip("builds a site")
	}
	return siteDir.get(t, func() (string, error) { return buildSite(t.Context()) })
}

// buildSite makes its engine from the package, the fixture and worker_js_test.go.
// It names the files, since the other tests would bring in all of chromedp.
func buildSite(ctx context.Context) (string, error) {
	list := exec.CommandContext(ctx, "go", "list", "-f", `{{join .GoFiles " "}}`)
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	sources, err := list.Output()
	if err != nil {
		return "", err
	}
	args := append([]string{"-c", "-vet=off", "fixture_test.go", "worker_js_test.go"}, strings.Fields(string(sources))...)
	var log strings.Builder
	wasm, runtime, err := site.Compile(ctx, ".", &log, "test", args...)
	if err != nil || strings.Contains(log.String(), "warning:") {
		return "", errors.Join(err, errors.New(log.String()))
	}
	files, err := SiteFiles(wasm, runtime)
	if err != nil {
		return "", err
	}
	dir, err := tempDir()
	if err != nil {
		return "", err
	}
	return dir, site.Write(dir, files)
}

// serveFiles is a plain file host, with the files under a path. The test fails if
// the page asks for anything else, or tells the host its set-up.
func serveFiles(t *testing.T, files fs.FS) (url string) {
	t.Helper()
	const path = "/some/game"
	host := http.StripPrefix(path, http.FileServerFS(files))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		isOwn := r.URL.Path == path+"/" || strings.HasPrefix(r.URL.Path, path+"/static/")
		tells := r.URL.RawQuery != "" && r.URL.RawQuery != olderLink || strings.ContainsAny(r.Referer(), "?#")
		if r.Method != http.MethodGet || !isOwn || tells {
			t.Errorf("the site sent %s %s, from %q", r.Method, r.URL, r.Referer())
		}
		host.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL + path
}
