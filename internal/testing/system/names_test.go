package system

import (
	"bytes"
	"image/png"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"pyramids/internal/testing/playtest"
)

// noteWords lists what the page's own canvas is asked to draw.
const noteWords = `{
	window.drawn = [];
	const fillText = CanvasRenderingContext2D.prototype.fillText;
	CanvasRenderingContext2D.prototype.fillText = function (words, ...place) {
		drawn.push(words);
		fillText.call(this, words, ...place);
	};
}`

func (s site) names(t *testing.T) {
	record, err := os.ReadFile("pixels/testdata/names.json")
	check(t, err)
	b := newTab(t, laptop, playtest.Mouse)
	b.inject(noteWords)
	b.visit(s.url + link(t, string(record)))
	b.hears("\u2068مُحَمَّد علي\u2069, place a tile.", 1)
	check(t, chromedp.Do(b.ctx, chromedp.KeyEvent("t")))
	b.hears(". Chloë Việt has 7 tiles. Player 6 has", 1)

	plate := b.Find("Seat 3").Bounds()
	eventually(t, "a green kiwi in a violet name", func() bool {
		data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		check(t, err)
		picture, err := png.Decode(bytes.NewReader(data))
		check(t, err)
		for y := plate.Y; y < plate.Y+plate.H/4; y++ {
			for x := plate.X; x < plate.Right(); x++ {
				if red, green, blue, _ := picture.At(int(x), int(y)).RGBA(); green > 0x9000 && green > red && green > 2*blue {
					return true
				}
			}
		}
		return false
	})
	drawn := slices.Compact(slices.Sorted(slices.Values(evaluate[[]string](b, "drawn"))))
	want := []string{"ד", "שרה", "علي", "مُحَمَّد", "लक्ष्मी", "น้ำใจ", "王芳", "👩\u200d🚀", "🥝"}
	if !slices.Equal(drawn, want) {
		t.Errorf("the browser drew %+q, want %+q", drawn, want)
	}
}
