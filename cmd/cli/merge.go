package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/journal"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/phrase"
)

func (s *session) mergeCommand() *cobra.Command {
	const duel = `duel bx "hp=10 offhand=dagger" "hp=10 shield" --fights 1e7`
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Join the files that --shard wrote",
		Long: `Joins the shards of one job, given in any order, into the same result that the job gives
unsharded. It takes the output flags of the job's command. A FILE may be a pattern, such as
*.shard, in any shell.`,
		Example: s.examples(
			duel+" --shard 0/2 --shard-file 0.shard",
			duel+" --shard 1/2 --shard-file 1.shard",
			"merge 0.shard 1.shard --json"),
	}
	f := s.addFlags(cmd, answering|folderFlags|workerFlags)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error { return s.merge(cmd.Context(), paths, f) }
	return cmd
}

// merge answers the shards' job, with their work as done.
func (s *session) merge(ctx context.Context, paths []string, f *flags) error {
	if len(paths) == 0 {
		return refuse("merge needs the files that --shard-file wrote")
	}
	paths, err := expandPatterns(paths)
	if err != nil {
		return err
	}
	set, err := journal.ReadSet(paths)
	if err != nil {
		return refusal{err}
	}
	f.job, f.inputs = set[0].Job, paths
	commands := s.jobCommands()
	i := slices.IndexFunc(commands, func(q jobCommand) bool { return q.cmd.Name() == f.job.Command && q.takes&batchFlags != 0 })
	if i < 0 {
		return refuse("%s is a shard of %q, which this program cannot shard", set[0].Path, shorten(f.job.Command))
	}
	q := commands[i]
	if err := f.checkOutputs(q.takes); err != nil {
		return err
	}
	var parts []engine.Part
	for _, shard := range set {
		parts = append(parts, shard.Parts...)
	}
	err = s.answer(ctx, q, f, parts)
	if err != nil && statusOf(err) == statusBadInput {
		return cmp.Or(blameShard(ctx, q, set), err)
	}
	return err
}

// sayReuse says what became of saved work, unless it was just what the job needs.
func (s *session) sayReuse(r engine.Reuse) {
	if r.Unused != (engine.Work{}) || r.Computed != (engine.Work{}) {
		s.say("Saved work used: %s. Left unused: %s. Computed now: %s.", workText(r.Used), workText(r.Unused), workText(r.Computed))
	}
}

func workText(w engine.Work) string {
	var amounts []string
	if w.Fights > 0 {
		amounts = append(amounts, counted(w.Fights, "fight"))
	}
	if w.Solutions > 0 {
		amounts = append(amounts, counted(w.Solutions, "exact solution"))
	}
	return cmp.Or(phrase.And(amounts), "none")
}

// blameShard names the first shard that is refused on its own, if any is.
func blameShard(ctx context.Context, q jobCommand, set []journal.Shard) error {
	for _, s := range set {
		_, err := q.solve(ctx, s.Job, engine.Options{Settings: s.Job.InEffect(), Shard: s.Shard, Resume: s.Parts})
		if !errors.Is(err, engine.ErrShardDone) {
			return fmt.Errorf("cannot merge %s: %w; run --shard %d/%d again with this program", s.Path, err, s.Shard.Index, s.Shard.Of)
		}
	}
	return nil
}
