package branch

import (
	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/sim/dice"
)

// odds is a distribution that one enumeration holds only once, so that pointers
// tell dice apart.
type odds struct {
	*dice.Distribution
	id int
}

func (o *odds) max() int { return o.Min + len(o.P) - 1 }

// between returns the chance of a total from low to high.
func (o *odds) between(low, high int) float64 {
	if low, high = max(low, o.Min), min(high, o.max()); low > high {
		return 0
	}
	return sum(o.P[low-o.Min : high-o.Min+1])
}

// Budgets for the dice of one fight, in values held and in products summed.
const (
	maxValues   = 8 << 20
	maxProducts = 1 << 28
)

// A oddsCache keeps the odds of all the dice that a fight has asked for.
type oddsCache struct {
	byExpr           map[dice.Expr]*odds
	byText           map[string]*odds
	margins          map[[2]*odds]*odds
	values, products int
}

func newOddsCache() oddsCache {
	return oddsCache{byExpr: map[dice.Expr]*odds{}, byText: map[string]*odds{}, margins: map[[2]*odds]*odds{}}
}

func (s *oddsCache) of(e dice.Expr) *odds {
	if o := s.byExpr[e]; o != nil {
		return o
	}
	state.CheckDice(e)
	o := s.byText[e.String()]
	if o == nil {
		o = s.keep(e.Distribution())
		s.byText[e.String()] = o
	}
	if len(s.byExpr) > 4096 { // a rule is building its dice in a step
		clear(s.byExpr)
	}
	s.byExpr[e] = o
	return o
}

func (s *oddsCache) keep(d *dice.Distribution) *odds {
	s.spend(len(d.P), 0)
	return &odds{d, s.values}
}

func (s *oddsCache) spend(values, products int) {
	s.values, s.products = s.values+values, s.products+products
	if s.values > maxValues || s.products > maxProducts {
		panic(chain.TooLarge("its dice have too many different totals; it would take fewer or smaller dice to fit"))
	}
}

// margin returns the odds of one roll less another.
func (s *oddsCache) margin(a, b *odds) *odds {
	if o := s.margins[[2]*odds{a, b}]; o != nil {
		return o
	}
	s.spend(0, len(a.P)*len(b.P))
	d := &dice.Distribution{Min: a.Min - b.max(), P: make([]float64, len(a.P)+len(b.P)-1), Cut: a.Cut + b.Cut}
	for i, p := range b.P {
		chain.AddPortably(d.P[len(b.P)-1-i:], p, a.P)
	}
	o := s.keep(d)
	s.margins[[2]*odds{a, b}] = o
	return o
}

// An openRoll is a roll that is known only as far as the step has asked.
type openRoll struct {
	script    *script
	odds      *odds
	low, high int
}

func (r *openRoll) AtLeast(n int) bool {
	if n <= r.low || n > r.high {
		return n <= r.low
	}
	q := question{r.odds, n, 0}
	answer, ok := r.script.replay(q)
	if answer == 1 || !ok && r.script.either(q, r.odds.between(r.low, n-1), r.odds.between(n, r.high)) {
		r.low = n
		return true
	}
	r.high = n - 1
	return false
}

func (r *openRoll) Total() int {
	if r.low < r.high {
		r.low += r.script.among(question{r.odds, r.low, 1}, r.odds.P[r.low-r.odds.Min:r.high-r.odds.Min+1])
		r.high = r.low
	}
	return r.low
}
