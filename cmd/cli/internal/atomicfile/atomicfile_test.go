package atomicfile

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs links and permissions")
	}
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", []byte("a longer old text"), 0o600))
	must(t, os.Symlink("file", "link"))
	must(t, Write("link", []byte("new")))

	text, err := os.ReadFile("file")
	must(t, err)
	info, err := os.Stat("file")
	must(t, err)
	if string(text) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the file has %q, with mode %v", text, info.Mode())
	}
	wantFiles(t, "file link")
}

func TestChecksLeaveNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("locked", nil, 0o444))
	must(t, Check("new.png"))
	must(t, CheckFolder(filepath.Join("new", "deep")))
	for want, err := range map[string]error{
		"folder does not exist": Check(filepath.Join("missing", "x.png")),
		"it is a folder":        Check("."),
		"it is read-only":       Check("locked"),
		"a file, not a folder":  CheckFolder("locked"),
		"cannot write":          CheckFolder(filepath.Join("locked", "out")),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	wantFiles(t, "locked")
}

func wantFiles(t *testing.T, want string) {
	t.Helper()
	files, err := filepath.Glob("*")
	must(t, err)
	if got := strings.Join(files, " "); got != want {
		t.Errorf("the folder has %s, want %s", got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestDotDotLeadsOutOfWhereALinkPoints(t *testing.T) {
	root := Resolve(t.TempDir())
	inner, link := filepath.Join(root, "outer", "inner"), filepath.Join(root, "link")
	if err := os.MkdirAll(inner, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(inner, link); err != nil {
		t.Skip(err)
	}
	t.Chdir(link)
	for _, path := range []string{"../report.html", link + "/../report.html"} {
		if got, want := Resolve(path), filepath.Join(root, "outer", "report.html"); got != want {
			t.Errorf("%s leads to %s, want %s", path, got, want)
		}
	}
}
