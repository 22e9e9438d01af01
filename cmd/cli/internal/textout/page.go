package textout

import (
	"bytes"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/riposte-sim/riposte/plots"
)

// Width is the column at which prose wraps. It is fixed, so that output is the
// same bytes on any terminal.
const Width = 100

// A Page is plain output. All text that goes onto it is made safe by [Line].
type Page struct{ buf bytes.Buffer }

// Bytes returns what has been written.
func (p *Page) Bytes() []byte { return p.buf.Bytes() }

// Gap starts a new block, one empty line below the last.
func (p *Page) Gap() {
	if p.buf.Len() > 0 && !bytes.HasSuffix(p.buf.Bytes(), []byte("\n\n")) {
		p.buf.WriteByte('\n')
	}
}

// Line writes one line, however long.
func (p *Page) Line(text string) {
	p.buf.WriteString(strings.TrimRight(Line(text), " "))
	p.buf.WriteByte('\n')
}

// Wrap writes prose after a lead, such as a bullet, and hangs the rest below it.
func (p *Page) Wrap(lead, text string) {
	line, indent := Line(lead), width(Line(lead))
	used := indent
	for i, word := range strings.Split(Line(text), " ") {
		switch {
		case i == 0:
		case used+1+width(word) > Width:
			p.Line(line)
			line, used = strings.Repeat(" ", indent), indent
		default:
			word = " " + word
		}
		line, used = line+word, used+width(word)
	}
	p.Line(line)
}

// A Term is a name and what it means.
type Term struct{ Name, Text string }

// Terms writes an indented list, with the meanings lined up.
func (p *Page) Terms(terms []Term) {
	widest := 0
	for _, t := range terms {
		widest = max(widest, width(Line(t.Name)))
	}
	for _, t := range terms {
		p.Wrap("  "+padRight(Line(t.Name), widest+2), t.Text)
	}
}

// Table writes an indented table under a ruled heading. Columns that hold
// numbers are set to the right.
func (p *Page) Table(t plots.Table) {
	widths, numeric := make([]int, len(t.Headers)), make([]bool, len(t.Headers))
	for i, header := range t.Headers {
		widths[i] = width(Line(header))
		for _, row := range t.Rows {
			widths[i] = max(widths[i], width(Line(row[i].Text)))
			numeric[i] = numeric[i] || row[i].IsNumber
		}
	}
	writeRow := func(cell func(column int) string) {
		var line strings.Builder
		for i, w := range widths {
			pad := padRight
			if numeric[i] {
				pad = padLeft
			}
			line.WriteString("  " + pad(Line(cell(i)), w))
		}
		p.Line(line.String())
	}
	writeRow(func(i int) string { return t.Headers[i] })
	writeRow(func(i int) string {
		if i > 0 && t.Headers[i] == "" {
			return ""
		}
		return strings.Repeat("─", widths[i])
	})
	for _, row := range t.Rows {
		writeRow(func(i int) string { return row[i].Text })
	}
}

// Bar draws a share from 0 to 1 of so many columns, to the nearest eighth of one.
func Bar(share float64, columns int) string {
	eighths := int(share*float64(8*columns) + 0.5)
	return strings.Repeat("█", eighths/8) + [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// columns measures text alike in every locale.
var columns = &runewidth.Condition{StrictEmojiNeutral: true}

func width(text string) int { return columns.StringWidth(text) }

func padRight(text string, w int) string { return columns.FillRight(text, w) }

func padLeft(text string, w int) string { return columns.FillLeft(text, w) }
