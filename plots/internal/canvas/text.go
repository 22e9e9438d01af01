package canvas

import (
	"sort"
	"strings"
	"unicode"

	"gonum.org/v1/plot/vg"
)

// keptRunes is more than any label has room for.
const keptRunes = 600

// Clean makes text one line that is valid in XML, cannot reorder its
// neighbours, and is short enough to measure quickly.
func Clean(text string) string {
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
func (f Font) Shorten(text string, width vg.Length) string {
	text = Clean(text)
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
func (f Font) Wrap(text string, width vg.Length, limit int) []string {
	var lines []string
	for words := strings.Fields(Clean(text)); len(words) > 0; {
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
func (f Font) Fits(text string, width vg.Length, limit int) bool {
	return strings.Join(f.Wrap(text, width, limit), " ") == Clean(text)
}

// Widest measures the longest of some lines.
func (f Font) Widest(lines ...string) vg.Length {
	var widest vg.Length
	for _, line := range lines {
		widest = max(widest, f.Width(line))
	}
	return widest
}
