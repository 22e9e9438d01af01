// Examples is every command of Riposte, with seven house rules and a new system:
//
//	go run ./docs/examples list
package main

import (
	"github.com/riposte-sim/riposte/cmd/cli"
	"github.com/riposte-sim/riposte/docs/examples/fifth"
	"github.com/riposte-sim/riposte/docs/examples/houserules"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/keys"
)

var app = cli.App{
	Name: "examples",
	Systems: []*keys.System{
		bx.System(houserules.Exploding[bx.Fighter](), houserules.Soak, houserules.SecondWind,
			houserules.Cleave, houserules.Quiver, houserules.Fumbles, houserules.IndividualInitiative),
		fifth.System(houserules.Exploding[fifth.Fighter]()),
	},
}

func main() { app.Main() }
