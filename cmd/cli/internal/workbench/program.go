package workbench

import (
	"fmt"
	"go/format"
	"reflect"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/keys"
)

const programForm = `package main

import (
	"context"
	"fmt"
	"log"

	%s
)

func main() {
	%sduel := %s
	options := engine.Options{Settings: engine.Settings{Method: engine.Either, Seed: %d}}
	result, err := ask.Duel{Matchup: duel}.Run(context.Background(), options)
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range result.Findings() {
		fmt.Println(finding)
	}
	fmt.Println("A's score:", result.Score().Value)
}
`

// goProgram writes a whole program that prints a duel's odds, with its warnings as comments.
func goProgram(duel keys.Duel) (string, error) {
	source, err := duel.Go()
	if err != nil {
		return "", err
	}
	imports := append([]string{reflect.TypeFor[engine.Options]().PkgPath(), reflect.TypeFor[ask.Duel]().PkgPath()}, source.Imports...)
	for i, path := range imports {
		imports[i] = strconv.Quote(path)
	}
	var warnings strings.Builder
	for _, warning := range duel.Warnings() {
		fmt.Fprintln(&warnings, "// Warning:", textout.Line(warning))
	}
	program, err := format.Source(fmt.Appendf(nil, programForm, strings.Join(imports, "\n"), &warnings, source.Expr, job.DefaultSeed))
	return string(program), err
}
