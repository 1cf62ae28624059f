package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/rules"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
)

// MarkGoal stars what a puzzle's goal is about: the tiles to be rid of, or else the plate of whoever takes the tiles that it counts.
func (b *Board) MarkGoal(goal rules.Goal) { b.goal = goal.Kind }

func (s *shown) paintGoalPlate(c *graph.Canvas) {
	after := 0
	switch s.goal {
	case rules.GoalCurse:
		after = len(s.plates) - 1
	case rules.GoalTrap:
		after = 1
	case rules.GoalEscape, rules.GoalDemolish:
	default:
		return
	}
	for own, p := range s.view.Players {
		if p.Level == rules.Human {
			ui.GoalMark.Paint(c, s.plates[(own+after)%len(s.plates)].At(1, 0).Add(geom.V(-9, 5)), 20)
		}
	}
}
