package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// tools returns the commands that work on no job.
func (s *session) tools() []*cobra.Command {
	return []*cobra.Command{
		s.listCommand(),
		s.newCommand(),
		s.serveCommand(),
		s.siteCommand(),
		s.mergeCommand(),
		s.slurmCommand(),
	}
}

func init() { cobra.EnableCommandSorting = false } // help lists the main job first

const questionGroup, toolGroup = "questions", "tools"

func (s *session) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   s.Name,
		Short: "Exact odds and fast simulation for tabletop combat rules",
		Long: `Exact odds and fast simulation for tabletop combat rules.

Results go to standard output, and are the same for one command and seed on any number of cores.
Exit status: 0 done, 1 a claim or the work failed, 2 bad input, 130 interrupted.`,
		Example:       s.examples("run", `duel bx "hp=10 ac=7 weapon=sword" "hp=10 ac=7 shield"`, "dice 4d6kh3", "help duel"),
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          refuseUnknownCommand,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.Flags().Bool("version", false, "print the version and commit")
	root.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlag)
	root.SetOut(s.stdout)
	root.SetErr(s.stderr)

	root.AddGroup(&cobra.Group{ID: questionGroup, Title: "Questions:"}, &cobra.Group{ID: toolGroup, Title: "Tools:"})
	root.SetHelpCommandGroupID(toolGroup)
	root.SetCompletionCommandGroupID(toolGroup)
	for _, c := range s.jobCommands() {
		root.AddCommand(s.runnable(c))
	}
	for _, tool := range s.tools() {
		tool.GroupID = toolGroup
		root.AddCommand(tool)
	}
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	// Left alone, cobra's own commands take a mistake for a request for help.
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				if found, _, _ := root.Find(args); found != root {
					return nil
				}
				return refuseUnknownCommand(root, args)
			}
		case "completion":
			cmd.Args, cmd.RunE = refuseUnknownCommand, root.RunE
		}
	}
	return root
}

func (s *session) execute(ctx context.Context, args []string) error {
	if err := checkContinuations(args); err != nil {
		return err
	}
	root := s.rootCommand()
	began := false
	for _, cmd := range root.Commands() {
		if run := cmd.RunE; run != nil {
			cmd.RunE = func(cmd *cobra.Command, args []string) error {
				began = true
				return run(cmd, args)
			}
		}
	}
	root.SetArgs(shieldMinusSigns(root, args))
	err := root.ExecuteContext(ctx)
	switch {
	case err != nil && !began:
		return refusal{err}
	case ctx.Err() != nil && errors.Is(err, ctx.Err()):
		return errInterrupted
	}
	return err
}

func refuseUnknownCommand(parent *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	commands := slices.DeleteFunc(slices.Clone(parent.Commands()), func(c *cobra.Command) bool { return c.Hidden })
	name, err := keys.Match(args[0], names(commands, (*cobra.Command).Name))
	if err == nil {
		err = fmt.Errorf("did you mean %s?", name)
	}
	return refuse("unknown command %q: %w", shorten(args[0]), err)
}

// shieldMinusSigns moves a question's arguments behind "--", so that "-1d4+5" is
// not taken for flags. Questions have no short flag but -h.
func shieldMinusSigns(root *cobra.Command, args []string) []string {
	if len(args) == 0 {
		return []string{} // cobra reads nil as os.Args
	}
	cmd, _, err := root.Find(args[:1])
	if err != nil || cmd.GroupID != questionGroup {
		return args
	}
	flags, words := []string{args[0]}, []string{"--"}
	for rest := args[1:]; len(rest) > 0; rest = rest[1:] {
		arg := rest[0]
		name, _, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		flag := cmd.Flags().Lookup(name)
		switch {
		case arg == "--":
			return slices.Concat(flags, words, rest[1:])
		case !strings.HasPrefix(arg, "-"), arg != "-h" && flag == nil && !strings.HasPrefix(arg, "--"):
			words = append(words, arg)
		case flag == nil || flag.NoOptDefVal != "" || hasValue:
			flags = append(flags, arg)
		case len(rest) == 1:
			return append(flags, arg) // refused for lack of a value
		default:
			flags, rest = append(flags, arg, rest[1]), rest[1:]
		}
	}
	return append(flags, words...)
}

// explainFlag adds the remedy to an error in the flags.
func explainFlag(cmd *cobra.Command, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return refuse("--%s %q: %w", bad.GetFlag().Name, shorten(bad.GetValue()), bad.Unwrap())
	}
	help := "see " + cmd.CommandPath() + " --help"
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return refuse("%w: %s", err, help)
	}
	if letters := unknown.GetSpecifiedShortnames(); letters != "" {
		return refuse("unknown flag -%s: flags begin with two hyphens; %s", shorten(letters), help)
	}
	name := unknown.GetSpecifiedName()
	var takers, known []string
	for _, other := range cmd.Root().Commands() {
		if flag := other.Flags().Lookup(name); flag != nil && !flag.Hidden {
			takers = append(takers, other.Name())
		}
	}
	if takers != nil && !cmd.HasParent() {
		return refuse("--%s goes after the command, as in %s %s --%[1]s", name, cmd.Name(), takers[0])
	}
	if takers != nil {
		return refuse("%s does not take --%s, which is for %s", cmd.Name(), name, phrase.And(takers))
	}
	cmd.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, "--"+f.Name) })
	near, err := keys.Match("--"+name, known)
	if err == nil {
		err = fmt.Errorf("did you mean %s?", near)
	}
	return refuse("unknown flag --%s: %w", shorten(name), err)
}
