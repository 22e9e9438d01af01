//go:build unix

package cli_test

import (
	"bytes"
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

//go:embed testdata/slurm
var slurmMocks embed.FS

// A cluster is a folder to work in, with stand-ins for sbatch and squeue.
type cluster struct {
	*testing.T
	work, mock string
}

func newCluster(t *testing.T, folder string) cluster {
	c := cluster{t, filepath.Join(t.TempDir(), folder), t.TempDir()}
	c.must(os.Mkdir(c.work, 0o777))
	for _, name := range []string{"sbatch", "squeue"} {
		script, err := slurmMocks.ReadFile("testdata/slurm/" + name)
		c.must(err)
		c.must(os.WriteFile(filepath.Join(c.mock, name), script, 0o777))
	}
	return c
}

func (c cluster) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// run runs a program, which must end with the status and say the text on standard
// error. It returns the standard output.
func (c cluster) run(status int, says string, words ...string) string {
	c.Helper()
	cmd := exec.Command(words[0], words[1:]...)
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr = c.work, &stderr
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(v string) bool { // a login node has its own
		return strings.HasPrefix(v, "SBATCH_") || strings.HasPrefix(v, "SLURM_")
	})
	cmd.Env = append(cmd.Env, "MOCK="+c.mock, "PATH="+c.mock+":"+os.Getenv("PATH"))
	stdout, err := cmd.Output()
	if cmd.ProcessState.ExitCode() != status || !strings.Contains(stderr.String(), says) {
		c.Fatalf("%q: %v, and %q; want status %d and %q", words, err, &stderr, status, says)
	}
	return string(stdout)
}

// submit runs slurm with three shards and the folder b, and waits.
func (c cluster) submit(status int, says string, command ...string) string {
	c.Helper()
	return c.run(status, says, append(strings.Fields("riposte slurm --shards 3 --dir b --wait --"), command...)...)
}

func (c cluster) local(command ...string) string {
	c.Helper()
	return c.run(0, "", append([]string{"riposte"}, command...)...)
}

func (c cluster) same(got, want string) {
	c.Helper()
	if got != want || got == "" {
		c.Fatalf("got\n%.500s\nwant\n%.500s", got, want)
	}
}

func (c cluster) read(name string) string {
	c.Helper()
	text, err := os.ReadFile(filepath.Join(c.work, name))
	c.must(err)
	return string(text)
}

func (c cluster) write(name, text string) {
	c.Helper()
	c.must(os.WriteFile(filepath.Join(c.work, name), []byte(text), 0o666))
}

// set writes one of the files that steer the stand-ins.
func (c cluster) set(name string, lines ...string) {
	c.Helper()
	c.must(os.WriteFile(filepath.Join(c.mock, name), []byte(strings.Join(lines, "\n")+"\n"), 0o666))
}

// calls returns the arguments of each call of sbatch so far.
func (c cluster) calls() []string {
	text, _ := os.ReadFile(filepath.Join(c.mock, "calls")) // absent before the first
	return slices.Collect(strings.Lines(string(text)))
}

var smallDuel = strings.Fields("duel bx hp=6 hp=7 --fights 9k --method dice --json")

func TestSlurmKeepsTextIntact(t *testing.T) {
	const awkward = "it's \"50%a\" | $HOME `x` \\ *\r\nEND\n#SBATCH --hold\n"
	c := newCluster(t, awkward)
	command := []string{
		"duel", "bx", "name=\"O'Hara | $(x) %j\" hp=6\r\n| hp=3", "hp=7 shield",
		"--fights", "9k", "--report", awkward + ".html", "--rule", "crit=sum",
	}
	want, wantReport := c.local(command...), c.read(awkward+".html")
	c.write(awkward+".html", "")
	c.same(c.run(0, "Wrote", append(strings.Fields("riposte slurm --shards 2 --wait --"), command...)...), want)
	c.same(c.read(awkward+".html"), wantReport)
}

func TestSlurmInALinkedFolder(t *testing.T) {
	c := newCluster(t, "scratch")
	link := filepath.Join(t.TempDir(), "link")
	c.must(os.Symlink(c.work, link))
	c.work = link
	c.same(c.run(0, "", append(strings.Fields("riposte slurm --shards 1 --dir ../b --wait --"), smallDuel...)...), c.local(smallDuel...))
}

func TestSlurmRunsEachKindOfBatch(t *testing.T) {
	for _, line := range []string{
		"verify --fights 20k",
		"sweep bx hp=6 hp=6 --vary a.hit=-1..1 --csv --kernel go",
		"tournament bx name=Orc,hp=4 --roster roster.csv --json",
	} {
		c, command := newCluster(t, "work"), strings.Fields(line)
		c.write("roster.csv", "name,hp\nElf,5\nOgre,9\n")
		c.same(c.submit(0, "Submitted 3 of 3 shards (0-2)", command...), c.local(command...))
	}
}

func TestSlurmPassesOptionsOn(t *testing.T) {
	c := newCluster(t, "50%")
	c.run(0, "as job 1, and the merge as job 2", slices.Concat(
		strings.Fields("riposte slurm --shards 2 --throttle 1 --dir b --partition short --account games --time 1:00 --sbatch --mem=1G --"),
		smallDuel, []string{"--workers", "3"})...)
	const options = "--cpus-per-task=3 --partition=short --account=games --time=1:00 --mem=1G"
	calls := c.calls()
	for i, wants := range [][]string{
		{options, "--array=0-1%1 ", "50%%/b/%a.log"},
		{options, "--dependency=afterany:1 ", "50%%/b/merge.log"},
	} {
		for _, want := range wants {
			if !strings.Contains(calls[i], want) {
				t.Errorf("no %q in sbatch %s", want, calls[i])
			}
		}
	}
	if script := c.read("b/shard.sh"); !strings.Contains(script, "--workers 3 ") {
		t.Errorf("no workers in\n%s", script)
	}
}

func TestSlurmResubmitsOnlyWhatIsMissing(t *testing.T) {
	c := newCluster(t, "work")
	want := c.local(smallDuel...)
	c.set("lose", "1")
	c.submit(1, `shard 1 of 3 failed: its log b/1.log ends "slurmstepd: error: CANCELLED DUE TO TIME LIMIT"`, smallDuel...)
	if log := c.read("b/merge.log"); !strings.HasPrefix(log, "shard 1 failed") || !strings.HasSuffix(log, "/b/1.log\n") {
		t.Errorf("the merge says %q", log)
	}
	c.set("lose")
	c.same(c.submit(0, "Submitted 1 of 3 shards (1)", smallDuel...), want)
	c.same(c.submit(0, "Every shard is done", smallDuel...), want)

	whole := c.read("b/0.shard")
	c.write("b/0.shard", whole[:len(whole)-10])
	c.local(append(strings.Fields("duel --seed 2 --shard 2/3 --shard-file b/2.shard"), smallDuel[1:]...)...)
	c.set("lose", "0", "2")
	c.submit(1, "shards 0,2 of 3 failed: for shard 0, its log b/0.log", smallDuel...)
	if _, err := os.Stat(filepath.Join(c.work, "b/result.json")); err == nil {
		t.Error("an old result outlives a failed batch")
	}
	c.set("lose")
	c.write("b/2.shard", whole)
	c.same(c.submit(0, "Submitted 2 of 3 shards (0,2)", smallDuel...), want)
	c.same(c.read("b/result.json"), want)
}

func TestSlurmWaitsForJobsInTheQueue(t *testing.T) {
	c := newCluster(t, "work")
	want := c.submit(0, "", smallDuel...)
	c.set("queue", "1 2")
	c.submit(2, "scancel 1 2", slices.Concat(smallDuel, []string{"--report", "r.html"})...)
	c.set("queue", "7 1 2", "down", "2", "7", "down")
	c.same(c.submit(0, "Submitted nothing", smallDuel...), want)
	// The last answer is left only if the wait ended when the jobs did.
	c.submit(1, "cannot read the queue: squeue: error: Socket timed out", smallDuel...)
	if calls := c.calls(); len(calls) != 2 {
		t.Errorf("want only the first two jobs, not %q", calls)
	}
}

func TestSlurmKeepsTheMergeOnTheArraysCluster(t *testing.T) {
	for _, start := range []string{"riposte slurm --sbatch=--clusters=a,b", "env SBATCH_CLUSTERS=a,b riposte slurm"} {
		c := newCluster(t, "work")
		command := append(strings.Fields(start+" --shards 2 --dir b --"), smallDuel...)
		c.run(0, "as job 1 on cluster a, and the merge as job 2 on cluster a", command...)
		c.set("queue", "1 2")
		c.run(2, "run scancel --clusters=a 1 2", append(command, "--report", "r.html")...)
	}
}

func TestSlurmAsksEachJobsOwnCluster(t *testing.T) {
	c := newCluster(t, "work")
	c.submit(0, "", smallDuel...)
	c.write("b/merge.job", "2;far\n")
	c.set("queue", "1", "2")
	c.set("asked")
	c.run(0, "(job 1 and job 2 on cluster far)", append(strings.Fields("env SLURM_CLUSTERS=other riposte slurm --shards 3 --dir b --"), smallDuel...)...)
	asked, err := os.ReadFile(filepath.Join(c.mock, "asked"))
	c.must(err)
	if text := string(asked); strings.Count(text, "--clusters") != 1 || !strings.Contains(text, "--clusters=far") || strings.Contains(text, "other") {
		t.Errorf("squeue was asked:%s", text)
	}
}

func TestSlurmIgnoresVariablesForRefusedOptions(t *testing.T) {
	c := newCluster(t, "work")
	const line = "env SBATCH_ARRAY_INX=0-9 SBATCH_ERROR=e SBATCH_OUTPUT=o SBATCH_WAIT=1 riposte slurm --shards 2 --wait --"
	c.same(c.run(0, "", append(strings.Fields(line), smallDuel...)...), c.local(smallDuel...))
}

func TestSlurmSaysWhyJobsArePending(t *testing.T) {
	c := newCluster(t, "work")
	const first = "1|PENDING|Priority 2|PENDING|Dependency 7|PENDING|Licenses"
	c.set("queue", "1|PENDING|None", first, first, "1|RUNNING|Prolog 1|PENDING|QOSJobLimit", "2|PENDING|Resources")
	c.submit(0, `beside the logs.
Job 1 is pending (Priority): other jobs are ahead of it.
Job 1 is pending (QOSJobLimit).
Job 2 is pending (Resources): it waits for free nodes.
`, smallDuel...)
	c.set("queue", first)
	c.run(0, "Job 1 is pending (Priority)", append(strings.Fields("riposte slurm --shards 3 --dir b --"), smallDuel...)...)
}

func TestSlurmReportsFailures(t *testing.T) {
	c := newCluster(t, "work")
	c.set("refuse", "shard.sh")
	c.submit(1, "cannot submit the jobs: sbatch: error: Batch job submission failed\n", smallDuel...)
	c.set("refuse", "merge.sh")
	c.submit(1, "once job 2 has done the shards, the same command submits it", smallDuel...)
	c.set("refuse")
	c.submit(0, "Every shard is done", smallDuel...)

	c.same(c.run(1, "the merge failed", strings.Fields("mygame slurm --shards 2 --wait -- verify --fights 9k")...),
		c.run(1, "failed", strings.Fields("mygame verify --fights 9k")...))
	c.run(1, "oops", strings.Fields("mygame slurm --shards 1 --wait -- duel bx hp=6 hp=6 --rule broken=on")...)
}

func TestSlurmPrintsWhatItWouldSubmit(t *testing.T) {
	c := newCluster(t, "work")
	script := c.local(append(strings.Fields("slurm --shards 3 --dir b --print --"), smallDuel...)...)
	if files, err := os.ReadDir(c.work); err != nil || len(files) > 0 || c.calls() != nil {
		t.Fatalf("--print made %v, and called sbatch %q: %v", files, c.calls(), err)
	}
	c.run(0, "", "sh", "-c", script)
	c.same(c.read("b/result.json"), c.local(smallDuel...))
	c.submit(0, "Every shard is done", smallDuel...)

	const duel = " -- duel bx hp=6 hp=7 --fights 9k --method dice"
	c.run(2, "b is for another job", strings.Fields("riposte slurm --dir b --shards 3"+duel+" --seed 2")...)
	c.run(2, "b is for another job", strings.Fields("riposte slurm --dir b --shards 4"+duel)...)
	c.run(2, ". has other files", strings.Fields("riposte slurm --dir . --shards 3"+duel)...)
}

func TestSlurmRefusesBeforeItSubmits(t *testing.T) {
	c := newCluster(t, "work")
	const duel = " -- duel bx hp=6 hp=6 "
	for line, says := range map[string]string{
		duel:                                           "needs --shards",
		"--shards 1001" + duel:                         "1,000",
		"--shards 2":                                   "begin with one of run, ",
		"--shards 2 -- riposte run":                    "begin with one of run, ",
		"--shards 2 -- dice 3d6":                       "can be sharded",
		"--shards 2 -- run nothing":                    "unknown study",
		"--shards 2 -- duel bx hp=6 wepon=axe":         "weapon",
		"--shards 2 -- sweep bx hp=6 hp=6":             "key to vary",
		"--shards 2 -- tournament bx hp=6":             "entrant",
		"--shards 2" + duel + "--within 1%":            "--within cannot be sharded",
		"--shards 2" + duel + "--fihgts 5":             "--fights",
		"--shards 2" + duel + "--fights many":          `--fights "many"`,
		"--shards 2" + duel + "--json --csv":           "give one",
		"--shards 2" + duel + "--chart no/c.png":       "--chart: cannot write",
		"--shards 2" + duel + "--shard 0/2":            "its own --shard",
		"--shards 2" + duel + "--checkpoint c":         "its own --shard",
		"--shards 2" + duel + "--wait":                 "put it before --",
		"--shards 2 --wait --print" + duel:             "nothing to wait for",
		"--shards 2 --sbatch=--arr=0-9" + duel:         "use --throttle N",
		"--shards 2 --sbatch=--out=x" + duel:           "sbatch's --output",
		"--shards 2 --throttle 0" + duel:               "--throttle",
		"--shards 2 --sbatch=-N1" + duel:               "long option",
		"--shards 2 --dir " + os.DevNull + "/b" + duel: "cannot write",
	} {
		c.run(2, says, strings.Fields("riposte slurm "+line)...)
	}
	c.run(2, "save it as a file", "sh", "-c", `printf 'name,hp\nElf,5\nOrc,6\n' | riposte slurm --shards 2 -- tournament bx --roster /dev/stdin`)
	if files, err := os.ReadDir(c.work); err != nil || len(files) > 0 || c.calls() != nil {
		t.Errorf("the refusals made %v, and called sbatch %q: %v", files, c.calls(), err)
	}
}
