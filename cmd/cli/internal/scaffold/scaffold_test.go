package scaffold

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
)

const root = "../../../.."

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func fakeSource(t *testing.T, name, module string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), name)
	put(t, filepath.Join(dir, "go.mod"), "module "+module+"\ngo 1.26.0\nrequire example.com/dep v1.2.3\n")
	put(t, filepath.Join(dir, "go.sum"), "")
	return dir
}

// tree lists all that is in a folder, with the text of each file.
func tree(t *testing.T, dir string) (all []string) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(path) // a folder has none
		all = append(all, path, string(text))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func says(t *testing.T, err error, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one that says %q", err, want)
		}
	}
}

func TestProgramName(t *testing.T) {
	for folder, want := range map[string]string{
		"My Game (2)":            "my-game-2",
		`x", Studies: nil, // y`: "x-studies-nil-y",
		"a => b `c` $(d)":        "a-b-c-d",
		"--help":                 "help",
		"fmt":                    "fmt",
		"決闘":                     placeholder,
		"v1":                     placeholder,
		"v2":                     placeholder,
		"vendor":                 placeholder,
		"con":                    placeholder,
	} {
		if got := programName(folder); got != want {
			t.Errorf("%q gives %q, want %q", folder, got, want)
		}
	}
}

func TestGoModNamesAnOddSourceAndNothingMore(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such folders")
	}
	for _, name := range []string{"plain", "two words", `"a" 'b' (c) => d@v1`, "`x`,[y]{z}", "*", "tab\té"} {
		source := fakeSource(t, name, riposte)
		m, err := Plan(filepath.Join(t.TempDir(), name), source)
		if err != nil {
			t.Fatal(err)
		}
		f, err := modfile.Parse("go.mod", m.files[0].data, nil)
		if err != nil || len(f.Replace) != 1 || f.Replace[0].New.Path != source || len(f.Require) != 2 {
			t.Errorf("error %v in:\n%s", err, m.files[0].data)
		}
	}
	_, err := Plan(t.TempDir(), fakeSource(t, `back\slash`, riposte))
	says(t, err, "plainer path")
}

func TestTheSourceIsFoundFromTheBuild(t *testing.T) {
	source := fakeSource(t, "checkout", riposte)
	recorded := filepath.ToSlash(source) + home + "/source.go"
	if s, err := builtFrom(recorded); err != nil || s.dir != source {
		t.Errorf("got %v, %v", s, err)
	}
	if err := os.Rename(source, source+"-moved"); err != nil {
		t.Fatal(err)
	}
	_, err := builtFrom(recorded)
	says(t, err, source, "is not there", "--source")

	_, err = builtFrom(riposte + home + "/source.go")
	says(t, err, "-trimpath", "--source")
}

func TestARefusalChangesNothing(t *testing.T) {
	for _, c := range []struct{ existing, dir, source, says string }{
		{"game/study.go", "game", root, "never overwritten"},
		{"game/readme.md", "game", root, "never overwritten"},
		{"game/go.sum/inside", "game", root, "never overwritten"},
		{"game/other.go", "game", root, "part of the new program"},
		{"game", "game", root, "not a folder"},
		{"other", "two\nlines", root, "line break"},
		{"other", "game", t.TempDir(), "--source"},
		{"other", "game", fakeSource(t, "x", "example.com/other"), "another module"},
	} {
		parent := t.TempDir()
		put(t, filepath.Join(parent, c.existing), "mine")
		before := tree(t, parent)
		_, err := Plan(filepath.Join(parent, c.dir), c.source)
		says(t, err, c.says)
		if after := tree(t, parent); !slices.Equal(before, after) {
			t.Errorf("%q became %q", before, after)
		}
	}
}

func TestAFailedWriteIsUndone(t *testing.T) {
	parent := t.TempDir()
	undone := func(m *Module) {
		t.Helper()
		before := tree(t, parent)
		says(t, m.Write(), "cannot write")
		if after := tree(t, parent); !slices.Equal(before, after) {
			t.Errorf("%q became %q", before, after)
		}
	}
	m, err := Plan(filepath.Join(parent, "games", "new"), root)
	if err != nil {
		t.Fatal(err)
	}
	undone(&Module{dir: m.dir, files: append(slices.Clone(m.files), file{name: "no/such/folder"})})

	put(t, filepath.Join(m.dir, "study.go"), "saved since the plan was made")
	undone(m)
}
