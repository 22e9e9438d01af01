// Package lanes compiles a fight's chain to tables and plays fights on them.
package lanes

import (
	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// A Kernel is the code that runs a Program.
type Kernel string

// Kernels lists those that this build and processor run, the fastest last.
func Kernels() []Kernel { return []Kernel{"go"} }

// A Program is a compiled fight. Workers may share it.
type Program struct {
	race      *chain.Race
	graph     *chain.Graph
	maxRounds int
}

// FromRace compiles a race.
func FromRace(r *chain.Race, maxRounds int) *Program { return &Program{race: r, maxRounds: maxRounds} }

// FromGraph compiles a graph.
func FromGraph(g *chain.Graph, maxRounds int) *Program {
	return &Program{graph: g, maxRounds: maxRounds}
}

// Form names the form of the tables.
func (p *Program) Form() string { return "plain" }

// A Runner is one worker's scratch memory. The zero value is ready.
type Runner struct{}

func pick(seed func() uint64, n int, p func(int) float64) int {
	total, last := 0.0, 0
	for i := range n {
		total += p(i)
	}
	u := float64(float64(seed()>>11) / (1 << 53) * total)
	for i := range n {
		if p(i) > 0 {
			if last, u = i, u-p(i); u < 0 {
				break
			}
		}
	}
	return last
}

// Run adds that many fights to the counts.
func (*Runner) Run(p *Program, _ Kernel, seed func() uint64, fights int, into *tally.Counts[int64]) {
	for range fights {
		if p.race != nil {
			p.playRace(seed, into)
		} else {
			p.playGraph(seed, into)
		}
	}
}

func (p *Program) playRace(seed func() uint64, into *tally.Counts[int64]) {
	r := p.race
	from := func(l []float64) int { return pick(seed, len(l), func(i int) float64 { return l[i] }) }
	move := func(l []chain.Move) chain.Move { return l[pick(seed, len(l), func(i int) float64 { return l[i].P })] }
	mode, hp := from(r.Opening), [2]int{from(r.HP[0]), from(r.HP[1])}
	for round := 1; round <= p.maxRounds; round++ {
		m, n := move(r.Modes[mode].Moves[0]), move(r.Modes[mode].Moves[1])
		a, b := hp[0]-m.Damage[0]-n.Damage[0], hp[1]-m.Damage[1]-n.Damage[1]
		if a > 0 && b > 0 {
			mode, hp = m.Next, [2]int{a, b}
			continue
		}
		wins, both := r.Endings(mode, hp[0], hp[1])
		side := from([]float64{tally.Sum(wins[0]), tally.Sum(wins[1]), both})
		tally.Bump(&into.Ended[side], round, 1)
		if side < 2 {
			tally.Bump(&into.Left[side], hp[side]-from(wins[side]), 1)
		}
		return
	}
	tally.Bump(&into.Ended[tally.Unresolved], p.maxRounds, 1)
}

func (p *Program) playGraph(seed func() uint64, into *tally.Counts[int64]) {
	g := p.graph
	n, round := int32(0), 0
	for g.Kinds[n] != chain.Over && (g.Kinds[n] != chain.Start || round < p.maxRounds) {
		if g.Kinds[n] == chain.Start {
			round++
		}
		row := g.P[g.First[n]:g.First[n+1]]
		n = g.To[int(g.First[n])+pick(seed, len(row), func(i int) float64 { return row[i] })]
	}
	end := g.Ends[g.EndOf[n]]
	tally.Bump(&into.Ended[end.Outcome], round, 1)
	into.AddEnd(end, g.Groups, 1)
}
