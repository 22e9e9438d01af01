package plots

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

// A span is the range of some numbers. The zero span holds none.
type span struct {
	min, max float64
	used     bool
}

func (s *span) include(values ...float64) {
	for _, v := range values {
		if !s.used {
			*s = span{v, v, true}
		}
		s.min, s.max = min(s.min, v), max(s.max, v)
	}
}

// includeAxis widens s to an axis's Min and Max.
func (s *span) includeAxis(a Axis) {
	if a.Min != 0 || a.Max != 0 {
		s.include(a.Min, a.Max)
	}
}

func (s span) size() float64 { return s.max - s.min }

// opened adds room around a span that is one number, but for rounding error.
// It does not make a span negative that was not.
func (s span) opened(room float64) span {
	magnitude := max(math.Abs(s.min), math.Abs(s.max))
	if s.size() > 1e-9*max(magnitude, 1e-3) {
		return s
	}
	room = max(room, magnitude/100)
	if s.min >= 0 {
		return span{max(0, s.min-room), s.max + room, true}
	}
	return span{s.min - room, s.max + room, true}
}

// slack is the share of a step by which rounding error may miss a tick.
const slack = 1e-6

// rounded widens s to multiples of step.
func (s span) rounded(step float64) span {
	return span{math.Floor(s.min/step+slack) * step, math.Ceil(s.max/step-slack) * step, true}
}

// roundStep returns the least of 1, 2 or 5 times a power of ten that cuts size
// into at most so many parts.
func roundStep(size, parts float64) float64 {
	rough := size / max(parts, 1)
	power := math.Pow10(int(math.Floor(math.Log10(rough))))
	for _, m := range [...]float64{1, 2, 5} {
		if m*power >= rough*(1-slack) {
			return m * power
		}
	}
	return 10 * power
}

// ticks labels the multiples of step in s. [plot.DefaultTicks] aims at three
// labels whatever the length of the axis, and knows no units.
func (s span) ticks(step float64, unit Unit) plot.ConstantTicks {
	var ticks plot.ConstantTicks
	for i := int64(math.Ceil(s.min/step - slack)); i <= int64(math.Floor(s.max/step+slack)); i++ {
		ticks = append(ticks, plot.Tick{Value: float64(i) * step, Label: unit.tick(float64(i)*step, step)})
	}
	return ticks
}

func widestTick(ticks []plot.Tick, font canvas.Font) (widest vg.Length) {
	for _, t := range ticks {
		widest = max(widest, font.Width(t.Label))
	}
	return widest
}

// levelStep returns the finest step, no less than least, whose labels fit side by side.
func (s span) levelStep(unit Unit, length vg.Length, least float64) float64 {
	for parts := 20.0; ; parts-- {
		step := max(least, roundStep(s.size(), parts))
		room := length * vg.Length(step/s.rounded(step).size())
		if parts == 1 || room >= max(length/22, widestTick(s.ticks(step, unit), tickFont)*1.5+2*gap) {
			return step
		}
	}
}

// axisRoom is the space that an axis has.
type axisRoom struct {
	length vg.Length // along the axis
	depth  vg.Length // across it, for tick labels
	lead   vg.Length // to the left of an X axis, where labels may overhang
	font   canvas.Font
}

// A scale sets the range and ticks of an axis to suit its room.
type scale func(*plot.Axis, axisRoom)

// setRange adds a hair at each end, since rounding error would otherwise make
// gonum/plot drop grid lines and symbols that lie on the edge.
func setRange(a *plot.Axis, s span) { a.Min, a.Max = s.min-s.size()*slack, s.max+s.size()*slack }

// openValues is [span.opened] for values, of which chances stop at certainty.
func openValues(s span, unit Unit) span {
	open := s.opened(unit.room())
	if unit == Percent && s.max <= 1 {
		open.max = min(open.max, 1)
	}
	return open
}

// valuesUp is a Y scale that ends on ticks.
func valuesUp(s span, unit Unit) scale {
	s = openValues(s, unit)
	return func(a *plot.Axis, room axisRoom) {
		parts := min(max(5, room.length/54), 10, room.length/room.font.Leading()-2)
		step := roundStep(s.size(), float64(parts))
		setRange(a, s.rounded(step))
		a.Tick.Marker = s.rounded(step).ticks(step, unit)
	}
}

// valuesAcross is an X scale that ends on ticks.
func valuesAcross(s span, unit Unit) scale {
	s = openValues(s, unit)
	return func(a *plot.Axis, room axisRoom) {
		step := s.levelStep(unit, room.length, 0)
		setRange(a, s.rounded(step))
		setLevelTicks(a, room, s.rounded(step).ticks(step, unit))
	}
}

// positionsAcross is an X scale that ends just past its data. Its ticks are
// whole numbers unless there are fractions.
func positionsAcross(s span, unit Unit, fractions bool) scale {
	s, least := s.opened(1), 0.0
	if !fractions && s.size() >= 1 && unit != Percent {
		least = 1
	}
	return func(a *plot.Axis, room axisRoom) {
		symbol := s.size() * 16 / float64(room.length)
		a.Min, a.Max = s.min-symbol, s.max+symbol
		setLevelTicks(a, room, s.ticks(s.levelStep(unit, room.length, least), unit))
	}
}

// setLevelTicks leaves out labels that overhang too far or touch. gonum/plot
// would shorten the axis for the last, and let the others collide.
func setLevelTicks(a *plot.Axis, room axisRoom, ticks plot.ConstantTicks) {
	var kept plot.ConstantTicks
	free := -room.lead - gap
	for _, t := range ticks {
		x, half := room.length*vg.Length(a.Norm(t.Value)), room.font.Width(t.Label)/2
		end := room.length
		if x > 0.9*room.length { // an overhang from further in upsets plot.Align
			end += margin - gap
		}
		if x-half >= free && x+half <= end {
			kept, free = append(kept, t), x+half+gap/2
		}
	}
	a.Tick.Marker = kept
}
