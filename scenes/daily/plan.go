package daily

import (
	"pyramids/internal/geom"
	"pyramids/scenes/kit/ui"
)

// plan is where the parts of the calendar go.
type plan struct {
	back, banner, day, month geom.Rect
	pad                      geom.Vec // inside the two panels
}

const (
	leastDay   = 210.0 // the height of the day's panel
	leastMonth = 380.0 // of the month's, with six weeks that a finger can hit
	margin     = 6.0
)

func planFor(size geom.Vec) plan {
	area := geom.Around(size.Mul(0.5), size).Inset(margin, margin)
	p := plan{back: geom.R(area.X, area.Y, ui.Touch, ui.Touch), pad: geom.V(15, 13)}
	switch {
	case size.X < size.Y:
		p.stack(area)
	case size.Y < 500:
		p.squeeze(area)
	default:
		p.spread(area)
	}
	return p
}

// stack is for an upright screen.
func (p *plan) stack(area geom.Rect) {
	area = geom.Around(area.Centre(), geom.V(min(area.W, 600), min(area.H, 1000)))
	spare := area.H - ui.Touch - leastDay - leastMonth - 2*margin
	p.banner = area.CutTop(ui.Touch+max(0, spare*0.42), margin)
	if p.banner.H < leastWings {
		p.banner.CutLeft(ui.Touch, ui.Gap)
	}
	p.day = area.CutTop(leastDay+spare*0.24, margin)
	p.month = area
	if area.W > 500 {
		p.pad = geom.V(22, 18)
	}
}

// squeeze is for a phone on its side, where the month needs the whole height.
func (p *plan) squeeze(area geom.Rect) {
	p.month = area.CutRight(area.W*0.53, margin)
	p.banner = area.CutTop(ui.Touch, margin)
	p.banner.CutLeft(ui.Touch, ui.Gap)
	p.day = area
}

func (p *plan) spread(area geom.Rect) {
	p.back, p.pad = p.back.Moved(geom.V(2, 2)), geom.V(22, 18)
	area = geom.Around(area.Centre(), geom.V(min(area.W-ui.Pad, 1000), min(area.H, 800)*0.96))
	p.banner = area.CutTop(geom.Clamp(area.H-leastMonth-30, leastWings, area.H*0.25), 12)
	p.month = area.CutRight(area.W*0.58, ui.Pad)
	p.day = area
}
