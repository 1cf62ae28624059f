package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/internal/table"
	"pyramids/scenes/ui"
)

// layout is where everything goes at one size of the stage.
type layout struct {
	size                     geom.Vec
	field, caption, trayArea geom.Rect
	plates, logArea, tools   geom.Rect
	plateColumns             int
	handTile                 float64
	openHandRow              float64 // at the foot of each plate; zero unless hands are open
	upright                  bool    // the tray is a column
	leftHanded               bool
}

const (
	tightGap  = 4.0
	traySlots = flaming.HandSize + 1 // the pile, then the hand
)

func arrange(size geom.Vec, players int, openHands bool, captionLines int) layout {
	l := layout{size: size, plateColumns: 1}
	area := geom.R(0, 0, size.X, size.Y).Inset(ui.Gap, ui.Gap)
	if openHands {
		l.openHandRow = 26
	}
	platesHeight := func(each float64) float64 {
		each += l.openHandRow
		rows := float64((players + l.plateColumns - 1) / l.plateColumns)
		return rows*each + (rows-1)*tightGap
	}
	switch {
	case size.X <= size.Y:
		l.plateColumns = [...]int{2: 2, 3: 3, 4: 2, 5: 3, 6: 3}[players]
		l.plates = area.CutTop(platesHeight(40), ui.Gap)
		l.tools = area.CutBottom(48, ui.Gap)
		l.cutTray(&area, 84)
		l.logArea = area.CutBottom(geom.Clamp(area.H*0.16, 46, 120), ui.Gap)
	case size.Y < 520:
		side := area.CutRight(geom.Clamp(size.X*0.28, 200, 250), ui.Gap)
		l.plateColumns = min(2, players-1)
		l.plates = side.CutTop(platesHeight(36), tightGap)
		l.tools = side.CutBottom(2*ui.Touch+tightGap, tightGap)
		l.logArea, l.upright = side, true
		l.handTile = float64(int(min((area.H-ui.Gap)/traySlots-5, 64)))
		l.trayArea = area.CutLeft(l.handTile+2*ui.Gap, ui.Gap)
	default:
		side := area.CutRight(geom.Clamp(size.X*0.23, 220, 300), 12)
		each := geom.Clamp(size.Y*0.065, 40, 52)
		if platesHeight(each) > side.H*0.64 {
			each = 34
		}
		if openHands {
			l.openHandRow = geom.Clamp(side.H*0.64/float64(players)-each, l.openHandRow, 46)
		}
		l.plates = side.CutTop(platesHeight(each), ui.Gap)
		l.tools = side.CutBottom(2*48+tightGap, ui.Gap)
		l.logArea = side
		l.cutTray(&area, geom.Clamp(size.Y*0.11, 60, 88))
	}
	l.caption = area.CutTop(16+float64(captionLines)*geom.Clamp(size.Y/28, 16, 23), tightGap)
	l.caption = l.caption.Inset(max(0, l.caption.W-820)/2, 0)
	l.field = area
	return l
}

// mirror swaps left and right.
func (l *layout) mirror() {
	l.leftHanded = true
	for _, r := range []*geom.Rect{&l.field, &l.caption, &l.trayArea, &l.plates, &l.logArea, &l.tools} {
		r.X = l.size.X - r.Right()
	}
}

func (l *layout) cutTray(area *geom.Rect, largest float64) {
	l.handTile = float64(int(min((area.W-ui.Pad)/traySlots-6, largest)))
	l.trayArea = area.CutBottom(l.handTile+20, ui.Gap)
	l.trayArea = l.trayArea.Inset(max(0, l.trayArea.W-(l.handTile+12)*traySlots-ui.Pad)/2, 0)
}

func (l *layout) toolsInTwoRows() bool { return l.tools.H > 2*ui.Touch }

// slot is the middle of a place in the tray: 0 for the pile, and from 1 for the hand.
func (l *layout) slot(i int) geom.Vec {
	if l.upright {
		return l.trayArea.Inset(0, tightGap).Cell(i, 1, traySlots, 0).Centre()
	}
	return l.trayArea.Inset(ui.Gap, 0).Cell(i, traySlots, 1, 0).Centre()
}

func square(at geom.Vec, side float64) geom.Rect { return geom.Around(at, geom.V(side, side)) }

func captionLines(size geom.Vec, wants table.Wants) int {
	lines := 2
	if size.X < 600 {
		lines++
	}
	if wants.LongNotes {
		lines = lines*2 - 1
	}
	return lines
}
