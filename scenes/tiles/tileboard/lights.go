package tileboard

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

func paintTone(c *graph.Canvas, tile geom.Rect, tone table.Tone) {
	tone.PaintSign(c, tileCorner(tile).Centre(), geom.Clamp(tile.W*0.34, 14, 28))
}

// toneInHand is how a tile in the tray is marked. One that two marked moves would play is neither's.
func (s *shown) toneInHand(t flaming.Tile) (table.Tone, bool) {
	plays := func(mark table.Mark) bool {
		move, _ := mark.Move.(flaming.Move)
		return move.Tile == t
	}
	tone, played := s.advice.ToneOf(plays)
	if !played {
		return s.advice.ToneOf(func(mark table.Mark) bool { return slices.Contains(mark.Tiles, t) })
	}
	if slices.ContainsFunc(s.advice.Marks, func(mark table.Mark) bool { return plays(mark) && mark.Tone != tone }) {
		return table.Notable, true
	}
	return tone, true
}

// ghost is a marked move's tile, where it would land.
type ghost struct {
	flaming.Placed
	tone table.Tone
}

func (s *shown) ghosts() (ghosts []ghost) {
	for _, mark := range s.advice.Marks {
		if move, moves := mark.Move.(flaming.Move); moves {
			if events, err := s.view.Preview(move); err == nil {
				ghosts = append(ghosts, ghost{events[0].Subject, mark.Tone})
			}
		}
	}
	return ghosts
}

// paintMarks lights the board's tiles and cells, and shows the marked moves.
func (st *site) paintMarks(c *graph.Canvas) {
	ghosts := st.ghosts()
	for _, mark := range slices.Backward(st.advice.Marks) {
		cells := slices.Clone(mark.Cells)
		for _, t := range mark.Tiles {
			if s := st.standing[t]; s != nil {
				cells = append(cells, s.Cell)
			}
		}
		for _, cell := range cells {
			if box := st.camera.box(cell); !slices.ContainsFunc(ghosts, func(g ghost) bool { return g.Cell == cell }) {
				c.Box(box, box.W*0.09, mark.Tone.Colour().Fade(0.16))
				paintRim(c, box.Inset(1, 1), mark.Tone.Colour())
				paintTone(c, box, mark.Tone)
			}
		}
	}
	for i, g := range ghosts {
		box, sharesCell := st.camera.box(g.Cell).Inset(3+st.camera.tile*0.04, 3+st.camera.tile*0.04), func(other ghost) bool { return other.Cell == g.Cell }
		behind := slices.ContainsFunc(ghosts[i+1:], sharesCell)
		if behind {
			box = square(box.At(0.2, 0.05), box.W*0.68)
		} else if slices.ContainsFunc(ghosts[:i], sharesCell) {
			box = square(box.At(0.7, 0.66), box.W*0.68)
		}
		ui.PaintHalo(c, box, g.tone.Colour())
		c.ArtFrom(graph.Tile(g.Tile), st.camera.aimTile, box.Centre(), box.W, sprites.White)
		if behind {
			box.Y -= box.H // the other ghost covers the lower corner
		}
		paintTone(c, box, g.tone)
	}
}
