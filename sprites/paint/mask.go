package paint

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"pyramids/internal/geom"
)

// masker finds how much of each pixel a path covers. It keeps its memory from one path to the next.
type masker struct {
	raster vector.Rasterizer
	spare  []uint8
}

// cover is good until the next call.
func (m *masker) cover(p *Path, scale float64, area image.Rectangle) *image.Alpha {
	if area.Empty() {
		return &image.Alpha{}
	}
	pixels := area.Dx() * area.Dy()
	if cap(m.spare) < pixels {
		m.spare = make([]uint8, pixels)
	}
	mask := &image.Alpha{Pix: m.spare[:pixels], Stride: area.Dx(), Rect: area}
	m.raster.Reset(area.Dx(), area.Dy())
	m.raster.DrawOp = draw.Src
	origin := geom.V(float64(area.Min.X), float64(area.Min.Y))
	for _, run := range p.runs {
		for i, v := range run {
			v = v.Mul(scale).Sub(origin)
			if i == 0 {
				m.raster.MoveTo(float32(v.X), float32(v.Y))
			} else {
				m.raster.LineTo(float32(v.X), float32(v.Y))
			}
		}
		m.raster.ClosePath()
		Progress(4 * len(run))
	}
	m.raster.Draw(mask, area, image.Opaque, image.Point{})
	return mask
}

// Cover is how much of each pixel in an area the path covers, with one pixel to the unit.
func (p *Path) Cover(area image.Rectangle) *image.Alpha { return new(masker).cover(p, 1, area) }

// pixels is those that the path may touch. In WebAssembly, min and max would each be a call.
func (p *Path) pixels(scale float64) image.Rectangle {
	low, high := geom.V(1e9, 1e9), geom.V(-1e9, -1e9)
	for _, run := range p.runs {
		for _, v := range run {
			stretch(&low.X, &high.X, v.X)
			stretch(&low.Y, &high.Y, v.Y)
		}
	}
	if low.X > high.X {
		return image.Rectangle{}
	}
	low, high = low.Mul(scale), high.Mul(scale)
	return image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(high.X)+1, int(high.Y)+1)
}

func stretch(low, high *float64, to float64) {
	if to < *low {
		*low = to
	}
	if to > *high {
		*high = to
	}
}
