// Package typed tidies text that people type, or paste from a book.
package typed

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plain replaces typographic signs with those of a keyboard: dashes with "-",
// "×" with "x", "½" with "1/2", curly quotes with straight ones, and unusual
// spaces with a space. It drops invisible marks. Letter case, accents, tabs and
// line breaks stay as they are.
func Plain(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	plain := make([]byte, 0, len(text))
	for _, r := range text {
		sign := plainSign(r)
		// Without a space, 1½ would become eleven halves.
		if n := len(plain); n > 0 && '¼' <= r && r <= '¾' && '0' <= plain[n-1] && plain[n-1] <= '9' {
			plain = append(plain, ' ')
		}
		plain = append(plain, sign...)
	}
	return string(plain)
}

var signs = map[rune]string{
	'−': "-", '×': "x", '✕': "x", '⨯': "x", '∗': "*", '⁄': "/", '∕': "/", '…': "...",
	'¼': "1/4", '½': "1/2", '¾': "3/4",
	'‘': "'", '’': "'", '‚': "'", '′': "'",
	'“': `"`, '”': `"`, '„': `"`, '″': `"`,
	'ﬀ': "ff", 'ﬁ': "fi", 'ﬂ': "fl", 'ﬃ': "ffi", 'ﬄ': "ffl",
	'\u0085': "\n", '\u2028': "\n", '\u2029': "\n",
}

func plainSign(r rune) string {
	if sign, ok := signs[r]; ok {
		return sign
	}
	switch {
	case unicode.Is(unicode.Pd, r):
		return "-"
	case unicode.Is(unicode.Zs, r):
		return " "
	case unicode.Is(unicode.Cf, r): // soft hyphens, byte order marks, changes of direction
		return ""
	case '！' <= r && r <= '～': // the full-width copy of ASCII
		return string(r - '！' + '!')
	}
	return string(r)
}
