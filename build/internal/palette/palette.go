// Package palette makes pictures smaller by giving them fewer colours.
package palette

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// Reduce is a picture in 256 colours, which makes its PNG about half the size.
func Reduce(picture *image.RGBA) *image.Paletted {
	colours := append(MedianCut([]*image.RGBA{picture}, 255, 5), color.Transparent)
	reduced := image.NewPaletted(picture.Rect, colours)
	draw.FloydSteinberg.Draw(reduced, picture.Rect, picture, picture.Rect.Min)
	return reduced
}

// MedianCut chooses colours by halving, again and again, the box of samples that is most spread out. It samples every nth pixel.
func MedianCut(frames []*image.RGBA, colours, nth int) (palette color.Palette) {
	type box struct {
		samples         [][]uint8
		channel, spread int
	}
	measure := func(samples [][]uint8) box {
		b := box{samples: samples}
		for k := range 4 {
			byChannel := func(p, q []uint8) int { return cmp.Compare(p[k], q[k]) }
			if width := int(slices.MaxFunc(samples, byChannel)[k] - slices.MinFunc(samples, byChannel)[k]); width*width*len(samples) > b.spread {
				b.channel, b.spread = k, width*width*len(samples)
			}
		}
		return b
	}
	var samples [][]uint8
	for n, frame := range frames {
		for i := 4 * n; i < len(frame.Pix); i += 4 * nth {
			samples = append(samples, frame.Pix[i:i+4])
		}
	}
	boxes := []box{measure(samples)}
	for len(boxes) < colours && boxes[0].spread > 0 {
		widest := boxes[0]
		slices.SortFunc(widest.samples, func(p, q []uint8) int { return cmp.Compare(p[widest.channel], q[widest.channel]) })
		half := len(widest.samples) / 2
		boxes = append(boxes[1:], measure(widest.samples[:half]), measure(widest.samples[half:]))
		slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(b.spread, a.spread) })
	}
	for _, b := range boxes {
		var sum [4]int
		for _, p := range b.samples {
			for k := range sum {
				sum[k] += int(p[k])
			}
		}
		n := len(b.samples)
		palette = append(palette, color.RGBA{uint8(sum[0] / n), uint8(sum[1] / n), uint8(sum[2] / n), uint8(sum[3] / n)})
	}
	return palette
}
