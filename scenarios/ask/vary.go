package ask

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// An Axis is a key or rule, and the values that it takes.
type Axis struct {
	Path   string   `json:"path"` // such as "a.ac"
	Values []string `json:"values"`
}

// readAxes reads each PATH=LIST, and refuses axes that set the same key.
func readAxes(d keys.Duel, texts []string) ([]Axis, error) {
	if d.System() == nil {
		return nil, errNoSystem
	}
	if len(texts) == 0 {
		return nil, wording.BadInputf("nothing is varied: give a key and its values, as in a.KEY=2..9")
	}
	axes, cells := make([]Axis, len(texts)), 1
	for i, text := range texts {
		path, list, found := strings.Cut(text, "=")
		if !found {
			return nil, wording.BadInputf("cannot vary %s: write PATH=LIST, as in a.KEY=2..9 or rule.KEY=off,on", quoted(text))
		}
		var err error
		if path, _, err = d.System().Path(strings.TrimSpace(path)); err != nil {
			return nil, wording.BadInputf("%w", err)
		}
		for _, earlier := range axes[:i] {
			if err := checkOverlap(d.System(), earlier.Path, path); err != nil {
				return nil, err
			}
		}
		axes[i].Path = path
		if axes[i].Values, err = readValues(list); err != nil {
			return nil, wording.BadInputf("cannot vary %s: %w", path, err)
		}
		if len(axes[i].Values) > MaxCells/cells {
			return nil, wording.BadInputf("%w", errTooManyCells)
		}
		cells *= len(axes[i].Values)
	}
	for _, axis := range axes {
		for _, value := range axis.Values {
			if _, err := d.With(axis.Path, value); err != nil {
				return nil, wording.BadInputf("cannot vary %s: %w", axis.Path, err)
			}
		}
	}
	return axes, nil
}

// ValueWarnings returns the warnings that axes add to those of d: of a key that is
// set on several members, or of dice that other rollers read differently.
func ValueWarnings(d keys.Duel, axes []Axis) []string {
	const most = 10
	known := d.Warnings()
	own := len(known)
	for _, axis := range axes {
		known = append(known, d.PathWarnings(axis.Path)...)
		for _, value := range axis.Values {
			varied, _ := d.With(axis.Path, value) // a bad value has no warnings
			for _, w := range varied.Warnings() {
				if !slices.Contains(known, w) && len(known) < own+most {
					known = append(known, w)
				}
			}
		}
	}
	return known[own:]
}

// notesOfAll returns the [keys.Duel.Notes] that hold at every combination of values.
func notesOfAll(d keys.Duel, axes []Axis) (notes []string) {
	if len(axes) == 0 {
		return d.Notes()
	}
	for i, value := range axes[0].Values {
		varied, _ := d.With(axes[0].Path, value) // a bad value has no notes
		here := notesOfAll(varied, axes[1:])
		if i == 0 {
			notes = here
		}
		if notes = slices.DeleteFunc(slices.Clone(notes), func(note string) bool { return !slices.Contains(here, note) }); len(notes) == 0 {
			return nil
		}
	}
	return notes
}

// variedPair is the line of About.Setup for an axis, with its values as typed.
func variedPair(axis Axis, typed string) keys.Pair {
	_, list, _ := strings.Cut(typed, "=")
	return keys.Pair{Key: "Vary", Value: axis.Path + "=" + strings.TrimSpace(list)}
}

var errTooManyCells = fmt.Errorf("a sweep may have %s cells, and this has more: narrow a range, or give it a step, as in 10..100:10",
	wording.Number(MaxCells))

// checkOverlap refuses two paths that set the same thing.
func checkOverlap(system *keys.System, path, other string) error {
	switch {
	case path == other:
		return wording.BadInputf("%s is varied twice: give all its values in one list", path)
	case system.Overlap(path, other):
		return wording.BadInputf("%s and %s set the same thing: vary only one of them", path, other)
	}
	return nil
}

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

// numbers returns the values as numbers, or nil unless all of them are.
func (a Axis) numbers() []float64 {
	numbers := make([]float64, len(a.Values))
	for i, value := range a.Values {
		n, ok := wholeNumber(value)
		if !ok {
			return nil
		}
		numbers[i] = float64(n)
	}
	return numbers
}

// labels returns the values as people read them.
func (a Axis) labels() []string {
	labels := make([]string, len(a.Values))
	for i, value := range a.Values {
		labels[i] = valueEntry(value).Text
	}
	return labels
}

// at names one value, such as "a.ac=5".
func (a Axis) at(i int) string { return a.Path + "=" + valueEntry(a.Values[i]).Text }

// valueEntry returns a value of an axis, which may be a number or the empty value.
func valueEntry(value string) plots.Entry {
	if value == "" {
		return textEntry("(not set)")
	}
	n, isNumber := wholeNumber(value)
	return plots.Entry{Text: value, Number: float64(n), IsNumber: isNumber}
}
