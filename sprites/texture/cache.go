// Package texture keeps baked art on the graphics card, at the sizes in use.
package texture

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/sprites/paint"
)

// Kind is a family of pictures.
type Kind uint8

// Key names a picture, whatever its size.
type Key struct {
	Kind Kind
	ID   int
	Text string
	// Pose tells apart pictures that may stand in for each other.
	Pose int
}

// Texture is a picture baked at one size.
type Texture struct {
	*ebiten.Image
	// Size is what it was baked for, which may lag behind what was asked for.
	Size     int
	pose     int
	lastUsed int
}

func (t *Texture) bytes() int { return 4 * t.Bounds().Dx() * t.Bounds().Dy() }

const (
	longestIdle = 600     // part frames, after which even art on the screen may go, so that a clock cannot fill the cache
	spareBytes  = 6 << 20 // unused art that is kept in case it comes back
)

// overdraft is for what Get bakes once the allowance is spent.
const overdraft = 3 * time.Millisecond

// Cache bakes on demand. Once a frame's allowance of time is spent, it makes do
// with a size that it already has, so resizing blurs for a moment and never stalls.
type Cache struct {
	sizes            map[Key][]*Texture // by keys without their poses
	frame, lastWhole int
	allowance        time.Duration
	spent            time.Duration
	behind           bool
	grown            bool
	oven             *baking
}

// baking is a picture that has outlasted a frame.
type baking struct {
	*paint.Job
	done func(*image.RGBA)
}

// Unhurried is an allowance in which every picture is baked at once.
const Unhurried = time.Hour

// Begin starts a frame, which may spend about so long on baking.
func (c *Cache) Begin(allowance time.Duration) {
	if c.sizes == nil {
		c.sizes = map[Key][]*Texture{}
	}
	c.frame++
	c.allowance, c.spent, c.behind = allowance, 0, false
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

// Need finds or bakes something that is quick to bake, and must be drawn.
func (c *Cache) Need(key Key, size int, bake func(size int) *image.RGBA) *Texture {
	size = max(size, 1)
	best, exact := c.nearest(key, size)
	if best == nil || !exact && c.hasTime() {
		start := time.Now()
		best = c.keep(key, size, bake(size))
		c.spent += time.Since(start)
	}
	return best
}

// Get is Need for lettering and the like, which waits for the next frame, as nil, if this one is far behind.
func (c *Cache) Get(key Key, size int, bake func(size int) *image.RGBA) *Texture {
	if c.spent > c.allowance+overdraft && len(c.sizes[key]) == 0 {
		c.behind = true
		return nil
	}
	return c.Need(key, size, bake)
}

// Picture is Get for art that may take several frames to bake. It gives nil until there is something to make do with.
func (c *Cache) Picture(key Key, size int, bake func(size int) *image.RGBA) *Texture {
	size = max(size, 1)
	for {
		if best, exact := c.nearest(key, size); exact || !c.hasTime() {
			return best
		}
		c.work(func() *image.RGBA { return bake(size) }, func(picture *image.RGBA) { c.keep(key, size, picture) })
	}
}

// work goes on with the picture that is in the oven, and puts this one in only if there is none.
func (c *Cache) work(bake func() *image.RGBA, done func(*image.RGBA)) {
	if c.oven == nil {
		c.oven = &baking{paint.NewJob(bake), done}
	}
	start := time.Now()
	if picture, whole := c.oven.Work(c.allowance - c.spent); whole {
		c.oven.done(picture)
		c.oven = nil
	}
	c.spent += time.Since(start)
}

// nearest marks what it finds as in use.
func (c *Cache) nearest(key Key, size int) (best *Texture, exact bool) {
	const otherPose = 1 << 20
	least := 2 * otherPose
	for _, t := range c.sizes[key.unposed()] {
		distance := max(t.Size-size, size-t.Size)
		if t.pose != key.Pose {
			distance += otherPose
		}
		if distance < least {
			best, least = t, distance
		}
	}
	if best != nil {
		best.lastUsed = c.frame
	}
	return best, least == 0
}

func (k Key) unposed() Key {
	k.Pose = 0
	return k
}

func (c *Cache) keep(key Key, size int, art *image.RGBA) *Texture {
	t := &Texture{Image: upload(art), Size: size, pose: key.Pose, lastUsed: c.frame}
	c.sizes[key.unposed()] = append(c.sizes[key.unposed()], t)
	c.grown = true
	return t
}

// upload gives a clear pixel for art so small that it has none, which the engine would refuse.
func upload(art *image.RGBA) *ebiten.Image {
	if art.Bounds().Empty() {
		return ebiten.NewImage(1, 1)
	}
	return ebiten.NewImageFromImage(art)
}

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
