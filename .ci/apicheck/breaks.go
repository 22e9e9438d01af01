package main

import (
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
)

// openInterface may gain methods, since its comment has always said that only the
// engine implements it.
const openInterface = "sim.Table"

var (
	openMethodAdded = regexp.MustCompile(`^\./` + regexp.QuoteMeta(openInterface) + `\.\w+: added( unexported method)?$`)
	typeChanged     = regexp.MustCompile(`: changed from (.+) to `)
	identifier      = regexp.MustCompile(`\w+`)
)

// breaks describes each change that could stop a client of before from compiling.
func breaks(before, after *module) []string {
	moved := movedTypes(before, after)
	var found []string
	for _, change := range apidiff.ModuleChanges(&before.Module, &after.Module).Changes {
		if !change.Compatible && !openMethodAdded.MatchString(change.Message) && !isAboutMoved(change, moved) {
			found = append(found, strings.TrimPrefix(change.Message, "./"))
		}
	}
	return append(found, newClient(before).compile(after)...)
}

// isAboutMoved reports whether a change is from a type that mentions a moved one.
func isAboutMoved(change apidiff.Change, moved map[string]bool) bool {
	match := typeChanged.FindStringSubmatch(change.Message)
	return match != nil && slices.ContainsFunc(identifier.FindAllString(match[1], -1), func(name string) bool { return moved[name] })
}

// movedTypes returns the names of the types that are now aliases.
func movedTypes(before, after *module) map[string]bool {
	moved := map[string]bool{}
	for old := range before.exported {
		p := after.all[old.Pkg().Path()]
		if p == nil {
			continue
		}
		if name, ok := p.Scope().Lookup(old.Name()).(*types.TypeName); ok && name.IsAlias() {
			moved[name.Name()] = true
		}
	}
	return moved
}

// exported yields the module's exported declarations.
func (m *module) exported(yield func(types.Object) bool) {
	for _, p := range m.Packages {
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() && !yield(object) {
				return
			}
		}
	}
}

// shortName returns a declaration's name within the module, such as sim/dice.Expr.
func (m *module) shortName(object types.Object) string {
	return strings.TrimPrefix(object.Pkg().Path(), m.Path+"/") + "." + object.Name()
}
