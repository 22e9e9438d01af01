package roster

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/sheet"
)

const nameKey = "name"

var (
	// A spreadsheet leaves alone text that is written as '1-8 or ="1-8".
	guardedName = regexp.MustCompile(`^'([-+=@].*)$|^="(.*)"$`)

	// Three zeros are left to be refused: 1.000 may be a thousand.
	wholeNumber = regexp.MustCompile(`^([-+]?\d+)([.,])00?$`)
	scientific  = regexp.MustCompile(`^(?i)[-+]?\d(\.\d+)?e[-+]\d+$`)
	// #N/A is not among these: it is a look-up that failed.
	placeholder = regexp.MustCompile(`^(?i)(-+|n/?a|null)$`)

	date = regexp.MustCompile(`^(?i)(` + strings.Join([]string{
		`\d\d?[-./ ]+` + month + `([-./, ]+\d{2,4})?`, // 8-Jan
		month + `[-./ ]+\d{1,4}([-./, ]+\d{2,4})?`,    // Jan-08
		`\d{4}[-./]\d\d?[-./]\d\d?`,                   // 2026-01-08
		`\d\d?[-./]\d\d?[-./]\d{4}`,                   // 1/8/2026
		`\d\d?[./]\d\d?[./]\d\d`,                      // 1/8/26
		`\d\d-\d\d-\d\d|0\d[-./]\d\d|\d\d[-./]0[1-9]`, // 08-01
		`\d\d?月\d\d?日`,
	}, "|") + `)\.?([ T]\d\d?:\d\d.*)?$`)
	// A date whose format was lost is a count of days, such as 46030.
	dayCount = regexp.MustCompile(`^[45]\d{4}$`)
	// This is also two attacks, or two modifiers.
	dayAndMonth = regexp.MustCompile(`^[1-9]\d?/[1-9]\d?$`)
)

// month is how a month's name starts, in the main languages of Windows-1252.
const month = `(jan|ene|gen|feb|f[eé]v|m[aä]r|mrz|mrt|a[pvb]r|ma[yigj]|mei|ju[nil]|giu|lug|aug|ago|ao[uû]|se[pt]|o[cktu]t|nov|d[eéi][cz])\pL*`

// booleans are how spreadsheets in those languages save TRUE and FALSE.
var booleans = map[string]string{
	"wahr": "yes", "vrai": "yes", "verdadero": "yes", "verdadeiro": "yes", "vero": "yes", "waar": "yes",
	"falsch": "no", "faux": "no", "falso": "no", "onwaar": "no",
}

// value undoes what a spreadsheet and its habits did to a key's value. It is
// empty where the key is not given.
func value(cell string, key keys.Info) string {
	if key.Name == nameKey {
		return strings.TrimSpace(guardedName.ReplaceAllString(cell, "$1$2"))
	}
	text := sheet.Plain(cell)
	if placeholder.MatchString(text) {
		return ""
	}
	// In free text a comma makes a list, such as the routine 1,0.
	if match := wholeNumber.FindStringSubmatch(text); match != nil && (match[2] == "." || key.Kind != keys.KindText) {
		return match[1]
	}
	if n, err := strconv.ParseFloat(text, 64); err == nil && scientific.MatchString(text) {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	if flag, ok := booleans[strings.ToLower(text)]; ok && key.Kind == keys.KindFlag {
		return flag
	}
	return text
}
