package keys

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/riposte-sim/riposte/sim/internal/typed"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// Match finds text among words, in any letter case and with or without hyphens
// and spaces. Its error offers the nearest word, or else lists them. It is for
// the parse function of a custom key.
func Match(text string, words []string) (string, error) {
	folded := fold(text)
	for _, word := range words {
		if fold(word) == folded {
			return word, nil
		}
	}
	if near := nearest(text, words); near != "" {
		return "", fmt.Errorf("did you mean %s?", near)
	}
	return "", fmt.Errorf("give %s", phrase.Or(words))
}

// fold drops what does not tell one name from another. A sign is kept.
func fold(name string) string {
	var folded strings.Builder
	for _, r := range strings.ToLower(typed.Plain(name)) {
		joiner := (r == '-' || r == '_') && folded.Len() > 0
		if !joiner && !unicode.IsSpace(r) {
			folded.WriteRune(r)
		}
	}
	return folded.String()
}

// nearest returns the word that text is a slip for, if there is one.
func nearest(text string, words []string) string {
	slip := []rune(fold(text))
	best, least := "", 1+min(2, (len(slip)+1)/3)
	for _, word := range words {
		meant := []rune(fold(word))
		if len(slip) >= len(meant)+least {
			continue
		}
		if d := distance(slip, meant); d < least {
			best, least = word, d
		}
	}
	return best
}

// distance counts the letters added, dropped, changed or swapped from a to b.
func distance(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					d[i][j] = min(d[i][j], 1+d[i-2][j-2])
				}
			}
		}
	}
	return d[len(a)][len(b)]
}

// cite quotes a user's text for an error: short, and harmless in a terminal.
func cite(text string) string { return strconv.Quote(phrase.Shorten(text, 40)) }
