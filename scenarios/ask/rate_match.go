package ask

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A rung is a pair of counts. Rung 0 is one against one. Each rung above it adds a
// yardstick, and each below it an entrant, so the entrant's score falls as rungs rise.
type rung int

func (k rung) count() int { return 1 + int(max(k, -k)) }

// ratingAt returns the rating for a place among the rungs.
func ratingAt(x float64) float64 {
	if x < 0 {
		return 1 / (1 - x)
	}
	return 1 + x
}

// A match is one entrant against one yardstick, and the rungs tried so far.
type match struct {
	name        string
	duel        keys.Duel // at rung 0
	bottom, top rung
	trials      map[rung]trial
	unhurt      bool
	tooLarge    error // why a rung has only the search's score
}

// A trial is what is known of one rung.
type trial struct {
	score  engine.Estimate // the entrant's
	lean   lean            // leanUnknown unless it is beyond doubt
	fights int64
	stalls bool
}

func newMatch(system *keys.System, entrant, yardstick keys.Side, rules []keys.Pair) (*match, error) {
	d, err := system.Duel(entrant, yardstick, rules...)
	if err = cmp.Or(entrant.Check(), err); err != nil {
		return nil, err
	}
	if _, err := d.With("b.count", "2"); err != nil {
		return nil, fmt.Errorf("a rating needs the key count, and %s has none", system.Name())
	}
	size := 0
	for _, member := range entrant.Members() {
		if _, whole := wholeNumber(cmp.Or(valueOf(member, "count"), "1")); !whole {
			return nil, errors.New("its count is rolled, and a rating needs a fixed one: give a number, or leave it out")
		}
		size += copies(member)
	}
	return &match{
		duel: d, trials: map[rung]trial{},
		bottom: rung(1 - sim.MaxPerSide/size), top: rung(sim.MaxPerSide/len(yardstick.Members()) - 1),
	}, nil
}

// at returns the duel at a rung.
func (m *match) at(k rung) (keys.Duel, error) {
	if k >= 0 {
		return m.duel.With("b.count", strconv.Itoa(k.count()))
	}
	members := m.duel.Side(sim.A).Members()
	for i, member := range members {
		count := keys.Pair{Key: "count", Value: strconv.Itoa(k.count() * copies(member))}
		members[i] = append(slices.DeleteFunc(member, func(p keys.Pair) bool { return p.Key == count.Key }), count)
	}
	entrants, err := m.duel.System().Side(members...)
	if err != nil {
		return keys.Duel{}, err
	}
	return m.duel.System().Duel(entrants, m.duel.Side(sim.B), m.duel.Rules()...)
}

func (m *match) failed(k rung, err error) error {
	if k < 0 {
		return fmt.Errorf("%d of %s against the yardstick: %w", k.count(), m.name, err)
	}
	return fmt.Errorf("%s against %d of the yardstick: %w", m.name, k.count(), err)
}

// record keeps the result of a rung.
func (m *match) record(k rung, r engine.Result) {
	odds := preferredOdds(r.Exact, r.Simulated)
	t := trial{score: odds.AScore, lean: leanOf(odds.AScore), stalls: odds.Unresolved.Value > noticeableStall}
	if r.Exact == nil {
		if t.fights = r.Simulated.Fights; t.fights < max(fewFights, m.trials[k].fights) {
			return // the search has told more than so few fights can
		}
		// A search takes many steps, so each allows for four standard errors.
		if math.Abs(t.score.Value-evenScore) <= 2/math.Sqrt(float64(t.fights)) {
			t.lean = leanUnknown
		}
	}
	// A side that never wins is no match, though a stalemate gives it an even score.
	switch e, edge := t.score, 2*estimate.Roundoff; {
	case k >= 0 && odds.BWins.Value == 0:
		least := evenScore + edge
		t.lean, t.score = leansToA, engine.Estimate{Value: max(e.Value, least), Low: max(e.Low, least), High: max(e.High, least)}
	case k < 0 && odds.AWins.Value == 0:
		most := evenScore - edge
		t.lean, t.score = leansToB, engine.Estimate{Value: min(e.Value, most), Low: min(e.Low, most), High: min(e.High, most)}
	}
	m.trials[k] = t
}

// The fights that the search plays at a rung, and then again if those leave doubt.
const fewFights, moreFights = 25, 400

// window returns the rungs tried, from the last at which the entrant is clearly
// ahead to the first at which it is clearly behind, as far as those are known.
func (m *match) window() []rung {
	tried := slices.Sorted(maps.Keys(m.trials))
	if i := slices.IndexFunc(tried, func(k rung) bool { return m.trials[k].lean == leansToB }); i >= 0 {
		tried = tried[:i+1]
	}
	for i, k := range slices.Backward(tried) {
		if m.trials[k].lean == leansToA {
			return tried[i:]
		}
	}
	return tried
}

// next returns the rung to try and with how many fights, which is 0 when the search
// is over. It doubles a count until the lead has changed, and then bisects.
func (m *match) next() (rung, int64) {
	w := m.window()
	if len(w) == 0 {
		return 0, fewFights
	}
	for _, k := range w {
		if t := m.trials[k]; t.lean == leanUnknown && t.fights < moreFights {
			return k, moreFights
		}
	}
	switch last := len(w) - 1; {
	case m.trials[w[0]].lean != leansToA && w[0] > m.bottom:
		return max(2*w[0]-1, m.bottom), fewFights
	case m.trials[w[last]].lean != leansToB && w[last] < m.top:
		return min(2*w[last]+1, m.top), fewFights
	case last > 0 && w[1]-w[0] > 1:
		return w[0] + (w[1]-w[0])/2, fewFights
	case last > 0 && w[last]-w[last-1] > 1:
		return w[last-1] + (w[last]-w[last-1])/2, fewFights
	}
	return 0, 0
}

// rating interpolates between the rungs on each side of an even score. Its interval
// runs from where the scores' lower ends cross to where their upper ends do.
func (m *match) rating() rating {
	tried := slices.Sorted(maps.Keys(m.trials))
	// cross returns the rating, and the index of the first rung at which the entrant is behind.
	cross := func(part func(engine.Estimate) float64) (float64, int) {
		score := func(k rung) float64 { return part(m.trials[k].score) }
		switch i := slices.IndexFunc(tried, func(k rung) bool { return score(k) < evenScore-estimate.Roundoff }); i {
		case -1:
			return ratingAt(float64(m.top)), len(tried)
		case 0:
			return ratingAt(float64(m.bottom)), 0
		default:
			ahead, behind := tried[i-1], tried[i]
			share := 0.0
			if lead := score(ahead) - evenScore; lead > estimate.Roundoff {
				share = lead / (score(ahead) - score(behind))
			}
			return ratingAt(float64(ahead) + share*float64(behind-ahead)), i
		}
	}
	value, i := cross(func(e engine.Estimate) float64 { return e.Value })
	r := rating{Estimate: estimate.Exact(value)}
	r.stalls = m.trials[tried[max(0, i-1)]].stalls || m.trials[tried[min(i, len(tried)-1)]].stalls
	switch {
	case i == len(tried) && m.unhurt:
		r.off, r.stalls = Unhurt, false
	case i == len(tried) && tried[i-1] == m.top:
		r.off = OverScale
	case i == 0 && tried[0] == m.bottom:
		r.off = UnderScale
	default:
		r.Low, _ = cross(func(e engine.Estimate) float64 { return e.Low })
		r.High, _ = cross(func(e engine.Estimate) float64 { return e.High })
		// If the search was wrong about its last rung, the rating lies just beyond it.
		if i == 0 || i == len(tried) {
			r.Value = ratingAt(float64(tried[min(i, len(tried)-1)]))
			r.Low, r.High = min(r.Low, r.Value), max(r.High, r.Value)
		}
	}
	return r
}
