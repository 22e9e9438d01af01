package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// An address is what follows the "#" of the page's URL, and holds a whole set-up:
//
//	system=bx&a.hp=10&a2.hp=4&b=hp%3D10+shield&rule.crit=sum
//
// A side is given key by key, as the controls hold it, or as one text. A
// question's parameters have the fields that [job.Param] names.
type address struct{ url.Values }

// rulePrefix begins the name of each rule, as in rule.crit.
const rulePrefix = "rule."

var (
	sideNames = [2]string{sim.A: "a", sim.B: "b"}
	memberKey = regexp.MustCompile(`^([ab])([1-9]\d*)?\.(.*)$`)
)

// ownerOf names a side's member, counted from 0: a, a2, a3 and so on.
func ownerOf(side string, member int) string {
	if member == 0 {
		return side
	}
	return side + strconv.Itoa(member+1)
}

func valueOf(pairs []keys.Pair, key string) string {
	for _, pair := range pairs {
		if pair.Key == key {
			return pair.Value
		}
	}
	return ""
}

// addressOf writes a duel key by key.
func addressOf(d keys.Duel) address {
	a := address{url.Values{"system": {d.System().Name()}}}
	for side, name := range sideNames {
		for i, member := range d.Side(sim.Side(side)).Members() {
			for _, pair := range member {
				a.Set(ownerOf(name, i)+"."+pair.Key, pair.Value)
			}
		}
	}
	for _, rule := range d.Rules() {
		a.Set(rulePrefix+rule.Key, rule.Value)
	}
	return a
}

// under returns the part of the address whose names have a prefix, without it.
func (a address) under(prefix string) address {
	part := address{url.Values{}}
	for name, values := range a.Values {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			part.Values[rest] = values
		}
	}
	return part
}

// pairs lists the names and values in a fixed order.
func (a address) pairs() []keys.Pair {
	var pairs []keys.Pair
	for _, name := range slices.Sorted(maps.Keys(a.Values)) {
		for _, value := range a.Values[name] {
			pairs = append(pairs, keys.Pair{Key: name, Value: value})
		}
	}
	return pairs
}

// setParams sets a question's parameters from their fields, and from rules. Other
// fields are ignored, since the page keeps them for its other views.
func (a address) setParams(j *job.Job, params []*job.Param, rules []keys.Pair) error {
	for _, p := range params {
		values := a.Values[p.Field()]
		if p == job.Rule {
			values = nil
			for _, rule := range rules {
				values = append(values, rule.Key+"="+rule.Value)
			}
		}
		for _, value := range values {
			if strings.TrimSpace(value) == "" && p != job.Vary { // an empty axis asks for a suggestion
				continue
			}
			if err := p.Set(j, value); err != nil {
				return fieldError{field: p.Field(), error: fmt.Errorf("%s %q: %w", p.Field(), phrase.Shorten(value, 40), err)}
			}
		}
	}
	return nil
}

// A reading is what was understood of a side. From it the page learns what a pasted
// line means.
type reading struct {
	Text     string        `json:"text"`
	Members  [][]keys.Pair `json:"members"`
	Warnings []string      `json:"warnings,omitempty"`
}

func readingOf(side keys.Side) *reading {
	return &reading{Text: side.String(), Members: side.Members(), Warnings: side.Warnings()}
}

func (a address) system(among []*keys.System) (*keys.System, error) {
	return find("system", a.Get("system"), among, (*keys.System).Name)
}

// duel reads the fight. Even when that fails, it returns each side that it could read.
func (a address) duel(systems []*keys.System) (keys.Duel, [2]*reading, error) {
	var readings [2]*reading
	system, err := a.system(systems)
	if err != nil {
		return keys.Duel{}, readings, err
	}
	var sides [2]keys.Side
	var errs [2]error
	for i := range sides {
		if sides[i], err = a.side(system, sideNames[i]); err != nil {
			errs[i] = onSide(err, sim.Side(i))
			continue
		}
		readings[i] = readingOf(sides[i])
	}
	if err := cmp.Or(errs[:]...); err != nil {
		return keys.Duel{}, readings, err
	}
	duel, err := system.Duel(sides[sim.A], sides[sim.B], a.under(rulePrefix).pairs()...)
	return duel, readings, err
}

func (a address) side(system *keys.System, name string) (keys.Side, error) {
	if a.Has(name) {
		return system.ParseSide(a.Get(name))
	}
	members := make([][]keys.Pair, 1)
	for _, pair := range a.pairs() {
		match := memberKey.FindStringSubmatch(pair.Key)
		if match == nil || match[1] != name {
			continue
		}
		n, err := strconv.Atoi(cmp.Or(match[2], "1"))
		if err != nil || n > sim.MaxPerSide {
			return keys.Side{}, keys.Refuse("", "too many combatants are listed: the limit is %d", sim.MaxPerSide)
		}
		for len(members) < n {
			members = append(members, nil)
		}
		members[n-1] = append(members[n-1], keys.Pair{Key: match[3], Value: pair.Value})
	}
	return system.Side(members...)
}

func onSide(err error, side sim.Side) error {
	located := keys.Error{Err: err}
	if known, ok := errors.AsType[*keys.Error](err); ok {
		located = *known
	}
	located.Side = &side
	return &located
}

// find looks up a system, study or view by its exact name, as the page does.
func find[T any](kind, name string, among []T, nameOf func(T) string) (found T, err error) {
	var names []string
	for _, item := range among {
		if nameOf(item) == name {
			return item, nil
		}
		names = append(names, nameOf(item))
	}
	return found, fmt.Errorf("this program has no %s %q: it has %s", kind, phrase.Shorten(name, 40), cmp.Or(phrase.And(names), "none"))
}
