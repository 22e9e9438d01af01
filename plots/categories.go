package plots

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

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
	Muted bool // drawn in a grey of its own, for cells that do not matter
}

// Caption implements [Chart].
func (c CategoryMap) Caption() (title, subtitle string) { return c.Title, c.Subtitle }

func (c CategoryMap) check() error {
	return checkGrid(c.Cells, c.X, c.Y, func(cell int) error {
		if cell < 0 || cell >= len(c.Categories) {
			return fmt.Errorf("%d is not an index of its %d categories", cell, len(c.Categories))
		}
		return nil
	})
}

func (c CategoryMap) figure() (figure, error) {
	c.Title = ""
	return alone(c, newCategoryFigure)
}

type categoryFigure struct {
	grids      grids
	categories []Category // of all panels
	colors     []color.NRGBA
	// signs are a character for each category, so that colour is not the only clue.
	signs []string
}

func newCategoryFigure(panels []CategoryMap) (figure, error) {
	f := &categoryFigure{}
	vivid, muted := 0, 0
	for _, c := range panels {
		shared := make([]int, len(c.Categories))
		for i, category := range c.Categories {
			if !slices.Contains(f.categories, category) {
				fill, sign := mutedColors[muted%len(mutedColors)], ""
				if category.Muted {
					muted++
				} else {
					fill, sign = areaColors[vivid%len(areaColors)], f.freeSign(category.Name)
					vivid++
				}
				f.categories, f.colors, f.signs = append(f.categories, category), append(f.colors, fill), append(f.signs, sign)
			}
			shared[i] = slices.Index(f.categories, category)
		}
		f.grids = append(f.grids, grid{
			title: c.Title, x: c.X, y: c.Y, upward: c.Upward,
			tile: func(row, column int) tile { return tile{fill: f.colors[shared[c.Cells[row][column]]]} },
			wordings: []wording{
				func(row, column int) (string, string) { return f.signs[shared[c.Cells[row][column]]], "" },
			},
		})
	}
	return f, checkCount("categories", len(f.categories), maxCategories)
}

// freeSign returns the first letter or digit of name that no other category has.
func (f *categoryFigure) freeSign(name string) string {
	const plain = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	switch name { // O for off and N for on would read backward
	case "on":
		return "+"
	case "off":
		return "–"
	}
	for _, r := range strings.ToUpper(name) + plain {
		if strings.ContainsRune(plain, r) && !slices.Contains(f.signs, string(r)) {
			return string(r)
		}
	}
	return ""
}

func (f *categoryFigure) height() vg.Length     { return f.grids.height(0) }
func (f *categoryFigure) draw(area draw.Canvas) { f.grids.draw(area) }

func (f *categoryFigure) legend() []key {
	keys := make([]key, len(f.categories))
	for i, category := range f.categories {
		swatch := filled(f.colors[i])
		if category.Muted {
			swatch.LineStyle = axisLine
		}
		keys[i] = newKey(category.Name, swatchWidth, swatch, thumbnail(func(c *draw.Canvas) {
			c.FillText(canvas.Font{Size: 17}.Style(inkOn(f.colors[i]), text.XCenter), c.Center(), f.signs[i])
		}))
	}
	return keys
}
