package scenes_test

import (
	"image"
	"testing"

	"pyramids/internal/geom"
	"pyramids/internal/testing/playtest"
	"pyramids/scenes"
)

func TestNewsStaysOnTheScreenAndOffEveryTitle(t *testing.T) {
	for _, size := range []image.Point{{360, 640}, {844, 390}} {
		p := playtest.New(size, playtest.Touch)
		p.Tour(func(scene string) {
			title := p.Stage.Top().Core().Root.WithID(scenes.KeepInViewID)
			whole := geom.R(0, 0, p.Stage.Size().X, p.Stage.Size().Y)
			news := p.Stage.PlaceNews(geom.R(8, 8, whole.W-16, 64))
			if news.Bottom() > whole.Bottom() || title != nil && news.Overlaps(title.Bounds()) {
				t.Errorf("%v, %s: news is at %.0f", size, scene, news)
			}
		})
	}
}
