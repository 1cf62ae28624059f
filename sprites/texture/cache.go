// Package texture keeps baked art on the graphics card, at the sizes in use.
package texture

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Kind is a family of pictures.
type Kind uint8

// Key names a picture, whatever its size.
type Key struct {
	Kind Kind
	ID   int
	Text string
}

// Texture is a picture baked at one size.
type Texture struct {
	*ebiten.Image
	// Size is what it was baked for, which may lag behind what was asked for.
	Size     int
	lastUsed int
}

func (t *Texture) bytes() int { return 4 * t.Bounds().Dx() * t.Bounds().Dy() }

const (
	leastAllowance = 5 * time.Millisecond
	mostAllowance  = 12 * time.Millisecond
	longestIdle    = 600     // part frames, after which even art on the screen may go, so that a clock cannot fill the cache
	spareBytes     = 6 << 20 // unused art that is kept in case it comes back
)

// Cache bakes on demand. Once a frame's allowance of time is spent, it makes do
// with a size that it already has, so resizing blurs for a moment and never stalls.
type Cache struct {
	// Sketches lets Picture begin with a small one, for a caller that will draw again until all is sharp.
	Sketches bool

	sizes            map[Key][]*Texture
	frame, lastWhole int
	allowance        time.Duration
	spent            time.Duration
	behind           bool
	grown            bool
}

// Begin starts a frame. Where frames are slow anyway, baking may take more of each.
func (c *Cache) Begin(lastFrame time.Duration) {
	if c.sizes == nil {
		c.sizes = map[Key][]*Texture{}
	}
	c.frame++
	c.allowance = min(max(leastAllowance, (lastFrame-c.spent)/3), mostAllowance)
	c.spent, c.behind = 0, false
}

// End finishes a frame, and reports whether another is needed to sharpen it.
// After a frame that was not whole, art that it did not draw may still be on the screen.
func (c *Cache) End(whole bool) (behind bool) {
	if whole {
		c.lastWhole = c.frame
	}
	if c.grown {
		c.grown = false
		c.evict()
	}
	return c.behind
}

// Spent is how long this frame has spent rasterising.
func (c *Cache) Spent() time.Duration { return c.spent }

// Get finds or bakes a picture.
func (c *Cache) Get(key Key, size int, bake func(size int) *image.RGBA) *Texture {
	size = max(size, 1)
	var best *Texture
	for _, t := range c.sizes[key] {
		if best == nil || distance(t.Size, size) < distance(best.Size, size) {
			best = t
		}
	}
	if best == nil || best.Size != size && c.hasTime() {
		start := time.Now()
		best = &Texture{Image: upload(bake(size)), Size: size}
		c.sizes[key], c.grown = append(c.sizes[key], best), true
		c.spent += time.Since(start)
	}
	best.lastUsed = c.frame
	return best
}

// Picture is Get for art that is slow to bake. With no time left, a new one is first baked small.
func (c *Cache) Picture(key Key, size int, bake func(size int) *image.RGBA) *Texture {
	const shrink, leastSketch = 3, 24
	if c.Sketches && size > leastSketch && len(c.sizes[key]) == 0 && !c.hasTime() {
		size = max(size/shrink, leastSketch)
	}
	return c.Get(key, size, bake)
}

// upload gives a clear pixel for art so small that it has none, which the engine would refuse.
func upload(art *image.RGBA) *ebiten.Image {
	if art.Bounds().Empty() {
		return ebiten.NewImage(1, 1)
	}
	return ebiten.NewImageFromImage(art)
}

func distance(a, b int) int { return max(a-b, b-a) }

func (c *Cache) hasTime() bool {
	ok := c.spent < c.allowance
	c.behind = c.behind || !ok
	return ok
}

// evict frees the older half of the unused art, for as long as there is too much of it.
func (c *Cache) evict() {
	for {
		unused, oldest, inUse := 0, c.frame, max(c.lastWhole, c.frame-longestIdle)
		for _, sizes := range c.sizes {
			for _, t := range sizes {
				if t.lastUsed < inUse {
					unused, oldest = unused+t.bytes()+entryBytes, min(oldest, t.lastUsed)
				}
			}
		}
		if unused <= spareBytes {
			return
		}
		c.freeUsedBy((oldest + inUse - 1) / 2)
	}
}

// entryBytes stands for the bookkeeping behind even the smallest texture.
const entryBytes = 4 << 10

func (c *Cache) freeUsedBy(frame int) {
	for key, sizes := range c.sizes {
		kept := sizes[:0]
		for _, t := range sizes {
			if t.lastUsed > frame {
				kept = append(kept, t)
			} else {
				t.Deallocate()
			}
		}
		clear(sizes[len(kept):])
		c.sizes[key] = kept
		if len(kept) == 0 {
			delete(c.sizes, key)
		}
	}
}
