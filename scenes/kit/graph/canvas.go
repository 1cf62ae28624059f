package graph

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/settings"
	"pyramids/sprites/paint"
	"pyramids/sprites/texture"
)

// Canvas paints in a node's own space, in points.
type Canvas struct {
	// Back is what CardBack is painted as.
	Back settings.Back

	screen  *ebiten.Image
	cache   *texture.Cache
	density float64 // pixels to the point
	matrix  ebiten.GeoM
	alpha   float64
	watcher *func(Mark) bool
}

// NewCanvas paints on a screen that has density pixels to the point.
func NewCanvas(screen *ebiten.Image, cache *texture.Cache, density float64) *Canvas {
	c := &Canvas{screen: screen, cache: cache, density: density, alpha: 1}
	c.matrix.Scale(density, density)
	return c
}

// Draw paints a node and then its children, from back to front.
// A node may paint outside its box, so it is never culled: each thing that it paints is.
func (c *Canvas) Draw(n *Node) {
	if n.Hidden || n.Alpha <= 0 {
		return
	}
	outer := *c
	c.matrix = n.local()
	c.matrix.Concat(outer.matrix)
	c.alpha *= n.Alpha
	if n.Paint != nil {
		n.Paint(c)
	}
	if n.Scroll != nil {
		c.screen = c.screen.SubImage(c.area(n.Box())).(*ebiten.Image)
	}
	for _, child := range n.backToFront() {
		c.Draw(child)
	}
	c.screen, c.matrix, c.alpha = outer.screen, outer.matrix, outer.alpha
}

// area is the pixels that a rectangle touches.
func (c *Canvas) area(r geom.Rect) image.Rectangle {
	r = transformed(r, c.matrix)
	return image.Rect(int(math.Floor(r.X)), int(math.Floor(r.Y)), int(math.Ceil(r.Right())), int(math.Ceil(r.Bottom())))
}

// culled reports whether nothing in a rectangle can show, even once it is rounded to whole pixels.
func (c *Canvas) culled(r geom.Rect) bool { return !c.area(r).Inset(-1).Overlaps(c.screen.Bounds()) }

// Target gives effects that batch their own triangles the screen and the current transform.
func (c *Canvas) Target() (*ebiten.Image, ebiten.GeoM) { return c.screen, c.matrix }

func (c *Canvas) pixels(points float64) int { return max(1, int(points*c.density+0.5)) }

func (c *Canvas) tint(colour paint.Colour) (r, g, b, a float32) {
	a = colour.A * float32(c.alpha)
	return colour.R * a, colour.G * a, colour.B * a, a
}

// stamp draws an image with its point anchor at a point, and scale points to each of its pixels.
func (c *Canvas) stamp(img *ebiten.Image, anchor, at, scale geom.Vec, colour paint.Colour, blend ebiten.Blend) {
	size := img.Bounds().Size()
	covered := geom.R(at.X-anchor.X*scale.X, at.Y-anchor.Y*scale.Y, float64(size.X)*scale.X, float64(size.Y)*scale.Y)
	if colour.A <= 0 || c.culled(covered) {
		return
	}
	// With one filter for all, the engine joins many stamps in one call.
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true, Blend: blend}
	m := &op.GeoM
	m.Translate(-anchor.X, -anchor.Y)
	m.Scale(scale.X, scale.Y)
	m.Translate(at.X, at.Y)
	m.Concat(c.matrix)
	// Art at the size it was baked for goes pixel on pixel, or it would blur.
	halfPixel := 0.51 / float64(size.X)
	if m.Element(0, 1) == 0 && math.Abs(m.Element(0, 0)-1) < halfPixel*1.2 && math.Abs(m.Element(1, 1)-1) < halfPixel*1.2 {
		x, y := m.Apply(anchor.X, anchor.Y)
		m.Reset()
		m.Translate(math.Round(x-anchor.X), math.Round(y-anchor.Y))
	}
	op.ColorScale.Scale(c.tint(colour))
	c.screen.DrawImage(img, &op)
}

// slices draws an image around a rectangle, stretching all but its corners.
func (c *Canvas) slices(img *ebiten.Image, corner int, r geom.Rect, cornerPoints float64, colour paint.Colour) {
	if colour.A <= 0 || r.W <= 0 || r.H <= 0 || c.culled(r) {
		return
	}
	inset := min(cornerPoints, r.W/2, r.H/2)
	xs, ys := [4]float64{r.X, r.X + inset, r.Right() - inset, r.Right()}, [4]float64{r.Y, r.Y + inset, r.Bottom() - inset, r.Bottom()}
	size := img.Bounds().Size()
	us, vs := [4]int{0, corner, size.X - corner, size.X}, [4]int{0, corner, size.Y - corner, size.Y}
	upright := c.matrix.Element(0, 1) == 0
	var vertices [16]ebiten.Vertex
	for i := range vertices {
		x, y := c.matrix.Apply(xs[i%4], ys[i/4])
		if upright {
			x, y = math.Round(x), math.Round(y)
		}
		v := &vertices[i]
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(x), float32(y), float32(us[i%4]), float32(vs[i/4])
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = c.tint(colour)
	}
	c.screen.DrawTriangles(vertices[:], sliceIndices, img, &ebiten.DrawTrianglesOptions{
		Filter: ebiten.FilterLinear, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true,
	})
}

var sliceIndices = func() (indices []uint16) {
	for _, i := range []uint16{0, 1, 2, 4, 5, 6, 8, 9, 10} {
		indices = append(indices, i, i+1, i+4, i+1, i+5, i+4)
	}
	return indices
}()
