package main

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
)

// encodeGIF writes frames that each show for so many hundredths of a second.
// A pixel that has hardly changed is left clear, which keeps the file small.
func encodeGIF(w io.Writer, frames []*image.RGBA, delay int) error {
	palette := medianCut(frames, 255)
	nearest, clear := map[color.RGBA]uint8{}, uint8(len(palette))
	movie, shown := gif.GIF{}, make([]color.RGBA, len(frames[0].Pix)/4)
	for _, frame := range frames {
		out := image.NewPaletted(frame.Rect, append(slices.Clip(palette), color.Transparent))
		for i := range out.Pix {
			// An ordered dither hides the sky's bands, and stays the same from frame to frame.
			grain := [4]int{0, 4, 6, 2}[i%2+i/out.Stride%2*2]
			channel := func(k int) uint8 { return uint8(min(255, int(frame.Pix[4*i+k])+grain)) &^ 3 }
			c := color.RGBA{channel(0), channel(1), channel(2), 255}
			if alike(c, shown[i]) {
				out.Pix[i] = clear
				continue
			}
			index, ok := nearest[c]
			if !ok {
				index = uint8(palette.Index(c))
				nearest[c] = index
			}
			out.Pix[i], shown[i] = index, c
		}
		movie.Image, movie.Delay = append(movie.Image, out), append(movie.Delay, delay)
	}
	return gif.EncodeAll(w, &movie)
}

func alike(a, b color.RGBA) bool {
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)) <= 4
}

// medianCut chooses colours by halving, again and again, the box of samples that is most spread out.
func medianCut(frames []*image.RGBA, colours int) (palette color.Palette) {
	type box struct {
		samples         [][]uint8
		channel, spread int
	}
	measure := func(samples [][]uint8) box {
		b := box{samples: samples}
		for k := range 3 {
			byChannel := func(p, q []uint8) int { return cmp.Compare(p[k], q[k]) }
			if width := int(slices.MaxFunc(samples, byChannel)[k] - slices.MinFunc(samples, byChannel)[k]); width*width*len(samples) > b.spread {
				b.channel, b.spread = k, width*width*len(samples)
			}
		}
		return b
	}
	var samples [][]uint8
	for n, frame := range frames {
		for i := 4 * n; i < len(frame.Pix); i += 4 * 397 {
			samples = append(samples, frame.Pix[i:i+3])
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
		var sum [3]int
		for _, p := range b.samples {
			sum = [3]int{sum[0] + int(p[0]), sum[1] + int(p[1]), sum[2] + int(p[2])}
		}
		n := len(b.samples)
		palette = append(palette, color.RGBA{uint8(sum[0] / n), uint8(sum[1] / n), uint8(sum[2] / n), 255})
	}
	return palette
}
