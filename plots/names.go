package plots

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

// The scales here wrap, shrink, turn and thin names to fit. [plot.Plot.NominalX]
// writes them all in full, one over another.

// nameLines is the most lines that a name is wrapped to.
const nameLines = 3

func (a Axis) nameAt(position float64) (name string, ok bool) {
	if position >= 0 && position < float64(len(a.Names)) && position == math.Trunc(position) {
		return a.Names[int(position)], true
	}
	return "", false
}

// numeric reports whether names are numbers, whose gaps a reader can fill in.
func numeric(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		_, err := strconv.ParseFloat(name, 64)
		return err != nil || len(name) > 20
	})
}

// pickNames returns ticks for as many names as fit, if each needs so much room
// and has only pitch. It prefers round numbers.
func pickNames(names []string, need, pitch vg.Length) (ticks plot.ConstantTicks) {
	stride := int(max(1, roundStep(float64(need/pitch), 1)))
	first := max(0, slices.IndexFunc(names[:min(stride, len(names))], func(name string) bool {
		n, err := strconv.Atoi(name)
		return err == nil && n%stride == 0
	}))
	for i := first; i < len(names); i += stride {
		ticks = append(ticks, plot.Tick{Value: float64(i), Label: names[i]})
	}
	return ticks
}

func wrapTicks(ticks plot.ConstantTicks, font canvas.Font, width vg.Length, lines int) plot.ConstantTicks {
	for i, t := range ticks {
		ticks[i].Label = strings.Join(font.Wrap(t.Label, width, lines), "\n")
	}
	return ticks
}

// shrunk returns a font, no smaller than is legible, for lines that are pitch apart.
func shrunk(font canvas.Font, pitch vg.Length) canvas.Font {
	font.Size = min(font.Size, max(14, floor(pitch/1.1)))
	return font
}

func floor(l vg.Length) vg.Length { return vg.Length(math.Floor(float64(l))) }

// namesAcross is an X scale of equal columns. Their names are level if they
// fit, and otherwise turned.
func namesAcross(names []string) scale {
	var number vg.Length // the width of the longest name, in font sizes, if all are numbers
	if numeric(names) {
		number = canvas.Font{Size: 1}.Width(slices.MaxFunc(names, func(a, b string) int { return len(a) - len(b) }))
	}
	return func(a *plot.Axis, room axisRoom) {
		a.Min, a.Max = -0.5, float64(len(names))-0.5
		a.Width, a.Tick.Length, a.Padding = 0, 0, gap
		pitch := room.length / vg.Length(len(names))
		if widest := number * room.font.Size; widest > 0 && widest < room.length/4 {
			setLevelTicks(a, room, pickNames(names, widest+gap, pitch))
			return
		}
		for _, font := range []canvas.Font{room.font, smallFont} {
			fits := pitch > gap && !slices.ContainsFunc(names, func(name string) bool { return !font.Fits(name, pitch-gap, nameLines) })
			// In a wide column, a shortened name shows more than a turned one.
			if fits || font == smallFont && (pitch-gap)*2 > room.depth {
				a.Tick.Label.Font.Size = font.Size
				a.Tick.Marker = wrapTicks(pickNames(names, pitch, pitch), font, pitch-gap, nameLines)
				return
			}
		}
		font, turn := shrunk(smallFont, pitch), math.Pi/2
		if pitch >= 1.7*font.Size {
			turn = math.Pi / 4
		}
		sin, cos := math.Sincos(turn)
		ticks := pickNames(names, font.Size, pitch)
		for i, t := range ticks {
			left := room.lead + pitch*vg.Length(t.Value+0.5)
			ticks[i].Label = font.Shorten(t.Label, min((room.depth-2*gap)/vg.Length(sin), left/vg.Length(cos)))
		}
		a.Tick.Marker, a.Tick.Label, a.Padding = ticks, font.Style(slate, text.XRight), gap+2
		a.Tick.Label.Rotation = turn
	}
}

// namesUp is a Y scale of equal rows, with row 0 at the top unless upward.
func namesUp(names []string, upward bool) scale {
	return func(a *plot.Axis, room axisRoom) {
		a.Min, a.Max = -0.5, float64(len(names))-0.5
		if !upward {
			a.Scale = plot.InvertedScale{Normalizer: plot.LinearScale{}}
		}
		a.Tick.Marker, a.Tick.Label.Font.Size = rowTicks(names, room, room.length/vg.Length(len(names)))
	}
}

// rowTicks returns the names of rows that are pitch apart, and the size of their font.
func rowTicks(names []string, room axisRoom, pitch vg.Length) (plot.ConstantTicks, vg.Length) {
	font := room.font
	if ticks := pickNames(names, font.Size*1.15, pitch); numeric(names) && widestTick(ticks, font) < room.depth+2*font.Size {
		return ticks, font.Size
	}
	if widestTick(pickNames(names, font.Size, pitch), font) > room.depth {
		font = smallFont
	}
	font = shrunk(font, pitch)
	lines := max(1, min(nameLines, int((pitch-4)/font.Leading())))
	return wrapTicks(pickNames(names, font.Size, pitch), font, room.depth, lines), font.Size
}
