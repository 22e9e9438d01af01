// Package plots draws charts from plain data, in one theme, as PNG or SVG.
//
// Fill in a [Lines], [Heatmap], [CategoryMap], [Intervals] or [Bars], or gather
// several in [Panels], and pass it to [Write]. Every [Chart] also has its
// numbers as a [Table].
//
// A chart is 1600 by 1000 pixels, and taller where its rows need it. Long text
// is wrapped or shortened. The same chart always gives the same bytes, and any
// number of goroutines may draw at once.
//
// Numbers must lie within ±1e15: a missing value has a field of its own. A chart
// may have up to 30 series, 4,000 estimates, 8 categories and 100 panels. Lines
// and bars are thinned to what their pixels can show, and a map whose cells
// would be under two pixels wide or high shows an even sample of them.
package plots
