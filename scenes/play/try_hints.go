package play

import (
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

const solutionPause = 0.7

func (t *try) hint() {
	if !t.canAsk() || t.screen.HintAgain() {
		return
	}
	if _, daily := t.game.Day(); daily && !t.game.Helped() {
		t.screen.AskBeforeHelp(t.findHint)
	} else {
		t.findHint()
	}
}

func (t *try) findHint() {
	t.screen.TakeOver()
	t.ending.Stop()
	var clue match.Clue
	search := t.game.Clue()
	t.screen.Ponder(func() (found bool) {
		clue, found = search()
		return found
	}, func() { t.offer(clue) })
}

// offer asks before it takes moves back, unless the try has failed.
func (t *try) offer(clue match.Clue) {
	t.game.NoteHelp()
	back := t.game.Played() - clue.Keep
	if back == 0 || t.game.Phase() == seat.Failed {
		t.follow(clue)
		return
	}
	words := text.N(back,
		"The goal is out of reach from here. There was a way {n} move ago.", "The goal is out of reach from here. There was a way {n} moves ago.")
	if !clue.Proved {
		words = text.N(back,
			"The solver finds no way from here. There was one {n} move ago.", "The solver finds no way from here. There was one {n} moves ago.")
	}
	t.screen.Note.Say(words, ui.Button{Label: text.T("Go back"), Primary: true, Do: func() { t.follow(clue) }})
}

// follow takes back the moves that a clue needs taken back, and points at its move once the table has settled.
func (t *try) follow(clue match.Clue) {
	if t.game.Played() == clue.Keep {
		t.point(clue.Move)
		return
	}
	t.game.GoBack(clue.Keep)
	if t.screen.progress == settled {
		t.point(clue.Move)
	} else {
		t.held = clue.Move
	}
}

func (t *try) point(move match.Move) {
	t.held = nil
	solution := ui.Button{Label: text.T("Solution"), Name: text.T("Show the solution"), Do: t.solve}
	t.screen.Hint(move, t.guide.Advice(move), solution)
}

func (t *try) solutionButton() ui.Button {
	detail := text.T("It earns one star")
	if _, daily := t.game.Day(); daily {
		detail = text.T("It earns no star")
	}
	return ui.Button{Label: text.T("Show the solution"), Detail: detail, Glyph: sprites.Play, Do: t.screen.Closing(t.solve)}
}

func (t *try) solve() {
	t.ending.Stop()
	t.game.NoteHelp()
	t.screen.Autoplay(Autoplay{Next: t.nextOfSolution, Words: text.Later("Watch how it can be done."), Points: true, Shown: true})
}

func (t *try) nextOfSolution() (match.Search, float64) {
	search := t.game.Clue()
	return func() (match.Move, bool) {
		clue, found := search()
		if found {
			t.game.GoBack(clue.Keep)
		}
		return clue.Move, found
	}, solutionPause
}
