package play

import (
	"strings"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/text"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// terms is what earns each star.
func (t *try) terms() [journey.MostStars]string {
	third := t.guide.ThirdStar()
	if t.thirdStarWaits {
		third = text.T("First try, another day")
	}
	return [...]string{text.T("Goal met"), text.T("No hint"), third}
}

// atStart reports whether the try's first move is still to be made.
func (t *try) atStart() bool { return t.game.Phase().CanMove() && !t.screen.canUndo() }

func (t *try) announceTerms() {
	if terms := t.terms(); t.atStart() {
		t.screen.Stage.Announce(text.T("One star: {first}. Two: {second}. Three: {third}.", terms[0], terms[1], terms[2]))
	}
}

// paintTerms takes the place of the goal's progress until there is some, and reports whether it has.
func (t *try) paintTerms(c *graph.Canvas, box geom.Rect) bool {
	if !t.atStart() {
		return false
	}
	c.Frame(sprites.Plate, box, sprites.White)
	box = box.Inset(5, 4)
	style, terms := ui.Strong.Sized(geom.Clamp(box.H*0.4, 12, 15)).At(graph.Centre), t.terms()
	cells := termCells(box, style, terms)
	if smallest := style.Sized(graph.Smallest()); box.H-leastStar < 2*smallest.Leading() {
		style, cells = smallest, cellsOnOneLine(box, smallest, terms)
	}
	starOf := func(cell geom.Rect) float64 { return geom.Clamp(cell.H*0.3, leastStar, 22) }
	fitted := style // one size for all three
	for i, cell := range cells {
		fitted.Size = min(fitted.Size, style.Fitted(terms[i], geom.V(cell.W, cell.H-starOf(cell))).Size)
	}
	for i, cell := range cells {
		if i > 0 && box.W > box.H { // or two short terms would read as one
			c.Fill(geom.R(cell.X-2.5, cell.Y+2, 1, cell.H-4), sprites.Ivory.Fade(0.25))
		}
		star := starOf(cell)
		height := min(cell.H-star, fitted.Height(terms[i], cell.W))
		if box.W > box.H { // the stars of a row are level
			height = min(cell.H-star, 3*style.Leading())
		}
		cell = cell.Inset(0, (cell.H-star-height)/2)
		row := cell.CutTop(star, 0).Centre()
		for k := range i + 1 {
			award.PaintStar(c, row.Add(geom.V(star*(float64(k)-float64(i)/2), 0)), star, true)
		}
		c.Text(terms[i], cell, fitted)
	}
	return true
}

const leastStar = 12

func cellsOnOneLine(box geom.Rect, style graph.Style, terms [journey.MostStars]string) (cells []geom.Rect) {
	spare := box.W / style.Width(strings.Join(terms[:], " ")+" ")
	for _, term := range terms {
		cells = append(cells, box.CutLeft(style.Width(term+" ")*spare, 0))
	}
	return cells
}

// termCells gives the third term, which is the longest, the most room.
func termCells(box geom.Rect, style graph.Style, terms [journey.MostStars]string) (cells []geom.Rect) {
	for _, term := range terms[:2] {
		if box.H > box.W {
			cells = append(cells, box.CutTop(box.H/float64(4-len(cells)), 0))
		} else {
			cells = append(cells, box.CutLeft(max(style.Least().Widest(term)+2, box.W/float64(5-len(cells))), 4))
		}
	}
	return append(cells, box)
}
