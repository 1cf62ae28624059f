package cardtable

import (
	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
)

// ForRace makes every layout leave room for rivals.
func (t *Table) ForRace() { t.racing = true }

// Room is all that lies between the status line and the toolbar, and the part of it that is left for rivals.
func (t *Table) Room() (field, rivals geom.Rect) { return t.field, t.rivals }

// Conceal takes the cards and piles out of sight and out of reach, or brings them back.
func (t *Table) Conceal(hidden bool) { t.pieces.Hidden, t.flourish.layer.Hidden = hidden, hidden }

// Bricks is a variant's places as a wall with no overlaps, as large as fits an area, and standing on its floor.
func Bricks(variant *solitaire.Layout, area geom.Rect) (bricks []geom.Rect) {
	const course, stretch = 0.8, 1.35 // a brick's height where its width is 1, and how far either may grow to fill the area
	largest := 0.0
	for _, tall := range []bool{false, true} {
		places := draft{Layout: variant, tall: tall, step: course}.plan().places
		size := geom.V(cardPitch, course)
		whole := geom.Around(places[0], size)
		for _, at := range places {
			whole = whole.Union(geom.Around(at, size))
		}
		scale := max(min(area.W/whole.W, area.H/whole.H), 0.01)
		if scale <= largest {
			continue
		}
		largest, bricks = scale, nil
		across, down := geom.Clamp(area.W/whole.W, scale, scale*stretch), geom.Clamp(area.H/whole.H, scale, scale*stretch)
		scaled := func(v geom.Vec) geom.Vec { return geom.V(v.X*across, v.Y*down) }
		for _, at := range places {
			bricks = append(bricks, geom.Around(area.At(0.5, 1).Add(scaled(at.Sub(whole.At(0.5, 1)))), scaled(size)))
		}
	}
	return bricks
}
