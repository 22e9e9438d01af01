package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/plots/report"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

// A printable can go to standard output in each format.
type printable interface {
	setOut(*textout.Page)
	document() any // marshals as a JSON object
	records() plots.Table
}

// A result is what a question found.
type result interface {
	printable
	// save writes the files that the flags ask for.
	save(ctx context.Context, f *flags, w *fileWriter) error
	kernel() engine.Kernel // the one that ran, if known
	// failure is why the exit status is not 0 although the work was done.
	failure() error
}

// checkOutputs refuses, before any work, output that could not be delivered. It
// fills in the default folder.
func (f *flags) checkOutputs(takes flagSet) error {
	for _, output := range []struct {
		flag  string
		given bool
		needs flagSet
	}{
		{"--csv", f.csv, formatFlags},
		{"--chart", f.chart != "", chartFlag},
		{"--report", f.report != "", reportFlag},
		{"--out", f.out != "", folderFlags},
		{"--svg", f.svg, folderFlags},
	} {
		switch {
		case output.given && f.shardFile != "":
			return refuse("a shard has no result of its own: give %s to merge", output.flag)
		case output.given && takes&output.needs == 0:
			return refuse("these are shards of %s, which does not take %s", f.job.Command, output.flag)
		}
	}
	if f.csv && f.job.Log != 0 {
		return refuse("a fight's log is not a table: leave out --csv or --log")
	}
	if err := cmp.Or(f.checkFormat(), f.checkChart()); err != nil {
		return err
	}
	if takes&folderFlags != 0 && f.shardFile == "" {
		f.out = cmp.Or(f.out, "out")
	}
	if err := f.checkPaths(); err != nil {
		return refusal{err}
	}
	return nil
}

func (f *flags) checkFormat() error {
	if f.json && f.csv {
		return refuse("--json and --csv both go to standard output: give one")
	}
	return nil
}

func (f *flags) checkChart() error {
	if f.chart == "" {
		return nil
	}
	if _, err := plots.FormatOf(f.chart); err != nil {
		return refuse("--chart: %w", err)
	}
	if len(f.job.Vary) > ask.MaxChartAxes {
		return refuse("a chart shows up to %d varied keys: vary fewer, or use --csv", ask.MaxChartAxes)
	}
	return nil
}

func (f *flags) checkPaths() error {
	uses := map[string]string{}
	for _, input := range f.inputs {
		uses[atomicfile.Resolve(input)] = "an input"
	}
	if f.out != "" {
		if err := checkFolder(f.out); err != nil {
			return fmt.Errorf("--out: %w", err)
		}
		uses[atomicfile.Resolve(filepath.Join(f.out, resultsFile))] = "the results"
	}
	for _, output := range []struct{ flag, path string }{
		{"--chart", f.chart}, {"--report", f.report}, {"--shard-file", f.shardFile}, {"--checkpoint", f.checkpoint},
	} {
		if output.path == "" {
			continue
		}
		file := atomicfile.Resolve(output.path)
		if other, taken := uses[file]; taken {
			return fmt.Errorf("%s is both %s and %s: give each its own file", output.path, other, output.flag)
		}
		uses[file] = output.flag
		if err := atomicfile.Check(output.path); err != nil {
			return fmt.Errorf("%s: %w", output.flag, err)
		}
	}
	return nil
}

// deliver writes the files first, so that a closed pipe cannot lose them, and
// prints the result even if they fail, so that a full disk cannot lose that.
func (s *session) deliver(ctx context.Context, r result, f *flags, began time.Time) error {
	w := &fileWriter{origin: report.Origin{
		Version: s.Name + " " + version(),
		Command: textout.Command(append([]string{s.Name}, f.job.Words()...)...),
	}}
	saveErr := r.save(ctx, f, w)
	timing := "Took " + seconds(time.Since(began))
	if err := s.print(r, f); err != nil {
		return err
	}
	s.warn(w.warnings...)
	if r.kernel() != "" {
		timing += fmt.Sprintf(", on the %s kernel", r.kernel())
	}
	if w.wrote != nil {
		timing += ". Wrote " + strings.Join(w.wrote, ", and ")
	}
	s.say("%s.", timing)
	return cmp.Or(saveErr, r.failure())
}

func (s *session) print(p printable, f *flags) (err error) {
	var text []byte
	switch {
	case f.json:
		return s.printJSON(p.document())
	case f.csv:
		if text, err = textout.CSV(p.records()); err != nil {
			return err
		}
	default:
		var page textout.Page
		p.setOut(&page)
		text = page.Bytes()
	}
	_, err = s.stdout.Write(text)
	return err
}

func (s *session) printJSON(document any) error {
	text, err := marshal(document)
	if err == nil {
		_, err = s.stdout.Write(text)
	}
	return err
}

// jsonFormat rises only if a field of the JSON output changes its meaning.
const jsonFormat = 1

// marshal writes an object as one line of JSON, with "format" as its first field.
func marshal(document any) ([]byte, error) {
	fields, err := json.Marshal(document)
	if err != nil {
		return nil, err
	}
	fields = bytes.TrimPrefix(textout.JSON(fields), []byte("{"))
	return fmt.Appendf(nil, "{\"format\":%d,%s\n", jsonFormat, fields), nil
}
