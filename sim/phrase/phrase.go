// Package phrase writes numbers, lists and users' text into English sentences.
// It imports nothing else of Riposte's, so every package may use it.
package phrase

import (
	"math"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var english = message.NewPrinter(language.English)

// Sprintf is fmt.Sprintf with commas between thousands: "%d" writes 12,500.
func Sprintf(format string, args ...any) string { return english.Sprintf(format, args...) }

// Fixed writes x to so many decimals, with commas between thousands and no sign on
// zero. A half rounds away from zero, even if floating-point error has left it just short.
func Fixed(x float64, decimals int) string {
	nudge := math.Pow10(-decimals - 7)
	text := Sprintf("%.*f", decimals, math.Abs(x)+nudge)
	if x < 0 && strings.Trim(text, "0.") != "" {
		return "-" + text
	}
	return text
}

// Shorten returns text, or if it has more than limit characters, that many of
// them and an ellipsis.
func Shorten(text string, limit int) string {
	for i := range text {
		if limit--; limit < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// And joins items as "a, b and c".
func And(items []string) string { return join(items, " and ") }

// Or joins items as "a, b or c".
func Or(items []string) string { return join(items, " or ") }

// Some is like And, but a list of more than limit items is cut to that many
// entries, of which the last counts the rest: "a, b and 12 more".
func Some(items []string, limit int) string {
	if len(items) > limit {
		named := limit - 1
		items = append(items[:named:named], Sprintf("%d more", len(items)-named))
	}
	return And(items)
}

func join(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + conjunction + items[last]
	}
	return strings.Join(items, "")
}
