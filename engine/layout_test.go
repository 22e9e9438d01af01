package engine_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/riposte-sim/riposte/"

// layers lists each part of the project with the other parts that it may import.
// A package belongs to the first part that its path begins with.
var layers = []struct {
	part string
	uses []string
}{
	{"cmd", []string{"plots/report", "plots", "scenarios", "engine", "sim"}},
	{"bench", []string{"plots", "scenarios", "engine", "sim"}},
	{"docs", []string{"cmd", "plots", "scenarios", "engine", "sim"}},
	{"plots/report", []string{"plots", "scenarios", "engine", "sim"}},
	{"scenarios", []string{"plots", "engine", "sim"}},
	{"sim/phrase", nil},
	{"sim/simtest", []string{"engine", "sim"}},
	{"engine", []string{"sim"}},
	{"plots", []string{"sim/phrase"}},
	{"sim", nil},
}

func layerOf(pkg string) (part string, uses []string) {
	for _, l := range layers {
		if strings.HasPrefix(pkg+"/", l.part+"/") {
			return l.part, l.uses
		}
	}
	return "", nil
}

func TestImportsRunOneWay(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		pkg := strings.TrimPrefix(paths[0], module)
		part, uses := layerOf(pkg)
		if part == "" {
			t.Errorf("%s is outside the layout", pkg)
		}
		for _, path := range paths[1:] {
			imported, ours := strings.CutPrefix(path, module)
			if !ours || imported == "sim/phrase" { // a leaf, for every part to use
				continue
			}
			checked++
			other, _ := layerOf(imported)
			namesSystem := part == "engine" && other == "sim" && imported != "sim" && imported != "sim/dice"
			if namesSystem || other != part && !slices.Contains(uses, other) {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
	if checked == 0 {
		t.Error("no import was checked")
	}
}
