package steps

import (
	"slices"

	"github.com/riposte-sim/riposte/sim"
)

type effectKind uint8

const (
	doSet    effectKind = iota // cell at becomes n
	doSeal                     // cell at becomes a roll of die
	doHurt                     // slot at loses n
	doHeal                     // slot at gains n
	doRemove                   // slot at gets the status n, which is not Down
	doRevive                   // slot at stands with n
	doOrder                    // rolls the turn order
)

// An effect is a change to the state.
type effect struct {
	kind  effectKind
	at, n int32
	die   *die
	order *order
}

func (f fight) apply(e *effect) {
	switch e.kind {
	case doSet:
		f.cells[e.at] = e.n
	case doSeal:
		f.cells[e.at] = f.roll(e.die)
	case doHurt:
		f.hurt(e.at, e.n)
	case doHeal:
		if hp := f.hp(e.at); hp > 0 {
			f.raise(e.at, hp+e.n)
		}
	case doRemove:
		*f.word |= removed
		if hp, as := f.hp(e.at), sim.Status(e.n); hp > 0 {
			f.fall(e.at, as)
		} else if hp == hpOf(sim.Down) && as == sim.Dead {
			f.cells[hpCell+e.at] = hpOf(as)
		}
	case doRevive:
		if f.hp(e.at) == hpOf(sim.Down) {
			f.raise(e.at, max(1, e.n))
			f.rise(e.at)
		}
	case doOrder:
		f.rollOrders(e.order, []*int32{&f.cells[0]})
	}
}

func (f fight) hurt(slot, damage int32) {
	switch hp := f.hp(slot); {
	case hp > damage:
		f.cells[hpCell+slot] = hp - damage
		if f.wide {
			weakest := &f.cells[f.weakest+int32(f.sideOf(slot))]
			if old := *weakest - 1; old >= 0 && (hp-damage)<<8|slot < f.hp(old)<<8|old {
				*weakest = slot + 1
			}
		}
	case hp > 0:
		f.fall(slot, sim.Down)
	}
}

func (f fight) raise(slot, hp int32) {
	f.cells[hpCell+slot] = min(hp, f.cells[f.full+slot])
	if f.wide {
		f.cells[f.weakest+int32(f.sideOf(slot))] = 0
	}
}

func (f fight) fall(slot int32, as sim.Status) {
	f.cells[hpCell+slot] = hpOf(as)
	if !f.wide {
		*f.word &^= 1 << slot
		return
	}
	side := f.sideOf(slot)
	list := f.cells[f.list+f.first[side]:][:f.standing(side)]
	i := placeIn(list, slot)
	copy(list[i:], list[i+1:])
	*f.word -= 1 << (16 * side)
	if weakest := &f.cells[f.weakest+int32(side)]; *weakest == slot+1 {
		*weakest = 0
	}
}

// placeIn is a binary search for a slot that is in the list, with no branch to mispredict.
func placeIn(list []int32, slot int32) (place int) {
	for n := len(list); n > 1; n -= n / 2 {
		place += n / 2 &^ int((slot-list[place+n/2])>>31)
	}
	return place
}

func (f fight) rise(slot int32) {
	if !f.wide {
		*f.word |= 1 << slot
		return
	}
	side := f.sideOf(slot)
	list := f.cells[f.list+f.first[side]:][:f.standing(side)+1]
	i, _ := slices.BinarySearch(list[:len(list)-1], slot)
	copy(list[i+1:], list[i:])
	list[i] = slot
	*f.word += 1 << (16 * side)
}
