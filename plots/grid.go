package plots

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/riposte-sim/riposte/plots/internal/canvas"
)

// A tile is how one cell of a map looks.
type tile struct {
	fill            color.NRGBA
	marked, slashed bool
}

// A wording returns a cell's one or two lines.
type wording func(row, column int) (text, note string)

// A grid is the [plot.Plotter] of both kinds of map. plotter.HeatMap has no
// text or marks, and draws either a path for every cell, which is megabytes of
// SVG, or a blurred image.
type grid struct {
	title    string
	x, y     Axis
	upward   bool
	tile     func(row, column int) tile
	wordings []wording // the fullest first
}

// grids are the panels of a map.
type grids []grid

func (gs grids) sheet() (s sheet) {
	for _, g := range gs {
		s = append(s, panel{heading: g.title, xLabel: g.x.Label, yLabel: g.y.Label, x: namesAcross(g.x.Names), y: namesUp(g.y.Names, g.upward)})
	}
	return s
}

// height returns what the maps need to name every row, where that matters and
// is within reason, and for rows of some height if there are few.
func (gs grids) height(row vg.Length) vg.Length {
	var need vg.Length
	for _, g := range gs {
		rows := vg.Length(len(g.y.Names))
		if rows <= 100 && !numeric(g.y.Names) {
			need = max(need, rows*22+260)
		}
		if rows <= 40 && len(gs) <= 12 {
			need = max(need, rows*row+3*scaleRoom)
		}
	}
	return gs.sheet().height(need)
}

func (gs grids) draw(area draw.Canvas) vg.Rectangle {
	return gs.sheet().draw(area, func(i int, f frame) { f.add(gs[i]) })
}

// A strip is the whole pixels that a row or column takes.
type strip struct {
	index    int
	from, to vg.Length
}

// strips cuts a length into n, or into an even sample of the n if they would be under two pixels each.
func strips(n int, from, to vg.Length) []strip {
	cut := make([]strip, max(1, min(n, int(to-from)/2)))
	edge := func(i int) vg.Length { return floor(from + (to-from)*vg.Length(i)/vg.Length(len(cut)) + 0.5) }
	for i := range cut {
		cut[i] = strip{(2*i + 1) * n / (2 * len(cut)), edge(i), edge(i + 1)}
	}
	return cut
}

// A placedGrid is a grid cut to its canvas. Its rows run from the bottom.
type placedGrid struct {
	grid
	canvas        draw.Canvas
	rows, columns []strip
	width, height vg.Length // of a cell
}

// Plot implements [plot.Plotter].
func (g grid) Plot(c draw.Canvas, _ *plot.Plot) {
	rows, columns := len(g.y.Names), len(g.x.Names)
	p := placedGrid{
		grid: g, canvas: c, rows: strips(rows, c.Min.Y, c.Max.Y), columns: strips(columns, c.Min.X, c.Max.X),
		width: c.Size().X / vg.Length(columns), height: c.Size().Y / vg.Length(rows),
	}
	if !g.upward {
		for i := range p.rows {
			p.rows[i].index = rows - 1 - p.rows[i].index
		}
	}
	p.drawFills()
	p.drawRules()
	p.drawSigns()
	p.drawTexts()
}

// each visits the cells that are shown, by their place on the page.
func (p placedGrid) each(visit func(r, c int, box vg.Rectangle)) {
	for r, row := range p.rows {
		for c, column := range p.columns {
			visit(r, c, vg.Rectangle{Min: vg.Point{X: column.from, Y: row.from}, Max: vg.Point{X: column.to, Y: row.to}})
		}
	}
}

// shown returns the tile at a place on the page, which is blank beyond the edges.
func (p placedGrid) shown(r, c int) tile {
	if r < 0 || r >= len(p.rows) || c < 0 || c >= len(p.columns) {
		return tile{}
	}
	return p.tile(p.rows[r].index, p.columns[c].index)
}

// fillEach fills a shape in each box, many to a path, which keeps SVG small.
func fillEach(c draw.Canvas, fill color.Color, boxes []vg.Rectangle, shape func(vg.Rectangle) vg.Path) {
	c.SetColor(fill)
	var path vg.Path
	for some := range slices.Chunk(boxes, 200) {
		path = path[:0]
		for _, box := range some {
			path = append(path, shape(box)...)
		}
		c.Fill(path)
	}
}

// drawFills joins like cells along a row.
func (p placedGrid) drawFills() {
	var fills []color.NRGBA
	boxes := map[color.NRGBA][]vg.Rectangle{}
	p.each(func(r, c int, box vg.Rectangle) {
		fill := p.shown(r, c).fill
		same := boxes[fill]
		if n := len(same) - 1; n >= 0 && same[n].Min.Y == box.Min.Y && same[n].Max.X == box.Min.X {
			same[n].Max = box.Max
			return
		}
		if same == nil {
			fills = append(fills, fill)
		}
		boxes[fill] = append(same, box)
	})
	for _, fill := range fills {
		fillEach(p.canvas, fill, boxes[fill], vg.Rectangle.Path)
	}
}

// roomy reports whether cells are large enough for lines between and within them.
func (p placedGrid) roomy() bool { return min(p.width, p.height) >= 14 }

func segment(x0, y0, x1, y1 vg.Length) vg.Path {
	return vg.Path{{Type: vg.MoveComp, Pos: vg.Point{X: x0, Y: y0}}, {Type: vg.LineComp, Pos: vg.Point{X: x1, Y: y1}}}
}

func stroke(c draw.Canvas, style draw.LineStyle, path vg.Path) {
	c.SetLineStyle(style)
	c.Stroke(path)
}

func (p placedGrid) drawRules() {
	if !p.roomy() {
		return
	}
	var rules vg.Path
	for _, row := range p.rows[1:] {
		rules = append(rules, segment(p.canvas.Min.X, row.from, p.canvas.Max.X, row.from)...)
	}
	for _, column := range p.columns[1:] {
		rules = append(rules, segment(column.from, p.canvas.Min.Y, column.from, p.canvas.Max.Y)...)
	}
	stroke(p.canvas, draw.LineStyle{Color: white, Width: 2}, rules)
}

func slash(box vg.Rectangle) vg.Path {
	return segment(box.Min.X+2, box.Min.Y+2, box.Max.X-2, box.Max.Y-2)
}

// dogEar returns the corner that shows a cell to be marked.
func dogEar(box vg.Rectangle) (ear vg.Path) {
	side := min(box.Size().X, box.Size().Y)
	side = floor(min(side, max(9, min(22, side*0.24))))
	ear = segment(box.Max.X-side, box.Max.Y, box.Max.X, box.Max.Y-side)
	ear.Line(box.Max)
	ear.Close()
	return ear
}

// drawSigns slashes missing cells, turns down the corners of marked ones, and
// outlines each patch of them.
func (p placedGrid) drawSigns() {
	var slashes, outlines vg.Path
	var marked []vg.Rectangle
	p.each(func(r, c int, box vg.Rectangle) {
		t := p.shown(r, c)
		if t.slashed && p.roomy() {
			slashes = append(slashes, slash(box)...)
		}
		if !t.marked {
			return
		}
		marked = append(marked, box)
		if !p.roomy() {
			return
		}
		corners := box.Path() // anticlockwise from the bottom left
		for side, next := range [...]tile{p.shown(r-1, c), p.shown(r, c+1), p.shown(r+1, c), p.shown(r, c-1)} {
			if !next.marked {
				outlines.Move(corners[side].Pos)
				outlines.Line(corners[(side+1)%4].Pos)
			}
		}
	})
	stroke(p.canvas, slashLine, slashes)
	fillEach(p.canvas, ink, marked, dogEar)
	stroke(p.canvas, inkLine, outlines)
}

const (
	smallestCellText = 13
	noteScale        = 0.88
)

// textSize returns the largest size at which a wording fits every cell.
func (p placedGrid) textSize(words wording) vg.Length {
	size := min(30, p.height/1.35, max(20, p.height/2.6))
	p.each(func(r, c int, _ vg.Rectangle) {
		if size < smallestCellText {
			return
		}
		first, note := words(p.rows[r].index, p.columns[c].index)
		if note != "" {
			size = min(size, p.height/2.8)
		}
		unit := canvas.Font{Size: 1}
		size = min(size, (p.width*0.88-3)/max(unit.Width(first), unit.Width(note)*noteScale, 0.5))
	})
	return floor(size)
}

// drawTexts writes the fullest wording that is legible.
func (p placedGrid) drawTexts() {
	for _, words := range p.wordings {
		size := p.textSize(words)
		if size < smallestCellText {
			continue
		}
		p.each(func(r, c int, box vg.Rectangle) {
			first, note := words(p.rows[r].index, p.columns[c].index)
			style, at := canvas.Font{Size: size}.Style(inkOn(p.shown(r, c).fill), text.XCenter), box.Min.Add(box.Max).Scale(0.5)
			if note != "" {
				small := style
				small.Font.Size = floor(size * noteScale)
				p.canvas.FillText(small, vg.Point{X: at.X, Y: at.Y - size*0.66}, canvas.Clean(note))
				at.Y += size * 0.46
			}
			p.canvas.FillText(style, at, canvas.Clean(first))
		})
		return
	}
}
