package cards

import (
	"pyramids/audio"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/scenes/play/table"
)

// Update gives the advisor its share of the frame.
func (e *extras) Update(seconds float64) {
	switch {
	case e.solveAtOnce:
		e.solveAtOnce = false
		e.showMe()
	case e.screen.Pondering():
		wasThinking := e.thinking()
		e.waited += seconds
		if e.thinking() && !wasThinking {
			e.screen.Ask()
		}
	case e.advisor.Busy():
		if e.stage.Work(e.advisor.Step) && e.advisor.CanFinish() {
			e.screen.Ask()
		}
	case !e.parSought:
		e.parSought = e.stage.Work(e.advisor.FindPar)
	}
}

// helping asks first where help would mark a date.
func (e *extras) helping(help func()) {
	if notes := e.game.Notes(); notes.Daily != "" && !notes.Helped {
		e.screen.AskBeforeHelp(help)
	} else {
		help()
	}
}

// offersOutlook is true while the indicator waits to be asked for. The setting alone is no help: it may have come from elsewhere.
func (e *extras) offersOutlook() bool {
	return e.stage.Settings.Outlook && !e.game.Notes().Helped && !e.won()
}

func (e *extras) showOutlook() {
	e.helping(func() {
		e.game.NoteHelp()
		e.screen.Ask()
	})
}

const noticeableWait = 0.15

// thinking reports whether an answer has been long enough coming for that to be shown.
func (e *extras) thinking() bool { return e.screen.Pondering() && e.waited > noticeableWait }

// consult has the advisor find a line to a win, or where the last one was left, and then calls answer, unless it cannot tell.
func (e *extras) consult(answer func()) {
	e.waited = 0
	e.screen.Ponder(e.advisor.StepReview, func() {
		if e.waited > noticeableWait {
			e.screen.Ask()
		}
		switch {
		case !e.advisor.GaveUp():
			answer()
		case e.advisor.Verdict() == solver.Unwinnable:
			e.screen.Advise(table.Advice{}, text.T("This game can no longer be won. The solver cannot tell where it slipped away."))
		default:
			e.screen.Note.Say(text.T("The solver cannot tell whether this game can be won. Ask again after a few more moves."))
		}
	})
}

// withLine does something that needs a way to win, or says that there is none.
func (e *extras) withLine(do func()) {
	if e.won() {
		return
	}
	e.screen.TakeOver()
	e.consult(func() {
		if e.advisor.Verdict() == solver.Winnable {
			do()
		} else {
			e.sayUnwinnable(do)
		}
	})
}

func (e *extras) sayUnwinnable(then func()) {
	chance, wasWinnable := e.advisor.LastChance()
	if !wasWinnable {
		e.screen.Advise(table.Advice{}, text.T("This deal cannot be won, however it is played."),
			ui.Button{Label: text.T("Another deal"), Primary: true, Do: e.askNewDeal})
		return
	}
	words := text.N(e.game.Played()-chance,
		"This game can no longer be won. The last chance was {n} move ago.",
		"This game can no longer be won. The last chance was {n} moves ago.")
	e.screen.Advise(table.Advice{}, words, ui.Button{Label: text.T("Go back"), Primary: true, Do: func() { e.goBack(chance, then) }})
}

func (e *extras) goBack(index int, then func()) {
	e.stage.Play(audio.Undo)
	e.game.GoBack(index)
	e.withLine(then)
}

func (e *extras) Hint()   { e.helping(func() { e.withLine(e.showHint) }) }
func (e *extras) showMe() { e.helping(func() { e.withLine(e.startShowing) }) }

func (e *extras) showHint() {
	move := e.advisor.Next()
	e.screen.Hint(move, advice(move), ui.Button{Label: text.T("Show me the win"), Do: e.showMe})
}

// startShowing plays the solution. The advisor has each move ready, as the game keeps to its line.
func (e *extras) startShowing() {
	const afterDraw, afterPair = 0.3, 0.6
	e.screen.Advise(table.Advice{}, "")
	pause := afterDraw
	finishing := e.advisor.CanFinish() && !e.game.Watched() // the stock, under a pyramid that the player has cleared
	e.screen.Autoplay(play.Autoplay{Words: text.Later("Watch how it can be won."), Shown: !finishing, Next: func() (match.Search, float64) {
		if e.advisor.Verdict() != solver.Winnable {
			return nil, 0
		}
		move, wait := e.advisor.Next(), pause
		pause = afterPair
		if move.Action == solitaire.Draw {
			pause = afterDraw
		}
		return func() (match.Move, bool) { return move, true }, wait
	}})
}

// PieceHint names the card that the table lights for half a hint, or the stock.
func (*Table) PieceHint(move match.Move) string {
	if m := move.(solitaire.Move); m.Action == solitaire.Remove {
		return text.T("Look at the {card}.", text.Card(m.High))
	}
	return text.T("Look at the stock.")
}

// advice is a move as something to do.
func advice(m solitaire.Move) string {
	switch {
	case m.Action == solitaire.Draw:
		return text.T("Draw a card.")
	case m.Action == solitaire.Redeal:
		return text.T("Redeal the stock.")
	case m.Low == solitaire.NoCard:
		return text.T("Take the {card}.", text.Card(m.High))
	default:
		return text.T("Pair the {card} with the {partner}.", text.Card(m.Low), text.Card(m.High))
	}
}
