package menu

import (
	"pyramids/internal/geom"
	"pyramids/scenes/kit/ui"
)

// layout is where the menu's parts go at one size.
type layout struct {
	title, tools     geom.Rect
	posters, banners [2]geom.Rect
	gap              float64
}

func arrange(size geom.Vec) layout {
	stacked, short := size.X < size.Y, size.Y < 500
	l := layout{gap: ui.Pad}
	if short || size.X < 500 {
		l.gap = ui.Gap
	}
	area := geom.Around(size.Mul(0.5), geom.V(min(size.X-2*ui.Gap, 880), min(size.Y-2*ui.Gap, 860)))
	if !stacked && !short {
		area = area.Inset(ui.Pad, area.H*0.03)
	}
	l.tools = area.CutBottom(geom.Clamp(area.H*0.08, ui.Touch, 50), l.gap)
	columns, rows := 2, 1
	bannerHeight, posterHeight := geom.Clamp(area.H*0.125, 52, 84), min(area.H*0.6, 380)
	if stacked {
		columns, rows = 1, 2
		bannerHeight, posterHeight = 72.0, min(area.H*0.59, 480)
	}
	banners := area.CutBottom(float64(rows)*(bannerHeight+l.gap)-l.gap, l.gap)
	posters := area.CutBottom(posterHeight, l.gap/2)
	for i := range 2 {
		l.banners[i], l.posters[i] = banners.Cell(i, columns, rows, l.gap), posters.Cell(i, columns, rows, l.gap)
	}
	l.title = area
	return l
}
