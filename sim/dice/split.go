package dice

import "unicode/utf8"

// Cut is [strings.Cut] at the first separator that is outside the brackets and
// braces of dice notation.
func Cut(text string, separator rune) (before, after string, found bool) {
	depth := 0
	for i, r := range text {
		switch {
		case r == '(' || r == '{':
			depth++
		case r == ')' || r == '}':
			depth = max(0, depth-1)
		case r == separator && depth == 0:
			return text[:i], text[i+utf8.RuneLen(r):], true
		}
	}
	return text, "", false
}

// Split cuts a list wherever [Cut] would. With a comma, "d{0,1},best(1d4,1d6)"
// has two parts.
func Split(text string, separator rune) []string {
	var parts []string
	for more := true; more; {
		var part string
		part, text, more = Cut(text, separator)
		parts = append(parts, part)
	}
	return parts
}
