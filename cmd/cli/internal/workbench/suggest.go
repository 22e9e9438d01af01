package workbench

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// This file suggests values to vary. It knows no system, so it tries each on the duel.

// mostWords is the most of a key's words that are suggested.
const mostWords = 12

// countable matches a whole number, or a code of dice such as 4D or 4D+2.
var countable = regexp.MustCompile(`^(-?\d+)(?:(D)(?:\+\d+)?)?$`)

// ladders are tried in turn for a key that has no value to start from.
var ladders = [][]string{
	strings.Fields("1D 2D 3D 4D 5D 6D"),
	strings.Fields("0/0 -2/-2 -2/-4 -4/-4 -4/-8"),
	strings.Fields("1d4 1d6 1d8 1d10 1d12 2d6 3d6"),
	strings.Fields("2 4 6 8 10 12 14 16 18 20"),
	withBonusesMoved("sword +4 (1d8)"),
}

// bonusOrBrackets matches a signed number, or brackets and the damage in them.
var bonusOrBrackets = regexp.MustCompile(`\(.*?\)|[-+]\d+`)

// withBonusesMoved returns a printed line of attacks, such as "bite +4 (1d6+3)", with its
// bonuses to hit moved by -4 to +4. It returns nil for any other text.
func withBonusesMoved(line string) (lines []string) {
	if !strings.HasSuffix(line, ")") {
		return nil
	}
	for shift := -4; shift <= 4; shift += 2 {
		lines = append(lines, bonusOrBrackets.ReplaceAllStringFunc(line, func(match string) string {
			if bonus, err := strconv.Atoi(match); err == nil {
				return fmt.Sprintf("%+d", bonus+shift)
			}
			return match
		}))
	}
	return slices.Compact(lines)
}

// suggestAxis returns a path with values for it. For an empty path it picks a key of side A.
func suggestAxis(d keys.Duel, typed string) string {
	path, info, err := d.System().Path(cmp.Or(strings.TrimSpace(typed), firstPath(d)))
	if err != nil {
		return typed + "="
	}
	lists := candidates(info, presentValue(d, path, info))
	// Values that the rules forbid here are better than none, since their error says what is missing.
	known := len(d.Warnings())
	for _, strict := range []bool{true, false} {
		for _, values := range lists {
			values = slices.DeleteFunc(slices.Clone(values), func(value string) bool {
				varied, err := d.With(path, value)
				if err == nil && strict {
					_, err = varied.Fight()
				}
				return err != nil || strict && len(varied.Warnings()) > known
			})
			if len(values) > 1 {
				return path + "=" + abbreviate(values)
			}
		}
	}
	return path + "="
}

// firstPath returns the first key of side A that is a number or dice, preferring one that is given.
func firstPath(d keys.Duel) string {
	infos := slices.DeleteFunc(slices.Clone(d.System().Keys()), func(info keys.Info) bool { return info.Name == "name" })
	for _, pair := range d.Side(sim.A).Members()[0] {
		if info, _ := d.System().Key(pair.Key); info.Kind == keys.KindDice || info.Name != "name" && countable.MatchString(pair.Value) {
			return "a." + pair.Key
		}
	}
	if len(infos) == 0 {
		return ""
	}
	numeric := slices.IndexFunc(infos, func(info keys.Info) bool { return info.Kind == keys.KindDice || info.Kind == keys.KindNumber })
	return "a." + infos[max(numeric, 0)].Name
}

// presentValue returns what a path is set to, or else its default. It follows a default
// that names another key, as that of flat names ac.
func presentValue(d keys.Duel, path string, info keys.Info) string {
	pairs := d.Rules()
	if match := memberKey.FindStringSubmatch(strings.Replace(path, "both.", "a.", 1)); match != nil {
		members := d.Side(sim.Side(slices.Index(sideNames[:], match[1]))).Members()
		n, _ := strconv.Atoi(match[2]) // 0 if there is none
		pairs = members[min(max(n, 1), len(members))-1]
	}
	usual := lastResort(info)
	if other, err := d.System().Key(usual); err == nil && other.Name == usual {
		usual = cmp.Or(valueOf(pairs, other.Name), lastResort(other))
	}
	return cmp.Or(valueOf(pairs, info.Name), usual)
}

// lastResort returns a key's default, or the end of one such as "the named weapon's, else 10".
func lastResort(info keys.Info) string {
	choices := strings.Split(info.Default, ", else ")
	return choices[len(choices)-1]
}

// candidates returns lists of values for a key that is now set to a value, the best list first.
func candidates(info keys.Info, now string) [][]string {
	if info.Kind == keys.KindFlag {
		return [][]string{{"no", "yes"}}
	}
	var lists [][]string
	if len(info.Words) > 1 {
		words := slices.Clone(info.Words[:min(len(info.Words), mostWords)])
		if slices.Contains(info.Words[len(words):], now) {
			words[mostWords-1] = now
		}
		lists = append(lists, words)
	}
	least, most := math.MinInt32, math.MaxInt32
	switch info.Kind {
	case keys.KindNumber:
		least, most = info.Min, info.Max
	case keys.KindText:
		lists = append(lists, withBonusesMoved(now))
	case keys.KindDice:
		least = 1
		if roll, err := dice.Parse(now); err == nil {
			now = strconv.Itoa(int(math.Round(roll.Mean())))
		}
	default:
	}
	if match := countable.FindStringSubmatch(now); match != nil {
		middle, _ := strconv.Atoi(match[1]) // one that overflows is out of any range
		lists = append(lists, around(min(max(middle, least), most), least, most, match[2]))
	} else if info.Kind == keys.KindNumber {
		from := min(max(least, 0), most)
		lists = append(lists, steps(from, min(from+10, most), 1, ""))
	}
	return append(lists, ladders...)
}

// around returns from 5 to about 30 values with one in the middle.
func around(middle, least, most int, unit string) []string {
	stride := max(1, middle/15)
	reach := stride * max(4, middle/stride/2)
	if unit != "" {
		reach = 2
	}
	return steps(max(middle-reach, least), min(middle+reach, most), stride, unit)
}

func steps(from, to, stride int, unit string) (values []string) {
	for n := from; n <= to; n += stride {
		values = append(values, strconv.Itoa(n)+unit)
	}
	return values
}

// abbreviate writes values as a range if they are one, and otherwise as a list.
func abbreviate(values []string) string {
	first, second, last := countable.FindStringSubmatch(values[0]), countable.FindStringSubmatch(values[1]), countable.FindStringSubmatch(values[len(values)-1])
	if first != nil && second != nil && last != nil {
		number := func(match []string) int {
			n, _ := strconv.Atoi(match[1]) // they were written from ints
			return n
		}
		text, stride := first[0]+".."+last[0], number(second)-number(first)
		if stride > 1 {
			text += fmt.Sprint(":", stride)
		}
		if stride > 0 && slices.Equal(values, steps(number(first), number(last), stride, first[2])) {
			return text
		}
	}
	return strings.Join(values, ",")
}
