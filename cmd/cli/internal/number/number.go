// Package number reads numbers as people type them on a command line.
package number

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim/phrase"
)

// Commas must part thousands, so that a decimal comma is never taken for one.
const countPattern = `^\+?(\d{1,3}(?:,\d{3})+|\d+(?:_\d+)*)(\.\d+)?(?:e\+?(\d{1,2})|([kmgbt]))?$`

var exponents = map[string]string{"k": "3", "m": "6", "g": "9", "b": "9", "t": "12"}

// Count reads a whole number from least to most, such as 1000000, 1e6, 2.5M,
// 1_000_000 or 1,000,000. Leading zeros mean nothing.
func Count(text string, least, most uint64) (uint64, error) {
	refusal := errors.New(phrase.Sprintf("give a whole number from %d to %d", least, most))
	m := regexp.MustCompile(countPattern).FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if m == nil {
		return 0, refusal
	}
	digits, fraction, exponent := strings.NewReplacer(",", "", "_", "").Replace(m[1]), m[2], m[3]+exponents[m[4]]
	if exponent == "" && fraction != "" { // 1.000 is a thousand in much of the world
		return 0, fmt.Errorf("%w, with no point", refusal)
	}
	n, ok := new(big.Rat).SetString(digits + fraction + "e0" + exponent)
	if !ok || !n.IsInt() || !n.Num().IsUint64() {
		return 0, refusal
	}
	count := n.Num().Uint64()
	if count < least || count > most {
		return 0, refusal
	}
	return count, nil
}

// Share reads a share above 0 and below 1, such as 0.001 or 0.1%.
func Share(text string) (float64, error) {
	digits, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	if percent {
		// Moving the point is exact, where dividing by 100 is not.
		digits = strings.TrimSpace(digits) + "e-2"
	}
	share, err := strconv.ParseFloat(digits, 64)
	if err != nil || !(share > 0 && share < 1) {
		return 0, errors.New("give a share between 0 and 1, such as 0.001 or 0.1%")
	}
	return share, nil
}
