package canvas

import (
	"image/color"
	"math"
	"sort"
	"strings"
	"unicode"
)

// An Anchor is the part of a line of text that stands at its position.
type Anchor int

// The anchors.
const (
	Start Anchor = iota
	Middle
	End
)

// A Style is a way to write text.
type Style struct {
	Font
	Color  color.NRGBA
	Anchor Anchor
	Turn   float64 // degrees anticlockwise
}

// A Label is a line of text on a drawing.
type Label struct {
	Style
	Text string
	At   Point // the anchor, on the baseline
}

// Text writes lines, with the middle of their height at a point.
func (d *Drawing) Text(style Style, at Point, lines ...string) {
	const halfCapital = 0.35
	sin, cos := math.Sincos(style.Turn * math.Pi / 180)
	for i, line := range lines {
		down := (float64(i)-float64(len(lines)-1)/2)*style.Leading() + halfCapital*style.Size
		if line = clean(line); line != "" {
			d.Labels = append(d.Labels, Label{style, line, Point{math.Round(at.X + down*sin), math.Round(at.Y + down*cos)}})
		}
	}
}

// Lead is the length of the text that comes before the anchor.
func (l Label) Lead() float64 { return l.Width(l.Text) * float64(l.Anchor) / 2 }

// keptRunes is more than any label has room for.
const keptRunes = 600

// clean makes text one line that is valid in XML, cannot reorder its
// neighbours, and is short enough to measure quickly.
func clean(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Noncharacter_Code_Point):
			return -1
		}
		return r
	}, text)
	text = strings.Join(strings.Fields(text), " ")
	if len(text) > keptRunes {
		if runes := []rune(text); len(runes) > keptRunes {
			return elide(runes, keptRunes-1)
		}
	}
	return text
}

// elide keeps n runes, from both ends: names that begin alike often end differently.
func elide(runes []rune, n int) string {
	head, tail := string(runes[:n-n/2]), string(runes[len(runes)-n/2:])
	return strings.TrimSpace(head) + "…" + strings.TrimSpace(tail)
}

// Shorten cuts the middle out of text that is wider than width.
func (f Font) Shorten(text string, width float64) string {
	text = clean(text)
	if f.Width(text) <= width {
		return text
	}
	runes := []rune(text)
	n := sort.Search(len(runes), func(n int) bool { return f.Width(elide(runes, n)) > width })
	if n == 0 {
		return ""
	}
	return elide(runes, n-1)
}

// Wrap breaks text at spaces into at most limit lines, shortening any that are
// still wider than width.
func (f Font) Wrap(text string, width float64, limit int) []string {
	var lines []string
	for words := strings.Fields(clean(text)); len(words) > 0; {
		n := len(words)
		if len(lines) < limit-1 {
			n = max(1, sort.Search(n, func(i int) bool { return f.Width(strings.Join(words[:i+1], " ")) > width }))
		}
		lines = append(lines, f.Shorten(strings.Join(words[:n], " "), width))
		words = words[n:]
	}
	return lines
}

// Fits reports whether [Font.Wrap] would keep the whole text.
func (f Font) Fits(text string, width float64, limit int) bool {
	return strings.Join(f.Wrap(text, width, limit), " ") == clean(text)
}

// Widest measures the longest of some lines.
func (f Font) Widest(lines ...string) float64 {
	var widest float64
	for _, line := range lines {
		widest = max(widest, f.Width(line))
	}
	return widest
}
