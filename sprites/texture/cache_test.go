package texture

import (
	"image"
	"testing"
	"time"

	"pyramids/sprites/paint"
)

// square takes longer than a nanosecond, and can pause between its rows.
func square(size int) *image.RGBA {
	c := paint.New(size, size, float64(size))
	c.Fill(paint.Box(0, 0, 1, 1), paint.Hex(0xffffff))
	return c.Image
}

// untilSharp asks for a picture in frames that have next to no time, and gives what stood in for it in each.
func untilSharp(c *Cache, key Key, size int) (meanwhile []*Texture, sharp *Texture) {
	for {
		c.Begin(time.Nanosecond)
		t := c.Picture(key, size, square)
		if !c.End(true) {
			return meanwhile, t
		}
		meanwhile = append(meanwhile, t)
	}
}

func TestASlowPictureIsSpreadOverFramesAndAnotherSizeOrPoseStandsIn(t *testing.T) {
	var c Cache
	var last *Texture
	for _, asked := range []struct{ pose, size int }{{0, 300}, {0, 400}, {1, 400}} {
		meanwhile, sharp := untilSharp(&c, Key{Pose: asked.pose}, asked.size)
		if len(meanwhile) < 2 || meanwhile[0] != last || meanwhile[len(meanwhile)-1] != last {
			t.Errorf("%v: %d frames went by, or the wrong picture stood in", asked, len(meanwhile))
		}
		if sharp.Bounds().Dx() != asked.size || sharp.pose != asked.pose {
			t.Errorf("%v: it ended as %+v", asked, sharp)
		}
		last = sharp
	}
}
