package branch

import (
	"context"
	"encoding/binary"

	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim"
)

// notADuel is the panic of a rule that does more with hit points than a
// chain.Duel allows.
const notADuel = chain.TooLarge("its rules read or restore hit points")

// A duelTable leaves hit points unknown. Asking who stands forks the step, and
// narrows the range of hit points for which the branch holds.
type duelTable struct {
	*table
	most  [2]int
	blow  chain.Blow
	over  bool // an earlier step of this round found a side down
	stray bool // see chain.Duel.StrayDamage
}

func (d *duelTable) side(who sim.Who) sim.Side {
	d.CheckMember(who)
	return d.Members[who].Side
}

func (d *duelTable) Standing(who sim.Who) bool { return d.stands(d.side(who)) }

func (d *duelTable) stands(side sim.Side) bool {
	need, low, high := d.blow.Damage[side]+1, &d.blow.Low[side], &d.blow.High[side]
	if need <= *low || need > *high {
		return need <= *low
	}
	q := question{nil, int(side), 5}
	answer, ok := d.replay(q)
	if !ok {
		// This is no matter of chance, so each answer keeps the whole of it.
		answer = d.extend(fork{question: q, two: [2]float64{1, 1}}, 1)
	}
	if answer == 1 {
		*low = need
	} else {
		*high = need - 1
	}
	return answer == 1
}

func (d *duelTable) Hurt(who sim.Who, damage int) {
	d.CheckAmount(who, damage)
	d.hurts.Count()
	side := d.side(who)
	d.stray = d.stray || damage > 0 && !d.FoeActs(who)
	d.blow.Damage[side] += int32(min(damage, d.most[side]-int(d.blow.Damage[side])))
}

func (d *duelTable) Target(attacker sim.Who, _ sim.Targeting) sim.Who {
	if foe := d.side(attacker).Foe(); d.stands(foe) {
		return d.Sides[foe][0]
	}
	return sim.Nobody
}

func (d *duelTable) AtOnce(step sim.Step) {
	actor := d.Actor(step)
	d.Queue(step, actor != sim.Nobody && d.Standing(actor))
}

func (d *duelTable) Targets(attacker sim.Who, policy sim.Targeting, n int) []sim.Who {
	if foe := d.Target(attacker, policy); n > 0 && foe != sim.Nobody {
		return []sim.Who{foe}
	}
	return nil
}

func (d *duelTable) Status(who sim.Who) sim.Status {
	if d.Standing(who) {
		return sim.Standing
	}
	return sim.Down
}

func (d *duelTable) Count(side sim.Side, status sim.Status) int {
	if d.Status(d.Sides[side][0]) == status {
		return 1
	}
	return 0
}

func (d *duelTable) HP(sim.Who) int             { panic(notADuel) }
func (d *duelTable) AtMost(sim.Who, int) bool   { panic(notADuel) }
func (d *duelTable) Bloodied(sim.Who) bool      { panic(notADuel) }
func (d *duelTable) MostHurt(sim.Side) sim.Who  { panic(notADuel) }
func (d *duelTable) Heal(sim.Who, int)          { panic(notADuel) }
func (d *duelTable) Revive(sim.Who, int)        { panic(notADuel) }
func (d *duelTable) Remove(sim.Who, sim.Status) { panic(notADuel) }

// playable is the rule of state.State.Ready, asked of unknown hit points.
func (d *duelTable) playable() bool {
	if d.Next().AtOnce() {
		return d.stands(d.side(d.Steps[d.Next().Step()].Actor).Foe())
	}
	return !d.over && d.stands(sim.A) && d.stands(sim.B)
}

// Duel returns the fight as a chain.Duel, or nil if it is not one. It reports no
// mistake, since without hit points it also visits states that cannot occur.
func Duel(ctx context.Context, rules *state.Rules) *chain.Duel {
	if rules.Groups || len(rules.Choices) > 0 || rules.Follows() {
		return nil
	}
	duel := &chain.Duel{}
	for side, members := range rules.Sides {
		hp, hurt := rules.Members[members[0]].HP.Distribution(), rules.Members[members[0]].Hurt
		duel.HP[side] = make([]float64, max(2, hp.Min+len(hp.P)-hurt))
		for i, p := range hp.P {
			duel.HP[side][max(1, hp.Min+i-hurt)] += p
		}
	}
	b := newBuilder(ctx, rules, state.Layout{}, budget{states: 2048, branches: 200_000})
	d := &duelTable{table: b.table, most: duel.Most()}
	var keyLength int
	play := func() []byte {
		key := d.play(b)
		keyLength = len(key)
		for _, pair := range [...][2]int32{d.blow.Damage, d.blow.Low, d.blow.High} {
			key = binary.LittleEndian.AppendUint64(key, uint64(pair[0])<<32|uint64(pair[1]))
		}
		b.key = key
		return key
	}
	edges := map[string]int{}
	b.SkipHPRolls()
	err := b.run(func(node int32) {
		clear(edges)
		d.over = b.keys.key(node)[0]&decided != 0
		for result, p := range b.branchesOf(node, play) {
			if edge, ok := edges[string(result)]; ok {
				b.graph.P[edge] += p
				continue
			}
			edges[string(result)], duel.Blows = len(duel.Blows), append(duel.Blows, d.blow)
			b.link(b.find(result[:keyLength]), p)
		}
	})
	if duel.Graph, duel.StrayDamage = b.graph, d.stray; err != nil || !duel.OpensPeacefully() {
		return nil
	}
	return duel
}

func (d *duelTable) play(b *builder) []byte {
	d.blow = chain.Blow{High: [2]int32{chain.Unbounded, chain.Unbounded}}
	if d.Pending() {
		playable := d.playable()
		if step := d.Open(); playable {
			step.Do(d)
		}
		d.Close()
	}
	if d.over || d.blow.High != [2]int32{chain.Unbounded, chain.Unbounded} {
		if d.DropCancelled(); d.Pending() {
			return b.keyOf(chain.Within | decided)
		}
		// All such fights come to one Start node, which has no state.
		return append(b.key[:0], byte(chain.Start))
	}
	if d.Pending() {
		return b.keyOf(chain.Within)
	}
	d.EndRound()
	d.BeginRound()
	return b.keyOf(chain.Start)
}
