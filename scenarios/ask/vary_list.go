package ask

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// quoteEnds returns the mark that ends a quotation, by the one that begins it.
var quoteEnds = map[rune]string{'"': `"`, '\'': "'", '“': "”", '‘': "’", '„': "“", '«': "»"}

// plainSigns turns the typographic signs that a range may hold into plain ones.
var plainSigns = strings.NewReplacer("−", "-", "–", "-", "…", "..", "\u00a0", " ")

// dashedRange would otherwise be read as dice, and give a sweep of one cell.
var dashedRange = regexp.MustCompile(`^\s*(\d{1,9})\s*-\s*(\d{1,9})\s*$`)

// readValues is like readList, but refuses a value that is listed twice.
func readValues(list string) ([]string, error) {
	values, err := readList(list)
	if err != nil {
		return nil, err
	}
	return values, checkDistinct(values)
}

// readList reads values and ranges, separated by commas. A value in quotes is
// taken as it stands.
func readList(list string) ([]string, error) {
	if m := dashedRange.FindStringSubmatch(plainSigns.Replace(list)); m != nil {
		return nil, fmt.Errorf("write a range as %s..%s, or put %[1]s-%[2]s in quotes if it is one value", m[1], m[2])
	}
	var values []string
	for more := true; more; {
		list = strings.TrimSpace(list)
		opener, size := utf8.DecodeRuneInString(list)
		if closer, isQuoted := quoteEnds[opener]; isQuoted {
			value, rest, closed := strings.Cut(list[size:], closer)
			if !closed {
				return nil, fmt.Errorf("the quotes are not closed: add a %s", closer)
			}
			var stray string
			if stray, list, more = strings.Cut(rest, ","); strings.TrimSpace(stray) != "" {
				return nil, fmt.Errorf("put a comma after %s", quoted(value))
			}
			values = append(values, strings.TrimSpace(value))
		} else {
			var item string
			item, list, more = dice.Cut(list, ',')
			some, err := readItem(strings.TrimSpace(plainSigns.Replace(item)))
			if err != nil {
				return nil, err
			}
			values = append(values, some...)
		}
		if len(values) > MaxCells {
			return nil, errTooManyCells
		}
	}
	return values, nil
}

func checkDistinct(values []string) error {
	seen := make(map[string]bool, len(values))
	for _, value := range values {
		key := strings.ToLower(value)
		if n, ok := wholeNumber(value); ok {
			key = strconv.Itoa(n)
		}
		if seen[key] {
			return fmt.Errorf("%s is listed twice: take one out", quoted(value))
		}
		seen[key] = true
	}
	return nil
}

// readItem reads one value, or a range LO..HI with an optional :STEP.
func readItem(item string) ([]string, error) {
	if item == "" {
		return nil, errors.New("a value is missing: give a range such as 2..9, or a list such as 1,2,4")
	}
	from, rest, isRange := strings.Cut(item, "..")
	if !isRange {
		return []string{item}, nil
	}
	to, step, stepped := strings.Cut(rest, ":")
	low, lowOK := readRangeBound(from)
	high, highOK := readRangeBound(to)
	if !lowOK || !highOK || low.isCode != high.isCode {
		return nil, fmt.Errorf("cannot read the range %s: write it like 2..9, -3..3, 10..50:10 or 3D..8D", quoted(item))
	}
	if low.place > high.place {
		return nil, fmt.Errorf("the range %s runs backward: write %s..%s", quoted(item), high, low)
	}
	by := rangeBound{place: 1}
	if low.isCode && (high.place-low.place)%pipsPerDie == 0 {
		by.place = pipsPerDie
	}
	if stepped {
		var ok bool
		if by, ok = readRangeBound(step); !ok || by.place < 1 || by.isCode && !low.isCode {
			return nil, fmt.Errorf("the step of %s must be a whole number above 0, as in 10..50:10", quoted(item))
		}
	}
	steps := (high.place - low.place) / by.place
	if steps >= MaxCells {
		return nil, errTooManyCells
	}
	values := make([]string, steps+1)
	for i := range values {
		values[i] = rangeBound{place: low.place + int64(i)*by.place, isCode: low.isCode}.String()
	}
	return values, nil
}

// A rangeBound is an end or the step of a range: a whole number, or a D6 code counted
// in pips.
type rangeBound struct {
	place  int64
	isCode bool
}

const pipsPerDie = 3

var codePattern = regexp.MustCompile(`^(\d{1,6})[dD](?:\+([012]))?$`)

func readRangeBound(text string) (r rangeBound, ok bool) {
	text = strings.ReplaceAll(text, " ", "")
	if parts := codePattern.FindStringSubmatch(text); parts != nil {
		dice, _ := wholeNumber(parts[1])
		pips, _ := wholeNumber(parts[2])
		return rangeBound{place: int64(dice*pipsPerDie + pips), isCode: true}, true
	}
	n, ok := wholeNumber(text)
	return rangeBound{place: int64(n)}, ok
}

func (r rangeBound) String() string {
	switch dice, pips := r.place/pipsPerDie, r.place%pipsPerDie; {
	case !r.isCode:
		return strconv.FormatInt(r.place, 10)
	case pips == 0:
		return fmt.Sprintf("%dD", dice)
	default:
		return fmt.Sprintf("%dD+%d", dice, pips)
	}
}

// wholeNumber reads a number that fits in 32 bits.
func wholeNumber(text string) (int, bool) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, false
	}
	return int(n), true
}

// quoted quotes what was typed, cut short if it is long.
func quoted(text string) string { return strconv.Quote(phrase.Shorten(text, 60)) }
