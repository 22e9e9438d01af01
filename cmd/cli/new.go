package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/scaffold"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
)

func (s *session) newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a Go module for your own rules and studies",
		Long: `Writes a Go module to build on: a sample house rule, a tested study, and its own copy of these commands.
The module uses Riposte's source on this machine: the folder that this program was built from,
or --source. No file is ever overwritten.`,
		Example: s.examples("new mygame", "new mygame --source ~/src/riposte"),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
	}
	source := cmd.Flags().String("source", "", "the `DIR` of Riposte's source, if not the one that this program was built from")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 || args[0] == "" {
			return refuse("new needs one folder, such as mygame: put a name with spaces in quotes")
		}
		if cmd.Flags().Changed("source") && *source == "" {
			return refuse("--source is empty: give the folder of Riposte's source, or leave the flag out")
		}
		module, err := scaffold.Plan(args[0], *source)
		if err != nil {
			return refusal{err}
		}
		if err := module.Write(); err != nil {
			return err
		}
		dir := filepath.Clean(args[0])
		if strings.HasPrefix(dir, "-") {
			dir = "./" + dir // or cd would take it for a flag
		}
		fmt.Fprintf(s.stdout, "Wrote a module with a house rule and a study. Try:\n\n  %s\n  go test ./...\n  go run . run\n",
			textout.Line(textout.Command("cd", dir)))
		return nil
	}
	return cmd
}
