package tiles

import (
	"slices"
	"unicode/utf8"

	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes/play"
	"pyramids/scenes/play/table"
)

// explain says whose game it is too, where that could be somebody else's.
func (r *review) explain(at play.Place) (string, []table.Mark) {
	words, marks := r.comment(at)
	if len(r.subjects) > 1 {
		words = text.Facts(r.players()[r.seat].Name, words)
	}
	return words, marks
}

func (r *review) comment(at play.Place) (string, []table.Mark) {
	f, found := r.findingAt(at)
	switch {
	case !found:
		return r.narration(at), nil
	case at.Other:
		return r.otherLine(f, at)
	case f.Luck && at.Move <= f.Shown:
		return r.badLuck(f, at)
	case !f.Luck && at.Move == f.Index:
		return r.choice(f)
	case !f.Luck && at.Move <= r.tally.Turns[r.turnAt(f.Index)+1]:
		return r.asPlayed(f, at)
	default:
		return r.narration(at), nil
	}
}

func (r *review) turnOf(f finding) string { return text.Number(r.turnAt(f.Index) + 1) }

// evidence lights what a reason names, in the position that it speaks of.
func evidence(f finding, move int) []table.Mark {
	if move != f.Shown {
		return nil
	}
	mark := table.Mark{Tone: table.Notable, Cells: f.Reason.Cells}
	for t := flaming.Tile(1); t <= flaming.TileCount; t++ {
		if f.Reason.Tiles.Has(t) {
			mark.Tiles = append(mark.Tiles, t)
		}
	}
	return []table.Mark{mark}
}

func (r *review) choice(f finding) (string, []table.Mark) {
	figures := text.T("Turn {turn}: your move (crossed) left a {after} chance of winning, the ticked one {before}.", r.turnOf(f), text.Percent(f.After), text.Percent(f.Before))
	moves := []table.Mark{{Tone: table.Bad, Move: f.Played}, {Tone: table.Good, Move: f.Better}}
	words := text.Join(figures, r.players().fault(f.Reason))
	if f.Reason.Kind == bot.ReasonTakesMore || f.Reason.Kind == bot.ReasonBurnsMore {
		words = text.Join(words, text.T("Stars show what you took."))
	}
	return words, slices.Concat(moves, evidence(f, f.Index))
}

func (r *review) asPlayed(f finding, at play.Place) (string, []table.Mark) {
	why := r.players().fault(f.Reason)
	if f.Reason.Kind == bot.NoReason {
		why = r.lastTurn()
	}
	return text.Join(text.T("As played, your chance was {after}.", text.Percent(f.After)), why), append(r.placed(f, f.Played, table.Bad), evidence(f, at.Move)...)
}

func (r *review) otherLine(f finding, at play.Place) (string, []table.Mark) {
	switch view := r.table.screen.View(); {
	case view.Won():
		return text.Join(text.T("It might have gone on like this."), r.caption(view)), nil
	case !slices.ContainsFunc(f.Line[1:at.Move-f.Index], beginsTurn):
		return text.Join(text.T("With the better move, your chance is {before}.", text.Percent(f.Before)), r.lastTurn()), r.placed(f, f.Better, table.Good)
	case at.Last:
		return text.Join(r.lastTurn(), text.T("Play on from here to see how it ends.")), nil
	default:
		return text.Join(text.T("It might have gone on like this."), r.lastTurn()), nil
	}
}

func beginsTurn(m flaming.Move) bool { return m.Tile != flaming.NoTile }

// placed lights the tile that one of a finding's moves put down or let fall.
func (r *review) placed(f finding, move flaming.Move, tone table.Tone) []table.Mark {
	if falling, falls := new(r.game.After(f.Index).View(f.Seat)).Falling(); falls {
		move.Tile = falling.Tile
	}
	return []table.Mark{{Tone: tone, Tiles: []flaming.Tile{move.Tile}}}
}

func (r *review) badLuck(f finding, at play.Place) (string, []table.Mark) {
	figures := text.T("Bad luck after turn {turn}: your chance fell from {before} to {after}.", r.turnOf(f), text.Percent(f.Before), text.Percent(f.After))
	return text.Join(figures, r.players().fault(f.Reason)), evidence(f, at.Move)
}

// narration is for a place at which the coach has found nothing.
func (r *review) narration(at play.Place) string {
	view := r.table.screen.View()
	chance, known := r.chanceAt(at.Move)
	switch {
	case at.Last && r.coach().Progress() < 1:
		return text.T("The coach is going through the game…")
	case at.Last && len(r.findings()) == 0:
		return text.T("No one moment turned this game: the coach found no sharp drop in your chances.")
	case view.Won():
		return text.Join(r.lastTurn(), r.caption(view))
	case known:
		return text.Join(r.lastTurn(), text.T("Turn {turn}: your chance of winning is {chance}.", text.Number(r.turnAt(at.Move)+1), text.Percent(chance)))
	default:
		return text.Join(r.lastTurn(), r.caption(view))
	}
}

// lastTurn stands in for the table's recap, whose room the graph has taken.
func (r *review) lastTurn() string {
	const longest = 90 // letters, beside the rest of the note
	var words string
	for _, words = range r.table.Recaps() {
		if utf8.RuneCountInString(words) <= longest {
			break
		}
	}
	return words
}

// spoken names the two moves, which others see on the board.
func (r *review) spoken(at play.Place) string {
	f, found := r.findingAt(at)
	if !found || f.Luck || at.Move != f.Index {
		return ""
	}
	view := r.table.view().View
	return text.Join(text.T("You chose {move}.", tileMove(view, f.Played)), text.T("Better was {move}.", tileMove(view, f.Better)))
}
