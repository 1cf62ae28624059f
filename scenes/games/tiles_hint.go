package games

import (
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes/play"
	"pyramids/scenes/play/table"
)

func (*tiles) HasHints() bool { return true }

// Hint is Master's search from the mover's own view. Its words give the move and a reason.
func (t *tiles) Hint() play.HintSearch {
	now := t.match.Now()
	view := now.View(now.Actor())
	search := bot.NewSearch(view, rules.Master)
	return func() (table.Advice, string, bool) {
		move, chosen := search.Step()
		if !chosen {
			return table.Advice{}, "", false
		}
		return table.Advice{Move: move}, text.Join(suggestion(view, move), t.reason(bot.WhyGood(view, move))), true
	}
}

func suggestion(view flaming.View, m flaming.Move) string {
	switch m.Fall {
	case flaming.Left:
		return text.T("Master would let it fall left.")
	case flaming.Right:
		return text.T("Master would let it fall right.")
	}
	if m.Cell.Row == 0 {
		return text.T("Master would put {tile} on the ground.", text.Tile(m.Tile))
	}
	left, right := supports(view, m.Cell)
	return text.T("Master would put {tile} on {left} and {right}.", text.Tile(m.Tile), left, right)
}

func supports(view flaming.View, cell flaming.Cell) (left, right string) {
	beneath := view.Board().Beneath(cell)
	return text.Tile(beneath[0].Tile), text.Tile(beneath[1].Tile)
}

// tileMove names a move by the tiles around it, since players do not think in coordinates.
func tileMove(view flaming.View, m flaming.Move) string {
	switch {
	case m.Fall == flaming.Left:
		return text.T("the fall to the left")
	case m.Fall == flaming.Right:
		return text.T("the fall to the right")
	case m.Cell.Row == 0:
		return text.T("{tile} on the ground", text.Tile(m.Tile))
	default:
		left, right := supports(view, m.Cell)
		return text.T("{tile} on {left} and {right}", text.Tile(m.Tile), left, right)
	}
}
