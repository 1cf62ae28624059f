package graph

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/settings"
	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/sprites"
	"pyramids/sprites/paint"
	"pyramids/sprites/texture"
)

const (
	textKind texture.Kind = iota
	emojiKind
	frameKind
	grainKind
	shapeKind
	glyphKind
	cardKind
	fourColourKind
	tileKind
	dieKind
	pictureKind
	backKind
	particlesKind
	solidKind
)

// Art is a picture that can be baked at any width.
type Art struct {
	key  texture.Key
	bake func(width int) *image.RGBA
	// A piece must be seen, so a blank of this colour and shape stands in for it until it is baked.
	blank  paint.Colour
	aspect float64
}

// Picture is art with a name of its own, which bake draws at any width in pixels.
func Picture(name string, bake func(int) *image.RGBA) Art {
	return Art{key: texture.Key{Kind: pictureKind, Text: name}, bake: bake}
}

// Posed is one of several pictures of a name. Any other stands in for it until it is baked.
func (a Art) Posed(pose int) Art {
	a.key.Pose = pose
	return a
}

// The pictures that there is only one of.
var (
	CardSlot  = Picture("card slot", sprites.CardSlot)
	TileBack  = Art{texture.Key{Kind: pictureKind, Text: "tile back"}, sprites.TileBack, sprites.Lapis, 1}
	Cracks    = Picture("cracks", sprites.Cracks)
	Title     = Picture("title", sprites.Title)
	Eye       = Picture("eye", sprites.Eye)
	Medallion = Picture("medallion", sprites.Medallion)
	WingedSun = Picture("winged sun", sprites.WingedSun)
)

// CardBack is whichever back the player has chosen: see Canvas.Back.
var CardBack = Picture("card back", nil)

// CardBackOf is one back, whichever is chosen.
func CardBackOf(back settings.Back) Art {
	bake := func(width int) *image.RGBA { return sprites.CardBack(back, width) }
	return Art{texture.Key{Kind: backKind, Text: string(back)}, bake, sprites.Lapis, sprites.CardAspect}
}

// Card is the face of a card.
func Card(c solitaire.Card, fourColour bool) Art {
	key := texture.Key{Kind: cardKind, ID: int(c), Text: text.CardLetter(c.Rank())}
	if fourColour {
		key.Kind = fourColourKind
	}
	bake := func(width int) *image.RGBA { return sprites.Card(c, key.Text, width, fourColour) }
	return Art{key, bake, sprites.Ivory, sprites.CardAspect}
}

// Tile is the face of a tile.
func Tile(t flaming.Tile) Art {
	bake := func(width int) *image.RGBA { return sprites.Tile(t, width) }
	return Art{texture.Key{Kind: tileKind, ID: int(t)}, bake, sprites.TileColour(t.Colour()), 1}
}

// Die is a side of the fire die.
func Die(f flaming.Face) Art {
	bake := func(width int) *image.RGBA { return sprites.DieFace(f, width) }
	return Art{texture.Key{Kind: dieKind, ID: int(f)}, bake, sprites.Ivory, 1}
}

// Art draws a picture centred on a point.
func (c *Canvas) Art(a Art, at geom.Vec, width float64, tint paint.Colour) {
	c.ArtFrom(a, width, at, width, tint)
}

// ArtFrom is Art for a picture whose width is changing: it is baked at the steady width given.
func (c *Canvas) ArtFrom(a Art, steady float64, at geom.Vec, width float64, tint paint.Colour) {
	if a.key == CardBack.key {
		a = CardBackOf(c.Back)
	}
	if t := c.cache.Picture(a.key, c.pixels(steady), a.bake); t != nil {
		c.centred(a.key, t, at, width, tint)
	} else if a.aspect > 0 {
		blank := paint.Colour{R: a.blank.R * tint.R, G: a.blank.G * tint.G, B: a.blank.B * tint.B, A: tint.A}
		c.Box(geom.Around(at, geom.V(width, width*a.aspect)), steady*0.08, blank)
	}
}

func (c *Canvas) centred(key texture.Key, t *texture.Texture, at geom.Vec, width float64, tint paint.Colour) {
	middle, scale := geom.V(float64(t.Bounds().Dx()), float64(t.Bounds().Dy())).Mul(0.5), width/float64(t.Size)
	if !c.allowed(Mark{Art: key, Bounds: geom.Around(at, middle.Mul(2*scale)), Alpha: float64(tint.A)}) {
		return
	}
	c.stamp(t.Image, middle, at, geom.V(scale, scale), tint, ebiten.Blend{})
}

// Glyph draws a pictogram centred on a point.
func (c *Canvas) Glyph(g sprites.Glyph, at geom.Vec, size float64, tint paint.Colour) {
	key := texture.Key{Kind: glyphKind, ID: int(g)}
	if t := c.cache.Get(key, c.pixels(size), g.Bake); t != nil {
		c.centred(key, t, at, size, tint)
	}
}

const particleCell = 64

// Particles is the sheet that particles are cut from, in square cells.
func (c *Canvas) Particles() *ebiten.Image {
	return c.cache.Need(texture.Key{Kind: particlesKind}, particleCell, sprites.Particles).Image
}

// Light adds a soft round glow.
func (c *Canvas) Light(at geom.Vec, width float64, colour paint.Colour) {
	glow := c.Particles().SubImage(image.Rect(0, 0, particleCell, particleCell)).(*ebiten.Image)
	scale := width / particleCell
	c.stamp(glow, geom.V(particleCell/2, particleCell/2), at, geom.V(scale, scale), colour, ebiten.BlendLighter)
}

// frameDetail is the steps of density at which frames are baked.
const frameDetail = 64

// frameCorners remembers what Bake said of each size.
var frameCorners = map[[2]int]int{}

// Frame draws a panel, a button or a ring that fills a rectangle.
func (c *Canvas) Frame(f sprites.Frame, r geom.Rect, tint paint.Colour) {
	if !c.allowed(Mark{Panel: true, Bounds: r, Alpha: float64(tint.A)}) {
		return
	}
	t := c.cache.Get(texture.Key{Kind: frameKind, ID: int(f)}, c.pixels(frameDetail), func(size int) *image.RGBA {
		img, corner := f.Bake(float64(size) / frameDetail)
		frameCorners[[2]int{int(f), size}] = corner
		return img
	})
	if t == nil {
		return
	}
	corner := frameCorners[[2]int{int(f), t.Size}]
	c.slices(t.Image, corner, r.Inset(-sprites.FrameMargin, -sprites.FrameMargin), float64(corner)*frameDetail/float64(t.Size), tint)
	if f == sprites.Panel || f == sprites.Scroll {
		c.grain(f, r.Inset(6, 6), tint)
	}
}

func (c *Canvas) grain(f sprites.Frame, r geom.Rect, tint paint.Colour) {
	if c.culled(r) {
		return
	}
	const side, finest = 192, 288 // points, and the pixels that hold all its detail
	bake := func(size int) *image.RGBA { return sprites.Grain(f, size) }
	t := c.cache.Picture(texture.Key{Kind: grainKind, ID: int(f)}, min(c.pixels(side), finest), bake)
	if t == nil {
		return
	}
	var vertices [4]ebiten.Vertex
	for i := range vertices {
		corner := geom.V(r.W*float64(i%2), r.H*float64(i/2))
		x, y := c.matrix.Apply(r.X+corner.X, r.Y+corner.Y)
		source, v := corner.Mul(float64(t.Size)/side), &vertices[i]
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(x), float32(y), float32(source.X), float32(source.Y)
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = c.tint(tint)
	}
	c.screen.DrawTriangles(vertices[:], []uint16{0, 1, 2, 1, 3, 2}, t.Image, &ebiten.DrawTrianglesOptions{
		Address: ebiten.AddressRepeat, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true,
	})
}

// shape is a white disc or ring, a little softened or not, to be stretched into rounded boxes.
func (c *Canvas) shape(r geom.Rect, radius, pen, blur float64, colour paint.Colour) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	line, soft := int(math.Ceil(pen*c.density-0.25)), int(blur*c.density)
	key := texture.Key{Kind: shapeKind, ID: line<<16 | soft}
	t := c.cache.Get(key, c.pixels(min(radius, r.W/2, r.H/2)), func(size int) *image.RGBA {
		margin, round := float64(soft+1), float64(size+soft)
		side := 2*(size+2*soft+1) + 2
		canvas, inset := paint.New(side, side, 1), margin+float64(line)/2
		box := paint.RoundRect(inset, inset, float64(side)-2*inset, float64(side)-2*inset, max(0, round-float64(soft+line/2)))
		switch {
		case line > 0:
			canvas.Stroke(box, float64(line), sprites.White)
		case soft > 0:
			canvas.Blur(box, float64(soft)*0.8, sprites.White)
		default:
			canvas.Fill(box, sprites.White)
		}
		return canvas.Image
	})
	if t == nil {
		return
	}
	margin, corner := float64(soft+1)/c.density, t.Size+2*soft+1
	c.slices(t.Image, corner, r.Inset(-margin, -margin), float64(corner)/c.density, colour)
}

// Box fills a rectangle with round corners.
func (c *Canvas) Box(r geom.Rect, radius float64, colour paint.Colour) {
	if c.allowed(Mark{Panel: true, Bounds: r, Alpha: float64(colour.A)}) {
		c.shape(r, radius, 0, 0, colour)
	}
}

// Outline draws the inside edge of a Box.
func (c *Canvas) Outline(r geom.Rect, radius, pen float64, colour paint.Colour) {
	radius = max(radius, pen+2/c.density) // a corner must hold the whole pen, or the pen is stretched over the middle
	c.shape(r, radius, pen, 0, colour)
}

// Haze is a Box with soft edges: a shadow or a glow.
func (c *Canvas) Haze(r geom.Rect, radius, blur float64, colour paint.Colour) {
	c.shape(r, radius, 0, blur, colour)
}

// Disc fills a circle.
func (c *Canvas) Disc(at geom.Vec, radius float64, colour paint.Colour) {
	c.Box(geom.Around(at, geom.V(2*radius, 2*radius)), radius, colour)
}

// Line joins two points, with round ends.
func (c *Canvas) Line(from, to geom.Vec, pen float64, colour paint.Colour) {
	outer, along := c.matrix, to.Sub(from)
	c.matrix.Reset()
	c.matrix.Rotate(math.Atan2(along.Y, along.X))
	c.matrix.Translate(from.X, from.Y)
	c.matrix.Concat(outer)
	c.Box(geom.R(-pen/2, -pen/2, along.Len()+pen, pen), pen/2, colour)
	c.matrix = outer
}

func bakeSolid(int) *image.RGBA {
	canvas := paint.New(1, 1, 1)
	canvas.Fill(paint.Polygon(0, 0, 1, 0, 1, 1, 0, 1), sprites.White)
	return canvas.Image
}

// Fill covers a rectangle with a flat colour, as cheaply as can be.
func (c *Canvas) Fill(r geom.Rect, colour paint.Colour) {
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(r.W, r.H)
	op.GeoM.Translate(r.X, r.Y)
	op.GeoM.Concat(c.matrix)
	op.ColorScale.Scale(c.tint(colour))
	c.screen.DrawImage(c.cache.Need(texture.Key{Kind: solidKind}, 1, bakeSolid).Image, &op)
}
