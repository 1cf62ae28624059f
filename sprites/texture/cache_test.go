package texture

import (
	"image"
	"testing"
)

func TestANewPictureIsSketchedOnceTheFramesTimeIsSpentAndSharpenedInTheNext(t *testing.T) {
	c := Cache{Sketches: true}
	bake := func(size int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, size, size)) }
	c.Begin(0)
	c.spent = c.allowance
	if size := c.Picture(Key{}, 120, bake).Size; size != 40 || !c.End(true) {
		t.Errorf("baked at %d, or asked for no further frame", size)
	}
	c.Begin(0)
	if size := c.Picture(Key{}, 120, bake).Size; size != 120 || c.End(true) {
		t.Errorf("then at %d, or asked for yet another", size)
	}
}
