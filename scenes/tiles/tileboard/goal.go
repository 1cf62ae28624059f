package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
)

// MarkGoal stars what a puzzle's goal is about: the tiles to be rid of, or else the plate of whoever takes the tiles that it counts.
func (b *Board) MarkGoal(goal rules.Goal) { b.goal = goal }

func (s *shown) paintGoalPlate(c *graph.Canvas) {
	taker := rules.FirstPerson(s.view.Players)
	if taker == rules.NoSeat || s.goal.Kind == "" || s.goal.Kind == rules.GoalWin {
		return
	}
	if s.goal.Defended() {
		taker = s.goal.Rival(taker, len(s.plates))
	}
	ui.GoalMark.Paint(c, s.plates[taker].At(1, 0).Add(geom.V(-9, 5)), 20)
}

// opening is the first line of the log.
func (s *shown) opening() string {
	switch {
	case s.goal.Kind == "":
		return text.T("The first to be rid of every tile wins.")
	case s.goal.Defended():
		return text.T("Previews are off, and the other side plays perfectly.")
	default:
		return text.T("Previews are off.")
	}
}
