// This program is every command of Riposte, with the rules and studies of mygame.
package main

import (
	"github.com/riposte-sim/riposte/cmd/cli"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/keys"
)

// game is B/X with the house rules, each of which --rule NAME=on turns on.
var game = bx.System(grudge)

func main() {
	cli.App{
		Name:    "mygame",
		Systems: []*keys.System{game, d20.System(), d6.System()},
		Studies: func() []scenarios.Study { return []scenarios.Study{study()} },
	}.Main()
}
