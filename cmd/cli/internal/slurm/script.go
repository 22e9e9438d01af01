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

// words quotes for the shell, and sets empty quotes round each line break. So no
// line of a user's text can end a here-document or read as an #SBATCH line, and
// no CRLF is left, for which sbatch refuses a script.
func words(list []string) string {
	return strings.ReplaceAll(textout.Command(list...), "\n", "''\n''")
}

// literal keeps Slurm from reading a folder as a pattern for logs' names. One
// with a backslash turns off the rest of the pattern too, which is why each job
// also opens its log itself.
func literal(folder string) string {
	if strings.Contains(folder, `\`) {
		return strings.ReplaceAll(folder, `\`, `\\`)
	}
	return strings.ReplaceAll(folder, "%", "%%")
}

// Script gives a shell script that writes the two jobs' scripts, and submits the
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
		ID, Name, Folder, WorkDir string
		Missing                   []int
	}{b.Request, b.id, filepath.Base(b.Program), folder, b.workDir, shards})
	return text.String(), err
}
