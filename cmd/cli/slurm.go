package cli

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/slurm"
)

func (s *session) slurmCommand() *cobra.Command {
	const duel = `duel bx "hp=10 offhand=dagger" "hp=10 shield" --fights 1e11`
	cmd := &cobra.Command{
		Use:   "slurm --shards N [flags] -- COMMAND...",
		Short: "Run a command on a Slurm cluster",
		Long: `Submits a command's shards as a job array, and a job that merges them into the same result
that the command gives on one machine. Run again, it submits only the shards that are
missing, and nothing while its jobs are in the queue. The nodes must see the current folder.`,
		Example: s.examples(
			"slurm --shards 16 --wait -- "+duel+" --json",
			"slurm --shards 100 --partition short --time 30 --sbatch=--mem=2G -- run --fights 1e10",
			"slurm --shards 16 --print -- "+duel),
		ValidArgsFunction: s.completeShardable,
	}
	var (
		r               slurm.Request
		wait, printOnly bool
	)
	set := cmd.Flags()
	set.SortFlags = false
	set.SetInterspersed(false)
	addCount(cmd, "shards", "split the work into `N` array tasks", &r.Shards, 1, slurm.MaxShards)
	addCount(cmd, "throttle", "run at most `N` array tasks at once", &r.Throttle, 1, slurm.MaxShards)
	set.BoolVar(&wait, "wait", false, "wait for the jobs, and print the result")
	set.BoolVar(&printOnly, "print", false, "submit nothing, and print the scripts as one that sh can run")
	addFlag(cmd, "dir", "keep shards, logs and the result in `DIR` (default a folder named after the job)", setPath(&r.Dir),
		cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs))
	addSbatchFlags(cmd, &r.Options)

	cmd.RunE = func(cmd *cobra.Command, words []string) (err error) {
		switch {
		case r.Shards == 0:
			return refuse("slurm needs --shards N before its command, as in %s slurm --shards 16 -- run", s.Name)
		case wait && printOnly:
			return refuse("--print submits nothing to wait for: leave out --wait or --print")
		}
		if err := s.readShardable(cmd, words, &r); err != nil {
			return err
		}
		if r.Program, err = os.Executable(); err != nil {
			return err
		}
		batch, err := slurm.Open(r)
		if err != nil {
			return refusal{err}
		}
		if printOnly {
			script, err := batch.Script(batch.Missing())
			fmt.Fprint(s.stdout, script)
			return err
		}
		if err := s.submit(cmd.Context(), batch, wait); err != nil || !wait {
			return err
		}
		return s.await(cmd.Context(), batch)
	}
	return cmd
}

func addSbatchFlags(cmd *cobra.Command, options *[]string) {
	for _, flag := range []struct{ name, usage string }{
		{"partition", "the `NAME` of Slurm's partition"},
		{"account", "the `NAME` of Slurm's account"},
		{"time", "Slurm's time `LIMIT` for each job, such as 30 (minutes) or 2:00:00"},
	} {
		addFlag(cmd, flag.name, flag.usage, func(value string) error {
			return appendTo(options)("--" + flag.name + "=" + value)
		}, cobra.NoFileCompletions)
	}
	addFlag(cmd, "sbatch", "any other `OPTION` of sbatch, as in --sbatch=--mem=2G; repeats", func(option string) error {
		*options = append(*options, option)
		return slurm.CheckOption(option)
	}, cobra.NoFileCompletions)
}

// submit submits what is missing, unless the batch is still in the queue.
func (s *session) submit(ctx context.Context, b *slurm.Batch, willWait bool) error {
	queued, err := b.Queued(ctx)
	switch {
	case err != nil:
		return err
	case len(queued) > 0 && !b.SameMerge():
		return refuse("%s is still in the queue, with other flags or from another folder: let it end, or run %s", b.Dir, queued.CancelCommand())
	case len(queued) > 0:
		s.say("Submitted nothing: %s is still in the queue (job %s).", b.Dir, strings.Join(names(queued, slurm.QueuedJob.String), " and job "))
		if !willWait { // await gives the reasons itself
			for _, sentence := range queued.Pending() {
				s.say("%s", sentence)
			}
		}
		return nil
	}
	missing := b.Missing()
	if err := b.Submit(ctx, missing); err != nil {
		return err
	}
	if jobs := b.Jobs(); len(missing) == 0 {
		s.say("Every shard is done. Submitted the merge as job %s.", jobs.Merge)
	} else {
		s.say("Submitted %d of %s (%s) as job %s, and the merge as job %s.",
			len(missing), counted(b.Shards, "shard"), slurm.Ranges(missing), jobs.Shards, jobs.Merge)
	}
	s.say("The result will be in %s, beside the logs.", b.ResultPath())
	return nil
}

// await waits for a batch, and prints what its merge did.
func (s *session) await(ctx context.Context, b *slurm.Batch) error {
	if err := b.Wait(ctx, func(sentence string) { s.say("%s", sentence) }); err != nil {
		s.say("The jobs are still in the queue: run the same command to wait again.")
		return err
	}
	outcome := b.Outcome()
	fmt.Fprint(s.stdout, outcome.Result)
	for line := range strings.Lines(outcome.Log) {
		s.say("%s", strings.TrimSpace(line))
	}
	return outcome.Err
}
