package plots

import (
	"image/color"
	"math"
	"slices"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

// A tile is how one cell of a map looks.
type tile struct {
	fill            color.NRGBA
	marked, slashed bool
}

// A grid is a map of either kind.
type grid struct {
	x, y   []string
	upward bool
	tile   func(row, column int) tile
	// wordings are ways to write a cell's one or two lines, the fullest first.
	wordings []func(row, column int) (text, note string)
}

// height is what the grid needs to name every row, where that matters and is
// within reason.
func (g grid) height() float64 {
	if numeric(g.y) || len(g.y) > 100 {
		return 0
	}
	return float64(len(g.y))*22 + 260
}

// A strip is the whole pixels that a row or column takes.
type strip struct {
	index    int
	from, to float64
}

// strips cuts a length into n, or into a sample of the n if they outnumber the pixels.
func strips(n int, from, to float64) []strip {
	cut := make([]strip, max(1, min(n, int(to-from))))
	edge := func(i int) float64 { return math.Round(from + (to-from)*float64(i)/float64(len(cut))) }
	for i := range cut {
		cut[i] = strip{(2*i + 1) * n / (2 * len(cut)), edge(i), edge(i + 1)}
	}
	return cut
}

// A placedGrid is a grid cut to its plot.
type placedGrid struct {
	grid
	rows, columns []strip
	width, height float64 // of a cell
}

func (g grid) draw(d *canvas.Drawing, area canvas.Box, font canvas.Font) canvas.Box {
	// Each set of names takes room from the other, so the rows are measured twice.
	rowNames := func(height float64) nameColumn {
		return newNameColumn(g.y, font, height/float64(len(g.y)), area.Width()/4)
	}
	plot := area
	plot.Left += rowNames(area.Height()).width
	columnNames := newNameRow(g.x, font, plot.Width(), min(240, area.Height()/3))
	plot.Bottom -= columnNames.height
	columnNames.draw(d, plot, area.Left)

	p := placedGrid{
		grid: g, rows: strips(len(g.y), plot.Top, plot.Bottom), columns: strips(len(g.x), plot.Left, plot.Right),
		width: plot.Width() / float64(len(g.x)), height: plot.Height() / float64(len(g.y)),
	}
	flip := func(row int) int {
		if g.upward {
			return len(g.y) - 1 - row
		}
		return row
	}
	for i := range p.rows {
		p.rows[i].index = flip(p.rows[i].index)
	}
	newNameColumn(g.y, font, p.height, plot.Left-area.Left-gap+0.01).draw(d, canvas.Style{Color: slate}, plot.Left,
		func(row int) float64 { return plot.Top + (float64(flip(row))+0.5)*p.height })

	p.drawFills(d)
	p.drawRules(d, plot)
	p.drawSigns(d)
	p.drawTexts(d)
	return plot
}

// each visits the cells that are shown, by their place on the page.
func (p placedGrid) each(visit func(r, c int, box canvas.Box)) {
	for r, row := range p.rows {
		for c, column := range p.columns {
			visit(r, c, canvas.Box{Left: column.from, Top: row.from, Right: column.to, Bottom: row.to})
		}
	}
}

// shown is the tile at a place on the page, which is blank beyond the edges.
func (p placedGrid) shown(r, c int) tile {
	if r < 0 || r >= len(p.rows) || c < 0 || c >= len(p.columns) {
		return tile{}
	}
	return p.tile(p.rows[r].index, p.columns[c].index)
}

// drawFills makes one shape of each colour and joins like cells along a row,
// which keeps a large map small as SVG.
func (p placedGrid) drawFills(d *canvas.Drawing) {
	var fills []color.NRGBA
	boxes := map[color.NRGBA][]canvas.Box{}
	p.each(func(r, c int, box canvas.Box) {
		fill := p.shown(r, c).fill
		same := boxes[fill]
		if n := len(same) - 1; n >= 0 && same[n].Top == box.Top && same[n].Right == box.Left {
			same[n].Right = box.Right
			return
		}
		if same == nil {
			fills = append(fills, fill)
		}
		boxes[fill] = append(same, box)
	})
	for _, fill := range fills {
		d.Tile(fill, boxes[fill]...)
	}
}

// roomy reports whether cells are large enough for lines between and within them.
func (p placedGrid) roomy() bool { return min(p.width, p.height) >= 14 }

func (p placedGrid) drawRules(d *canvas.Drawing, plot canvas.Box) {
	if !p.roomy() {
		return
	}
	var rules [][]canvas.Point
	for _, row := range p.rows[1:] {
		rules = append(rules, canvas.Horizontal(row.from, plot.Left, plot.Right))
	}
	for _, column := range p.columns[1:] {
		rules = append(rules, canvas.Vertical(column.from, plot.Top, plot.Bottom))
	}
	d.Stroke(canvas.Pen{Color: white, Width: 2}, rules...)
}

var (
	slashPen   = canvas.Pen{Color: ash, Width: 1.5}
	outlinePen = canvas.Pen{Color: ink, Width: 2}
)

func slash(box canvas.Box) []canvas.Point {
	return []canvas.Point{canvas.Pt(box.Left+2, box.Bottom-2), canvas.Pt(box.Right-2, box.Top+2)}
}

// dogEar is the corner that shows a cell to be marked.
func dogEar(box canvas.Box) []canvas.Point {
	side := min(box.Width(), box.Height())
	side = min(side, max(9, min(22, side*0.24)))
	return []canvas.Point{canvas.Pt(box.Right-side, box.Top), canvas.Pt(box.Right, box.Top), canvas.Pt(box.Right, box.Top+side)}
}

// drawSigns slashes missing cells, turns down the corners of marked ones, and
// outlines each patch of them.
func (p placedGrid) drawSigns(d *canvas.Drawing) {
	var slashes, ears, outlines [][]canvas.Point
	p.each(func(r, c int, box canvas.Box) {
		t := p.shown(r, c)
		if t.slashed && p.roomy() {
			slashes = append(slashes, slash(box))
		}
		if !t.marked {
			return
		}
		ears = append(ears, dogEar(box))
		corners := box.Corners()
		for side, next := range [...]tile{p.shown(r-1, c), p.shown(r, c+1), p.shown(r+1, c), p.shown(r, c-1)} {
			if !next.marked && p.roomy() {
				outlines = append(outlines, []canvas.Point{corners[side], corners[(side+1)%4]})
			}
		}
	})
	d.Stroke(slashPen, slashes...)
	d.Fill(ink, ears...)
	d.Stroke(outlinePen, outlines...)
}

const (
	smallestCellText = 13
	noteScale        = 0.88
)

// textSize is the largest at which a wording fits every cell.
func (p placedGrid) textSize(wording func(row, column int) (text, note string)) float64 {
	size := min(30, p.height/1.35, max(20, p.height/2.6))
	p.each(func(r, c int, _ canvas.Box) {
		if size < smallestCellText {
			return
		}
		text, note := wording(p.rows[r].index, p.columns[c].index)
		if note != "" {
			size = min(size, p.height/2.8)
		}
		unit := canvas.Font{Size: 1}
		size = min(size, (p.width*0.88-3)/max(unit.Width(text), unit.Width(note)*noteScale, 0.5))
	})
	return math.Floor(size)
}

func (p placedGrid) drawTexts(d *canvas.Drawing) {
	i := slices.IndexFunc(p.wordings, func(w func(int, int) (string, string)) bool { return p.textSize(w) >= smallestCellText })
	if i < 0 {
		return
	}
	size := p.textSize(p.wordings[i])
	p.each(func(r, c int, box canvas.Box) {
		text, note := p.wordings[i](p.rows[r].index, p.columns[c].index)
		s, at := style(canvas.Font{Size: size}, inkOn(p.shown(r, c).fill), canvas.Middle), box.Center()
		if note == "" {
			d.Text(s, at, text)
			return
		}
		d.Text(s, canvas.Pt(at.X, at.Y-size*0.46), text)
		s.Size = math.Floor(size * noteScale)
		d.Text(s, canvas.Pt(at.X, at.Y+size*0.66), note)
	})
}
