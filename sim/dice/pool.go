package dice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A pool is like dice, of which the highest or lowest few are summed, or all.
// A die that explodes counts as one die with all that it adds.
type pool struct {
	count, sides, keep int
	lowest, explodes   bool
}

func (p pool) keepsAll() bool { return p.keep == p.count }

// die gives one die of the pool.
func (p pool) die() pool { return pool{count: 1, sides: p.sides, keep: 1, explodes: p.explodes} }

func (p pool) String() string {
	text := strconv.Itoa(p.count) + "d" + strconv.Itoa(p.sides)
	if p.explodes {
		text += "!"
	}
	switch {
	case p.keepsAll():
		return text
	case p.lowest:
		return text + "kl" + strconv.Itoa(p.keep)
	}
	return text + "kh" + strconv.Itoa(p.keep)
}

func (p pool) explode() throw {
	p.explodes = true
	return p
}

func (p pool) check() error {
	switch {
	case p.count < 1:
		return errors.New("roll at least 1 die")
	case p.sides < 1:
		return errors.New("a die needs at least 1 side")
	case p.count > maxDice:
		return errDice
	case p.sides > maxSides:
		return errSides
	case p.explodes && p.sides == 1:
		return errors.New("a die with 1 side would explode for ever")
	case p.keep < 1 || p.keep > p.count:
		return fmt.Errorf("cannot keep %d of %d dice: keep at least 1, and no more than are rolled", p.keep, p.count)
	case !p.keepsAll() && p.count > maxPool:
		return fmt.Errorf("over the limit of %d dice to keep from", maxPool)
	}
	return nil
}

func (p pool) measure() (size, error) {
	if err := p.check(); err != nil {
		return size{}, err
	}
	s := size{min: p.keep, dice: p.count, parts: 1}
	if p.keepsAll() {
		s.max = p.highest()
		s.work = (p.count*(p.count-1)/2*p.sides + p.count) * p.sides
		if p.explodes {
			s.work += s.max * p.count
		}
	} else {
		faces := p.die().highest()
		s.max = p.keep * faces
		s.work = keepWork(faces, p.count, p.keep)
	}
	return s, s.check()
}

// highest gives the last total in the distribution of a pool that keeps all.
func (p pool) highest() int {
	if p.explodes {
		return p.count*(p.sides-1) + p.sides*mostExplosions(p.count, p.sides)
	}
	return p.count * p.sides
}

func (p pool) distribution() *Distribution {
	switch {
	case !p.keepsAll() && p.lowest:
		return p.die().distribution().negate().keepHighest(p.count, p.keep).negate()
	case !p.keepsAll():
		return p.die().distribution().keepHighest(p.count, p.keep)
	case p.explodes:
		return exploding(p.count, p.sides)
	}
	return plainDice(p.count, p.sides)
}

func (p pool) dieMean() float64 {
	if p.explodes {
		return float64(p.sides*(p.sides+1)) / float64(2*(p.sides-1))
	}
	return float64(p.sides+1) / 2
}

func (p pool) roll(src Source) int {
	if !p.keepsAll() {
		return p.rollAndKeep(src)
	}
	total := 0
	for range p.count {
		total += p.rollDie(src)
	}
	return total
}

func (p pool) rollAndKeep(src Source) int {
	var room [maxPool]int32
	rolled := room[:p.count]
	for i := range rolled {
		rolled[i] = int32(p.rollDie(src))
	}
	slices.Sort(rolled)
	if !p.lowest {
		rolled = rolled[p.count-p.keep:]
	}
	total := 0
	for _, value := range rolled[:p.keep] {
		total += int(value)
	}
	return total
}

func (p pool) rollDie(src Source) int {
	face := src.Face(p.sides)
	total := face
	for p.explodes && face == p.sides {
		face = src.Face(p.sides)
		total += face
	}
	return total
}

func (p pool) tell(src Source) (int, string) {
	values, ranked, shown := make([]int, p.count), make([]int, p.count), make([]string, p.count)
	for i := range values {
		values[i], ranked[i] = p.rollDie(src), i
		shown[i] = p.showDie(values[i])
	}
	slices.SortStableFunc(ranked, func(i, j int) int {
		if p.lowest {
			i, j = j, i
		}
		return cmp.Compare(values[j], values[i])
	})
	total := 0
	for rank, i := range ranked {
		if rank < p.keep {
			total += values[i]
		} else {
			shown[i] = dropped(shown[i])
		}
	}
	return total, strings.Join(shown, "+")
}

// showDie gives the faces behind one die's total.
func (p pool) showDie(total int) string {
	if !p.explodes {
		return strconv.Itoa(total)
	}
	return strings.Repeat(strconv.Itoa(p.sides)+"!+", total/p.sides) + strconv.Itoa(total%p.sides)
}

func dropped(faces string) string { return "[" + faces + "]" }
