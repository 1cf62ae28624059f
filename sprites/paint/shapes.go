package paint

import (
	"math"

	"pyramids/internal/geom"
)

// Polyline is the open line through x, y pairs.
func Polyline(xy ...float64) *Path {
	p := From(xy[0], xy[1])
	for i := 2; i < len(xy); i += 2 {
		p.Line(xy[i], xy[i+1])
	}
	return p
}

// Polygon is the closed shape through x, y pairs.
func Polygon(xy ...float64) *Path { return Polyline(xy...).Close() }

// Circle winds clockwise, as do Ellipse and RoundRect.
func Circle(x, y, radius float64) *Path { return new(Path).Arc(x, y, radius, 0, 2*math.Pi) }

// Ellipse is a circle with two radii.
func Ellipse(x, y, rx, ry float64) *Path { return Circle(0, 0, 1).Scaled(rx, ry).Moved(x, y) }

// RoundRect is a rectangle with round corners.
func RoundRect(x, y, w, h, radius float64) *Path {
	const quarter = math.Pi / 2
	return new(Path).
		Arc(x+w-radius, y+radius, radius, -quarter, 0).
		Arc(x+w-radius, y+h-radius, radius, 0, quarter).
		Arc(x+radius, y+h-radius, radius, quarter, 2*quarter).
		Arc(x+radius, y+radius, radius, 2*quarter, 3*quarter).Close()
}

// Box is a plain rectangle.
func Box(x, y, w, h float64) *Path { return Polygon(x, y, x+w, y, x+w, y+h, x, y+h) }

// Ring is the area between two circles.
func Ring(x, y, inner, outer float64) *Path {
	return Circle(x, y, outer).Add(Circle(x, y, inner).Mirrored(x))
}

// Ray is a thin wedge about the origin, between two radii.
func Ray(angle, spread, inner, outer float64) *Path {
	a, b := geom.Polar(1, angle-spread/2), geom.Polar(1, angle+spread/2)
	return Polygon(a.X*inner, a.Y*inner, a.X*outer, a.Y*outer, b.X*outer, b.Y*outer, b.X*inner, b.Y*inner)
}

// Rays is a full circle of wedges about the origin, each filling a share of its place.
func Rays(count int, share, inner, outer float64) *Path {
	rays, step := new(Path), 2*math.Pi/float64(count)
	for i := range count {
		rays.Add(Ray(math.Pi/2+float64(i)*step, share*step, inner, outer))
	}
	return rays
}

// Leaf is a pointed leaf, petal or feather that grows upwards from the origin.
func Leaf(length, width float64) *Path {
	return From(0, 0).Quad(-width, -length*0.55, 0, -length).Quad(width, -length*0.55, 0, 0)
}

// Spark is a star with four points one unit long; the smaller the waist, the finer they are.
func Spark(waist float64) *Path {
	return From(0, -1).Quad(waist, -waist, 1, 0).Quad(waist, waist, 0, 1).Quad(-waist, waist, -1, 0).Quad(-waist, -waist, 0, -1)
}
