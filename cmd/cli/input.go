package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
)

// maxInputBytes stops an endless input from filling memory. Each kind of file has
// a lower limit of its own, which its reader states.
const maxInputBytes = 16 << 20

// A fileFlag is a flag that names a file to read.
type fileFlag struct {
	param *job.Param
	path  string // empty if the flag was not given, and "-" for standard input
}

// readFiles reads the files that flags name into the job.
func (f *flags) readFiles() error {
	for _, flag := range f.files {
		if flag.path == "" {
			continue
		}
		file, err := readFile(flag.path)
		if err != nil {
			return fmt.Errorf("cannot read %s: %w", flag.path, atomicfile.Cause(err))
		}
		flag.param.SetFile(&f.job, file)
		f.inputs = append(f.inputs, flag.path)
	}
	return nil
}

func readFile(path string) (file job.File, err error) {
	r := os.Stdin
	if path != "-" {
		if r, err = os.Open(path); err != nil {
			return file, err
		}
		defer func() { _ = r.Close() }() // nothing was written
	}
	data, err := io.ReadAll(io.LimitReader(r, maxInputBytes+1))
	if len(data) > maxInputBytes {
		return file, fmt.Errorf("it is far over the limit for a CSV or text file, at more than %d MiB", maxInputBytes>>20)
	}
	return job.File{Name: path, Data: data}, err
}

// expandPatterns replaces each pattern that names no file with the files that it
// matches. The shells of Windows leave this to the program.
func expandPatterns(args []string) ([]string, error) {
	var paths []string
	for _, arg := range args {
		if _, err := os.Lstat(arg); err == nil || !strings.ContainsAny(arg, "*?[") {
			paths = append(paths, arg)
			continue
		}
		matches, _ := filepath.Glob(arg) // a malformed pattern matches nothing
		// As in a shell, a wildcard skips hidden files, such as the draft of a shard.
		matches = slices.DeleteFunc(matches, func(path string) bool { return isHidden(path) && !isHidden(arg) })
		if len(matches) == 0 {
			return nil, refuse("no file matches %s", arg)
		}
		paths = append(paths, matches...)
	}
	return paths, nil
}

func isHidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }

// checkContinuations refuses a mark that continues a line in some other shell,
// and so reached the program as an argument.
func checkContinuations(args []string) error {
	for _, arg := range args {
		switch arg {
		case `\`, "^", "`":
			return refuse("a stray %s is among the arguments: it continues a line in another shell, so take it out and type the command on one line", arg)
		case "\r":
			return refuse(`a stray carriage return is among the arguments: save the script with Unix line ends, so that \ continues a line`)
		}
	}
	return nil
}
