package cli

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/site"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/cmd/cli/internal/workbench"
)

func (s *session) siteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "site DIR",
		Short: "Write the workbench as plain files, to publish on any file host",
		Long: `Write the workbench, with this program's rules and studies, as plain files for any file host.
The odds are worked out in each visitor's browser.

It needs Go and this program's source: the folder that it was built from, or --source.
It replaces only the files that it wrote there before.`,
		Example: s.examples("site public", "site public --source ~/src/"+s.Name),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
	}
	source := cmd.Flags().String("source", "", "the `DIR` of this program's source, if not the one that it was built from")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 || args[0] == "" {
			return refuse("site needs one folder, such as public: put a name with spaces in quotes")
		}
		if cmd.Flags().Changed("source") && *source == "" {
			return refuse("--source is empty: give the folder of this program's source, or leave the flag out")
		}
		return s.site(cmd.Context(), filepath.Clean(args[0]), *source)
	}
	return cmd
}

func (s *session) site(ctx context.Context, dir, source string) error {
	// A mistake in a system is better found here than by a visitor.
	if _, err := workbench.New(workbench.Config{Systems: s.Systems}); err != nil {
		return err
	}
	planned, err := workbench.SiteFiles(nil, nil)
	if err != nil {
		return err
	}
	if err := site.Check(dir, planned); err != nil {
		return refusal{err}
	}
	program, err := site.FindProgram(source)
	if err != nil {
		return refusal{err}
	}
	s.say("Building the engine from %s. The first time takes a minute or so.", program.Dir)
	wasm, runtime, err := site.Compile(ctx, program.Dir, s.stderr, "build", "-tags="+program.Tags)
	if err != nil {
		return err
	}
	files, err := workbench.SiteFiles(wasm, runtime)
	if err != nil {
		return err
	}
	if err := site.Write(dir, files); err != nil {
		return err
	}
	size := 0
	for _, data := range files {
		size += len(data)
	}
	fmt.Fprintf(s.stdout, "Wrote the site to %s (%.1f MB). Put that folder on any file host: a browser will not run it from disk.\n",
		textout.Line(dir), float64(size)/1e6)
	return nil
}
