package steps

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
)

// Budgets for tracing, in calls of a step to its table. They are counts, so the
// tables depend on the fight alone.
const (
	maxCalls        = 8 << 20
	maxCallsPerStep = 64 << 10
)

// Fits reports whether Compile takes a fight. Best play needs whole states.
func Fits(rules *state.Rules) bool {
	return len(rules.Choices) == 0 && len(rules.Plan.Steps) < maxIndex
}

// Compile makes the tables of a fight that fits, which is unresolved after maxRounds.
// If it follows another in a row, earlier is the tables of that one.
func Compile(ctx context.Context, rules *state.Rules, earlier *Program, maxRounds int) (*Program, error) {
	return compile(ctx, rules, earlier, maxRounds, limits{min(maxCallsPerStep, maxCalls/len(rules.Plan.Steps)), maxNarrow, true})
}

// limits decide the form of the tables.
type limits struct {
	callsPerStep int
	narrow       int32
	melee        bool
}

func compile(ctx context.Context, rules *state.Rules, earlier *Program, maxRounds int, l limits) (p *Program, err error) {
	p = &Program{layout: newLayout(rules.Plan, l.narrow), rules: rules, earlier: earlier, maxRounds: maxRounds, margins: map[[2]string]*odds{}}
	e := newEmitter(p)
	if earlier != nil && !rules.Row.Rest.IsZero() {
		p.rest = e.dieOf(rules.Row.Rest)
	}
	for slot, who := range p.members {
		if m := rules.Members[who]; m.HP.Min() < m.HP.Max() && (earlier == nil || m.Side == sim.B) {
			p.hitPoints = append(p.hitPoints, hitDice{*e.dieOf(m.HP), int32(slot), int32(m.HP.Max()), points(m.Hurt)})
		}
	}
	// At first every step is Go code, which is how the census plays them.
	roots := make([]node, len(rules.Plan.Steps))
	for step := range roots {
		roots[step], p.holes = newNode(kindHole, step), append(p.holes, hole{step: int32(step)})
	}
	p.link(roots)

	tr := &tracer{emitter: e, table: newTable(p), census: takeCensus(ctx, p)}
	tr.table.tracer = tr
	defer func() {
		switch why := recover().(type) {
		case nil:
		case *state.Mistake:
			p, err = nil, why
		default:
			panic(why)
		}
	}()
	failures := map[string]int{}
	for step := 0; step < len(roots) && !e.full; step++ {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if key := kin(p, step); !p.wide || failures[key] < maxFailures {
			if roots[step] = tr.trace(int32(step), l.callsPerStep); roots[step].kind() == kindHole {
				failures[key]++
			}
		}
	}
	p.link(roots)
	if l.melee {
		p.melee = p.findMelee()
	}
	p.hash = p.digest()
	return p, nil
}

// maxFailures is how many alike steps of wide sides are traced in vain before the
// rest are left as Go code. A hundred of them would take a second.
const maxFailures = 3

// kin returns what steps that are probably alike have in common.
func kin(p *Program, step int) string {
	s := p.rules.Steps[step]
	if s.Actor == sim.Nobody {
		return s.Name
	}
	return p.rules.Members[s.Actor].Side.String() + " " + s.Name
}

// link fills in the entries of the agenda, which hold the steps' roots.
func (p *Program) link(roots []node) {
	p.entries = make([][2]int32, len(roots))
	for step, root := range roots {
		needs := [2]int32{needsBoth, needsBoth}
		if actor := p.rules.Steps[step].Actor; actor != sim.Nobody {
			needs = [2]int32{p.slots[actor], needsA + int32(p.rules.Members[actor].Side.Foe())}
		}
		p.entries[step] = [2]int32{newEntry(root, needs[0]), newEntry(root, needs[1])}
	}
	nextRound := newEntry(node(kindRound), needsBoth)
	p.opening, p.round = scriptOf(p.rules.Opening), scriptOf(p.rules.Round)
	p.linkScript(&p.opening, newEntry(node(kindFinish), needsNobody), nextRound)
	p.linkScript(&p.round, nextRound)
	for i := range p.scripts {
		p.linkScript(&p.scripts[i])
		p.longestScript = max(p.longestScript, len(p.scripts[i].items))
	}
	for _, t := range p.turns {
		total := 0
		for i := range t.scripts {
			p.linkScript(&t.scripts[i])
			total += len(t.scripts[i].items)
		}
		p.longestScript = max(p.longestScript, total)
	}
}

func (p *Program) linkScript(s *script, below ...int32) {
	s.entries = append(make([]int32, 0, len(below)+len(s.items)+shortCopy), below...)
	for _, it := range slices.Backward(s.items) {
		s.entries, s.ifStanding = append(s.entries, p.entries[it.step][0]), append(s.ifStanding, p.entries[it.step][oneIf(it.atOnce)])
	}
}

// A census is how often each value of a mark was read, in a sample of fights with
// fixed dice. A tree has children only for those values. Marks of one name are
// counted together, since what befell one member may befall the next.
type census struct {
	counts []map[int32]int // by mark
	steps  int             // left to play
}

// maxValues is the most values of one mark that are counted.
const maxValues = 256

// censusArrivals is the most fights of a census that follow others. All the earlier
// ones are played first, however few of them the census has steps for.
const censusArrivals = 256

func takeCensus(ctx context.Context, p *Program) *census {
	c := &census{steps: 8192 + 32*len(p.entries)}
	byName := map[string]map[int32]int{}
	for _, m := range p.rules.Marks {
		if byName[m.Name] == nil {
			byName[m.Name] = map[int32]int{0: 1}
		}
		c.counts = append(c.counts, byName[m.Name])
	}
	if len(c.counts) > 0 {
		var seeds stream.Stream
		seeds.Seed(0, 0)
		r, fights := Runner{census: c}, c.steps
		if p.earlier != nil {
			fights = censusArrivals
		}
		// A mistake only cuts the census short. It is reported if a counted fight meets it.
		_ = r.Run(ctx, p, lanes.Kernels()[0], seeds.Uint64, fights, new(tally.Counts[int64]))
	}
	return c
}

func (c *census) count(mark int, value int32) {
	// A read has a child for the values below and above those that it knows.
	if counts := c.counts[mark]; (len(counts) < maxValues || counts[value] > 0) && value > math.MinInt32 && value < math.MaxInt32 {
		counts[value]++
	}
}

// shares returns the values of a mark, ascending, and the share of each.
func (c *census) shares(mark int) (values []int32, shares []float64) {
	values = slices.Sorted(maps.Keys(c.counts[mark]))
	for _, value := range values {
		shares = append(shares, float64(c.counts[mark][value]))
	}
	total := sum(shares)
	for i := range shares {
		shares[i] /= total
	}
	return values, shares
}
