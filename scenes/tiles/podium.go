package tiles

import (
	"cmp"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// place is where a player finished. The winner's rank is 0.
type place struct {
	player           rules.Player
	seat, left, rank int
}

func (p place) words() string {
	return text.N(p.left, "Place {place}: {player}, with {n} tile left.", "Place {place}: {player}, with {n} tiles left.", text.Number(p.rank+1), p.player.Name)
}

// leftToRight stands the winner in the middle, and the others to either side.
func leftToRight(places []place) (arranged []place) {
	for i, p := range places {
		if i%2 == 1 {
			arranged = slices.Insert(arranged, 0, p)
		} else {
			arranged = append(arranged, p)
		}
	}
	return arranged
}

func podium(f *ui.Form, places []place, height float64) {
	for _, p := range places {
		f.Words = append(f.Words, p.words())
	}
	arranged := leftToRight(places)
	f.Paint(height, func(c *graph.Canvas, box geom.Rect) {
		box = box.Inset(max(0, box.W-130*float64(len(places)))/2, 0)
		for i, p := range arranged {
			paintStep(c, box.Cell(i, len(arranged), 1, 3), p)
		}
	})
}

func paintStep(c *graph.Canvas, box geom.Rect, p place) {
	narrow := box.W < 66 // signs then stand for the words
	face, mood := min(box.W-4, box.H*0.4), sprites.Calm
	stone, left := sprites.Sandstone.Lighter(0.3).Darker(0.04*float64(min(p.rank, 3))), text.N(p.left, "tiles|{n} left", "{n} left")
	if p.rank == 0 {
		face, mood, stone, left = min(box.W, box.H*0.48), sprites.Triumphant, sprites.Gold, text.T("Winner")
	}
	step := box.CutBottom(max(42, box.H*(0.4-0.07*float64(p.rank))), 1)
	c.Box(step, 5, stone.Darker(0.2))
	c.Box(geom.R(step.X, step.Y, step.W, 6), 3, stone.Lighter(0.2))
	step = step.Inset(2, step.H/2-17).Moved(geom.V(0, 2))
	c.Text(text.Number(p.rank+1), step.CutTop(19, 0), ui.Heading.Sized(20).In(sprites.Ink).At(graph.Centre))
	switch style := ui.Tiny.In(sprites.Ink).At(graph.Centre); {
	case !narrow:
		c.Text(left, step, style)
	case p.rank == 0:
		c.Glyph(sprites.Crown, step.Centre(), 15, sprites.Ink)
	default:
		step = step.Inset((step.W-15-style.Width(text.Number(p.left)))/2-1, 0)
		c.Glyph(sprites.Grid, step.CutLeft(13, 2).Centre(), 12, sprites.Ink)
		c.Text(text.Number(p.left), step, style)
	}
	c.Text(p.player.Name, box.CutBottom(20, 0), ui.Strong.Sized(15).In(award.ColourOf(p.player)).At(graph.Centre))
	at := box.CutBottom(face, 0).Centre()
	if p.rank == 0 {
		c.Light(at, face*2.4, sprites.Gold.Fade(0.4))
	}
	award.PaintFace(c, p.player, mood, at, face)
}

// places puts the seats with the fewest tiles first. Those with equal counts share a place.
func (e *ending) places() (places []place) {
	for seat, p := range e.players() {
		places = append(places, place{player: p, seat: seat, left: e.tally.Left[seat][e.turns()]})
	}
	slices.SortStableFunc(places, func(x, y place) int { return cmp.Compare(x.left, y.left) })
	for i := range places {
		places[i].rank = slices.IndexFunc(places, func(p place) bool { return p.left == places[i].left })
	}
	return places
}
