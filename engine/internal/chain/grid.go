package chain

import "gonum.org/v1/gonum/floats"

// A Grid holds a chance for each pair of the two sides' hit points.
type Grid struct {
	Cells []float64 // row by row: A's hit points pick the row
	Width int
	// Low and High bound the cells that are not 0.
	Low, High [2]int
}

// NewGrids returns empty grids for hit points from 0 to most.
func NewGrids(count int, most [2]int) []Grid {
	size := (most[0] + 1) * (most[1] + 1)
	cells, grids := make([]float64, count*size), make([]Grid, count)
	for i := range grids {
		grids[i] = Grid{Cells: cells[i*size:][:size], Width: most[1] + 1}
		grids[i].Clear()
	}
	return grids
}

// Empty reports whether the bounds hold no cell.
func (g *Grid) Empty() bool { return g.Low[0] > g.High[0] || g.Low[1] > g.High[1] }

// Row returns the cells for one total of A's.
func (g *Grid) Row(a int) []float64 { return g.Cells[a*g.Width:][:g.Width] }

// Clear sets every cell to 0.
func (g *Grid) Clear() {
	if !g.Empty() {
		clear(g.Cells[g.Low[0]*g.Width : (g.High[0]+1)*g.Width])
	}
	g.Low, g.High = [2]int{Unbounded, Unbounded}, [2]int{-1, -1}
}

// Add adds to one cell.
func (g *Grid) Add(a, b int, p float64) {
	g.Row(a)[b] += p
	g.cover([2]int{a, b}, [2]int{a, b})
}

func (g *Grid) cover(low, high [2]int) {
	for side := range low {
		g.Low[side], g.High[side] = min(g.Low[side], low[side]), max(g.High[side], high[side])
	}
}

// An Adder adds p times one list to another.
type Adder func(to []float64, p float64, from []float64)

// AddQuickly may fuse its arithmetic, so its last bit depends on the processor.
func AddQuickly(to []float64, p float64, from []float64) { floats.AddScaled(to, p, from) }

// AddPortably gives the same bits everywhere, as the simulator's tables need.
func AddPortably(to []float64, p float64, from []float64) {
	to = to[:len(from)]
	for i, x := range from {
		to[i] += float64(p * x)
	}
}

// shortRow is the length below which a call costs more than it saves.
const shortRow = 16

// Push adds to another grid what a blow of chance p makes of this one. It gives
// the number of cells that it moved.
func (g *Grid) Push(to *Grid, p float64, blow *Blow, add Adder) int {
	var low, high, newLow, newHigh [2]int
	for side := range low {
		low[side], high[side] = max(g.Low[side], int(blow.Low[side])), min(g.High[side], int(blow.High[side]))
		if low[side] > high[side] {
			return 0
		}
		damage := int(blow.Damage[side])
		newLow[side], newHigh[side] = max(0, low[side]-damage), max(0, high[side]-damage)
	}
	to.cover(newLow, newHigh)
	toA, toB := int(blow.Damage[0]), int(blow.Damage[1])
	stands := min(max(low[1], toB), high[1]+1) // columns before this one all come to 0
	if toB == 0 && low[1] == g.Low[1] && high[1] == g.High[1] && high[1]-low[1] >= g.Width/2 {
		// Whole rows move, so those that do not all come to row 0 go as one list.
		whole := min(max(low[0], toA), high[0]+1)
		for a := low[0]; a < whole; a++ {
			add(to.Row(0), p, g.Row(a))
		}
		if rest := g.Cells[whole*g.Width : (high[0]+1)*g.Width]; len(rest) > 0 {
			add(to.Cells[(whole-toA)*g.Width:][:len(rest)], p, rest)
		}
		return (high[0] - low[0] + 1) * g.Width
	}
	for a := low[0]; a <= high[0]; a++ {
		from, at := g.Cells[a*g.Width+low[1]:a*g.Width+high[1]+1], max(0, a-toA)*g.Width
		var fallen float64
		for _, x := range from[:stands-low[1]] {
			fallen += x
		}
		to.Cells[at] += float64(p * fallen)
		if from = from[stands-low[1]:]; len(from) >= shortRow {
			add(to.Cells[at+stands-toB:][:len(from)], p, from)
		} else if len(from) > 0 {
			AddPortably(to.Cells[at+stands-toB:], p, from)
		}
	}
	return (high[0] - low[0] + 1) * (high[1] - low[1] + 1)
}
