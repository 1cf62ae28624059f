package games_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/journey"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/scenes/cards"
)

func TestAChallengesMarksFollowItsGoal(t *testing.T) {
	marks, tried := map[rules.GoalKind]string{rules.GoalCards: "Part of the goal", rules.GoalScore: "Row bonuses, from the top"}, map[rules.GoalKind]bool{}
	for _, level := range journey.Bank(1, rules.Solitaire) {
		p := playtest.New(playtest.Sizes[0], playtest.Keyboard)
		p.Stage.Push(cards.Level(p.Stage, level))
		p.Await("Hint")
		p.Press(ebiten.KeyT)
		tried[level.Goal.Kind] = true
		for kind, words := range marks {
			if p.HasHeard(words) != (kind == level.Goal.Kind) {
				t.Errorf("%s, %q: %s", level.ID, words, lastHeard(p))
			}
		}
	}
	if !tried[rules.GoalCards] || !tried[rules.GoalScore] {
		t.Errorf("tried only %v", tried)
	}
}
