package dice

import (
	"regexp"

	"github.com/riposte-sim/riposte/sim/internal/typed"
)

// foreign is notation that other dice rollers take, by the text at which our
// reading stops, and what to write here. The first that matches is used.
var foreign = []struct {
	unread func() *regexp.Regexp
	advice string
}{
	{typed.Pattern(`^r\s*([<>=\d]|$)`), "rollers differ over a bare r: write ro to reroll once, or rr to reroll until it passes, as in 2d6ro<=2"},
	{typed.Pattern(`^[xe]\s*([<>=]|$)|^e\d|^xo`), "for exploding dice write 2d6! or 2d6!>=5"},
	{typed.Pattern(`^mi\s*\d`), "for a minimum write 2d6min3"},
	{typed.Pattern(`^max?\s*\d`), "for a die that counts as at most 4 write min(1d6,4)"},
	{typed.Pattern(`^cs\s*[<>=\d]|^t\d`), "to count successes write 6d10>=8"},
	{typed.Pattern(`^f\s*[<>=\d]`), "failures cannot be taken from the successes of the same dice"},
	{typed.Pattern(`^p[hl]\s*\d|^[hl]\d*\b|^drop`), "to drop the lowest or highest die write 4d6dl1 or 4d6dh1"},
	{typed.Pattern(`^d[1-3]\b`), "to drop the lowest die write 4d6dl1; to add dice put + before them"},
	{typed.Pattern(`^[bw]\s*\d`), "to keep the best or worst dice write 4d6kh3 or 4d6kl3"},
	{typed.Pattern(`^(adv|dis)`), "for advantage write 2d20kh1, and for disadvantage 2d20kl1"},
	{typed.Pattern(`^(floor|ceil|round)\s*\(`), "8d6/2 rounds down; to round up write (8d6+1)/2"},
	{typed.Pattern(`^\{`), "for the highest or lowest of several rolls write max(1d8,2d4) or min(1d8,2d4)"},
	{typed.Pattern(`^[<>=]`), "a comparison counts dice and must follow them, as in 6d10>=8: a total cannot be compared"},
	{typed.Pattern(`^(k[hl]?|d[hl]|r[or]|min)\s*[<>=\d]|^!`), "a modifier must follow dice of one kind, as in 4d6kh3+1"},
}

// advise returns our notation for unread text that another roller takes, or "".
func advise(unread string) string {
	for _, f := range foreign {
		if f.unread().MatchString(unread) {
			return f.advice
		}
	}
	return ""
}
