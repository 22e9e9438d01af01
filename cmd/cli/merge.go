package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/journal"
	"github.com/riposte-sim/riposte/engine"
)

func (s *session) mergeCommand() *cobra.Command {
	const duel = `duel bx "hp=10 offhand=dagger" "hp=10 shield" --fights 1e7`
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Join the files that --shard wrote",
		Long: `Joins the shards of one job, given in any order, into the very result that the job gives
unsharded. It takes the output flags of the job's command.`,
		Example: s.examples(
			duel+" --shard 0/2 --shard-file 0.shard",
			duel+" --shard 1/2 --shard-file 1.shard",
			"merge 0.shard 1.shard --json"),
	}
	f := s.addFlags(cmd, answering|folderFlags|workerFlags)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if len(paths) == 0 {
			return refuse("merge needs the files that --shard-file wrote")
		}
		label, parts, err := journal.ReadSet(paths)
		if err != nil {
			return refusal{err}
		}
		questions := s.questions()
		i := slices.IndexFunc(questions, func(q question) bool {
			return q.cmd.Name() == label.Job.Command && q.takes&batchFlags != 0
		})
		if i < 0 {
			return refuse("%s is a shard of %q, which this program cannot shard", paths[0], shorten(label.Job.Command))
		}
		f.job, f.inputs = label.Job, paths
		err = s.answer(cmd.Context(), questions[i], f, parts)
		if errors.Is(err, engine.ErrInput) {
			return fmt.Errorf("cannot merge %s and its set, written by version %s: %w", paths[0], label.Version, err)
		}
		return err
	}
	return cmd
}
