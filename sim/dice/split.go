package dice

import "unicode/utf8"

// Split cuts a list at each separator that is outside the brackets and braces
// of dice notation. With a comma, "d{0,1},best(1d4,1d6)" has two parts.
func Split(text string, separator rune) []string {
	var parts []string
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '(' || r == '{':
			depth++
		case r == ')' || r == '}':
			depth = max(0, depth-1)
		case r == separator && depth == 0:
			parts, start = append(parts, text[start:i]), i+utf8.RuneLen(r)
		}
	}
	return append(parts, text[start:])
}
