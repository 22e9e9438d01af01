package best

import (
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"

	"github.com/riposte-sim/riposte/engine/internal/chain"
)

// tie is how close two scores must be for the earlier option to be taken.
const tie = 1e-12

// A matrix is a zero-sum game: A picks a row to raise its score, and B picks a
// column to lower it.
type matrix struct {
	cells      []float64
	rows, cols int
}

func (m matrix) at(row, col int) float64 { return m.cells[row*m.cols+col] }

func (m matrix) rowFloor(row int) float64 { return slices.Min(m.cells[row*m.cols:][:m.cols]) }

func (m matrix) colCeiling(col int) float64 {
	ceiling := m.at(0, col)
	for row := 1; row < m.rows; row++ {
		ceiling = max(ceiling, m.at(row, col))
	}
	return ceiling
}

// solve returns the game's value. Unless mix is nil, it also fills in each side's
// chances, which must be zeros to begin with.
func (m matrix) solve(mix *[2][]float64) (float64, error) {
	floor, ceiling := m.rowFloor(0), m.colCeiling(0)
	for row := 1; row < m.rows; row++ {
		floor = max(floor, m.rowFloor(row))
	}
	for col := 1; col < m.cols; col++ {
		ceiling = min(ceiling, m.colCeiling(col))
	}
	if ceiling-floor > tie {
		return m.solveMixed(mix)
	}
	if mix != nil {
		row, col := 0, 0
		for m.rowFloor(row) < floor-tie {
			row++
		}
		for m.colCeiling(col) > ceiling+tie {
			col++
		}
		mix[0][row], mix[1][col] = 1, 1
	}
	return floor, nil
}

func (m matrix) solveMixed(mix *[2][]float64) (float64, error) {
	if m.rows == 2 && m.cols == 2 {
		a, b, c, d := m.cells[0], m.cells[1], m.cells[2], m.cells[3]
		p, q := (d-c)/((a-b)+(d-c)), (d-b)/((a-c)+(d-b))
		if mix != nil {
			mix[0][0], mix[0][1], mix[1][0], mix[1][1] = p, 1-p, q, 1-q
		}
		return c + float64(p*(a-c)), nil
	}
	// The simplex method wants positive entries of a sensible size.
	low := slices.Min(m.cells)
	span := slices.Max(m.cells) - low
	cols, value, err := leastLoss(m.rows, m.cols, func(row, col int) float64 { return 1 + (m.at(row, col)-low)/span })
	if err == nil && mix != nil {
		var rows []float64
		rows, _, err = leastLoss(m.cols, m.rows, func(col, row int) float64 { return 2 - (m.at(row, col)-low)/span })
		copy(mix[0], rows)
		copy(mix[1], cols)
	}
	return low + float64((value-1)*span), err
}

// leastLoss returns the mix of columns that holds every row to the least loss.
func leastLoss(rows, cols int, loss func(row, col int) float64) (mix []float64, value float64, err error) {
	a, cost := mat.NewDense(rows, cols+rows, nil), make([]float64, cols+rows)
	slack := make([]int, rows)
	for row := range rows {
		for col := range cols {
			a.Set(row, col, loss(row, col))
			cost[col] = -1
		}
		slack[row] = cols + row
		a.Set(row, slack[row], 1)
	}
	// Simplex may never return with a tolerance of 0.
	total, x, err := lp.Simplex(cost, a, slices.Repeat([]float64{1}, rows), 1e-11, slack)
	if err != nil {
		return nil, 0, chain.TooLarge("the simplex method found no equilibrium in one of its states")
	}
	for _, weight := range x[:cols] {
		mix = append(mix, max(0, weight/-total))
	}
	return mix, 1 / -total, nil
}
