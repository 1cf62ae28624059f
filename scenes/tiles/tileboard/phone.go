package tileboard

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// handGap is between the tiles of a phone's hand.
const handGap = 5.0

// gridTile is the side of the largest tiles of which a room holds a grid.
func gridTile(room geom.Vec, columns, rows int) float64 {
	return math.Floor(min((room.X-2*tightGap)/float64(columns), (room.Y-2*tightGap)/float64(rows)) - handGap)
}

// trayLength is what so many of the hand's tiles take up.
func (a *arranger) trayLength(tiles int) float64 {
	return float64(tiles)*(a.handTile+handGap) + 2*tightGap
}

// fitHand makes the tray one line of five, or two of three with the pile if the spare depth gives those larger tiles.
func (a *arranger) fitHand(length, spare float64) (along, deep int) {
	single, double := gridTile(geom.V(length, length), flaming.HandSize, 1), gridTile(geom.V(length, spare), traySlots/2, 2)
	if a.handTile = max(single, double); double > single {
		return traySlots / 2, 2
	}
	return flaming.HandSize, 1
}

// tallPhone leaves the board about the shape of a pyramid, and gives the rest to the hand.
func (a *arranger) tallPhone() {
	a.cutTallEnds()
	a.caption = a.area.CutTop(a.captionHeight(), tightGap)
	a.trayColumns, a.trayRows = a.fitHand(a.area.W, a.area.H-ui.Touch-ui.Gap-tightGap-a.area.W*0.8)
	a.trayArea = a.area.CutBottom(a.trayLength(a.trayRows), ui.Gap)
	a.recap = a.area.CutBottom(ui.Touch, tightGap)
}

// cutHandBeside is for a phone on its side, and leaves the board at least as wide as the phone is high.
func (a *arranger) cutHandBeside() {
	a.trayRows, a.trayColumns = a.fitHand(a.area.H, a.area.W-ui.Gap-a.area.H)
	a.trayArea = a.area.CutLeft(a.trayLength(a.trayColumns), ui.Gap)
}

// beacon rims the screen with gold on the player's turn, and swells twice as that begins.
func (s *shown) beacon() *graph.Node {
	const seconds = 1.2
	n, age := graph.Group(), 0.0
	n.Tick = func(dt float64) bool {
		if !s.phase.CanMove() {
			age = 0
			return false
		}
		swelling := age < seconds && !s.host.Settings.ReducedMotion
		age = min(seconds, age+tween.Paced(dt))
		return swelling
	}
	n.Paint = func(c *graph.Canvas) {
		if !s.phase.CanMove() {
			return
		}
		whole := geom.R(0, 0, s.size.X, s.size.Y)
		if swell := math.Sin(2 * math.Pi * age / seconds); age < seconds && !s.host.Settings.ReducedMotion {
			c.Fill(whole, sprites.Gold.Fade(0.35*swell*swell))
		}
		c.Outline(whole.Inset(-6, -6), 20, 11, sprites.Gold)
	}
	return n
}
