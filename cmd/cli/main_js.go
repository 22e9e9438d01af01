package cli

import (
	"cmp"
	"fmt"
	"os"

	"github.com/riposte-sim/riposte/cmd/cli/internal/workbench"
)

var brokenPipe os.Signal // a browser has no such signal

// main refers to no command, so that the linker leaves them out of a site.
func (a App) main() (status int) {
	err := workbench.ServeWorker(workbench.Config{Program: cmp.Or(a.Name, defaultName), Systems: a.Systems, Studies: a.makeStudies()})
	fmt.Fprintln(os.Stderr, err)
	return statusOf(err)
}
