package standings

import (
	"pyramids/internal/geom"
	"pyramids/rules"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
)

// These make the screen a company's Screen and its Game.

func (s *screen) Ask()            { s.pressing, s.stale = s.company.Prompt(), true }
func (*screen) Settled() bool     { return true }
func (*screen) Asking() string    { return "" }
func (*screen) Asks() play.Prompt { return play.Prompt{} }

// Keep has nothing to do, as each of the tournament's games is kept by its own screen.
func (*screen) Keep() {}

func (s *screen) Current() bool { return s.table.News().Tournament == s.news.Tournament }

// Plate is never asked for: an entrant's line may be out of sight, so reactions rise under their names.
func (*screen) Plate(rules.Seat) geom.Rect { return geom.Rect{} }

func (s *screen) Rising() (geom.Rect, bool) {
	return geom.R(0, 0, s.Stage.Size().X, s.Stage.Size().Y).Inset(ui.Pad, ui.Touch), true
}
