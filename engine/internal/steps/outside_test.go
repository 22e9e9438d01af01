package steps

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/state/statetest"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

var d2, d3, die6 = dice.D(1, 2), dice.D(1, 3), dice.D(1, 6)

// trio returns a fight whose sides join out of order, and each member's attack.
func trio() (*sim.Fight, []sim.Step) {
	f := &sim.Fight{}
	var attacks []sim.Step
	for _, side := range []sim.Side{sim.B, sim.A, sim.B} {
		who := f.Join(side, "", d2.Plus(4-2*int(side)))
		attacks = append(attacks, f.Action(who, "attacks", func(t sim.Table) {
			t.Hurt(t.Target(who, sim.Random), t.Roll("damage", d3).Total()-1)
		}))
	}
	return f, attacks
}

// spreading returns an attack of a trio's lone member, whose target is spread.
func spreading(f *sim.Fight, name string, damage dice.Expr) sim.Step {
	return f.Action(1, name, func(t sim.Table) {
		t.Hurt(t.Target(1, sim.Spread), t.Roll("damage", damage).Total()-1)
	})
}

// outsideRules use what the systems do not.
var outsideRules = map[string]func(f *sim.Fight, attacks []sim.Step){
	"a roll that stays open across a hole": func(f *sim.Fight, attacks []sim.Step) {
		f.EachRound(f.Action(1, "sweeps", func(t sim.Table) {
			if roll := t.Roll("sweep", die6); roll.AtLeast(4) {
				if t.Hurt(0, 1); t.Standing(2) {
					t.Hurt(t.Targets(1, sim.Random, 1)[0], roll.Total()-4)
				}
			}
		}), attacks[0], attacks[2])
	},
	"a mark with values that the census misses": func(f *sim.Fight, attacks []sim.Step) {
		luck, rare := f.RoundMark(1, "luck"), dice.D(1, 400)
		f.EachRound(f.Step("draws", func(t sim.Table) { t.Set(luck, 100*t.Roll("luck", rare).Total()-20_000) }),
			f.Action(1, "spends", func(t sim.Table) {
				t.Hurt(0, t.Roll("first", d2).Total()-1)
				t.Hurt(2, (t.Get(luck)+20_000)/100%3)
			}), attacks[0], attacks[2])
	},
	"steps that follow one played at once": func(f *sim.Fight, attacks []sim.Step) {
		twice := f.Action(0, "attacks twice", func(t sim.Table) {
			t.Then(attacks[0])
			t.Then(attacks[2])
			t.Then(attacks[0])
		})
		f.EachRound(f.Step("clash", func(t sim.Table) {
			t.Then(attacks[1])
			if t.AtOnce(twice); t.Roll("trap", d2).AtLeast(2) && t.Standing(2) {
				t.Hurt(0, 3)
			}
			t.AtOnce(attacks[1])
		}))
	},
	"a step that queues itself deeply": func(f *sim.Fight, attacks []sim.Step) {
		depth := f.RoundMark(sim.Nobody, "depth")
		idle := f.Step("waits", func(sim.Table) {})
		var again sim.Step
		again = f.Step("again", func(t sim.Table) {
			if d := t.Get(depth); d < 4 && t.Roll("more", d3).AtLeast(2) {
				t.Set(depth, d+1)
				t.Then(again)
				for range 20 {
					t.Then(idle)
				}
				t.Then(attacks[d%3])
			}
		})
		f.EachRound(again, attacks[0], attacks[1])
	},
	"a melee that someone is absent from": func(f *sim.Fight, attacks []sim.Step) {
		f.Opening(f.Step("turns up", func(t sim.Table) {
			if t.Roll("late", d3).AtLeast(3) {
				t.Remove(2, sim.Absent)
			}
		}))
		f.EachRound(attacks...)
	},
	"a melee once a rage is over, which may be never": func(f *sim.Fight, attacks []sim.Step) {
		rage := f.Mark(1, "rage")
		f.Opening(f.Step("rages", func(t sim.Table) { t.Set(rage, t.Roll("rage", die6).Total()-2) }))
		f.EachRound(append(attacks, f.Action(1, "rages on", func(t sim.Table) {
			if left := t.Get(rage); left != 0 {
				t.Set(rage, max(left-1, -1))
				t.Hurt(t.Target(1, sim.First), t.Roll("fury", d2).Total()-1)
			}
		}))...)
	},
	"a melee whose opening may begin a spread": func(f *sim.Fight, attacks []sim.Step) {
		claw, bite := spreading(f, "claws", d2), spreading(f, "bites", die6)
		f.Opening(f.Step("ambush", func(t sim.Table) {
			if t.Roll("ambush", d2).AtLeast(2) {
				t.Then(claw)
			}
		}))
		f.EachRound(attacks[0], bite, claw, claw, attacks[2])
	},
	"a spread that another's attack interrupts": func(f *sim.Fight, attacks []sim.Step) {
		f.EachRound(spreading(f, "claws", d2), attacks[0], spreading(f, "bites", die6), attacks[2])
	},
	"statuses and the turn order": func(f *sim.Fight, attacks []sim.Step) {
		entrants := []sim.Entrant{{Who: 2, Roll: d2, Tiebreak: -1}, {Who: 0, Roll: d3.Plus(-1)}, {Who: 1, Roll: d2}}
		f.Opening(f.Step("turns up", func(t sim.Table) {
			if t.Roll("late", die6).AtLeast(6) {
				t.Remove(2, sim.Absent)
			}
		}))
		f.EachRound(f.Step("order", func(t sim.Table) {
			t.RollOrder("order", entrants)
			t.ThenInOrder([][]sim.Step{attacks[:1], attacks[1:2], attacks[2:]})
		}), f.Step("fate", func(t sim.Table) {
			switch last := t.InOrder(2); {
			case t.Status(last) == sim.Down && t.Contest("fate", d3, d2):
				t.Revive(last, t.FullHP(last)-2)
			case t.Bloodied(last):
				t.Remove(last, sim.Fled+sim.Status(t.Roll("how", d2).Total()-1))
			}
		}), f.Step("rally", func(t sim.Table) {
			if t.Bloodied(1) && t.Count(sim.B, sim.Down) == 1 {
				t.Heal(1, t.FullHP(1)-4)
			}
		}))
	},
}

func TestOutsideRulesFitTheExactOdds(t *testing.T) {
	var used Runner
	for name, declare := range outsideRules {
		t.Run(name, func(t *testing.T) {
			f, attacks := trio()
			declare(f, attacks)
			rules := statetest.Rules(t, f)
			if found := compiled(t, rules, 4, forms[0].limits).melee != nil; found != strings.HasPrefix(name, "a melee") {
				t.Errorf("a melee is found: %v", found)
			}
			checkAgainstExact(t, &used, rules, 4)
		})
	}
}

func run(ctx context.Context, t *testing.T, f *sim.Fight, fights int) error {
	p, err := Compile(t.Context(), statetest.Rules(t, f), nil, 1000)
	if err != nil {
		return err
	}
	var seeds stream.Stream
	return new(Runner).Run(ctx, p, lanes.Kernels()[0], seeds.Uint64, fights, new(counts))
}

func TestAMistakeNamesItsStep(t *testing.T) {
	calls := 0
	var culprit sim.Step
	for says, do := range map[string]func(sim.Table){
		"oops":             func(sim.Table) { panic("oops") },
		"negative":         func(t sim.Table) { t.Hurt(0, -1) },
		"not in the fight": func(t sim.Table) { t.Heal(sim.Nobody, 1) },
		"bad dice":         func(t sim.Table) { t.Roll("none", dice.D(1, 0)) },
		"RollOrder first":  func(t sim.Table) { t.ThenInOrder(make([][]sim.Step, 3)) },
		"has not filled":   func(t sim.Table) { t.InOrder(0) },
		"unknown policy":   func(t sim.Table) { t.Target(1, 9) },
		"dice without end": func(t sim.Table) { t.Contest("tie", dice.Number(1), dice.Number(1)) },
		"round without":    func(t sim.Table) { t.Then(culprit) },
		"replayed":         func(t sim.Table) { calls++; t.Roll("any", die6).AtLeast(2 + calls%2) },
	} {
		f, attacks := trio()
		culprit = f.Step("the culprit", do)
		f.EachRound(append(attacks, culprit)...)
		var mistake *state.Mistake
		if err := run(t.Context(), t, f, 2); !errors.As(err, &mistake) || mistake.Step != "the culprit" || !strings.Contains(mistake.Why, says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
}

// Tracing cannot know that a state is impossible.
func TestAPanicThatNoFightMeetsIsNoMistake(t *testing.T) {
	f, attacks := trio()
	f.EachRound(append(attacks, f.Step("checks", func(t sim.Table) {
		if !t.Standing(1) {
			panic("a step was played after the end")
		}
	}))...)
	if err := run(t.Context(), t, f, 1000); err != nil {
		t.Error(err)
	}
}

func TestRunStopsWhenCancelled(t *testing.T) {
	f, attacks := trio()
	f.EachRound(attacks...)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := run(ctx, t, f, 1<<30); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
