package cardtable_test

import (
	"image"
	"testing"

	"pyramids/internal/journey"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
)

func TestAFanShowsEachWholeValueAndCoversNoOtherCard(t *testing.T) {
	const valueEnds = 0.66 // of a court card's width; a ten's ends sooner
	for _, size := range append(playtest.Sizes, image.Pt(360, 640), image.Pt(1024, 900)) {
		for _, leftHanded := range []bool{false, true} {
			p := playtest.New(size, playtest.Mouse)
			p.Stage.Settings.LeftHanded = leftHanded
			p.Open(`{"format":2,"game":"solitaire","rules":{"variant":"tut"},"deal":3}`)
			fan, others := onTop(p).cards.Fan()
			if shown := (fan[0].X - fan[1].X) / fan[0].W; shown < valueEnds {
				t.Errorf("%v: %.2f of a card shows", size, shown)
			}
			whole := fan[0].Union(fan[2])
			if whole.X < 0 || whole.Right() > p.Stage.Size().X {
				t.Errorf("%v: the fan is at %v", size, whole)
			}
			for _, other := range others {
				if whole.Overlaps(other) {
					t.Errorf("%v: the fan covers %v", size, other)
				}
			}
		}
	}
}

func TestPointsAreToldOnlyInAChallengeThatCountsThem(t *testing.T) {
	tried := map[bool]bool{}
	for _, level := range journey.Levels() {
		scored := level.Goal.Kind == rules.GoalScore
		if tried[scored] || !scored && level.Goal.Kind != rules.GoalCards {
			continue
		}
		tried[scored] = true
		p := playtest.New(playtest.Sizes[0], playtest.Mouse)
		p.OpenLevel(level)
		table := onTop(p).cards
		if floats := table.FloatsPoints(); floats != scored {
			t.Errorf("%s: points float: %v", level.Title(), floats)
		}
	}
	if len(tried) != 2 {
		t.Errorf("tried only %v", tried)
	}
}
