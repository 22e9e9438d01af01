// Command apicheck fails if one copy of a module breaks the exported API of another.
//
//	apicheck OLD NEW
//
// It runs apidiff, which takes a type that moved to another package behind an alias
// for a different type: it reports every use, and does not look inside. So apicheck
// also writes a client that uses every name, field and method of OLD at its old
// type, and compiles it against NEW. That client decides the reports on moved types.
package main

import (
	"errors"
	"fmt"
	"go/types"
	"log"
	"os"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: apicheck OLD NEW, which are the folders of two copies of a module")
	}
	before, errBefore := load(os.Args[1])
	after, errAfter := load(os.Args[2])
	if err := errors.Join(errBefore, errAfter); err != nil {
		log.Fatal(err)
	}
	if found := breaks(before, after); len(found) > 0 {
		log.Fatalf("These changes break programs that were written against the release:\n  %s", strings.Join(found, "\n  "))
	}
	fmt.Printf("No break in %d packages; %d types are now aliases.\n", len(before.Packages), len(movedTypes(before, after)))
}

// A module holds the packages that another module can import.
type module struct {
	apidiff.Module
	all map[string]*types.Package // by path, with internal packages and dependencies
}

// Import implements types.Importer.
func (m *module) Import(path string) (*types.Package, error) {
	if p := m.all[path]; p != nil {
		return p, nil
	}
	return nil, errors.New("the package is gone")
}

func load(dir string) (*module, error) {
	const mode = packages.NeedName | packages.NeedTypes | packages.NeedImports | packages.NeedDeps | packages.NeedModule
	roots, err := packages.Load(&packages.Config{Dir: dir, Mode: mode}, "./...")
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(roots) > 0 || len(roots) == 0 {
		return nil, fmt.Errorf("%s holds no module that builds", dir)
	}
	m := &module{all: map[string]*types.Package{}}
	m.Path = roots[0].Module.Path
	for p := range packages.Postorder(roots) {
		m.all[p.PkgPath] = p.Types
	}
	for _, p := range roots {
		if p.Name != "main" && !strings.Contains(p.PkgPath+"/", "/internal/") {
			m.Packages = append(m.Packages, p.Types)
		}
	}
	return m, nil
}
