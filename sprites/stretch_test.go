package sprites

import (
	"bytes"
	"image"
	"testing"
)

func TestEachStretchHasItsOwnOutlookWhoseBandsJoin(t *testing.T) {
	const w, h, seam = 160, 100, 45
	seen := map[string]bool{}
	for stretch := range len(stretchLights) + 1 {
		o := Outlook{Stretch: stretch}
		whole := o.Band(w, h, image.Rect(0, 0, w, h)).Pix
		joined := append(o.Band(w, h, image.Rect(0, 0, w, seam)).Pix, o.Band(w, h, image.Rect(0, seam, w, h)).Pix...)
		for i := range whole {
			if gap := int(whole[i]) - int(joined[i]); gap < -3 || gap > 3 {
				t.Fatalf("stretch %d is %d out in row %d", stretch, gap, i/4/w)
			}
		}
		if seen[string(whole)] || bytes.Count(whole, []byte{255}) < w*h {
			t.Errorf("stretch %d repeats another, or has holes", stretch)
		}
		seen[string(whole)] = true
	}
}
