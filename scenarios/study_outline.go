package scenarios

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/scenarios/internal/wording"
)

// slug matches the names that are safe to type and to put in a file's name.
var slug = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,59}$`)

const slugRule = "must be up to 60 lower-case letters, digits and hyphens"

// An outline is a study that has been checked, with its defaults filled in.
type outline struct {
	Study
	sections []section
}

// A section is a topic, with the cells of each of its tables as claims.
type section struct {
	Topic
	cells   [][]Claim
	margins [][]margin
}

func (s section) allClaims() []Claim { return append(slices.Concat(s.cells...), s.Claims...) }

// outlines checks studies. What it refuses is engine.ErrInput.
func outlines(studies []Study) ([]outline, error) {
	all := make([]outline, len(studies))
	named := map[string]bool{}
	for i, s := range studies {
		var err error
		all[i], err = newOutline(s)
		if named[s.Name] {
			err = errors.New("it is given twice: name each study once")
		}
		if err != nil {
			return nil, wording.BadInputf("study %q: %w", s.Name, err)
		}
		named[s.Name] = true
	}
	return all, nil
}

func newOutline(s Study) (outline, error) {
	o := outline{Study: s}
	o.Title = cmp.Or(s.Title, s.Name)
	if !slug.MatchString(s.Name) {
		return o, errors.New("its Name " + slugRule)
	}
	if len(s.Claims)+len(s.Topics)+len(s.Duels) == 0 {
		return o, errors.New("it is empty: give it Claims")
	}
	ids := map[string]bool{}
	for _, topic := range append([]Topic{{Claims: s.Claims}}, s.Topics...) {
		section, err := newSection(topic, ids)
		if err != nil {
			return o, err
		}
		o.sections = append(o.sections, section)
	}
	names := map[string]bool{}
	for _, d := range s.Duels {
		if d.Name == "" || d.Matchup == nil || names[d.Name] {
			return o, fmt.Errorf("duel %q needs a Matchup, and a Name of its own", d.Name)
		}
		names[d.Name] = true
	}
	return o, nil
}

// newSection checks a topic, and adds the IDs of its claims to those taken.
func newSection(t Topic, ids map[string]bool) (section, error) {
	s := section{Topic: t}
	s.Claims = slices.Clone(t.Claims)
	if slices.ContainsFunc(t.Needs, func(m Measure) bool { return !m.complete() }) {
		return s, errors.New("a topic Needs a Measure that is not set")
	}
	if t.Explain == nil && t.Draw != nil {
		return s, errors.New("a topic has Draw and no Explain: say what its charts show")
	}
	for _, table := range t.Tables {
		cells, err := table.claims()
		if err == nil {
			err = checkClaims(cells, ids)
		}
		if err != nil {
			return s, fmt.Errorf("table %q: %w", table.ID, err)
		}
		s.cells, s.margins = append(s.cells, cells), append(s.margins, table.margins())
	}
	return s, checkClaims(s.Claims, ids)
}

// checkClaims fills in the defaults of claims, and checks them.
func checkClaims(claims []Claim, ids map[string]bool) error {
	for i := range claims {
		c := &claims[i]
		c.ID = cmp.Or(c.ID, strconv.Itoa(len(ids)+1))
		c.Kind, c.Recorded = cmp.Or(c.Kind, BalanceClaim), cmp.Or(c.Recorded, Holds)
		err := c.check()
		if ids[c.ID] {
			err = errors.New("another claim has that ID")
		}
		if err != nil {
			return fmt.Errorf("claim %q: %w", c.ID, err)
		}
		ids[c.ID] = true
	}
	return nil
}
