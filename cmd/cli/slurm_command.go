package cli

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/riposte-sim/riposte/cmd/cli/internal/slurm"
	"github.com/riposte-sim/riposte/engine"
)

func (s *session) shardable() []jobCommand {
	return slices.DeleteFunc(s.jobCommands(), func(q jobCommand) bool { return q.takes&batchFlags == 0 })
}

func questionName(q jobCommand) string { return q.cmd.Name() }

func (s *session) completeShardable(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return names(s.shardable(), questionName), cobra.ShellCompDirectiveNoFileComp
}

// readShardable reads the command that slurm is to run into r. It refuses what a
// shard or the merge would, so that no mistake waits its turn in the queue.
func (s *session) readShardable(cmd *cobra.Command, words []string, r *slurm.Request) error {
	questions := s.shardable()
	known := names(questions, questionName)
	if len(words) == 0 || !slices.Contains(known, words[0]) {
		return refuse("slurm needs a command that can be sharded: after --, begin with one of %s", strings.Join(known, ", "))
	}
	q := questions[slices.Index(known, words[0])]
	f := s.addFlags(q.cmd, q.takes, q.params...)
	set, ofMerge := q.cmd.Flags(), s.mergeCommand().Flags()
	err := set.ParseAll(shieldMinusSigns(cmd.Root(), words)[1:], func(flag *pflag.Flag, value string) error {
		word := "--" + flag.Name
		if value != flag.NoOptDefVal {
			word += "=" + value
		}
		switch {
		case flag.Name == "workers": // the scripts give it
		case ofMerge.Lookup(flag.Name) == nil, flag.Name == "kernel":
			r.ShardFlags = append(r.ShardFlags, word)
		default:
			r.MergeFlags = append(r.MergeFlags, word)
		}
		return set.Set(flag.Name, value)
	})
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && cmd.Flags().Lookup(unknown.GetSpecifiedName()) != nil {
		return refuse("--%s is a flag of slurm: put it before --", unknown.GetSpecifiedName())
	}
	if err != nil {
		listed, _, _ := cmd.Root().Find(words[:1]) // it is there, as it is a question
		return explainFlag(listed, err)
	}
	if err := s.rehearse(cmd.Context(), q, f, r.Shards); err != nil {
		return err
	}
	r.Job, r.ShardArgs, r.Workers, r.Extension = f.job, set.Args(), f.workers, ".txt"
	switch {
	case f.json:
		r.Extension = ".json"
	case f.csv:
		r.Extension = ".csv"
	}
	return nil
}

// rehearse takes a parsed question as far as its first fight.
func (s *session) rehearse(ctx context.Context, q jobCommand, f *flags, shards int) error {
	if f.shard.Of != 0 || f.shardFile != "" || f.checkpoint != "" {
		return refuse("slurm gives each shard its own --shard, --shard-file and --checkpoint: leave them out")
	}
	first := *f
	first.shard, first.shardFile = engine.Shard{Of: shards}, os.DevNull
	if err := first.checkSettings(); err != nil {
		return err
	}
	if err := q.read(f, slices.Clone(q.cmd.Flags().Args())); err != nil {
		return refusal{err}
	}
	for _, input := range f.inputs {
		if info, err := os.Stat(input); err != nil || !info.Mode().IsRegular() {
			return refuse("the jobs cannot read %s: save it as a file", input)
		}
	}
	if err := f.checkOutputs(q.takes); err != nil {
		return err
	}
	// The kernel is left out, since the nodes' processors need not be this one's.
	stopped, stop := context.WithCancel(ctx)
	stop()
	_, err := q.solve(stopped, f.job, engine.Options{Settings: f.job.InEffect(), Shard: first.shard})
	if errors.Is(err, context.Canceled) || errors.Is(err, engine.ErrShardDone) {
		return ctx.Err()
	}
	return err
}
