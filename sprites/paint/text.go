package paint

import (
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"pyramids/fonts"
	"pyramids/internal/geom"
)

// Text is the shape of a line whose baseline starts at the origin.
func Text(face fonts.Face, line string, size float64) *Path {
	p, steps := new(Path), min(int(math.Sqrt(size))+1, curveSteps) // a small letter's curves need few
	face.Outlines(line, func(x float64, outline sfnt.Segments) {
		at := func(q fixed.Point26_6) geom.Vec {
			return geom.V(x+float64(q.X)/float64(fonts.Em), float64(q.Y)/float64(fonts.Em)).Mul(size)
		}
		for _, s := range outline {
			a, b, c := at(s.Args[0]), at(s.Args[1]), at(s.Args[2])
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				p.Move(a.X, a.Y)
			case sfnt.SegmentOpLineTo:
				p.to(a)
			case sfnt.SegmentOpQuadTo:
				p.quad(a, b, steps)
			case sfnt.SegmentOpCubeTo:
				p.cubic(a, b, c, steps)
			}
		}
	})
	return p
}

// CentredText is a line whose capitals are centred on x, y.
func CentredText(face fonts.Face, line string, size, x, y float64) *Path {
	return Text(face, line, size).Moved(x-face.Width(line, size)/2, y+size*fonts.CapHeight/2)
}
