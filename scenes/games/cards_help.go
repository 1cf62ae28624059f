package games

import (
	"pyramids/audio"
	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/scenes/play/table"
)

// cardsHelp is the solver at the table: hints, going back, and showing the win.
type cardsHelp struct {
	contest *play.Contest
	game    *solitaire.Game
	newDeal func()

	advisor advisor
	studied bool // par has been looked for
	// answer, if set, is waiting for the advisor to know a line to a win, or where the last one was left.
	answer func()
	waited float64 // seconds, for the answer
	// showing runs to the next move while the solver is playing.
	showing play.Timer
}

const showingPause = 0.6

func (h *cardsHelp) follow() {
	h.answer = nil
	h.advisor.follow(h.game.Now())
	if len(h.advisor.line) == 0 { // the game is won, or another window has moved it
		h.showing = 0
	}
}

// canFinish reports whether only the stock is left, and can be cleared.
func (h *cardsHelp) canFinish() bool {
	return h.advisor.verdict == solver.Winnable && h.game.Now().OnlyStockLeft()
}

// withLine does something that needs a way to win, or says that there is none.
func (h *cardsHelp) withLine(do func()) {
	if h.contest.Referee.Phase() == referee.Over {
		return
	}
	h.showing = 0
	h.ask(func() {
		if h.advisor.verdict == solver.Winnable {
			do()
		} else {
			h.sayUnwinnable(do)
		}
	})
}

func (h *cardsHelp) sayUnwinnable(then func()) {
	index, _, wasWinnable := h.advisor.lastWinnable()
	if !wasWinnable {
		h.contest.Advise(table.Advice{}, text.T("This deal cannot be won, however it is played."),
			ui.Button{Label: text.T("Another deal"), Primary: true, Do: h.newDeal})
		return
	}
	words := text.N(len(h.game.Played())-index,
		"This game can no longer be won. The last chance was {n} move ago.",
		"This game can no longer be won. The last chance was {n} moves ago.")
	h.contest.Advise(table.Advice{}, words, ui.Button{Label: text.T("Go back"), Primary: true, Do: func() { h.goBack(index, then) }})
}

func (h *cardsHelp) goBack(index int, then func()) {
	h.contest.Screen.Stage.Play(audio.Undo)
	h.contest.Referee.GoBack(index)
	h.withLine(then)
}

func (h *cardsHelp) hint()   { h.withLine(h.showHint) }
func (h *cardsHelp) showMe() { h.withLine(h.startShowing) }

func (h *cardsHelp) showHint() {
	move := h.advisor.line[0]
	h.contest.Screen.Stage.Play(audio.Hint)
	h.contest.Advise(table.Advice{Move: move}, cardAdvice(move), ui.Button{Label: text.T("Show me the win"), Do: h.showMe})
}

func (h *cardsHelp) startShowing() {
	h.contest.Advise(table.Advice{}, "")
	h.showing = showingPause / 2
	h.contest.Ask()
}

// showNext plays one move of the solution. The advisor has the line, as the game has kept to it.
func (h *cardsHelp) showNext() {
	move := h.advisor.line[0]
	h.showing = showingPause
	if move.Action == solitaire.Draw {
		h.showing /= 2
	}
	if err := h.contest.Referee.Submit(move); err != nil {
		h.takeOver()
		h.contest.Screen.Note.Refuse(text.Cause(err))
	}
}

func (h *cardsHelp) takeOver() {
	if h.showing > 0 {
		h.showing = 0
		h.contest.Ask()
	}
}

// cardAdvice is a move as something to do.
func cardAdvice(m solitaire.Move) string {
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

// update gives the advisor its share of the frame.
func (h *cardsHelp) update(seconds float64) {
	screen := h.contest.Screen
	switch {
	case h.answer != nil:
		h.workOnAnswer(seconds)
	case h.advisor.busy():
		if screen.Stage.Work(h.advisor.step) && h.canFinish() {
			h.contest.Ask()
		}
	case !h.studied:
		h.studied = screen.Stage.Work(h.contest.Referee.Game().Study)
	}
	if h.showing.Expires(seconds * screen.Root.Pace) {
		h.showNext()
	}
}

// ask has the advisor think, and then calls answer, unless it cannot tell.
func (h *cardsHelp) ask(answer func()) { h.answer, h.waited = answer, 0 }

// thinking reports whether an answer has been long enough coming for that to be shown.
func (h *cardsHelp) thinking() bool { return h.answer != nil && h.waited > 0.15 }

func (h *cardsHelp) workOnAnswer(seconds float64) {
	answer, wasThinking := h.answer, h.thinking()
	h.waited += seconds
	if !h.contest.Screen.Stage.Work(func() bool { return h.advisor.stepReview(h.game) }) {
		if h.thinking() && !wasThinking {
			h.contest.Ask()
		}
		return
	}
	h.answer = nil
	if wasThinking {
		h.contest.Ask()
	}
	switch {
	case !h.advisor.gaveUp():
		answer()
	case h.advisor.verdict == solver.Unwinnable:
		h.contest.Advise(table.Advice{}, text.T("This game can no longer be won. The solver cannot tell where it slipped away."))
	default:
		h.contest.Screen.Note.Say(text.T("The solver cannot tell whether this game can be won. Ask again after a few more moves."))
	}
}
