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

// FormatOf gives the format that a file name's extension asks for.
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
	return nil, errors.New("drawing is not built yet")
}
