package dice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A pool is identical dice that are summed, without the lowest and highest few.
// A die that explodes is kept or dropped with all that it adds. A pool that is
// in a sum is never changed.
type pool struct {
	die
	count             int
	dropLow, dropHigh int
}

func plainPool(count, sides int) *pool { return &pool{die: die{sides: sides}, count: count} }

func (p *pool) keepsAll() bool { return p.dropLow|p.dropHigh == 0 }

func (p *pool) kept() int { return p.count - p.dropLow - p.dropHigh }

// keep keeps the highest or lowest n of the dice that are left.
func (p *pool) keep(n int, highest bool) error {
	switch {
	case n < 1 || n > p.kept():
		return fmt.Errorf("cannot keep %d of %d dice: keep at least 1, and no more than are rolled", n, p.kept())
	case highest:
		p.dropLow += p.kept() - n
	default:
		p.dropHigh += p.kept() - n
	}
	return nil
}

// drop drops the highest or lowest n of the dice that are left.
func (p *pool) drop(n int, highest bool) error {
	if n < 0 || n >= p.kept() {
		return fmt.Errorf("cannot drop %d of %d dice: leave at least 1", n, p.kept())
	}
	return p.keep(p.kept()-n, !highest)
}

func (p *pool) String() string {
	text := strconv.Itoa(p.count) + p.name()
	switch {
	case p.rerollOnce:
		text += "ro" + p.reroll.short()
	case p.reroll.given():
		text += "rr" + p.reroll.short()
	}
	if p.hasMinimum {
		text += "min" + strconv.Itoa(p.minimum)
	}
	var explode, keep string
	switch {
	case !p.explode.given():
	case p.explode == p.onHighest():
		explode = "!"
	default:
		explode = "!" + p.explode.short()
	}
	switch {
	case p.keepsAll():
	case p.dropHigh == 0:
		keep = "kh" + strconv.Itoa(p.kept())
	case p.dropLow == 0:
		keep = "kl" + strconv.Itoa(p.kept())
	default:
		keep = "dh" + strconv.Itoa(p.dropHigh) + "kh" + strconv.Itoa(p.kept())
	}
	if p.success.given() { // 6d10!>=8 would explode on 8
		return text + keep + p.success.String() + explode
	}
	return text + explode + keep
}

func (p *pool) check() error {
	switch {
	case p.count < 1:
		return errors.New("roll at least 1 die")
	case p.count > maxDice:
		return errDice
	case p.keepsAll():
	case p.count > maxPool:
		return fmt.Errorf("over the limit of %d dice to keep from", maxPool)
	case p.success.given() && p.explode.given():
		return errors.New("dice can explode, be kept and be counted, but not all three")
	case p.success.relation == equal:
		return errors.New("count kept dice with >= or <=")
	}
	return p.die.check()
}

func (p *pool) measure() (size, error) {
	if err := p.check(); err != nil {
		return size{}, err
	}
	one, err := p.die.measure()
	if err != nil {
		return size{}, err
	}
	s := size{min: p.kept() * one.min, max: p.kept() * one.max, dice: p.count, parts: 1, work: one.work}
	if err := s.check(); err != nil && !p.standard() { // before the work can overflow
		return size{}, err
	}
	sumWork := func(faces int) int { return (p.count*(p.count-1)/2*faces + p.count) * faces }
	switch {
	case p.dropLow > 0 && p.dropHigh > 0:
		s.work += keepMiddleWork(one.span(), p.count, p.kept())
	case !p.keepsAll():
		s.work += keepWork(one.span(), p.count, p.kept())
	case !p.standard():
		s.work += sumWork(one.span())
	default:
		s.max, s.work = p.highestSum(p.count), sumWork(p.sides)
		if p.explode.given() {
			s.work += s.max * p.count
		}
	}
	return s, s.check()
}

func (p *pool) distribution() *Distribution {
	switch low, high := p.dropsByValue(); {
	case p.keepsAll():
		return p.sumOf(p.count)
	case high == 0:
		return p.sumOf(1).keepHighest(p.count, p.kept())
	case low == 0:
		return p.sumOf(1).negate().keepHighest(p.count, p.kept()).negate()
	default:
		return p.sumOf(1).keepMiddle(p.count, low, p.kept())
	}
}

// dropsByValue returns how many of the lowest and highest values are dropped.
// Where low faces are successes, the lowest faces have the highest values.
func (p *pool) dropsByValue() (low, high int) {
	if p.success.relation == atMost {
		return p.dropHigh, p.dropLow
	}
	return p.dropLow, p.dropHigh
}

func (p *pool) roll(src Source) int {
	if !p.keepsAll() {
		return p.rollAndKeep(src)
	}
	total := 0
	switch {
	case p.plain():
		for range p.count {
			total += src.Face(p.sides)
		}
	case p.standard():
		for range p.count {
			total += rollExploding(src, p.sides)
		}
	default:
		for range p.count {
			total += p.die.roll(src)
		}
	}
	return total
}

func (p *pool) rollAndKeep(src Source) int {
	var buffer [maxPool]int32
	rolled, plain := buffer[:p.count], p.plain()
	for i := range rolled {
		if plain {
			rolled[i] = int32(src.Face(p.sides))
		} else {
			rolled[i] = int32(p.die.roll(src))
		}
	}
	slices.Sort(rolled)
	low, high := p.dropsByValue()
	total := 0
	for _, value := range rolled[low : p.count-high] {
		total += int(value)
	}
	return total
}

func (p *pool) tell(src Source) (int, string) {
	values, ranks, order := make([]int, p.count), make([]int, p.count), make([]int, p.count)
	shown := make([]string, p.count)
	for i := range values {
		values[i], ranks[i], shown[i] = p.die.tell(src)
		order[i] = i
	}
	// Of equal dice, those that were rolled last are dropped.
	first, direction := p.dropHigh, -1
	if p.dropLow == 0 {
		first, direction = 0, 1
	}
	slices.SortStableFunc(order, func(i, j int) int { return direction * cmp.Compare(ranks[i], ranks[j]) })
	total := 0
	for place, i := range order {
		if first <= place && place < first+p.kept() {
			total += values[i]
		} else {
			shown[i] = dropped(shown[i])
		}
	}
	faces := strings.Join(shown, p.separator())
	if p.success.given() {
		faces = "count(" + faces + ")"
	}
	return total, faces
}

func dropped(faces string) string { return "[" + faces + "]" }
