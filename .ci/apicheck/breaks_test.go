package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

const (
	simSource = `
type Dice interface{ Roll() int }
type Table interface{ Dice; Hurt(n int) }
func Check(n int) bool { return true }
`
	movedSource = `
type Kind int
const Exact Kind = 1
type Base struct{ Seed int }
type Duel struct { Base; Rounds int; Kind Kind }
func (Duel) Run(...Kind) *Duel { return nil }
type Answer interface{ Text() string }
type Result interface{ sealed() }
func (Duel) sealed() {}
type List[T any] struct{ Items []T }
`
	keptSource = `
var Default Duel
func Ask[T any](d Duel, l List[T]) Answer { return nil }
`
	aliases = `import "m/ask"
type (Kind = ask.Kind; Base = ask.Base; Duel = ask.Duel; Answer = ask.Answer; Result = ask.Result; List[T any] = ask.List[T])
const Exact = ask.Exact
`
)

// build type-checks packages that are given as a name and then its source.
func build(t *testing.T, edit *strings.Replacer, sources ...string) *module {
	t.Helper()
	m, files := &module{all: map[string]*types.Package{}}, token.NewFileSet()
	m.Path = "m"
	for i := 0; i < len(sources); i += 2 {
		file, err := parser.ParseFile(files, "", "package "+sources[i]+"\n"+edit.Replace(sources[i+1]), 0)
		if err != nil {
			t.Fatal(err)
		}
		p, err := (&types.Config{Importer: m}).Check("m/"+sources[i], files, []*ast.File{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		m.all[p.Path()], m.Packages = p, append(m.Packages, p)
	}
	return m
}

// Each case moves the types behind aliases, and makes one more edit.
func TestBreaks(t *testing.T) {
	before := build(t, strings.NewReplacer(), "sim", simSource, "scenarios", movedSource+keptSource)
	for _, c := range []struct{ name, from, to, want string }{
		{"only the move", "Rounds", "Rounds", ""},
		{"a field is added", "Rounds int", "Rounds, Waves int", ""},
		{"Table gains a method", "Hurt(n int)", "Hurt(n int); Heal()", ""},
		{"a sealed interface gains a method", "interface{ sealed() }", "interface{ sealed(); Run(...Kind) *Duel }", ""},

		{"Table loses a method", "; Hurt(n int)", "", "sim.Table"},
		{"Dice gains a method", "Roll() int", "Roll() int; Flip()", "sim.Dice.Flip"},
		{"a name is removed", "func Check", "func check", "sim.Check: removed"},
		{"a signature changes", "Check(n int)", "Check(n int64)", "sim.Check: changed"},
		{"an alias is missing", "Base = ask.Base;", "", "scenarios.Base: removed"},
		{"a signature with a moved type changes", "(d Duel,", "(d *Duel,", "scenarios.Ask"},
		{"a variable of a moved type changes", "Default Duel", "Default *Duel", "scenarios.Default"},
		{"a moved field is removed", "Rounds int;", "", "scenarios.Duel.Rounds"},
		{"a moved field changes type", "Rounds int", "Rounds int64", "scenarios.Duel.Rounds"},
		{"a promoted field is hidden", "Rounds int", "Rounds int; Seed string", "scenarios.Duel.Seed"},
		{"a moved generic changes", "Items []T", "Items []*T", "scenarios.List.Items"},
		{"a moved struct cannot be compared", "Rounds int", "Rounds int; log []int", "scenarios.Duel"},
		{"a moved method changes", "Run(...Kind)", "Run([]Kind)", "scenarios.Duel"},
		{"a moved method needs a pointer", "(Duel) Run", "(*Duel) Run", "scenarios.Duel"},
		{"a moved interface gains a method", "Text() string", "Text() string; CSV()", "scenarios.Answer"},
		{"a type leaves a sealed interface", "func (Duel) sealed() {}", "", "scenarios.Result"},
		{"a moved type's basis changes", "Kind int", "Kind uint8", "scenarios.Kind"},
		{"a moved constant changes", "Kind = 1", "Kind = 2", "scenarios.Exact"},
	} {
		after := build(t, strings.NewReplacer(c.from, c.to), "sim", simSource, "ask", movedSource, "scenarios", aliases+keptSource)
		got := strings.Join(breaks(before, after), "\n")
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
