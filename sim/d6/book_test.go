package d6_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
)

// This file plays the rules by the book, with none of the package's code and no
// engine, for fighters with every code given, 4D weapons and difficulty 10.

type figure struct {
	d6.Fighter
	side                           int
	wounds, stuns, fresh, previous int

	// Of this round.
	count     int
	wounded   bool
	reactions map[sort]int
	attacked  []*figure
}

type sort struct{ ranged, bonus bool }

func (f *figure) down() bool { return f.wounds >= 3 || f.stuns >= f.Strength.Dice }

func (f *figure) hurt() int { return f.wounds + f.fresh + f.previous }

func (f *figure) twoWeapons() bool { return f.OffHand != d6.Weapon{} }

type book struct {
	*rand.Rand
	figures []*figure
}

func (b book) roll(code dice.Code, less int) int {
	total := code.Pips
	for range code.Dice - less - 1 {
		total += 1 + b.IntN(6)
	}
	for wild := 6; wild == 6; total += wild {
		wild = 1 + b.IntN(6)
	}
	return total
}

func (b book) standing(side int) []*figure {
	return slices.DeleteFunc(slices.Clone(b.figures), func(f *figure) bool { return f.side != side || f.down() })
}

func (b book) initiative(side int) int {
	best := slices.MaxFunc(b.standing(side), func(f, g *figure) int {
		return 3*(f.Perception.Dice-g.Perception.Dice) + f.Perception.Pips - g.Perception.Pips
	})
	return b.roll(best.Perception, 0)
}

func (b book) round() {
	for _, f := range b.figures {
		f.previous, f.fresh = f.fresh, 0
		f.count, f.wounded, f.attacked = max(1, f.Actions), false, nil
		clear(f.reactions)
	}
	lead := 0
	for lead == 0 {
		lead = b.initiative(0) - b.initiative(1)
	}
	for phase := 1; phase <= 3; phase++ {
		for _, aSide := range []bool{lead > 0, lead < 0} {
			for _, f := range b.figures {
				if (f.side == 0) == aSide && f.Moves < phase && phase <= max(1, f.Actions) && f.React != d6.FullReaction {
					b.act(f)
				}
			}
		}
	}
}

func (b book) act(f *figure) {
	switch {
	case !f.twoWeapons() || f.Pair.String() == "none":
		b.attack(f, 0)
	case f.Ambidextrous:
		b.attack(f, 1)
		b.attack(f, 1)
	default:
		b.attack(f, 2)
		b.attack(f, 2)
	}
}

func (b book) attack(f *figure, pair int) {
	less, foes := f.count-1+f.hurt()+pair, b.standing(1-f.side)
	if f.down() || f.wounded || f.Skill.Dice-less < 1 || len(foes) == 0 {
		return
	}
	foe := foes[0]
	switch f.Target {
	case sim.Weakest:
		foe = slices.MaxFunc(foes, func(g, h *figure) int { return g.wounds - h.wounds })
	case sim.Random:
		foe = foes[b.IntN(len(foes))]
	case sim.Spread:
		foe = foes[max(0, slices.IndexFunc(foes, func(g *figure) bool { return !slices.Contains(f.attacked, g) }))]
	}
	f.attacked = append(f.attacked, foe)
	if need := b.numberToHit(foe, f); b.roll(f.Skill, less) < need {
		return
	}
	switch margin := b.roll(dice.Code{Dice: 4}, 0) - b.roll(foe.Strength, 0); {
	case margin >= 9:
		foe.wounds = 3
	case margin >= 4:
		foe.wounds, foe.wounded = foe.wounds+1, true
	case margin >= 0:
		foe.stuns, foe.fresh = foe.stuns+1, foe.fresh+1
	}
}

func (b book) numberToHit(f, attacker *figure) int {
	s := sort{attacker.Ranged, !attacker.Ranged && !attacker.twoWeapons() && f.twoWeapons() && !f.Ranged}
	if number, rolled := f.reactions[s]; rolled {
		return number
	}
	code, less, count, plus := f.Parry, f.hurt(), f.count, 10
	if s.ranged {
		code = f.Dodge
	}
	if s.bonus {
		less--
	}
	if f.React == d6.ExtraAction {
		if _, counted := f.reactions[sort{s.ranged, !s.bonus}]; !counted {
			count++
		}
		less, plus = less+count-1, 0
	}
	if code.Dice == 0 || f.React == d6.NoReaction || f.wounded || code.Dice-less < 1 {
		return 10
	}
	f.count, f.reactions[s] = count, plus+b.roll(code, less)
	return f.reactions[s]
}

func TestGroupsByTheBook(t *testing.T) {
	const fights = 30_000
	const plain = " weapon=4D strength=2D perception=2D"
	for _, c := range []struct {
		a, b   string
		method engine.Method
	}{
		{ // two sorts of parry, and a lookout whose fall changes initiative
			"skill=5D parry=4D offhand=4D ambidextrous target=spread weapon=4D strength=3D perception=3D",
			"skill=3D weapon=4D strength=1D perception=6D | skill=5D offhand=4D weapon=4D strength=1D perception=1D", engine.Exact,
		},
		{ // a dodge that outlasts the foe who drew it
			"skill=9D dodge=5D weapon=4D strength=1D perception=1D",
			"skill=1D ranged" + plain + " | skill=4D ranged actions=2 moves=1" + plain, engine.Exact,
		},
		{ // a dodge and a parry in one round
			"skill=6D dodge=5D parry=3D+1 actions=2 moves=1 target=weakest weapon=4D strength=4D perception=2D",
			"skill=3D ranged" + plain + " | skill=4D actions=2" + plain, engine.Exact,
		},
		{
			"parry=2D dodge=1D react=full offhand=4D" + plain + " | skill=7D dodge=5D ranged offhand=4D actions=2 target=random" + plain,
			"skill=5D ranged dodge=3D react=none target=random" + plain +
				" | skill=6D parry=4D dodge=5D actions=3 offhand=4D pair=none target=spread count=2" + plain, engine.Dice,
		},
	} {
		battle := parse(t, c.a, c.b).(d6.Battle)
		b := book{Rand: rand.New(rand.NewPCG(5, 6))}
		for side, fighters := range [][]d6.Fighter{battle.A, battle.B} {
			for _, f := range fighters {
				for range max(1, f.Count) {
					b.figures = append(b.figures, &figure{Fighter: f, side: side, reactions: map[sort]int{}})
				}
			}
		}
		survived := b.survival(fights)
		result := run(t, battle, engine.Settings{Method: c.method, Fights: 4 * fights})
		for i, got := range survived {
			var p float64
			if c.method == engine.Exact {
				p = result.Exact.Survival[i]
			} else {
				p = result.Simulated.Survival[i].Value
			}
			if math.Abs(got-p) > 5.5*math.Sqrt(p*(1-p)/fights) {
				t.Errorf("%s against %s: member %d survives %.4f by the book, and %.4f by the engine", c.a, c.b, i, got, p)
			}
		}
	}
}

func (b book) survival(fights int) []float64 {
	survived := make([]float64, len(b.figures))
	for range fights {
		for _, f := range b.figures {
			f.wounds, f.stuns, f.fresh = 0, 0, 0
		}
		for round := 0; round < 1000 && len(b.standing(0)) > 0 && len(b.standing(1)) > 0; round++ {
			b.round()
		}
		for i, f := range b.figures {
			if !f.down() {
				survived[i] += 1 / float64(fights)
			}
		}
	}
	return survived
}
