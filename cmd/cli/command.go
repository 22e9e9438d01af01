package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/engine"
)

// A jobCommand is a command that reads what was typed into a job, and works out a
// result from the job alone: run, verify, or one of [question.All].
type jobCommand struct {
	cmd    *cobra.Command // its name, help and completion
	params []*job.Param   // its own flags
	takes  flagSet        // the shared flags that it honours
	// read adds the arguments to f.job, and makes it canonical. All its errors
	// are bad input.
	read func(f *flags, args []string) error
	// solve makes at most one call of engine.RunAll, if the command takes batchFlags.
	solve func(ctx context.Context, j job.Job, o engine.Options) (result, error)
	// log plays the fight that j.Log numbers. It is nil for run and verify.
	log func(ctx context.Context, j job.Job) (*question.FightLog, error)
}

// jobCommands returns fresh commands, in the order of help.
func (s *session) jobCommands() []jobCommand {
	commands := []jobCommand{s.runCommand(), s.verifyCommand()}
	for _, q := range question.All {
		commands = append(commands, s.commandFor(q))
	}
	return commands
}

// commandFor builds a question's command.
func (s *session) commandFor(q question.Question) jobCommand {
	examples := q.Examples
	if q.Name == "duel" {
		examples = slices.Concat(s.exampleDuels(), examples)
	}
	c := jobCommand{
		cmd: &cobra.Command{
			Use: q.Name + " " + q.Usage, Short: q.Summary, Long: q.Help, Example: s.examples(examples...),
			ValidArgsFunction: cobra.NoFileCompletions,
		},
		params: q.Params,
		takes:  answering,
		read: func(f *flags, args []string) error {
			f.job.Args = args
			if err := f.readFiles(); err != nil {
				return err
			}
			return q.Read(s.program(), &f.job)
		},
		solve: func(ctx context.Context, j job.Job, o engine.Options) (result, error) {
			a, err := q.Solve(ctx, s.program(), j, o)
			return answer{Answer: a}, err
		},
		log: func(ctx context.Context, j job.Job) (*question.FightLog, error) { return q.Log(ctx, s.program(), j) },
	}
	if q.Form != question.NoSystem {
		s.addSystemHelp(c.cmd)
	}
	switch q.Work {
	case question.Shardable:
		c.takes |= simulating
	case question.Unsharded:
		c.takes |= working
	case question.NoFights:
		s.tolerate(c.cmd, working)
	}
	return c
}

// runnable gives a command its flags, and makes it answer what is typed.
func (s *session) runnable(c jobCommand) *cobra.Command {
	f := s.addFlags(c.cmd, c.takes, c.params...)
	c.cmd.GroupID = questionGroup
	c.cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := f.checkSettings(); err != nil {
			return err
		}
		if err := c.read(f, args); err != nil {
			return refusal{err}
		}
		if err := f.checkOutputs(c.takes); err != nil {
			return err
		}
		return s.answer(cmd.Context(), c, f, nil)
	}
	return c.cmd
}
