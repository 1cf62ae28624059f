package texture

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/sprites/backdrop"
)

const (
	draftPixels = 20_000
	bandPixels  = 160_000
)

// Backdrop fills the screen: with a small draft at once, then at full size, a band at a time.
type Backdrop struct {
	// Outlook is what to draw. It may change between frames.
	Outlook backdrop.Outlook

	baked       view
	draft, full *ebiten.Image
	rows        int // of full that are baked
}

type view struct {
	backdrop.Outlook
	size image.Point
}

func (v view) draft() *image.RGBA {
	shrink := 1
	for v.size.X*v.size.Y/shrink/shrink > draftPixels {
		shrink++
	}
	small := image.Rect(0, 0, max(2, v.size.X/shrink), max(2, v.size.Y/shrink))
	return v.Band(small.Dx(), small.Dy(), small)
}

// Draw goes behind everything, but must be followed by Refine once the rest has had its time.
// The last view stands in for a new one until that has its draft.
func (b *Backdrop) Draw(screen *ebiten.Image, size image.Point, cache *Cache) {
	wanted := view{b.Outlook, size}
	if b.draft == nil {
		b.restart(wanted, wanted.draft())
	}
	for b.baked != wanted && cache.hasTime() {
		cache.work(wanted.draft, func(draft *image.RGBA) { b.restart(wanted, draft) })
	}
	picture, op := b.draft, ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, DisableMipmaps: true}
	if b.rows == b.baked.size.Y {
		picture = b.full
	}
	if have := picture.Bounds().Size(); have != size {
		// The outer pixels are stretched off the screen, where filtering would darken them.
		op.GeoM.Translate(-0.5, -0.5)
		op.GeoM.Scale(float64(size.X)/float64(max(have.X-1, 1)), float64(size.Y)/float64(max(have.Y-1, 1)))
		op.Filter = ebiten.FilterLinear
	}
	screen.DrawImage(picture, &op)
}

func (b *Backdrop) restart(v view, draft *image.RGBA) {
	for _, old := range []*ebiten.Image{b.draft, b.full} {
		if old != nil {
			old.Deallocate()
		}
	}
	b.baked, b.draft, b.full, b.rows = v, ebiten.NewImageFromImage(draft), nil, -1
}

// Refine bakes more of the full picture with what is left of the frame's allowance.
func (b *Backdrop) Refine(cache *Cache) {
	size := b.baked.size
	if b.rows == size.Y {
		return
	}
	cache.behind = true
	if b.rows < 0 { // the size has only just changed, and may change again
		b.rows = 0
		return
	}
	if b.full == nil {
		b.full = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	for b.rows >= 0 && b.rows < size.Y && cache.hasTime() {
		band := image.Rect(0, b.rows, size.X, min(size.Y, b.rows+max(8, bandPixels/size.X)))
		cache.work(func() *image.RGBA { return b.baked.Band(size.X, size.Y, band) }, func(rows *image.RGBA) {
			b.full.SubImage(band).(*ebiten.Image).WritePixels(rows.Pix)
			b.rows = band.Max.Y
		})
	}
}
