package tiles

import (
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// hint is Master's search from the mover's own view. Its words give the move and a reason.
func (t *Table) hint() {
	var move flaming.Move
	view := t.view().View
	search := bot.NewHint(view)
	t.screen.Note.Say(text.T("Master is thinking…"))
	t.screen.Ponder(func() (chosen bool) {
		move, chosen = search.Step()
		return chosen
	}, func() {
		words := suggestion(view, move)
		if !t.Covered() {
			words = text.Join(words, t.players().reason(bot.WhyGood(view, move)))
		}
		t.screen.Hint(move, words)
	})
}

// PieceHint is empty for a fall, whose tile is no choice.
func (*Table) PieceHint(move match.Move) string {
	if m := move.(flaming.Move); m.Fall == 0 {
		return text.T("Look at {tile}.", text.Tile(m.Tile))
	}
	return ""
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
