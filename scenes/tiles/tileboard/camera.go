package tileboard

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// world is a cell's middle, in tiles right of the origin and above the ground.
func world(c flaming.Cell) geom.Vec { return geom.V(float64(c.X)/2, float64(c.Row)+0.5) }

// camera follows the pyramid as it grows and wanders.
type camera struct {
	area               geom.Rect
	largest            float64   // that a tile may be
	covered            geom.Rect // of the world
	middle, tile       float64   // now: the world's x at the centre, and a tile's side in points
	aimMiddle, aimTile float64
}

const (
	groundDepth = 20.0
	largestTile = 112.0
)

// frame aims at exactly these cells.
func (c *camera) frame(cells []flaming.Cell) {
	c.covered = square(world(cells[0]), 1)
	for _, cell := range cells {
		c.include(cell)
	}
}

// include widens the aim, if it must, to take in a cell.
func (c *camera) include(cell flaming.Cell) {
	c.covered = c.covered.Union(square(world(cell), 1))
	fit := min(c.area.W/max(c.covered.W+0.15, 4.5), (c.area.H-groundDepth)/max(c.covered.Bottom()+0.1, 3), c.largest)
	c.aimMiddle, c.aimTile = c.covered.Centre().X, max(math.Floor(fit), fit/2)
}

func (c *camera) arrive() { c.middle, c.tile = c.aimMiddle, c.aimTile }

func (c *camera) tick(dt float64) bool {
	if c.middle == c.aimMiddle && c.tile == c.aimTile {
		return false
	}
	k := tween.Chase(7, dt)
	c.middle, c.tile = geom.Lerp(c.middle, c.aimMiddle, k), geom.Lerp(c.tile, c.aimTile, k)
	if math.Abs(c.middle-c.aimMiddle)*c.tile < 0.4 && math.Abs(c.tile-c.aimTile) < 0.1 {
		c.arrive()
	}
	return true
}

// at is where a point of the world is on the stage.
func (c *camera) at(p geom.Vec) geom.Vec {
	return c.area.At(0.5, 1).Add(geom.V((p.X-c.middle)*c.tile, -groundDepth-p.Y*c.tile))
}

func (c *camera) box(cell flaming.Cell) geom.Rect { return square(c.at(world(cell)), c.tile) }

// aimedBox is where a cell will be once the camera has stopped.
func (c *camera) aimedBox(cell flaming.Cell) geom.Rect {
	stopped := *c
	stopped.arrive()
	return stopped.box(cell)
}

// sweep is all that a cell will pass over until the camera has stopped.
func (c *camera) sweep(cell flaming.Cell) geom.Rect { return c.box(cell).Union(c.aimedBox(cell)) }

// cellAt is the cell under a point of the stage.
func (c *camera) cellAt(p geom.Vec) flaming.Cell {
	p = p.Sub(c.at(geom.Vec{})).Mul(1 / c.tile)
	row := max(0, int(-p.Y))
	return flaming.Cell{Row: row, X: 2*int(math.Round(p.X-float64(row%2)/2)) + row%2}
}

// paintGround lays paving that slides with the view, so that wandering can be seen.
func (c *camera) paintGround(canvas *graph.Canvas) {
	stride := math.Ceil(40 / c.aimTile) // in tiles
	reach := c.area.W / 2 / c.tile
	for x := math.Floor((c.middle-reach)/stride) * stride; x < c.middle+reach; x += stride {
		corner := c.at(geom.V(x, 0))
		left, right := max(corner.X, c.area.X), min(corner.X+stride*c.tile, c.area.Right())
		alpha := geom.Clamp(1.2-math.Abs((left+right)/2-c.area.Centre().X)/(c.area.W/2), 0, 0.4) * 2.5
		stone := sprites.Sandstone.Darker(0.22 + 0.12*paint.Hash(int(x), 1))
		slab := geom.R(left+0.5, corner.Y, right-left-1, groundDepth-3)
		canvas.Box(slab.Moved(geom.V(0, 3)), 3, sprites.Night.Fade(0.45*alpha))
		canvas.Box(slab, 3, stone.Darker(0.22).Fade(alpha))
		canvas.Box(slab.CutTop(6, 0), 3, stone.Lighter(0.15).Fade(alpha))
	}
}
