package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
)

// layout is where everything goes at one size of the stage.
type layout struct {
	byHand                   bool
	size                     geom.Vec
	field, caption, trayArea geom.Rect
	// recap tells the last turn, and gives way to the buttons for a fall.
	recap, aside, tools geom.Rect
	plates              []geom.Rect
	handTile            float64
	openHandRow         float64 // at the foot of each plate; zero unless hands are open
	upright             bool    // the tray is a column
	leftHanded          bool
	// The tray is a grid. If that has only five places, the pile is left to the player's plate.
	trayColumns, trayRows int
	// banner says whose turn it is, and codeTag which table, on the big screen alone.
	banner, codeTag geom.Rect
	// zoom is how much larger than usual the tiles and their signs may be.
	zoom float64
}

// audience is who looks at a table.
type audience uint8

const (
	sharers   audience = iota // of one device
	onePlayer                 // whose rivals are elsewhere
	watchers
)

const (
	tightGap  = 4.0
	traySlots = flaming.HandSize + 1 // the pile, then the hand
	twoRows   = 2*ui.Touch + tightGap
)

// arranger cuts a layout out of the stage.
type arranger struct {
	layout
	area    geom.Rect // what is left
	players int
	wants   table.Wants
	// handFirst gives the hand all the room that the board can spare.
	handFirst bool
}

func arrange(size geom.Vec, players int, openHands bool, looking audience, wants table.Wants) layout {
	a := arranger{layout: layout{size: size, byHand: wants.ByHand}, area: wants.Area(size, ui.Gap), players: players, wants: wants}
	a.trayColumns, a.trayRows, a.zoom = traySlots, 1, 1
	a.handFirst = looking == onePlayer && min(size.X, size.Y) < 560
	if openHands {
		a.openHandRow = 26
	}
	switch {
	case looking == watchers && table.Roomy(size):
		a.bigScreen()
	case size.X <= size.Y && a.handFirst:
		a.tallPhone()
	case size.X <= size.Y:
		a.tall()
	case size.Y < 560:
		a.sideways()
	default:
		a.wide()
	}
	if a.caption.W == 0 {
		a.caption = a.area.CutTop(a.captionHeight(), tightGap)
		a.caption = a.caption.Inset(max(0, a.caption.W-820)/2, 0)
	}
	a.field = a.area
	return a.layout
}

func (a *arranger) captionHeight() float64 {
	lines := 2
	if a.area.W < 600 {
		lines++
	}
	if a.wants.LongNotes {
		lines = lines*2 - 1
	} else if a.wants.Study {
		lines++
	}
	return 16 + float64(lines)*geom.Clamp(a.size.Y/28, 16, 22)
}

// cutPlates seats the players in a grid at the top of an area.
func (a *arranger) cutPlates(area *geom.Rect, columns int, height float64) {
	rows := (a.players + columns - 1) / columns
	grid := area.CutTop(float64(rows)*(height+a.openHandRow+tightGap)-tightGap, tightGap)
	for seat := range a.players {
		a.plates = append(a.plates, grid.Cell(seat, columns, rows, tightGap))
	}
}

func (a *arranger) cutAside(area *geom.Rect) {
	if a.wants.Aside != nil {
		a.aside = area.CutBottom(52, tightGap)
	}
}

// graphed reports whether the aside is a study's graph, which has the recap's room as well.
func (a *arranger) graphed() bool { return a.wants.Study && a.wants.Aside != nil }

const lowestGraph = 64

func (a *arranger) cutGraph(area *geom.Rect) {
	a.aside = area.CutBottom(geom.Clamp(a.size.Y*0.11, lowestGraph, 96), tightGap)
}

// fitTray centres the tray in a strip.
func (a *arranger) fitTray(strip geom.Rect) {
	a.handTile = float64(int(min((strip.W-ui.Pad)/traySlots-6, strip.H-20)))
	a.trayArea = strip.Inset(max(0, strip.W-(a.handTile+12)*traySlots-ui.Pad)/2, 0)
}

func (a *arranger) cutTallEnds() {
	height := 50.0
	if a.players == 2 || a.area.W > 600 {
		height = 64
	}
	a.cutPlates(&a.area, [...]int{2: 2, 3: 3, 4: 2, 5: 3, 6: 3}[a.players], height)
	a.tools = a.area.CutBottom(48, ui.Gap)
}

func (a *arranger) tall() {
	a.cutTallEnds()
	a.fitTray(a.area.CutBottom(min((a.area.W-ui.Pad)/traySlots+14, 104), ui.Gap))
	if a.graphed() {
		a.cutGraph(&a.area)
		return
	}
	a.cutAside(&a.area)
	a.recap = a.area.CutBottom(geom.Clamp(a.area.H*0.12, ui.Touch, 60), tightGap)
}

func (a *arranger) sideways() {
	side := a.area.CutRight(geom.Clamp(a.size.X*0.27, 204, 250), ui.Gap)
	a.upright = true
	if a.handFirst {
		a.cutHandBeside()
	} else {
		a.trayColumns, a.trayRows = 1, traySlots
		a.handTile = float64(int(min((a.area.H-ui.Gap)/traySlots-5, 64)))
		a.trayArea = a.area.CutLeft(a.handTile+2*ui.Gap, ui.Gap)
	}
	a.tools = side.CutBottom(twoRows, tightGap)
	columns := 1
	if float64(a.players)*(48+a.openHandRow) > side.H-ui.Touch {
		columns = 2
	}
	rows := float64((a.players + columns - 1) / columns)
	a.cutPlates(&side, columns, geom.Clamp((side.H-110)/rows-a.openHandRow, 38, 60))
	rest := func(height float64) *geom.Rect {
		if side.H >= height {
			return &side
		}
		return &a.area
	}
	if a.graphed() && side.H >= lowestGraph {
		a.aside = side.CutBottom(min(side.H, 140), tightGap)
		return
	} else if a.graphed() {
		a.cutGraph(&a.area)
		return
	}
	a.cutAside(rest(52))
	if room := rest(60); room == &side {
		a.recap = room.CutBottom(min(side.H, 110), tightGap)
	} else {
		a.recap = room.CutBottom(ui.Touch, tightGap)
	}
}

// wide seats the players along the top, on both sides of the caption if there is room for it between them.
func (a *arranger) wide() {
	const widestPlate, toolsWidth, leastCaption = 216.0, 290.0, 400.0
	height := geom.Clamp(a.size.Y*0.1, 60, 80)
	if a.openHandRow > 0 {
		a.openHandRow = 34
	}
	onTheLeft := (a.players + 1) / 2
	between := a.area.W - 2*float64(onTheLeft)*(widestPlate+ui.Gap)
	if between < leastCaption || (a.wants.LongNotes || a.wants.Study) && between < 700 {
		row := a.area.Inset(max(0, a.area.W-float64(a.players)*widestPlate)/2, 0)
		a.cutPlates(&row, a.players, height)
		a.area.CutTop(row.Y-a.area.Y, 0)
	} else {
		row := a.area.CutTop(height+a.openHandRow, tightGap)
		a.caption = row.Inset((row.W-between)/2, 0)
		for seat := range a.players {
			x := row.X + float64(seat)*(widestPlate+ui.Gap)
			if seat >= onTheLeft {
				x = row.Right() + ui.Gap - float64(a.players-seat)*(widestPlate+ui.Gap)
			}
			a.plates = append(a.plates, geom.R(x, row.Y, widestPlate, row.H))
		}
	}

	bottom := a.area.CutBottom(geom.Clamp(a.size.Y*0.13, twoRows, 104), tightGap)
	a.tools = bottom.CutRight(toolsWidth, ui.Gap)
	if a.graphed() {
		a.shareWithGraph(bottom)
		return
	}
	if bottom.W < 2*toolsWidth+240 {
		a.fitTray(bottom)
		strip := a.area.CutBottom(ui.Touch+tightGap, tightGap)
		if a.wants.Aside != nil {
			a.aside = strip.CutRight(toolsWidth, ui.Gap)
		}
		a.recap = geom.R(a.trayArea.X, strip.Y, a.trayArea.W, strip.H)
		return
	}
	corner := bottom.CutLeft(toolsWidth, ui.Gap)
	a.fitTray(bottom)
	if a.wants.Aside != nil {
		a.aside = corner
	}
	a.recap = geom.R(a.trayArea.X, a.area.CutBottom(ui.Touch, tightGap).Y, a.trayArea.W, ui.Touch)
}

// shareWithGraph puts the graph beside the tray if the row is long enough, and else over it.
func (a *arranger) shareWithGraph(row geom.Rect) {
	const trayWidth = 430.0
	if row.W < 2*trayWidth {
		a.fitTray(row)
		a.cutGraph(&a.area)
		return
	}
	a.fitTray(row.CutLeft(trayWidth, ui.Gap))
	a.aside = row
}

// mirror swaps left and right, but leaves the players of a row in their order.
func (l *layout) mirror() {
	l.leftHanded = true
	if l.BigScreen() { // nobody holds it
		return
	}
	if l.upright {
		first, last := l.plates[0], l.plates[min(1, len(l.plates)-1)]
		column := first.Union(last)
		for i := range l.plates {
			l.plates[i].X += l.size.X - column.Right() - column.X
		}
	}
	for _, r := range []*geom.Rect{&l.field, &l.caption, &l.trayArea, &l.recap, &l.aside, &l.tools} {
		r.X = l.size.X - r.Right()
	}
}

func (l *layout) toolsInTwoRows() bool { return l.tools.H >= twoRows }

// slot is the middle of a place in the tray: 0 for the pile, and from 1 for the hand.
func (l *layout) slot(i int) geom.Vec {
	grid := l.trayArea.Inset(ui.Gap, 0)
	switch {
	case !l.showsPile():
		grid, i = l.trayArea.Inset(tightGap, tightGap), max(0, i-1)
	case l.trayColumns > 1 && l.trayRows > 1:
		grid = l.trayArea.Inset(tightGap, tightGap)
	case l.upright:
		grid = l.trayArea.Inset(0, tightGap)
	}
	return grid.Cell(i, l.trayColumns, l.trayRows, 0).Centre()
}

func (l *layout) showsPile() bool { return l.trayColumns*l.trayRows == traySlots }

func square(at geom.Vec, side float64) geom.Rect { return geom.Around(at, geom.V(side, side)) }
