package tileboard

import (
	"math"
	"slices"

	"pyramids/internal/geom"
)

// room is an area, and the parts of it that must stay in view.
type room struct {
	area  geom.Rect
	taken []geom.Rect
}

// air is the field around the tiles, wherever the camera is taking them, and around whatever is on offer.
func (st *site) air() room {
	r := room{area: st.field}
	r.area.CutBottom(groundDepth, 0)
	for _, s := range st.standing {
		r.taken = append(r.taken, st.camera.sweep(s.Cell))
	}
	if st.placing() {
		for _, cell := range st.view.Board().Spots() {
			r.taken = append(r.taken, st.camera.sweep(cell))
		}
	}
	if st.choosingFall() {
		p, _ := st.view.Falling()
		for _, d := range directions {
			r.taken = append(r.taken, st.camera.sweep(p.Cell.Below(d)), st.arrowBox(p.Cell, d))
		}
	}
	return r
}

func (r room) without(boxes ...geom.Rect) room {
	r.taken = slices.Concat(r.taken, boxes)
	return r
}

func (r room) holds(box geom.Rect) bool {
	inside := r.area.Contains(box.At(0, 0)) && r.area.Contains(box.At(1, 1))
	return box.W > 0 && inside && !slices.ContainsFunc(r.taken, box.Overlaps)
}

// nearest is the free box of a size that is closest to a point, with a gap around it.
func (r room) nearest(size, to geom.Vec) (box geom.Rect, found bool) {
	const step = 4.0
	least := math.Inf(1)
	for y := r.area.Y + 1; y+size.Y < r.area.Bottom(); y += step {
		for x := r.area.X + 1; x+size.X < r.area.Right(); x += step {
			try := geom.R(x, y, size.X, size.Y)
			distance := try.Centre().Dist(to)
			if distance < least && !slices.ContainsFunc(r.taken, try.Inset(-tightGap, -tightGap).Overlaps) {
				box, least = try, distance
			}
		}
	}
	return box, box.W > 0
}

// largest is nearest for a shape that may shrink to a least width. It is empty if even that has no room.
func (r room) largest(size geom.Vec, least float64, to geom.Vec) geom.Rect {
	for ; size.X >= least; size = size.Mul(0.85) {
		if box, found := r.nearest(size, to); found {
			return box
		}
	}
	return geom.Rect{}
}
