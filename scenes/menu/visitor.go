package menu

import (
	"slices"

	"pyramids/internal/local"
	"pyramids/scenes"
)

// visitor is the last game that was opened from outside.
type visitor struct {
	game   *local.Play
	screen scenes.Scene
	code   string // of the game as it came
}

// VisitorSaved reports whether the last game from outside has been saved here, so that its link is no longer needed.
func (m *Menu) VisitorSaved() bool { return m.visitor.game != nil && !m.visitor.game.Visiting() }

// VisitorCode is the code of the game from outside, while that is open and saved nowhere. Otherwise it is empty.
func (m *Menu) VisitorCode() string {
	if m.VisitorSaved() || !slices.Contains(m.Stage.Scenes(), m.visitor.screen) {
		return ""
	}
	return m.visitor.code
}
