package report

import (
	"bytes"
	"embed"
	"html/template"
	"io"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/keys"
)

// An Origin says where results came from. A page leaves out what is empty.
type Origin struct {
	Version string // of the program, such as "riposte 1.0.0"
	Command string // that reproduces the results, quoted for a shell
}

//go:embed *.html style.css
var files embed.FS

var pages = template.Must(template.New("").Funcs(template.FuncMap{"number": number[int]}).ParseFS(files, "*"))

// A frame is what every page has.
type frame struct {
	Title    string
	Readings []readings
	Facts    []keys.Pair
	Command  string
}

// readings are what one system or study takes for granted.
type readings struct {
	Of    string // empty if the page has only one list
	Lines []string
}

func newFrame(title string, from Origin, facts ...keys.Pair) frame {
	if from.Version != "" {
		facts = append(facts, keys.Pair{Key: "Version", Value: from.Version})
	}
	return frame{Title: title, Facts: facts, Command: from.Command}
}

// write writes a whole page or nothing.
func write[Page any](w io.Writer, name string, page Page) error {
	var b bytes.Buffer
	if err := pages.ExecuteTemplate(&b, name, page); err != nil {
		return err
	}
	_, err := b.WriteTo(w)
	return err
}

func number[N int | int64](n N) string { return scenarios.FormatNumber(float64(n)) }
