package plots

import (
	"errors"
	"fmt"
)

// Panels shows small charts side by side, with shared scales and one legend.
// The charts must be all [Lines], all [Heatmap] or all [CategoryMap]. Each is
// headed by its Title.
type Panels struct {
	Title, Subtitle string
	Charts          []Chart
}

// Caption implements [Chart].
func (c Panels) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

func (c Panels) figure() (figure, error) {
	if len(c.Charts) == 0 {
		return nil, errEmpty
	}
	if err := checkCount("panels", len(c.Charts), maxPanels); err != nil {
		return nil, err
	}
	switch c.Charts[0].(type) {
	case Lines, *Lines:
		return gather(c.Charts, newLinesFigure)
	case Heatmap, *Heatmap:
		return gather(c.Charts, newHeatFigure)
	default:
		return gather(c.Charts, newCategoryFigure)
	}
}

// gather checks charts that should all be a T, and joins them in one figure.
func gather[T interface{ check() error }](charts []Chart, join func([]T) (figure, error)) (figure, error) {
	panels := make([]T, len(charts))
	for i, chart := range charts {
		switch c := any(chart).(type) {
		case T:
			panels[i] = c
		case *T:
			panels[i] = *c
		default:
			return nil, errors.New("its panels must be all Lines, all Heatmap or all CategoryMap")
		}
		if err := panels[i].check(); err != nil {
			title, _ := chart.Caption()
			return nil, fmt.Errorf("panel %q: %w", title, err)
		}
	}
	return join(panels)
}

// alone makes the figure of one chart. Its title must be cleared, as the page has it.
func alone[T interface{ check() error }](c T, join func([]T) (figure, error)) (figure, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	return join([]T{c})
}

var errMixedUnits = errors.New("its panels share their scales, so they need the same units")
