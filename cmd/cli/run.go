package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios"
)

func (s *session) runCommand() jobCommand {
	return jobCommand{
		cmd: &cobra.Command{
			Use:   "run [STUDY...]",
			Short: "Simulate the studies, check their claims and draw their charts",
			Long: `Simulates every rule variant of the studies (all of them, if none is named), checks every
claim, and writes the charts, results.json and report.html. The exit status is 1 if a claim's
verdict is not the one that its study records. The list command names the studies.`,
			Example:           s.examples("run", "run --out charts --svg --fights 1e7"),
			ValidArgsFunction: s.completeStudies,
		},
		takes: simulating | formatFlags | folderFlags | reportFlag,
		read:  s.readStudies,
		solve: s.studySolver(scenarios.Run),
	}
}

func (s *session) verifyCommand() jobCommand {
	return jobCommand{
		cmd: &cobra.Command{
			Use:   "verify [STUDY...]",
			Short: "Check the studies' claims only",
			Long: `Checks every claim of the studies (all of them, if none is named). The exit status is 1 if a
verdict is not the one that its study records, or a simulation disagrees with its exact value.
Refuting a claim is no failure when the study has recorded that verdict.`,
			Example:           s.examples("verify", "verify --seed 2 --csv"),
			ValidArgsFunction: s.completeStudies,
		},
		takes: simulating | formatFlags | reportFlag,
		read:  s.readStudies,
		solve: s.studySolver(scenarios.Verify),
	}
}

func (s *session) readStudies(f *flags, args []string) error {
	if len(args) == 0 {
		args = names(s.studies(), studyName)
	}
	studies, err := s.studiesNamed(args)
	f.job.Args = names(studies, studyName)
	return err
}

func (s *session) studiesNamed(typed []string) ([]scenarios.Study, error) {
	if len(typed) == 0 {
		return nil, refuse("this program has no study")
	}
	var studies []scenarios.Study
	for _, name := range typed {
		study, err := s.study(name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(names(studies, studyName), study.Name) {
			return nil, refuse("the study %s is given twice: leave one out", study.Name)
		}
		studies = append(studies, study)
	}
	return studies, nil
}

type studyRunner func(context.Context, engine.Options, ...scenarios.Study) (*scenarios.Results, error)

func (s *session) studySolver(run studyRunner) func(context.Context, job.Job, engine.Options) (result, error) {
	return func(ctx context.Context, j job.Job, o engine.Options) (result, error) {
		studies, err := s.studiesNamed(j.Args)
		if err != nil {
			return nil, err
		}
		results, err := run(ctx, o, studies...)
		return studied{results}, err
	}
}
