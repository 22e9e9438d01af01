package chain

import (
	"context"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/memory"
)

// Budgets for making a DamageRace, in cells of grids held and moved, and in moves kept.
const (
	maxRaceCells = 12 << 20
	maxRaceMoves = 4 << 20
	maxRaceWork  = 2_000_000_000
)

// A raceCompiler makes a DamageRace of a Duel. Its grids start at the caps, so that what a
// side has lost is its cap less its place.
type raceCompiler struct {
	*Duel
	race    *DamageRace
	grids   []Grid  // by node
	starts  []int32 // the node of each mode
	arrived []Grid  // by node: what a round without a fall leaves at each Start node
}

// DamageRace compiles the duel's rounds. The opening must deal no damage.
func (d *Duel) DamageRace(ctx context.Context) (*DamageRace, error) {
	r := &raceCompiler{Duel: d, race: &DamageRace{HP: d.HP, Cap: d.caps()}}
	cells, modes := (r.race.Cap[0]+1)*(r.race.Cap[1]+1), 0
	for _, kind := range d.Kinds {
		if kind == Start {
			modes++
		}
	}
	// Endings are searched in rows that are all as long as the larger cap.
	searched := modes * (r.race.Cap[0] + r.race.Cap[1]) * max(r.race.Cap[0], r.race.Cap[1])
	if cells*len(d.Kinds) > maxRaceCells || searched > maxRaceCells || cells*len(d.To) > maxRaceWork/3 {
		return nil, TooLargef("one round can deal %d and %d, which needs more than the budget of %d table entries",
			r.race.Cap[1], r.race.Cap[0], maxRaceCells)
	}
	// Grids, the chances of winning, and the tables that are made of them.
	if err := memory.Need(ctx, 24*cells*len(d.Kinds)+12*searched); err != nil {
		return nil, err
	}
	r.grids, r.arrived = NewGrids(len(d.Kinds), r.race.Cap), make([]Grid, len(d.Kinds))
	for n, kind := range d.Kinds {
		if kind == Start {
			r.arrived[n] = NewGrids(1, r.race.Cap)[0]
		}
	}
	r.play(0)
	for _, move := range r.moves() {
		r.race.Opening = append(r.race.Opening, move.P)
	}
	wins := [2][][][]float64{r.wins(0), r.wins(1)}
	for mode, work, held := 0, 0, 0; mode < len(r.starts); mode++ {
		node := r.starts[mode]
		if work += r.play(node); work > maxRaceWork || held > maxRaceMoves {
			return nil, TooLargef("its %d kinds of round are over the budget for compiling", modes)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		moves := r.moves()
		draws := split(moves)
		held += len(draws[0]) + len(draws[1])
		r.race.Modes = append(r.race.Modes, Mode{
			Moves: draws, Goes: r.goes(moves), Wins: [2][][]float64{wins[0][node], wins[1][node]},
		})
	}
	return r.race, nil
}

// OpensPeacefully reports whether nobody can be hurt before round 1.
func (d *Duel) OpensPeacefully() bool { return d.mostDamage()[0] == [2]int{} }

// mostDamage returns, by node, the most that each side can take before a Start.
func (d *Duel) mostDamage() [][2]int {
	most := make([][2]int, len(d.Kinds))
	for _, n := range slices.Backward(d.Order) {
		for e := d.First[n]; e < d.First[n+1]; e++ {
			for side, damage := range d.Blows[e].Damage {
				total := int(damage)
				if d.Kinds[d.To[e]] != Start {
					total += most[d.To[e]][side]
				}
				most[n][side] = max(most[n][side], total)
			}
		}
	}
	return most
}

func (d *Duel) caps() (caps [2]int) {
	for _, damage := range d.mostDamage() {
		for side, most := range d.Most() {
			caps[side] = max(caps[side], min(most, damage[side]+1))
		}
	}
	return caps
}

// play pushes one round from a node along the edges on which nobody is down.
func (r *raceCompiler) play(from int32) (work int) {
	r.grids[from].Add(r.race.Cap[0], r.race.Cap[1], 1)
	never := [2]int32{Unbounded, Unbounded}
	for _, n := range r.Order {
		grid := &r.grids[n]
		for e := r.First[n]; e < r.First[n+1] && !grid.Empty(); e++ {
			if r.Blows[e].High != never {
				continue
			}
			to := &r.grids[r.To[e]]
			if r.Kinds[r.To[e]] == Start {
				to = &r.arrived[r.To[e]]
			}
			work += grid.Push(to, r.P[e], &Blow{Damage: r.Blows[e].Damage, High: never}, AddPortably)
		}
		grid.Clear()
	}
	return work + len(r.Order)
}

// moves collects what play left, numbering the modes that are new.
func (r *raceCompiler) moves() (moves []Move) {
	for n := range r.arrived {
		grid := &r.arrived[n]
		if grid.Cells == nil || grid.Empty() {
			continue
		}
		mode := slices.Index(r.starts, int32(n))
		if mode < 0 {
			mode, r.starts = len(r.starts), append(r.starts, int32(n))
		}
		for a := grid.High[0]; a >= grid.Low[0]; a-- {
			for b := grid.High[1]; b >= grid.Low[1]; b-- {
				if p := grid.Row(a)[b]; p > 0 {
					moves = append(moves, Move{P: p, Damage: [2]int{r.race.Cap[0] - a, r.race.Cap[1] - b}, Next: mode})
				}
			}
		}
		grid.Clear()
	}
	return moves
}

func (r *raceCompiler) goes(moves []Move) [][]float64 {
	goes := rows(r.race.Cap[0]+1, r.race.Cap[1]+1)
	for _, m := range moves {
		if m.Damage[0] < r.race.Cap[0] && m.Damage[1] < r.race.Cap[1] {
			goes[m.Damage[0]+1][m.Damage[1]+1] += m.P
		}
	}
	for a := 1; a < len(goes); a++ {
		var sum float64
		for b, p := range goes[a] {
			sum += p
			goes[a][b] = goes[a-1][b] + sum
		}
	}
	return goes
}

// wins returns Mode.Wins for one side, from every node. It lets that side never
// fall, which changes nothing in the rounds that the side survives.
func (r *raceCompiler) wins(side int) [][][]float64 {
	foe := 1 - side
	foeCap, ownCap := r.race.Cap[foe], r.race.Cap[side]
	wins := make([][][]float64, len(r.Kinds))
	for _, n := range slices.Backward(r.Order) {
		wins[n] = rows(foeCap+1, ownCap)
		for e := r.First[n]; e < r.First[n+1]; e++ {
			blow := &r.Blows[e]
			taken := int(blow.Damage[side])
			if blow.High[side] != Unbounded || taken >= ownCap {
				continue
			}
			for hp := int(blow.Low[foe]); hp <= min(foeCap, int(blow.High[foe])); hp++ {
				left := max(0, hp-int(blow.Damage[foe]))
				if to := r.To[e]; r.Kinds[to] != Start {
					AddPortably(wins[n][hp][taken:], r.P[e], wins[to][left][:ownCap-taken])
				} else if left == 0 {
					wins[n][hp][taken] += r.P[e]
				}
			}
		}
	}
	return wins
}

func rows(count, width int) [][]float64 {
	cells, list := make([]float64, count*width), make([][]float64, count)
	for i := range list {
		list[i] = cells[i*width:][:width:width]
	}
	return list
}

// split parts a round's moves into two independent draws if it can: the damage
// to one side, and all the rest.
func split(moves []Move) [2][]Move {
	for _, side := range [...]int{1, 0} {
		var first, second marginal
		places := make([][2]int, len(moves))
		for i, m := range moves {
			rest, alone := m, Move{P: m.P}
			rest.Damage[side], alone.Damage[side] = 0, m.Damage[side]
			places[i] = [2]int{first.add(rest), second.add(alone)}
		}
		// Both the round and the product sum to 1, so this is at least half
		// of the whole difference between them.
		var gap float64
		for i, m := range moves {
			gap += math.Abs(m.P - float64(first.moves[places[i][0]].P*second.moves[places[i][1]].P))
		}
		if gap < 1e-13 {
			return [2][]Move{first.moves, second.moves}
		}
	}
	return [2][]Move{moves, {{P: 1}}}
}

// A marginal sums moves that differ only in their chance.
type marginal struct {
	moves  []Move
	places map[int64]int
}

func (m *marginal) add(move Move) int {
	key := int64(move.Next)<<32 | int64(move.Damage[0])<<16 | int64(move.Damage[1])
	place, ok := m.places[key]
	if ok {
		m.moves[place].P += move.P
		return place
	}
	if m.places == nil {
		m.places = map[int64]int{}
	}
	m.places[key], m.moves = len(m.moves), append(m.moves, move)
	return len(m.moves) - 1
}
