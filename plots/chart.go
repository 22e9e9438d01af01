package plots

// A Chart is a [Lines], [Heatmap], [CategoryMap], [Intervals], [Bars] or [Panels].
type Chart interface {
	// Caption gives the title, which says what is shown, and the subtitle,
	// which says how it was found and from how many fights.
	Caption() (title, subtitle string)
	// Table gives the numbers that the chart shows.
	Table() Table
}

// A Unit says how numbers are written on a chart.
type Unit int

// The units.
const (
	Number  Unit = iota // 2.5 is written 2.5
	Percent             // 0.25 is written 25%
	Ratio               // 15 is written 15×
)

// An Axis is a scale of numbers or of names.
type Axis struct {
	Label string
	Unit  Unit
	// Names, if any, label the positions 0, 1, 2 and so on. The axes of a map
	// need them, and the X axis of [Lines] and [Bars] may have them.
	Names []string
	// Min and Max, unless both are zero, are values that a scale of numbers
	// must reach. It still grows to hold the data.
	Min, Max float64
}

// A Band shades a range of values, such as the win rates that count as fair.
// The zero Band is not drawn.
type Band struct {
	Label     string
	Low, High float64
}

// Lines shows how values change along an axis: survival curves, a sweep over
// one key, damage by armour class.
type Lines struct {
	Title, Subtitle string
	X, Y            Axis
	Series          []Series
	Steps           bool // hold each value until the next point, as survival curves do
	Band            Band // a range of Y
	Marks           []Mark
}

// A Series is one line. Series with the same Name are drawn alike and share an
// entry in the legend, so an exact line can be paired with its simulated band.
type Series struct {
	Name     string
	Points   []Point // in order of X
	BandOnly bool    // draw the points' intervals and no line
}

// A Point is a value at a position, with its interval.
type Point struct {
	X, Y      float64
	Low, High float64 // the interval of Y; both zero if it has none
	Missing   bool    // there is no value at X, and the line has a gap
}

// A Mark is a labelled upright line, such as a printed round or a fair value.
type Mark struct {
	X     float64
	Label string
}

// A Heatmap colours a grid of values by their distance from Center: blue above
// it and orange below.
type Heatmap struct {
	Title, Subtitle string
	X, Y            Axis     // Names label the columns and the rows
	Cells           [][]Cell // Cells[row][column]; row 0 is at the top
	Upward          bool     // put row 0 at the bottom, as suits a rising scale
	Value           Axis     // the colour scale
	Center          float64
	MarkLabel       string // what a marked cell means, such as "refuted"
	MissingLabel    string // what a missing cell means, such as "forbidden"
}

// A Cell is one square of a [Heatmap].
type Cell struct {
	Value float64
	// Text and Note are the cell's two lines, written where they fit.
	// An empty Text stands for Value.
	Text, Note string
	Marked     bool
	Missing    bool
}

// A CategoryMap shows which of a few categories each cell of a grid is in,
// such as the best stance at each pair of hit point totals.
type CategoryMap struct {
	Title, Subtitle string
	X, Y            Axis    // Names label the columns and the rows
	Cells           [][]int // Cells[row][column] is an index of Categories; row 0 is at the top
	Upward          bool    // put row 0 at the bottom, as suits a rising scale
	Categories      []Category
}

// A Category is an entry in the legend of a [CategoryMap].
type Category struct {
	Name  string
	Muted bool // drawn in pale grey, for cells that do not matter
}

// Intervals shows estimates as rows of dots with whiskers: win rates by rule
// variant, or a ranking. It grows taller with the number of rows.
type Intervals struct {
	Title, Subtitle string
	X               Axis
	Estimates       []Estimate
	Band            Band // a range of X
}

// An Estimate is one dot of [Intervals]. Estimates with the same Label share a
// row, and those with the same Series share a colour and shape. Both come in
// the order of their first use.
type Estimate struct {
	Label, Series string
	Value         float64
	Low, High     float64 // the interval of Value; both zero if it has none
	Exact         float64 // marked with a tick, if HasExact
	HasExact      bool
}

// Bars shows upright bars from zero: a distribution, or a few labelled figures.
// Values are written above the bars where they fit.
type Bars struct {
	Title, Subtitle string
	X, Y            Axis
	Points          []Point // in order of X
	Marks           []Mark
}

// Panels shows small charts side by side, with shared scales and one legend.
// The charts must be all [Lines], all [Heatmap] or all [CategoryMap]. Each is
// headed by its Title.
type Panels struct {
	Title, Subtitle string
	Charts          []Chart
}

// Caption implements [Chart].
func (c Lines) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

// Caption implements [Chart].
func (c Heatmap) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

// Caption implements [Chart].
func (c CategoryMap) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

// Caption implements [Chart].
func (c Intervals) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

// Caption implements [Chart].
func (c Bars) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

// Caption implements [Chart].
func (c Panels) Caption() (title, subtitle string) { return c.Title, c.Subtitle }
