package keys

import (
	"fmt"
	"go/format"
	"go/token"
	"maps"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// GoSource is a duel as Go.
type GoSource struct {
	Imports []string // the paths that Expr needs, sorted
	Expr    string   // a literal of the system's Duel or Battle, formatted
}

// Go returns the duel as the literal that a study would hold. It uses a value's
// GoString method where there is one. It fails, saying why, when another package
// could not write the literal: a house rule is on, or a type cannot be imported.
func (d Duel) Go() (GoSource, error) {
	if d.system == nil {
		return GoSource{}, errUnread
	}
	if on := d.system.structs.houseRulesOn(d.rules); len(on) > 0 {
		return GoSource{}, fmt.Errorf("a house rule is Go code of its own, which cannot be copied: turn off %s, copy the duel, and add the rule to its Rules", phrase.And(on))
	}
	m := reflect.ValueOf(d.Matchup())
	w := goWriter{imports: map[string]bool{}, home: m.Type()}
	expr := w.value(m, true)
	if w.err != nil {
		return GoSource{}, w.err
	}
	const lead = "var _ = "
	formatted, err := format.Source([]byte(lead + expr))
	if err != nil {
		return GoSource{}, fmt.Errorf("a GoString method of %s does not give Go: %w", d.system.name, err)
	}
	return GoSource{
		Imports: slices.Sorted(maps.Keys(w.imports)),
		Expr:    strings.TrimSpace(strings.TrimPrefix(string(formatted), lead)),
	}, nil
}

// A goWriter writes values as literals, and gathers the imports that they need.
type goWriter struct {
	home    reflect.Type // the matchup
	imports map[string]bool
	err     error
}

var (
	diceType   = reflect.TypeFor[dice.Expr]()
	targetType = reflect.TypeFor[sim.Targeting]()
	targets    = []string{sim.First: "First", sim.Weakest: "Weakest", sim.Random: "Random", sim.Spread: "Spread"}
	quotation  = regexp.MustCompile(`"(\\.|[^"\\])*"`)
	qualifier  = regexp.MustCompile(`(\w+)\.[A-Z]`)
)

// value writes v. A struct's type is left out where it is not needed.
func (w *goWriter) value(v reflect.Value, typed bool) string {
	if v.Kind() == reflect.Pointer && !v.IsNil() {
		if v.Elem().Kind() == reflect.Struct {
			return "new(" + w.value(v.Elem(), true) + ")"
		}
		if elem := v.Type().Elem(); elem != reflect.TypeFor[int]() {
			return "new(" + w.typeName(elem) + "(" + w.value(v.Elem(), true) + "))"
		}
		return "new(" + w.value(v.Elem(), true) + ")"
	}
	switch value := v.Interface().(type) {
	case sim.Targeting:
		return w.written("sim."+targets[value], targetType)
	case fmt.GoStringer:
		return w.written(value.GoString(), v.Type())
	}
	switch {
	case v.Kind() == reflect.Struct:
		return w.fields(v, typed)
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		return w.elements(v)
	case v.Kind() == reflect.String || v.Kind() == reflect.Bool || v.CanInt() || v.CanFloat() || v.CanUint():
		return fmt.Sprintf("%#v", v.Interface())
	}
	w.cannot(v.Type(), "give it a GoString method")
	return ""
}

func (w *goWriter) fields(v reflect.Value, typed bool) string {
	var fields []string
	for field, value := range v.Fields() {
		switch {
		case value.IsZero():
		case !field.IsExported():
			w.cannot(v.Type(), "give it a GoString method")
		default:
			fields = append(fields, field.Name+": "+w.value(value, true))
		}
	}
	literal := braces(fields, v.Type() == w.home)
	if typed {
		return w.typeName(v.Type()) + literal
	}
	return literal
}

func (w *goWriter) elements(v reflect.Value) string {
	elements := make([]string, v.Len())
	for i := range elements {
		elements[i] = w.value(v.Index(i), false)
	}
	tall := slices.ContainsFunc(elements, func(e string) bool { return strings.HasPrefix(e, "{") })
	return w.typeName(v.Type()) + braces(elements, tall)
}

func braces(items []string, tall bool) string {
	if tall && len(items) > 0 {
		return "{\n" + strings.Join(items, ",\n") + ",\n}"
	}
	return "{" + strings.Join(items, ", ") + "}"
}

func (w *goWriter) typeName(t reflect.Type) string {
	switch {
	case t.Name() == "" && (t.Kind() == reflect.Slice || t.Kind() == reflect.Array):
		return strings.TrimSuffix(t.String(), t.Elem().String()) + w.typeName(t.Elem())
	case t.PkgPath() == "":
	case packageName(t) == "main" || !token.IsExported(t.Name()):
		w.cannot(t, "export it from a package other than main")
	default:
		w.imports[t.PkgPath()] = true
	}
	return t.String()
}

// written notes the imports of source that a value of type t gave for itself.
func (w *goWriter) written(source string, t reflect.Type) string {
	for _, match := range qualifier.FindAllStringSubmatch(quotation.ReplaceAllString(source, ""), -1) {
		for _, known := range []reflect.Type{t, w.home, diceType, targetType} {
			if match[1] == packageName(known) {
				w.imports[known.PkgPath()] = true
				break
			}
		}
	}
	return source
}

func packageName(t reflect.Type) string {
	if name, _, ok := strings.Cut(t.String(), "."); ok {
		return name
	}
	return path.Base(t.PkgPath())
}

func (w *goWriter) cannot(t reflect.Type, way string) {
	if w.err == nil {
		w.err = fmt.Errorf("another package cannot write a %v: %s", t, way)
	}
}
