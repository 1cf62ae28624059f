package main

import (
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"

	"pyramids/build/internal/palette"
)

// encodeGIF writes frames that each show for so many hundredths of a second.
// A pixel that has hardly changed is left clear, which keeps the file small.
func encodeGIF(w io.Writer, frames []*image.RGBA, delay int) error {
	colours := palette.MedianCut(frames, 255, 397)
	nearest, clear := map[color.RGBA]uint8{}, uint8(len(colours))
	movie, shown := gif.GIF{}, make([]color.RGBA, len(frames[0].Pix)/4)
	for _, frame := range frames {
		out := image.NewPaletted(frame.Rect, append(slices.Clip(colours), color.Transparent))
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
				index = uint8(colours.Index(c))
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
