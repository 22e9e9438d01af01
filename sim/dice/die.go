package dice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A relation is how a condition compares a face with its number.
type relation uint8

const (
	never relation = iota
	equal
	atMost
	atLeast
)

// A condition selects faces, as "<=2" does. The zero value selects none.
type condition struct {
	relation relation
	n        int
}

func (c condition) given() bool { return c.relation != never }

func (c condition) holds(face int) bool {
	return c.relation == equal && face == c.n || c.relation == atMost && face <= c.n || c.relation == atLeast && face >= c.n
}

func (c condition) String() string {
	return [...]string{equal: "=", atMost: "<=", atLeast: ">="}[c.relation] + strconv.Itoa(c.n)
}

// short leaves out "=" where it can, as in d4ro1.
func (c condition) short() string {
	if c.relation == equal && c.n >= 0 {
		return strconv.Itoa(c.n)
	}
	return c.String()
}

// A die is one die and its modifiers. Each roll of it, also one that an
// explosion adds, is first rerolled and then raised to the minimum.
type die struct {
	sides int
	faces []int // sorted; nil for 1 to sides

	reroll  condition
	explode condition // tests the face before it is raised
	success condition // if given, a roll is worth 1 or 0
	minimum int

	rerollOnce, hasMinimum bool
}

var fudgeFaces = []int{-1, 0, 1}

func customDie(faces []int) die {
	d := die{sides: len(faces)}
	sorted := slices.Sorted(slices.Values(faces))
	for i, face := range sorted {
		if face != i+1 {
			d.faces = sorted
		}
	}
	return d
}

// face returns the number on a side, which counts from 1.
func (d *die) face(side int) int {
	if d.faces == nil {
		return side
	}
	return d.faces[side-1]
}

// onHighest is the condition of a bare "!".
func (d *die) onHighest() condition { return condition{atLeast, d.face(d.sides)} }

// plain reports whether d is a numbered die with no modifier.
func (d *die) plain() bool {
	return d.faces == nil && d.reroll.relation|d.explode.relation|d.success.relation == never && !d.hasMinimum
}

// standard reports whether d is plain, or plain but for a bare "!". The odds of
// such dice have closed forms.
func (d *die) standard() bool {
	return d.faces == nil && d.reroll.relation|d.success.relation == never && !d.hasMinimum &&
		(!d.explode.given() || d.explode == condition{atLeast, d.sides})
}

func (d *die) equal(other *die) bool {
	return d.sides == other.sides && slices.Equal(d.faces, other.faces) &&
		d.reroll == other.reroll && d.rerollOnce == other.rerollOnce &&
		d.minimum == other.minimum && d.hasMinimum == other.hasMinimum &&
		d.explode == other.explode && d.success == other.success
}

// matching returns how many sides meet the condition.
func (d *die) matching(c condition) int {
	n := 0
	for side := 1; side <= d.sides; side++ {
		if c.holds(d.face(side)) {
			n++
		}
	}
	return n
}

func (d *die) raised(face int) int {
	if d.hasMinimum {
		return max(face, d.minimum)
	}
	return face
}

// raiseTo sets the minimum, unless no face would be changed.
func (d *die) raiseTo(minimum int) {
	if minimum > d.raised(d.face(1)) {
		d.minimum, d.hasMinimum = minimum, true
	}
}

// countOn makes the die count successes, which must be possible.
func (d *die) countOn(c condition) error {
	if d.matching(c) == 0 {
		return fmt.Errorf("no face of a %s is %s: this counts single dice, and does not test their sum", d.name(), c.short())
	}
	d.success = c
	return nil
}

// value returns what a face adds to the total.
func (d *die) value(face int) int {
	switch face = d.raised(face); {
	case !d.success.given():
		return face
	case d.success.holds(face):
		return 1
	}
	return 0
}

// name returns the die without its modifiers: "d6", "dF" or "d{0,0,1,3}".
func (d *die) name() string {
	switch {
	case d.faces == nil:
		return "d" + strconv.Itoa(d.sides)
	case slices.Equal(d.faces, fudgeFaces):
		return "dF"
	}
	faces := make([]string, len(d.faces))
	for i, face := range d.faces {
		faces[i] = strconv.Itoa(face)
	}
	return "d{" + strings.Join(faces, ",") + "}"
}

func (d *die) checkFaces() error {
	outside := func(n int) bool { return n < -maxSides || n > maxSides }
	switch {
	case d.sides < 1:
		return errors.New("a die needs at least 1 side")
	case d.sides > maxSides:
		return errSides
	case outside(d.face(1)) || outside(d.face(d.sides)) || outside(d.minimum) ||
		outside(d.reroll.n) || outside(d.explode.n) || outside(d.success.n):
		return errFace
	}
	return nil
}

func (d *die) check() error {
	if err := d.checkFaces(); err != nil {
		return err
	}
	if d.standard() {
		if d.explode.given() && d.sides == 1 {
			return errors.New("a die with 1 side would explode for ever")
		}
		return nil
	}
	switch left := d.sides - d.matching(d.reroll); {
	case d.rerollOnce:
	case left == 0:
		return fmt.Errorf("every face of a %s would be rerolled for ever", d.name())
	case left*maxRerolls < d.sides:
		return errRerolls
	}
	stop, again := d.outcomes()
	switch {
	case stop.ways == 0:
		return fmt.Errorf("a %s that explodes on every face would explode for ever", d.name())
	case again.min < 0:
		return errors.New("a face below 0 cannot explode")
	}
	return nil
}

// roll returns the die's value, with all that it adds by exploding.
func (d *die) roll(src Source) int {
	total := 0
	for {
		face := d.face(src.Face(d.sides))
		for again := d.reroll.holds(face); again; again = !d.rerollOnce && d.reroll.holds(face) {
			face = d.face(src.Face(d.sides))
		}
		if total += d.value(face); !d.explode.holds(face) {
			return total
		}
	}
}

// rollExploding is roll for a standard die that explodes.
func rollExploding(src Source, sides int) int {
	total := 0
	for {
		face := src.Face(sides)
		if total += face; face != sides {
			return total
		}
	}
}

// tell is like roll, and shows every face. Its rank is the sum of the faces,
// by which dice are kept even where successes are counted.
func (d *die) tell(src Source) (total, rank int, shown string) {
	for {
		face := d.face(src.Face(d.sides))
		text := strconv.Itoa(face)
		for again := d.reroll.holds(face); again; again = !d.rerollOnce && d.reroll.holds(face) {
			face = d.face(src.Face(d.sides))
			text += " reroll " + strconv.Itoa(face)
		}
		if d.raised(face) != face {
			text += " min " + strconv.Itoa(d.minimum)
		}
		if strings.ContainsAny(text, " -") {
			text = "(" + text + ")"
		}
		if d.success.holds(d.raised(face)) {
			text += "*"
		}
		total, rank, shown = total+d.value(face), rank+d.raised(face), shown+text
		if !d.explode.holds(face) {
			return total, rank, shown
		}
		shown += "!" + d.separator()
	}
}

// separator parts the rolls that tell shows, which are summed or only listed.
func (d *die) separator() string {
	if d.success.given() {
		return ","
	}
	return "+"
}
