package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/journal"
	"github.com/riposte-sim/riposte/cmd/cli/internal/number"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// A flagSet says which of the shared flags a command takes.
type flagSet uint

const (
	settingFlags flagSet = 1 << iota // --method, --fights, --within, --seed, --max-rounds
	workerFlags                      // --workers, --kernel
	formatFlags                      // --json, --csv
	chartFlag                        // --chart
	reportFlag                       // --report
	folderFlags                      // --out, --svg
	batchFlags                       // --checkpoint, --shard, --shard-file

	working    = settingFlags | workerFlags
	simulating = working | batchFlags
	answering  = formatFlags | chartFlag | reportFlag
)

// flags are the values of a command's flags.
type flags struct {
	job job.Job // what decides the result, as typed

	workers    int
	kernel     engine.Kernel
	shard      engine.Shard
	shardFile  string
	checkpoint string

	json, csv, svg     bool
	chart, report, out string

	files  []*fileFlag
	inputs []string // files that are read, and so must not be written
}

// addFlags gives a command its own parameters, and then the shared flags that it takes.
func (s *session) addFlags(cmd *cobra.Command, takes flagSet, params ...*job.Param) *flags {
	f := &flags{job: job.New(cmd.Name())}
	set := cmd.Flags()
	set.SortFlags = false
	if takes&settingFlags != 0 {
		params = slices.Concat(params, job.Settings)
	}
	for _, p := range params {
		s.addParam(cmd, p, f)
	}
	if takes&formatFlags != 0 {
		set.BoolVar(&f.json, "json", false, "print JSON")
		set.BoolVar(&f.csv, "csv", false, "print CSV")
	}
	if takes&chartFlag != 0 {
		addPath(cmd, "chart", "draw the chart to a .png or .svg `FILE`", &f.chart, "png", "svg")
	}
	if takes&folderFlags != 0 {
		addFlag(cmd, "out", "the `DIR` for the charts, the report and results.json (default out)", setPath(&f.out),
			cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs))
		set.BoolVar(&f.svg, "svg", false, "write each chart as SVG too")
	}
	if takes&reportFlag != 0 {
		addPath(cmd, "report", "also write the result as one HTML page, to `FILE`", &f.report, "html")
	}
	if takes&workerFlags != 0 {
		addCount(cmd, "workers", "use `N` threads (default all cores)", &f.workers, 1, engine.MaxWorkers)
		addWord(cmd, "kernel", "force a `KERNEL`: go or avx2 (default the fastest here)",
			[]string{"go", "avx2"}, func(word string) error {
				f.kernel = engine.Kernel(word)
				return engine.Options{Kernel: f.kernel}.Check()
			})
	}
	if takes&batchFlags != 0 {
		addPath(cmd, "checkpoint", "save progress to `FILE`, and resume from it", &f.checkpoint)
		addFlag(cmd, "shard", "do only share `I/N` of the work, with I from 0", f.setShard, cobra.NoFileCompletions)
		addPath(cmd, "shard-file", "write that share to `FILE`, for merge", &f.shardFile)
	}
	return f
}

// addParam adds the flag of one of a job's parameters.
func (s *session) addParam(cmd *cobra.Command, p *job.Param, f *flags) {
	if p.IsFile() {
		file := &fileFlag{param: p}
		f.files = append(f.files, file)
		addFlag(cmd, p.Name, p.Usage, setInputPath(&file.path), completeFiles(p.Extensions))
		return
	}
	if p.IsSwitch() {
		cmd.Flags().BoolFunc(p.Name, p.Usage, func(text string) error { return p.Set(&f.job, text) })
		return
	}
	complete := cobra.FixedCompletions(p.Choices, cobra.ShellCompDirectiveNoFileComp)
	switch p {
	case job.Rule:
		complete = s.completeRule
	case job.Vary:
		complete = s.completeVary
	}
	addFlag(cmd, p.Name, p.Usage, func(text string) error { return p.Set(&f.job, text) }, complete)
}

// tolerate lets a command be given shared flags that it has no use for, since
// scripts pass one set to every command. They are checked, and left out of help.
func (s *session) tolerate(cmd *cobra.Command, idle flagSet) {
	var spare cobra.Command
	s.addFlags(&spare, idle)
	spare.Flags().VisitAll(func(flag *pflag.Flag) {
		flag.Hidden = true
		cmd.Flags().AddFlag(flag)
	})
}

func (f *flags) setShard(text string) error {
	index, of, _ := strings.Cut(text, "/")
	n, errOf := number.Count(of, 1, journal.MaxShards)
	i, errIndex := number.Count(index, 0, journal.MaxShards)
	switch {
	case errOf != nil || errIndex != nil:
		return errors.New(phrase.Sprintf("give I/N, such as 0/4, with N from 1 to %d", journal.MaxShards))
	case i >= n:
		return fmt.Errorf("shards count from 0, so the last of %d is %d/%d", n, n-1, n)
	}
	f.shard = engine.Shard{Index: int(i), Of: int(n)}
	return nil
}

// checkSettings refuses flags that cannot be honoured together.
func (f *flags) checkSettings() error {
	s, sharded := f.job.InEffect(), f.shard.Of != 0
	switch {
	case s.Fights != 0 && s.Within != 0:
		return refuse("--fights and --within both say how long to simulate: give one")
	case sharded && s.Within != 0:
		return refuse("--within cannot be sharded, since no shard knows when to stop: give --fights")
	case sharded && f.shardFile == "":
		return refuse("--shard needs --shard-file FILE, to hold its share of the work")
	case !sharded && f.shardFile != "":
		return refuse("--shard-file needs --shard I/N, such as --shard 0/4")
	}
	return nil
}

// A flagReader is a flag's value, as the function that reads it.
type flagReader func(text string) error

func (r flagReader) Set(text string) error { return r(text) }
func (flagReader) String() string          { return "" }
func (flagReader) Type() string            { return "value" }

// addFlag adds a flag. The backquoted word of its usage names its value in help.
func addFlag(cmd *cobra.Command, name, usage string, read flagReader, complete cobra.CompletionFunc) {
	cmd.Flags().Var(read, name, usage)
	_ = cmd.RegisterFlagCompletionFunc(name, complete) // fails only for a flag that is missing or added twice
}

// addCount adds a flag for a whole number, in any spelling that number.Count reads.
func addCount[T int | int64 | uint64](cmd *cobra.Command, name, usage string, to *T, least, most T) {
	addFlag(cmd, name, usage, func(text string) error {
		n, err := number.Count(text, uint64(least), uint64(most))
		*to = T(n)
		return err
	}, cobra.NoFileCompletions)
}

// addWord adds a flag for one of some words.
func addWord(cmd *cobra.Command, name, usage string, words []string, set func(word string) error) {
	addFlag(cmd, name, usage, func(text string) error {
		word, err := keys.Match(text, words)
		if err != nil {
			return err
		}
		return set(word)
	}, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

// addPath adds a flag for a file to write.
func addPath(cmd *cobra.Command, name, usage string, to *string, extensions ...string) {
	addFlag(cmd, name, usage, setPath(to), completeFiles(extensions))
}

// completeFiles offers the files with the extensions, or all files if there are none.
func completeFiles(extensions []string) cobra.CompletionFunc {
	if extensions == nil {
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	}
	return cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}

var errNoPath = errors.New("give a path")

// setPath reads the path of an output.
func setPath(to *string) flagReader {
	return func(path string) error {
		if path == "-" {
			return errNoPath
		}
		return setInputPath(to)(path)
	}
}

// setInputPath reads a path, or "-" for standard input.
func setInputPath(to *string) flagReader {
	return func(path string) error {
		switch {
		case path == "" || strings.HasPrefix(path, "--"):
			return errNoPath
		case *to != "":
			return errors.New("the flag is given twice: leave one out")
		}
		*to = path
		return nil
	}
}

func appendTo(list *[]string) flagReader {
	return func(text string) error {
		*list = append(*list, text)
		return nil
	}
}
