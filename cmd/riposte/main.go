// Riposte is a combat simulator for tabletop designers. Run it with --help.
package main

import (
	"github.com/riposte-sim/riposte/cmd/cli"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/d6twoweapon"
	"github.com/riposte-sim/riposte/scenarios/doubletrouble"
	"github.com/riposte-sim/riposte/scenarios/fifthweapons"
	"github.com/riposte-sim/riposte/scenarios/multiweapon"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
)

func main() {
	cli.App{
		Systems: []*keys.System{bx.System(), d20.System(), d6.System(), fifth.System()},
		Studies: func() []scenarios.Study {
			return []scenarios.Study{doubletrouble.Study(), multiweapon.Study(), d6twoweapon.Study(), fifthweapons.Study()}
		},
	}.Main()
}
