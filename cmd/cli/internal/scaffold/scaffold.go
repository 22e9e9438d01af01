// Package scaffold makes a Go module for a designer's own rules and studies.
//
// The module's files are those of the folder template, which is a package like
// any other, so that it is compiled and tested here too.
package scaffold

import (
	"bytes"
	"embed"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/mod/module"
)

//go:embed template
var template embed.FS

// placeholder is the program's name in the template.
const placeholder = "mygame"

// A Module is the files of a new module, and where they are to go.
type Module struct {
	dir   string
	files []file
}

type file struct {
	name string
	data []byte
}

// Plan prepares a module for the folder dir, or says why none can go there. It
// writes nothing. The module uses the source of Riposte in the folder source or,
// if that is empty, the one that this program was built from.
func Plan(dir, source string) (*Module, error) {
	from, err := findSource(source)
	if err != nil {
		return nil, err
	}
	abs, err := usable(dir)
	if err != nil {
		return nil, err
	}
	name := programName(filepath.Base(abs))
	goMod, err := from.goMod(modulePath(name))
	if err != nil {
		return nil, err
	}
	m := &Module{dir: filepath.Clean(dir), files: []file{{"go.mod", goMod}, {"go.sum", from.sums}}}
	entries, err := template.ReadDir("template")
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		data, err := template.ReadFile(path.Join("template", entry.Name()))
		if err != nil {
			return nil, err
		}
		m.files = append(m.files, file{entry.Name(), bytes.ReplaceAll(data, []byte(placeholder), []byte(name))})
	}
	if err := m.checkTarget(); err != nil {
		return nil, err
	}
	return m, nil
}

var nameWord = regexp.MustCompile(`[a-z0-9]+`)

// programName keeps only the letters and digits of a folder's name, so that it
// is safe in go.mod, in code and as a command.
func programName(folder string) string {
	name := strings.Join(nameWord.FindAllString(strings.ToLower(folder), -1), "-")
	_, version, ok := module.SplitPathVersion(modulePath(name))
	if !ok || version != "" || name == "vendor" || module.CheckImportPath(modulePath(name)) != nil {
		return placeholder // the name is empty, or means something to Go or Windows
	}
	return name
}

// modulePath has the prefix that Go reserves for modules with no home yet.
func modulePath(name string) string { return "example/" + name }
