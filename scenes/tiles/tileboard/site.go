package tileboard

import (
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/fx"
	"pyramids/sprites/paint"
)

// site is the pyramid: its ground, its tiles and the effects among them.
type site struct {
	*shown
	camera   camera
	standing map[flaming.Tile]*standing
	effects
	particles fx.System

	shaken, tileLayer, previews *graph.Node
}

func newSite(s *shown, root *graph.Node) *site {
	st := &site{shown: s, shaken: root.Add(graph.Group())}
	st.shaken.Add(graph.Group()).Paint = st.camera.paintGround
	st.tileLayer = st.shaken.Add(graph.Group())
	st.previews = st.shaken.Add(graph.Group())
	effects := st.shaken.Add(graph.Group())
	effects.ID, effects.Paint = "effects", st.paintEffects
	root.Add(ui.Particles(&st.particles))
	st.shaken.Tick = func(dt float64) bool {
		moved := st.camera.tick(dt)
		return st.tickEffects(dt) || moved
	}
	return st
}

// frame aims the camera at the tiles and the open spots.
func (st *site) frame() {
	cells := st.view.Board().Spots()
	for _, s := range st.standing {
		cells = append(cells, s.Cell)
	}
	if p, falling := st.view.Falling(); falling {
		cells = append(cells, p.Cell.Below(flaming.Left), p.Cell.Below(flaming.Right))
	}
	st.camera.frame(cells)
}

// standing is a tile on the board, as it is shown.
type standing struct {
	flaming.Placed
	node *graph.Node
	at   geom.Vec // in the world
	// While it is being played, it is `away` of the way back to where it came from.
	from graph.Pose
	away float64

	tremble, cracks, char, tilt float64
	glow                        paint.Colour
	wobbles                     bool
}

var charred = paint.Hex(0x3a2420)

func (st *site) stand(p flaming.Placed) *standing {
	s := &standing{Placed: p, node: st.tileLayer.Add(graph.Group()), at: world(p.Cell)}
	st.standing[p.Tile] = s
	n := s.node
	n.ID, n.Name = graph.ID("board "+p.Tile.String()), text.T("{tile} on the board", text.Tile(p.Tile))
	n.Explain = func() string { return explainPlaced(st.view.Board(), s.Placed) }
	n.Tick = func(float64) bool {
		side := geom.Lerp(st.camera.tile, s.from.Width, s.away)
		n.Place(square(st.camera.at(s.at).Lerp(s.from.At, s.away), side))
		n.Z, n.Angle = s.Cell.Row+int(math.Ceil(s.away))*100, s.tilt
		if !st.host.Settings.ReducedMotion {
			n.Pos.X += s.tremble * side * 0.035 * math.Sin(st.clock*70+float64(p.Tile))
			if s.wobbles && !st.waitingApart() {
				n.Angle = 0.09 * math.Sin(st.clock*7)
			}
		}
		return n.Angle != 0
	}
	n.Paint = func(c *graph.Canvas) {
		c.ArtFrom(graph.Tile(p.Tile), st.camera.aimTile, geom.Vec{}, n.Size.X, sprites.White.Mix(charred, s.char))
		if s.cracks > 0 {
			c.ArtFrom(graph.Cracks, st.camera.aimTile, geom.Vec{}, n.Size.X, sprites.White.Fade(s.cracks))
		}
		if s.glow.A > 0 {
			c.Box(n.Box(), st.camera.aimTile*0.09, s.glow.Darker(0.3).Fade(0.5))
			c.Light(geom.Vec{}, n.Size.X*2.6, s.glow.Fade(0.3))
		}
		ui.PaintFocus(c, n)
	}
	n.Tick(0)
	return s
}

func (st *site) standAll() {
	st.tileLayer.Clear()
	st.standing = map[flaming.Tile]*standing{}
	for p := range st.view.Board().All {
		st.stand(p)
	}
	if p, ok := st.view.Falling(); ok {
		st.standing[p.Tile].wobbles = true
	}
}

// lift takes a tile off the shown board.
func (st *site) lift(t flaming.Tile) *standing {
	s := st.standing[t]
	s.node.Remove()
	delete(st.standing, t)
	return s
}

func (st *site) each(tiles []flaming.Placed, do func(*standing)) {
	for _, p := range tiles {
		do(st.standing[p.Tile])
	}
}

// PaintPyramid paints the tiles that stand, so far on their way from the table to the foot of an area.
func (b *Board) PaintPyramid(c *graph.Canvas, area geom.Rect, way float64) {
	from := b.site.camera
	from.arrive()
	to, tiles := from, slices.Collect(b.view.Board().All)
	to.area = area
	var cells []flaming.Cell
	for _, p := range tiles {
		cells = append(cells, p.Cell)
	}
	if len(cells) > 0 {
		to.frame(cells)
	}
	to.arrive()
	now, corner, size := to, from.area.At(0, 0).Lerp(area.At(0, 0), way), from.area.Size().Lerp(area.Size(), way)
	now.area = geom.R(corner.X, corner.Y, size.X, size.Y)
	now.middle, now.tile = geom.Lerp(from.middle, to.middle, way), geom.Lerp(from.tile, to.tile, way)
	now.paintGround(c)
	for _, p := range tiles {
		c.ArtFrom(graph.Tile(p.Tile), to.tile, now.box(p.Cell).Centre(), now.tile, sprites.White)
	}
}
