package tileboard

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// standing is a tile on the board, as it is shown.
type standing struct {
	flaming.Placed
	node *graph.Node
	at   geom.Vec // in the world
	// While it is being played, it is `away` of the way back to where it came from.
	from graph.Pose
	away float64

	tremble, cracks, char float64
	glow                  paint.Colour
	wobbles               bool
}

var charred = paint.Hex(0x3a2420)

func (b *Board) stand(p flaming.Placed) *standing {
	s := &standing{Placed: p, node: b.tileLayer.Add(graph.Group()), at: world(p.Cell)}
	b.standing[p.Tile] = s
	n := s.node
	n.Name, n.Explain = p.Tile.Name()+" on the board", func() string { return b.explainStanding(s) }
	n.Tick = func(float64) bool {
		side := geom.Lerp(b.camera.tile, s.from.Width, s.away)
		n.Place(square(b.camera.at(s.at).Lerp(s.from.At, s.away), side))
		n.Z, n.Angle = s.Cell.Row+int(math.Ceil(s.away))*100, 0
		if !b.Stage.Settings.ReducedMotion {
			n.Pos.X += s.tremble * side * 0.035 * math.Sin(b.clock*70+float64(p.Tile))
			if s.wobbles {
				n.Angle = 0.09 * math.Sin(b.clock*7)
			}
		}
		return n.Angle != 0
	}
	n.Paint = func(c *graph.Canvas) {
		c.ArtFrom(graph.Tile(p.Tile), b.camera.aimTile, geom.Vec{}, n.Size.X, sprites.White.Mix(charred, s.char))
		if s.cracks > 0 {
			c.ArtFrom(graph.Cracks, b.camera.aimTile, geom.Vec{}, n.Size.X, sprites.White.Fade(s.cracks))
		}
		if s.glow.A > 0 {
			c.Box(n.Box(), b.camera.aimTile*0.09, s.glow.Darker(0.3).Fade(0.5))
			c.Light(geom.Vec{}, n.Size.X*2.6, s.glow.Fade(0.3))
		}
		ui.PaintFocus(c, n)
	}
	n.Tick(0)
	return s
}

func (b *Board) standTiles() {
	b.tileLayer.Clear()
	b.standing = map[flaming.Tile]*standing{}
	for p := range b.view.Board().All {
		b.stand(p)
	}
	if p, ok := b.view.Falling(); ok {
		b.standing[p.Tile].wobbles = true
	}
}

// lift takes a tile off the shown board.
func (b *Board) lift(t flaming.Tile) *standing {
	s := b.standing[t]
	s.node.Remove()
	delete(b.standing, t)
	return s
}

func (b *Board) each(tiles []flaming.Placed, do func(*standing)) {
	for _, p := range tiles {
		do(b.standing[p.Tile])
	}
}

func paintTilePiece(c *graph.Canvas, p *graph.Piece, t flaming.Tile, tint paint.Colour) {
	art := graph.TileBack
	if p.ShowsFace() {
		art = graph.Tile(t)
	}
	c.Art(art, geom.Vec{}, p.Size.X, tint)
}

func paintMark(c *graph.Canvas, at geom.Vec, size float64, glyph sprites.Glyph, colour paint.Colour) {
	c.Disc(at, size/2+1.5, sprites.Night.Fade(0.85))
	c.Disc(at, size/2, colour)
	c.Glyph(glyph, at, size*0.72, sprites.Night)
}
