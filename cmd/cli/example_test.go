package cli_test

import (
	"context"
	"io"
	"os"

	"github.com/riposte-sim/riposte/cmd/cli"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A program's main is App.Main. Run is the same, for one command line.
func ExampleApp_Run() {
	app := cli.App{Name: "mygame", Systems: []*keys.System{bx.System()}}
	app.Run(context.Background(), []string{"dice", "1d4", "--csv"}, os.Stdout, io.Discard)
	// Output:
	// value,p,at_least
	// 1,0.25,1
	// 2,0.25,0.75
	// 3,0.25,0.5
	// 4,0.25,0.25
}
