package slurm

import (
	_ "embed"
	"path/filepath"
	"strings"
	"text/template"

	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
)

//go:embed scripts.tmpl
var scriptText string

var scripts = template.Must(template.New("submit").Funcs(template.FuncMap{
	"word":    func(word string) string { return words([]string{word}) },
	"words":   words,
	"literal": literal,
	"ranges":  Ranges,
}).Parse(scriptText))

// words quotes for the shell, with empty quotes around each line break. Then no
// line of a user's text can end a here-document or be read as an #SBATCH line, and
// the script has no CRLF, which sbatch refuses.
func words(list []string) string {
	return strings.ReplaceAll(textout.Command(list...), "\n", "''\n''")
}

// literal escapes a folder for use in a Slurm filename pattern. A backslash makes
// Slurm ignore %a in the rest of the pattern, so each shard also opens its own log.
func literal(folder string) string {
	if strings.Contains(folder, `\`) {
		return strings.ReplaceAll(folder, `\`, `\\`)
	}
	return strings.ReplaceAll(folder, "%", "%%")
}

// Script returns a shell script that writes the two jobs' scripts, and submits the
// given shards and the merge.
func (b *Batch) Script(shards []int) (string, error) { return b.render("submit", shards) }

func (b *Batch) render(name string, shards []int) (string, error) {
	folder := b.Dir
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(b.workDir, folder)
	}
	var text strings.Builder
	err := scripts.ExecuteTemplate(&text, name, struct {
		Request
		ID, Name, Folder, WorkDir, Unset string
		Missing                          []int
	}{b.Request, b.id, filepath.Base(b.Program), folder, b.workDir, reservedVariables, shards})
	return text.String(), err
}
