package cards

import (
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// review shows on the real table the move that lost a solitaire, why it lost, and the line that would have won.
type review struct {
	*local.Review
	table *Table
	study *play.Study
	// forGoal is set for a challenge, whose line meets its goal and need not win.
	forGoal bool
}

// Review is the screen that explains any solitaire that was not won. It changes nothing, and notes no help.
func Review(stage *scenes.Stage, lost match.Game) scenes.Scene {
	return openReview(stage, local.NewReview(lost), func(r *review) ui.Button {
		return ui.Button{Label: text.T("replay|Start"), Glyph: sprites.First, Do: func() { r.study.Go(0) }}
	}).table.screen
}

func openReview(stage *scenes.Stage, game *local.Review, onward func(*review) ui.Button) *review {
	r := &review{Review: game, table: Sit(stage, game.Replay)}
	r.table.Reveal(game.Hidden)
	r.study = r.table.screen.Study(r.table, game.Replay, play.Subject{
		Moments: r.moments, Explain: r.explain, Work: game.Work, Onward: func() ui.Button { return onward(r) },
	})
	return r
}

// showReview is help, as the game can still be taken back.
func (e *extras) showReview() {
	e.game.NoteHelp()
	e.stage.Push(openReview(e.stage, e.game.Review(), func(r *review) ui.Button {
		if r.Fate == local.Hopeless {
			return ui.Button{Label: text.T("New deal"), Glyph: sprites.Shuffle, Do: e.screen.Closing(e.askNewDeal)}
		}
		return r.againButton(e.screen, func(at int) { e.goBack(at, e.showHint) })
	}).table.screen)
}

// againButton goes back to the last chance, or to any earlier place that the review has been stepped to.
func (r *review) againButton(beneath *play.Screen, goBack func(at int)) ui.Button {
	return ui.Button{
		Label: text.T("Try again"), Name: text.T("Try again from here"), Glyph: sprites.Restart,
		Do: beneath.Closing(func() { goBack(min(r.At, r.Played())) }), Off: func() bool { return len(r.Line) == 0 },
	}
}

func (r *review) moments() []play.Moment {
	if r.Fate == local.Pending || r.Fate == local.Untold {
		return nil
	}
	moment := play.Moment{At: r.At}
	for _, move := range r.Line {
		moment.Line = append(moment.Line, move)
	}
	return []play.Moment{moment}
}

func (r *review) explain(at play.Place) (string, []table.Mark) {
	made, toCome := r.Moves()
	named := table.Mark{Cards: r.Reason.Named()}
	stuck := []table.Mark{{Tone: table.Bad, Cards: r.Reason.Cards}, named}
	switch {
	case r.Fate == local.Pending:
		return text.T("The solver is thinking…"), nil
	case r.Fate == local.Untold:
		return text.T("The solver cannot tell where it slipped away."), nil
	case r.Fate == local.Hopeless:
		words := text.T("It was not your play: this deal cannot be won at all.")
		if at.Move > 0 {
			return words, stuck
		}
		return text.Join(words, wordReason(r.Reason, solitaire.Move{Action: solitaire.Draw})), stuck
	case at.Other:
		return r.explainLine(made, toCome)
	case at.Move < r.At:
		return text.Join(text.T("All is still well."), text.T("Next: {move}", shortly(toCome[0]))), []table.Mark{{Move: toCome[0]}}
	case r.Fate == local.Unfinished:
		return text.T("There was still a way from here."), nil
	case at.Move == r.At:
		return r.explainSlip(toCome[0])
	case at.Move == r.At+1 && r.Reason.Kind != 0:
		return wordReason(r.Reason, made[r.At]), stuck
	default:
		return text.Join(text.T("As played: {move}", shortly(made[len(made)-1])), text.T("The last chance was at move {number}.", text.Number(r.At+1))), stuck
	}
}

// explainSlip gives the reason, or for want of one the better move.
func (r *review) explainSlip(move solitaire.Move) (string, []table.Mark) {
	number, slip := text.Number(r.At+1), table.Mark{Tone: table.Bad, Move: move}
	words := text.T("Move {number} lost it: {move}", number, shortly(move))
	if r.Fate == local.LastSeen {
		words = text.T("The solver finds no way after move {number}: {move}", number, shortly(move))
	}
	if r.Reason.Kind != 0 {
		return text.Join(words, wordReason(r.Reason, move)), []table.Mark{slip, {Cards: r.Reason.Named()}}
	}
	choice := r.firstChoice()
	better := text.T("Better: {move}", shortly(choice))
	if choice != r.Line[0] {
		better = text.T("Better: kings first, then {move}", shortly(choice))
	}
	return text.Join(words, better), []table.Mark{slip, {Tone: table.Good, Move: choice}}
}

// firstChoice is the line's first move, unless that only takes kings on the way to another.
func (r *review) firstChoice() solitaire.Move {
	_, toCome := r.Moves()
	at := slices.IndexFunc(r.Line, func(m solitaire.Move) bool { return len(m.Cards()) != 1 })
	if at < 0 || r.Line[at] == toCome[0] {
		return r.Line[0]
	}
	return r.Line[at]
}

// explainLine points at the next move, and says what becomes of the cards that were stuck.
func (r *review) explainLine(made, toCome []solitaire.Move) (string, []table.Mark) {
	switch {
	case len(toCome) == 0 && r.forGoal:
		return text.T("That meets the goal."), nil
	case len(toCome) == 0:
		return text.T("The game is won."), nil
	}
	words := text.T("Better: {move}", shortly(made[len(made)-1]))
	if len(made) > r.At+1 {
		words = text.T("Next: {move}", shortly(toCome[0]))
	}
	var pairs []string
	kept := table.Mark{}
	for _, move := range toCome {
		if slices.Contains(r.Reason.Cards, move.Low) || slices.Contains(r.Reason.Cards, move.High) {
			pairs = append(pairs, text.Index(move.Low)+"\u00a0+\u00a0"+text.Index(move.High))
			kept.Cards = append(kept.Cards, move.Cards()...)
		}
	}
	if len(pairs) > 0 {
		words = text.Join(words, text.T("This line goes on to pair {pairs}.", text.List(pairs)))
	}
	words = text.Join(words, text.N(len(toCome), "{n} move to go.", "{n} moves to go."))
	return words, []table.Mark{{Tone: table.Good, Move: toCome[0]}, kept}
}

// shortly ends a sentence with a move.
func shortly(m solitaire.Move) string {
	switch {
	case m.Action == solitaire.Draw:
		return text.T("drawing.")
	case m.Action == solitaire.Redeal:
		return text.T("redealing.")
	case m.Low == solitaire.NoCard:
		return text.T("taking the {card}.", text.Index(m.High))
	default:
		return text.T("pairing {card} with {partner}.", text.Index(m.Low), text.Index(m.High))
	}
}
