package question

import (
	"bytes"
	"context"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/phrase"
	"github.com/riposte-sim/riposte/sim/sheet"
)

var check = Question{
	Name: "check", Usage: "SYSTEM A B --table FILE --rows PATH --columns PATH",
	Summary: "Which cells of a printed table are right",
	Help: `Judges each cell of a table against a measure of side A. A figure holds if the true value
rounds to it. If one mistake explains many wrong cells, it is named. The exit status is 1 if a
cell is refuted.

The table is CSV or TSV from a spreadsheet, Markdown, or text pasted from a page. --rows and
--columns each name a key of one side (a.thac0, b.ac), of both (both.level) or a rule. The table's
heads are its values, such as 17 or AC 5. Where they are labels, list the values in order
(b.ac=9..2): the figures are then the last so many columns, or rows. An empty cell or a dash is
skipped. For a table of one row or column, leave out --rows or --columns.`,
	Examples: []string{
		`check bx "hp=10" "hp=10" --table hit.csv --rows a.thac0 --columns b.ac --measure hit`,
		`check bx "hp=10" "hp=10" --table hit.csv --rows a.level=1,4 --columns b.ac=9..5:2 --measure hit --chart marked.png`,
	},
	Form:   TwoSides,
	Params: []*job.Param{job.Table, job.Rows, job.Columns, job.Measure, job.Over, job.Minus, job.Tolerance, job.Rule},
	Page:   Page{Title: "Check", Group: examines},
	Read:   readCheck,
	Solve: func(ctx context.Context, p Program, j job.Job, o engine.Options) (ask.Answer, error) {
		q, err := checkOf(p, j)
		if err != nil {
			return nil, err
		}
		return answered(q.Run(ctx, o))
	},
}

func readCheck(p Program, j *job.Job) error {
	if err := readDuel(p, j); err != nil {
		return err
	}
	if err := readMeasure(j); err != nil {
		return err
	}
	q, err := checkOf(p, *j)
	if err != nil {
		return err
	}
	warnings, err := q.Warnings()
	if err != nil {
		return err
	}
	j.Warnings = append(j.Warnings, warnings...)
	j.Table = &job.File{Name: j.Table.Name, Data: []byte(q.Table)}
	for _, axis := range []*string{&j.Rows, &j.Columns} {
		if typed, values, listed := strings.Cut(*axis, "="); strings.TrimSpace(typed) != "" {
			*axis, _, _ = q.Duel.System().Path(strings.TrimSpace(typed)) // Warnings has checked it
			if listed {
				*axis += "=" + strings.Join(strings.Fields(values), " ")
			}
		}
	}
	if q.Minus != nil {
		j.Minus = q.Minus.String()
	}
	return nil
}

func checkOf(p Program, j job.Job) (q ask.Check, err error) {
	q = ask.Check{Rows: j.Rows, Columns: j.Columns, Measure: measureOf(j)}
	if q.Duel, err = duelOf(p, j); err != nil {
		return q, err
	}
	if j.Table == nil {
		return q, refuse("check needs a table: give --table FILE, or --table - for standard input")
	}
	if strings.TrimSpace(j.Rows+j.Columns) == "" {
		return q, refuse("check needs to know what the table varies: give --rows and --columns, as in --rows a.thac0 --columns b.ac")
	}
	if q.Table, err = sheet.ReadText(bytes.NewReader(j.Table.Data)); err != nil {
		return q, refuse("the table: %w", err)
	}
	if j.Minus != "" {
		side, err := q.Duel.System().ParseSide(j.Minus)
		if err != nil {
			return q, refuse("--minus: %w", err)
		}
		if side.String() == "" { // the canonical job would then subtract nothing
			return q, refuse("--minus sets no key: give the whole side, since it has none of side A's keys")
		}
		q.Minus = &side
	}
	if j.Tolerance != "" {
		digits, percent := strings.CutSuffix(strings.TrimSpace(j.Tolerance), "%")
		tolerance, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
		if err != nil {
			return q, refuse("--tolerance %q is not a number: write it like 0.01 or 0.5%%", phrase.Shorten(j.Tolerance, 40))
		}
		if percent {
			if q.Measure.Unit() != plots.Percent {
				return q, refuse("--tolerance is a distance, and %s is not a percentage: write it like 0.01", q.Measure.Metric)
			}
			tolerance /= 100
		}
		q.Tolerance = &tolerance
	}
	return q, nil
}
