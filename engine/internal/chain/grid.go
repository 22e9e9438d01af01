package chain

import "gonum.org/v1/gonum/floats"

// A Grid holds a chance for each pair of the two sides' hit points.
type Grid struct {
	Cells []float64 // row by row: A's hit points pick the row
	Width int
	// Low and High bound the cells that are not 0.
	Low, High [2]int
}

// NewGrids gives empty grids for hit points from 0 to most.
func NewGrids(count int, most [2]int) []Grid {
	size := (most[0] + 1) * (most[1] + 1)
	cells, grids := make([]float64, count*size), make([]Grid, count)
	for i := range grids {
		grids[i] = Grid{Cells: cells[i*size:][:size], Width: most[1] + 1}
		grids[i].Clear()
	}
	return grids
}

// Empty says whether the bounds hold no cell.
func (g *Grid) Empty() bool { return g.Low[0] > g.High[0] || g.Low[1] > g.High[1] }

// Row gives the cells for one total of A's.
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
func AddQuickly(to []float64, p float64, from []float64) {
	if len(from) < 12 {
		AddPortably(to, p, from)
	} else {
		floats.AddScaled(to, p, from)
	}
}

// AddPortably gives the same bits everywhere, as the simulator's tables need.
func AddPortably(to []float64, p float64, from []float64) {
	to = to[:len(from)]
	for i, x := range from {
		to[i] += float64(p * x)
	}
}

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
	for a := low[0]; a <= high[0]; a++ {
		from, row := g.Row(a), to.Row(max(0, a-toA))
		if low[1] < stands {
			var sum float64
			for _, x := range from[low[1]:stands] {
				sum += x
			}
			row[0] += float64(p * sum)
		}
		if stands <= high[1] {
			add(row[stands-toB:high[1]+1-toB], p, from[stands:high[1]+1])
		}
	}
	return (high[0] - low[0] + 1) * (high[1] - low[1] + 1)
}
