// Package plots draws charts from plain data, in one theme, as PNG or SVG.
//
// Fill in a [Lines], [Heatmap], [CategoryMap], [Intervals] or [Bars], or gather
// several in [Panels], and pass it to [Write]. Every [Chart] also gives its
// numbers as a [Table].
//
// All numbers must be finite: a missing value has a field of its own. The same
// chart always gives the same bytes, and any number of goroutines may draw at once.
package plots
