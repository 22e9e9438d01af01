package plots

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// maxLanes is the most rows of marks' labels above a plot.
const maxLanes = 6

// A flag is the label of a mark, in one of the lanes above a plot.
type flag struct {
	text        string
	left, right vg.Length
	lane        int
}

func (f flag) touches(o flag) bool {
	return f.lane == o.lane && f.left < o.right+2*gap && o.left < f.right+2*gap
}

// visibleMarks returns marks in order, thinned to an average of one for each
// pixel. As many as there are lanes may share a place.
func (f frame) visibleMarks(marks []Mark) (visible []Mark) {
	for _, m := range slices.SortedStableFunc(slices.Values(marks), func(a, b Mark) int { return cmp.Compare(a.X, b.X) }) {
		if n := len(visible) - maxLanes; n < 0 || f.x(m.X)-f.x(visible[n].X) >= maxLanes {
			visible = append(visible, m)
		}
	}
	return visible
}

// placeFlags puts each label above its mark, clear of the others, and if it
// can, of the other marks. A label with no room in any lane is left out.
func (f frame) placeFlags(marks []Mark, lanes int) []flag {
	var flags []flag
	marks = f.visibleMarks(marks)
	for _, m := range marks {
		txt := f.font.Shorten(m.Label, f.data.Size().X)
		width := f.font.Width(txt)
		var free []flag
		for lane := range lanes {
			for _, lead := range []vg.Length{width / 2, width - gap/2, gap / 2} {
				left := max(f.data.Min.X, min(f.x(m.X)-lead, f.data.Max.X-width))
				if place := (flag{txt, left, left + width, lane}); !slices.ContainsFunc(flags, place.touches) {
					free = append(free, place)
				}
			}
		}
		if txt == "" || len(free) == 0 {
			continue
		}
		best := slices.IndexFunc(free, func(place flag) bool {
			return !slices.ContainsFunc(marks, func(o Mark) bool { return o.X != m.X && f.x(o.X) > place.left-gap && f.x(o.X) < place.right+gap })
		})
		flags = append(flags, free[max(0, best)])
	}
	return flags
}

func (f frame) addMarks(marks []Mark) {
	for _, m := range f.visibleMarks(marks) {
		f.add(&plotter.Line{LineStyle: markLine, XYs: plotter.XYs{{X: m.X, Y: f.Y.Max}, {X: m.X, Y: f.Y.Min}}})
	}
	for _, flag := range f.placeFlags(marks, f.lanes) {
		offset := vg.Point{X: flag.left - f.data.Min.X, Y: 4 + (vg.Length(flag.lane)+0.5)*f.font.Leading()}
		f.add(label(flag.text, f.font.Style(ink, text.XLeft), f.X.Min, f.Y.Max, offset))
	}
}
