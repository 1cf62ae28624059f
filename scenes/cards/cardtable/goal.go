package cardtable

import (
	"math/bits"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// MarkGoal stars the cards that a challenge asks for, or shows the rows' bonuses if it asks for a score.
func (t *Table) MarkGoal(goal rules.Goal) {
	t.bonuses, t.wanted = goal.Kind == rules.GoalScore, solitaire.RankOf(goal.Rank)
}

func (s *shown) isWanted(c solitaire.Card) bool {
	return c != solitaire.NoCard && c.Rank() == s.wanted && !slices.Contains(s.view.Cleared, c)
}

// paintWanted keeps to the strip of a card that the next row leaves in view.
func paintWanted(c *graph.Canvas, card geom.Rect) {
	c.Outline(card.Inset(1, 1), card.W*0.08, max(2.5, card.W*0.04), sprites.Gold.Darker(0.15))
	size := geom.Clamp(card.W*0.3, 16, 26)
	ui.GoalMark.Paint(c, card.At(0.5, 0).Sub(geom.V(0, size/4)), size)
}

// openRows is those whose bonus is still to be had, if the goal is a score.
func (s *shown) openRows() []solitaire.Row {
	if !s.bonuses {
		return nil
	}
	return s.view.OpenRows()
}

// paintBonuses puts each at the right end of its row. The widest row has no room there, so its bonus is on its outer edge.
func (s *shown) paintBonuses(c *graph.Canvas) {
	style := ui.Strong.Sized(geom.Clamp(s.card*0.2, 12, 17)).In(sprites.Gold)
	for _, row := range s.openRows() {
		last, words := bits.Len64(row.Places)-1, "+"+text.Number(row.Points)
		place, card, width := s.view.Layout.Places[last], cardBox(s.places[last], s.card), style.Width(words)+style.Size*1.35
		free, outer := 0.2, 1.0
		if s.view.Layout.UpsideDown {
			free, outer = 0.8, 0
		}
		at := card.At(1, free).Add(geom.V(width/2+3, 0))
		if place.Width == s.view.Layout.Pyramids[place.Group] {
			at = card.At(1, outer).Sub(geom.V(width/2, 0))
		}
		at.X = min(at.X, s.size.X-width/2)
		paintPlate(c, words, at, style, width)
	}
}

// describeGoal says what the marks show.
func (s *shown) describeGoal() string {
	var said, points []string
	inSight := slices.Concat(s.view.Table, slices.Concat(s.view.Wastes...), []solitaire.Card{s.view.Drawn})
	if wanted := slices.DeleteFunc(inSight, func(c solitaire.Card) bool { return !s.isWanted(c) }); len(wanted) > 0 {
		said = append(said, text.Stated(text.T("Part of the goal"), text.List(text.Cards(wanted))))
	}
	for _, row := range s.openRows() {
		points = append(points, text.Number(row.Points))
	}
	if len(points) > 0 {
		said = append(said, text.Stated(text.T("Row bonuses, from the top"), text.List(points)))
	}
	return text.Join(said...)
}
