// Package geom has the points and rectangles that art and layout share.
package geom

import "math"

// Vec is a point or a size.
type Vec struct{ X, Y float64 }

// V makes a Vec.
func V(x, y float64) Vec { return Vec{x, y} }

// Polar is the point at a distance and an angle from the origin.
func Polar(length, angle float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{length * cos, length * sin}
}

func (v Vec) Add(w Vec) Vec             { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) Sub(w Vec) Vec             { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) Mul(k float64) Vec         { return Vec{v.X * k, v.Y * k} }
func (v Vec) Dot(w Vec) float64         { return v.X*w.X + v.Y*w.Y }
func (v Vec) Len() float64              { return math.Sqrt(v.Dot(v)) }
func (v Vec) Dist(w Vec) float64        { return v.Sub(w).Len() }
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Mul(t)) }

// Lerp is a when t is 0 and b when t is 1.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Clamp holds v between low and high, or else at low. In WebAssembly, min and max would each be a call.
func Clamp(v, low, high float64) float64 {
	if v > high {
		v = high
	}
	if v < low {
		return low
	}
	return v
}

// Rect is a rectangle by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// R makes a Rect.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around is the rectangle of a size with its middle at centre.
func Around(centre, size Vec) Rect {
	return Rect{centre.X - size.X/2, centre.Y - size.Y/2, size.X, size.Y}
}

func (r Rect) Right() float64  { return r.X + r.W }
func (r Rect) Bottom() float64 { return r.Y + r.H }
func (r Rect) Size() Vec       { return Vec{r.W, r.H} }
func (r Rect) Centre() Vec     { return r.At(0.5, 0.5) }

// At is the point at the given fractions of the width and the height.
func (r Rect) At(fx, fy float64) Vec { return Vec{r.X + r.W*fx, r.Y + r.H*fy} }

// Inset moves the sides inwards, or outwards for a negative amount.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Moved is the same rectangle somewhere else.
func (r Rect) Moved(by Vec) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Contains reports whether p is inside r or on its edge.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.X && p.X <= r.Right() && p.Y >= r.Y && p.Y <= r.Bottom()
}

// Overlaps reports whether the two share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom()
}

// Union is the smallest rectangle around both.
func (r Rect) Union(o Rect) Rect {
	x, y := min(r.X, o.X), min(r.Y, o.Y)
	return Rect{x, y, max(r.Right(), o.Right()) - x, max(r.Bottom(), o.Bottom()) - y}
}

// Within slides r the least distance that puts it inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = Clamp(r.X, bounds.X, bounds.Right()-r.W)
	r.Y = Clamp(r.Y, bounds.Y, bounds.Bottom()-r.H)
	return r
}

// CutTop takes a strip, and a gap after it, off the top of r and returns the strip.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom is CutTop for the bottom.
func (r *Rect) CutBottom(h, gap float64) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + gap
	return strip
}

// CutLeft is CutTop for the left side.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return strip
}

// CutRight is CutTop for the right side.
func (r *Rect) CutRight(w, gap float64) Rect {
	strip := Rect{r.Right() - w, r.Y, w, r.H}
	r.W -= w + gap
	return strip
}

// Cell is the i-th cell, in reading order, of a grid that fills r.
func (r Rect) Cell(i, columns, rows int, gap float64) Rect {
	w := (r.W - gap*float64(columns-1)) / float64(columns)
	h := (r.H - gap*float64(rows-1)) / float64(rows)
	return Rect{r.X + float64(i%columns)*(w+gap), r.Y + float64(i/columns)*(h+gap), w, h}
}
