// Package estimate treats an exact figure as an estimate whose interval has no
// width, so that one piece of code serves solved and simulated results.
package estimate

import (
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots"
)

// Roundoff is the most that floating-point error separates two equal figures by.
const Roundoff = 1e-9

// FairBand is the range of scores that charts shade and findings call fair.
var FairBand = plots.Band{Label: "fair, 45% to 55%", Low: 0.45, High: 0.55}

// Exact returns x as an estimate.
func Exact(x float64) engine.Estimate { return engine.Estimate{Value: x, Low: x, High: x} }

// IsExact reports whether e has no interval.
func IsExact(e engine.Estimate) bool { return e.High <= e.Low }

// Point returns e as a point of a line chart, with no interval if it is exact.
func Point(x float64, e engine.Estimate) plots.Point {
	if IsExact(e) {
		return plots.Point{X: x, Y: e.Value}
	}
	return plots.Point{X: x, Y: e.Value, Low: e.Low, High: e.High}
}

// Dot is like Point, for a chart of intervals.
func Dot(label, series string, e engine.Estimate) plots.Estimate {
	p := Point(0, e)
	return plots.Estimate{Label: label, Series: series, Value: p.Y, Low: p.Low, High: p.High}
}
