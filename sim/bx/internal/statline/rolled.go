package statline

import (
	"strings"

	"github.com/riposte-sim/riposte/sim/dice"
)

var (
	// In "4 (1d6+1)" and "3-12 (1d10+2)" the bracket says how the figure is rolled.
	rolledAs  = lazy(`^(?i)(\d+(?:\s*-\s*\d+)?)\s*\(\s*(\d*d\d+(?:\s*[+-]\s*\d+)?)\s*\)`)
	spacedDie = lazy(`(?i)\b(\d+) d ?(\d+)\b`)
)

// spelledAsDice closes up "1 d 6", and puts dice in place of their printed mean or range.
func spelledAsDice(text string) string {
	text = spacedDie().ReplaceAllString(strings.ReplaceAll(text, "d%", "d100"), "${1}d$2")
	m := rolledAs().FindStringSubmatch(text)
	if m == nil {
		return text
	}
	figure, badFigure := dice.Parse(m[1])
	rolled, badRoll := dice.Parse(m[2])
	if badFigure != nil || badRoll != nil {
		return text
	}
	ends := rolled.Min() + rolled.Max()
	mean := number(m[1]) != nil && (figure.Min() == ends/2 || figure.Min() == (ends+1)/2)
	if mean || figure.Min() == rolled.Min() && figure.Max() == rolled.Max() {
		return m[2] + text[len(m[0]):]
	}
	return text
}
