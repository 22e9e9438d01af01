package question_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"go/build"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/keys"
)

var program = question.Program{Name: "riposte", Systems: []*keys.System{bx.System()}}

func TestEachDescriptionIsComplete(t *testing.T) {
	for _, q := range question.All {
		if q.Usage == "" || q.Summary == "" || q.Help == "" || len(q.Examples) == 0 || q.Read == nil || q.Solve == nil {
			t.Errorf("%s lacks its usage, summary, help, examples, Read or Solve", q.Name)
		}
		if q.Page.Title == "" || !slices.Contains(question.Groups, q.Page.Group) || (q.Form == question.TwoSides) != (q.Page.Args == nil) || q.Takes(job.Vary) != (q.Page.MostAxes > 0) {
			t.Errorf("%s: its page is %+v", q.Name, q.Page)
		}
		if q.Takes(job.Vary) != (q.Axes != nil) || q.Takes(job.Log) != (q.Fight != nil) {
			t.Errorf("%s: Axes goes with --vary, and Fight with --log", q.Name)
		}
		// A parameter that job does not list would be missing from the copied command, and from Differs.
		for _, p := range q.Params {
			j := job.New(q.Name)
			for _, typed := range slices.Concat(p.Choices, []string{"7", "0.5", "true"}) {
				if p.Set(&j, typed) == nil && slices.Contains(j.Words(), "--"+p.Name) {
					break
				}
			}
			if got := j.Differs(job.New(q.Name)); got != "--"+p.Name {
				t.Errorf("%s: with --%s set, the job differs in %q", q.Name, p.Name, got)
			}
		}
	}
}

func TestAJobWithNoArgumentsIsRefused(t *testing.T) {
	for _, q := range question.All {
		j := job.New(q.Name)
		_, err := q.Solve(t.Context(), program, j, engine.Options{})
		if err == nil || q.Read(program, &j) == nil {
			t.Errorf("%s takes a job with no arguments", q.Name)
		}
	}
}

// exampleJob reads an example of help, as the command line would. It skips one that needs a file.
func exampleJob(t *testing.T, q question.Question, example string) (j job.Job, ok bool) {
	j = job.New(q.Name)
	words := regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(example, -1)[1:]
	for len(words) > 0 && !strings.HasPrefix(words[0], "--") {
		j.Args, words = append(j.Args, strings.Trim(words[0], `"`)), words[1:]
	}
	for i, word := range words {
		for _, p := range q.Params {
			if word != "--"+p.Name {
				continue
			}
			if p.IsFile() {
				return j, false
			}
			if err := p.Set(&j, strings.Trim(words[i+1], `"`)); err != nil {
				t.Fatalf("%s: %v", example, err)
			}
		}
	}
	return j, true
}

// A job must survive a shard file, and be read the same from its copied command.
func TestAJobThatWasReadIsCanonical(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, q := range question.All {
		for _, example := range q.Examples {
			j, ok := exampleJob(t, q, example)
			if !ok {
				continue
			}
			if err := q.Read(program, &j); err != nil {
				t.Fatalf("%s: %v", example, err)
			}
			var stored job.Job
			text, err := json.Marshal(j)
			if err := cmp.Or(err, json.Unmarshal(text, &stored), q.Read(program, &stored)); err != nil || j.Differs(stored) != "" {
				t.Errorf("%s: stored and read again, it is %q, %v", example, stored.Words(), err)
			}
			if _, err := q.Solve(stopped, program, stored, engine.Options{}); err != nil && !errors.Is(err, context.Canceled) {
				t.Errorf("%s: %v", example, err)
			}
		}
	}
}

func TestQuestionsNeedNoHost(t *testing.T) {
	for _, dir := range []string{".", "../job"} {
		pkg, err := build.ImportDir(dir, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range pkg.Imports {
			if regexp.MustCompile(`^(os|net|syscall)\b|spf13|atomicfile|journal`).MatchString(path) {
				t.Errorf("%s imports %s", pkg.Name, path)
			}
		}
	}
}

func TestALongRosterIsToldTheLimitOfATournament(t *testing.T) {
	q := question.All[slices.IndexFunc(question.All, func(q question.Question) bool { return q.Name == "tournament" })]
	for _, rows := range []int{201, 2500} {
		j := job.Job{Command: q.Name, Args: []string{"bx"}}
		job.Roster.SetFile(&j, job.File{Name: "long.csv", Data: []byte("name,hp\n" + strings.Repeat("Orc,4\n", rows))})
		err := q.Read(program, &j)
		if err == nil {
			_, err = q.Solve(t.Context(), program, j, engine.Options{})
		}
		if err == nil || !strings.Contains(err.Error(), "200 entrants") {
			t.Errorf("%d rows: got %v, want the limit of 200", rows, err)
		}
	}
}
