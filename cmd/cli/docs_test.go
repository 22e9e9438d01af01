//go:build unix

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	codeBlock   = regexp.MustCompile("(?m)^```(.*)\n((?s:.*?))^```|(?:^    .*\n)+") // fenced or indented
	commandLine = regexp.MustCompile(`(?m)^[ $]*(?:riposte|go run \./cmd/riposte) ((?:.*\\\n)*.*)`)
	needsMore   = regexp.MustCompile(`^(serve|site|slurm|new)\b`) // these have their own tests
	// The main job is slow, and each study has its own test. So it runs on the small study.
	mainJob = regexp.MustCompile(`^run\s*(#|$)`)
)

// runCommands runs each of a text's riposte commands in a shell, and gives what they print.
func runCommands(t *testing.T, program, dir, text string) (printed string) {
	t.Helper()
	for _, match := range commandLine.FindAllStringSubmatch(text, -1) {
		if needsMore.MatchString(match[1]) {
			continue
		}
		line := program + " " + match[1]
		if mainJob.MatchString(match[1]) {
			line = "riposte " + match[1]
		}
		cmd := exec.CommandContext(t.Context(), "sh", "-c", line)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		// A check that finds a wrong cell has done its work.
		refuted := strings.HasPrefix(match[1], "check ") && cmd.ProcessState.ExitCode() == 1 && strings.Contains(string(out), " refuted")
		if err != nil && !refuted {
			t.Errorf("%s: %v\n%s", match[0], err, out)
		}
		printed += string(out)
	}
	return printed
}

// TestDocs runs the commands in the manual's sh, console and bare blocks. A block marked
// "csv NAME" or "text NAME.txt" is a file for them, and one marked "text output" quotes the block before.
func TestDocs(t *testing.T) {
	for _, page := range []string{"README.md", "docs/guide.md", "docs/commands.md", "docs/batch.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(filepath.Join("..", "..", page))
			if err != nil {
				t.Fatal(err)
			}
			dir, last, all := t.TempDir(), "", ""
			for _, block := range codeBlock.FindAllStringSubmatch(string(text), -1) {
				switch language, name, _ := strings.Cut(block[1], " "); {
				case language == "sh", language == "console", block[1] == "":
					last = runCommands(t, "riposte-as-released", dir, block[0])
					all += last
				case language == "csv" && name != "", language == "text" && strings.HasSuffix(name, ".txt"):
					store(t, filepath.Join(dir, name), []byte(block[2]))
				case name == "output" && !strings.Contains(oneLine(last), oneLine(block[2])):
					t.Errorf("the page quotes:\n%s\nbut the output is:\n%s", block[2], last)
				}
			}
			if all == "" {
				t.Error("no command was run")
			}
		})
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestHelpExamples(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	store(t, filepath.Join(dir, "monsters.csv"), []byte("name,hp\nOrc,4\nOgre,19\n"))
	store(t, filepath.Join(dir, "hit.csv"), []byte("THAC0,9,7,5\n19,55%,45%,35%\n17,65%,55%,45%\n"))
	for command := range strings.FieldsSeq("run verify check duel dice sweep balance tournament rate gauntlet tactics list merge") {
		help, _ := inProcess(t, "help "+command)
		_, examples, _ := strings.Cut(help, "Examples:")
		examples, _, _ = strings.Cut(examples, "Flags:")
		if runCommands(t, "riposte", dir, examples) == "" {
			t.Errorf("%s has no example", command)
		}
	}
}
