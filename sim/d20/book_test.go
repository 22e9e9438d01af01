package d20_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/d20"
)

// This file plays the rules by the book, with none of the package's code and no
// engine, for medium fighters whose weapons are one die with every figure given.

type swing struct {
	weapon          d20.Weapon
	bonus, strength int
}

func (s swing) hits(roll, ac int) bool { return roll == 20 || roll > 1 && roll+s.bonus >= ac }

func swingsByTheBook(f d20.Fighter, routine []int) (swings []swing, legal bool) {
	weapons := append([]d20.Weapon{f.Weapon}, f.OffHand...)
	var used, light, offHands int
	for i, w := range weapons {
		if slices.Contains(routine, i) {
			used, offHands = used+1, offHands+min(i, 1)
			if w.Size < d20.Medium {
				light++
			}
		}
	}
	each := 4
	if 2*light >= used {
		each = 2
	}
	for slot, i := range routine {
		penalty, strength := *f.Bonus*each-2*f.Style, f.Str
		if i > 0 {
			penalty += []int{d20.Tiny: 0, d20.Small: 2, d20.Medium: 4, d20.Large: 8}[weapons[i].Size]
			strength = min(f.Str, f.Str/2)
		}
		swings = append(swings, swing{weapons[i], *f.BAB - 5*max(0, slot-*f.Bonus) + f.Str - max(0, penalty), strength})
	}
	return swings, offHands >= *f.Bonus
}

type figure struct {
	d20.Fighter
	side, hp int
	swings   []swing
	order    float64
	acted    bool
}

// playByTheBook plays one fight, and leaves each figure's hit points in it.
func playByTheBook(r *rand.Rand, figures []*figure) {
	d := func(sides int) int { return 1 + r.IntN(sides) }
	for _, f := range figures {
		f.hp, f.acted = f.HP.Max(), false
		f.order = float64(100*(d(20)+f.Init)+f.Init) + r.Float64()
	}
	order := slices.SortedFunc(slices.Values(figures), func(f, g *figure) int { return cmp.Compare(g.order, f.order) })
	for turn := 0; ; turn++ {
		f := order[turn%len(order)]
		if f.acted = true; f.hp <= 0 {
			continue
		}
		var attacked []*figure
		for _, s := range f.swings {
			foes := slices.DeleteFunc(slices.Clone(figures), func(g *figure) bool { return g.side == f.side || g.hp <= 0 })
			if len(foes) == 0 {
				return
			}
			foe := foes[0]
			switch f.Target {
			case sim.Weakest:
				foe = slices.MinFunc(foes, func(g, h *figure) int { return g.hp - h.hp })
			case sim.Random:
				foe = foes[r.IntN(len(foes))]
			case sim.Spread:
				foe = foes[max(0, slices.IndexFunc(foes, func(g *figure) bool { return !slices.Contains(attacked, g) }))]
			}
			attacked = append(attacked, foe)
			ac := *foe.AC
			if !foe.acted && foe.Flat != nil {
				ac = *foe.Flat
			}
			if roll := d(20); s.hits(roll, ac) {
				damage := d(s.weapon.Damage.Max()) + s.strength
				if roll >= s.weapon.Threat && s.hits(d(20), ac) {
					for range s.weapon.Multiplier - 1 {
						damage += d(s.weapon.Damage.Max()) + s.strength
					}
				}
				foe.hp -= max(0, max(1, damage)-foe.DR)
			}
		}
	}
}

func TestGroupsByTheBook(t *testing.T) {
	const fights = 40_000
	for _, target := range []string{"first", "weakest", "random", "spread"} {
		battle := parse(t,
			"hp=9 ac=16 flat=8 dr=1 bab=6 str=2 init=2 weapon=1d4/18/x2/medium offhand=1d2/20/x3/small bonus=1 target="+target,
			"hp=5 ac=14 flat=5 bab=3 bonus=0 weapon=1d4/19/x2/small | hp=2 ac=11 bab=1 init=2 str=-1 bonus=0 weapon=1d6/20/x3/medium count=2",
		).(d20.Battle)
		swings := func(f d20.Fighter, routine ...int) []swing {
			list, _ := swingsByTheBook(f, routine)
			return list
		}
		figures := []*figure{
			{Fighter: battle.A[0], swings: swings(battle.A[0], 0, 1, 0)},
			{Fighter: battle.B[0], swings: swings(battle.B[0], 0), side: 1},
			{Fighter: battle.B[1], swings: swings(battle.B[1], 0), side: 1},
			{Fighter: battle.B[1], swings: swings(battle.B[1], 0), side: 1},
		}
		r := rand.New(rand.NewPCG(3, 4))
		survived := make([]float64, len(figures))
		for range fights {
			playByTheBook(r, figures)
			for i, f := range figures {
				if f.hp > 0 {
					survived[i]++
				}
			}
		}
		for i, p := range run(t, battle, exact).Exact.Survival[:len(figures)] {
			if got := survived[i] / fights; math.Abs(got-p) > 5*math.Sqrt(p*(1-p)/fights) {
				t.Errorf("target=%s: member %d survives %.4f by the book, and %.4f exactly", target, i, got, p)
			}
		}
	}
}
