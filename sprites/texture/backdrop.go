package texture

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/sprites/backdrop"
)

const (
	draftPixels = 20_000
	bandPixels  = 40_000
)

// Backdrop fills the screen: with a small draft at once, then at full size, a band at a time.
type Backdrop struct {
	// Outlook is what to draw. It may change between frames.
	Outlook backdrop.Outlook

	baked       backdrop.Outlook // in draft and full
	size        image.Point
	draft, full *ebiten.Image
	rows        int // of full that are baked
}

// Draw goes behind everything, but must be followed by Refine once the rest has had its time.
func (b *Backdrop) Draw(screen *ebiten.Image, size image.Point, cache *Cache) {
	if size != b.size || b.Outlook != b.baked {
		start := time.Now()
		b.restart(size)
		cache.spent += time.Since(start)
	}
	op := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	if b.rows == b.size.Y {
		screen.DrawImage(b.full, &op)
		return
	}
	// The draft's outer pixels are stretched off the screen, where filtering would darken them.
	draft := b.draft.Bounds().Size()
	op.GeoM.Translate(-0.5, -0.5)
	op.GeoM.Scale(float64(b.size.X)/float64(draft.X-1), float64(b.size.Y)/float64(draft.Y-1))
	op.Filter = ebiten.FilterLinear
	screen.DrawImage(b.draft, &op)
}

func (b *Backdrop) restart(size image.Point) {
	for _, old := range []*ebiten.Image{b.draft, b.full} {
		if old != nil {
			old.Deallocate()
		}
	}
	shrink := 1
	for size.X*size.Y/shrink/shrink > draftPixels {
		shrink++
	}
	small := image.Rect(0, 0, max(2, size.X/shrink), max(2, size.Y/shrink))
	draft := b.Outlook.Band(small.Dx(), small.Dy(), small)
	*b = Backdrop{Outlook: b.Outlook, baked: b.Outlook, size: size, rows: -1, draft: ebiten.NewImageFromImage(draft)}
}

// Refine bakes more of the full picture with what is left of the frame's allowance.
func (b *Backdrop) Refine(cache *Cache) {
	if b.rows == b.size.Y {
		return
	}
	cache.behind = true
	if b.rows < 0 { // the size has only just changed, and may change again
		b.rows = 0
		return
	}
	if b.full == nil {
		b.full = ebiten.NewImageWithOptions(image.Rectangle{Max: b.size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	for b.rows < b.size.Y && cache.hasTime() {
		start := time.Now()
		band := image.Rect(0, b.rows, b.size.X, min(b.size.Y, b.rows+max(8, bandPixels/b.size.X)))
		b.full.SubImage(band).(*ebiten.Image).WritePixels(b.baked.Band(b.size.X, b.size.Y, band).Pix)
		b.rows = band.Max.Y
		cache.spent += time.Since(start)
	}
}
