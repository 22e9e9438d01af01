package plots

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
)

// A Format is a kind of image file. Its value is the usual extension.
type Format string

// The formats.
const (
	PNG Format = "png"
	SVG Format = "svg" // one svg element, fit to be a file or to stand inline in HTML
)

// FormatOf returns the format that a file name's extension asks for.
func FormatOf(name string) (Format, error) {
	f := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
	if f != PNG && f != SVG {
		return "", fmt.Errorf("cannot draw a chart as %q: end the name in .png or .svg", name)
	}
	return f, nil
}

// Write draws a chart. It writes nothing if the data is empty, ragged or not
// finite. The warnings name characters that the font of a PNG lacks.
func Write(w io.Writer, c Chart, f Format) (warnings []string, err error) {
	if c == nil {
		return nil, errors.New("there is no chart to draw")
	}
	if f != PNG && f != SVG {
		return nil, fmt.Errorf("cannot draw a chart as %q: use png or svg", f)
	}
	title, _ := c.Caption()
	page, err := compose(c)
	if err != nil {
		return nil, fmt.Errorf("cannot draw the chart %q: %w", title, err)
	}
	if f == SVG {
		return nil, page.WriteSVG(w)
	}
	lacking, err := page.WritePNG(w)
	if len(lacking) > 0 {
		warnings = append(warnings, fmt.Sprintf("the chart %q has boxes in place of %q, which its font lacks: SVG can show them", title, string(lacking)))
	}
	return warnings, err
}
