// Package canvas fits gonum/plot's text handler and its PNG and SVG canvases to
// our charts. One [vg.Length] is one pixel.
package canvas

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Page is a picture that can be written in either format.
type Page struct {
	Width, Height      vg.Length
	Title, Description string // for screen readers
	Draw               func(draw.Canvas)
}

func round(p vg.Point) vg.Point {
	return vg.Point{X: vg.Length(math.Round(float64(p.X))), Y: vg.Length(math.Round(float64(p.Y)))}
}

// snap moves a path onto whole pixels if it has only upright rectangles, or only
// level and upright lines, and reports whether it did. Between pixels, grid
// lines blur and neighbouring cells show a seam.
func snap(path vg.Path, closed bool) (vg.Path, bool) {
	steps := []int{vg.MoveComp, vg.LineComp}
	if closed {
		steps = append(steps, vg.LineComp, vg.LineComp, vg.CloseComp)
	}
	for i, step := range path {
		slanted := step.Type == vg.LineComp && i > 0 && step.Pos.X != path[i-1].Pos.X && step.Pos.Y != path[i-1].Pos.Y
		if slanted || step.Type != steps[i%len(steps)] {
			return path, false
		}
	}
	if len(path)%len(steps) != 0 {
		return path, false
	}
	path = slices.Clone(path)
	for i := range path {
		path[i].Pos = round(path[i].Pos)
	}
	return path, true
}

// A sharp canvas snaps what it draws.
type sharp struct{ vg.Canvas }

func (c sharp) Fill(path vg.Path) {
	path, _ = snap(path, true)
	c.Canvas.Fill(path)
}

func (c sharp) Stroke(path vg.Path) {
	// An error bar without caps still asks for two of no length.
	if path, _ = snap(path, false); len(path) > 2 || len(path) == 2 && path[0].Pos != path[1].Pos {
		c.Canvas.Stroke(path)
	}
}
