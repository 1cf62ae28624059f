package cardtable

import (
	"fmt"

	"pyramids/audio"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/ui"
)

// think gives the advisor its share of the frame, and answers whatever waits on it.
func (t *Table) think() {
	if t.advisor.verdict == solver.Unknown && t.Stage.Work(t.advisor.step) {
		t.Stage.Redraw()
	}
	if answer := t.waiting; answer != nil && t.Stage.Work(func() bool { return t.advisor.stepReview(t.game) }) {
		t.waiting = nil
		answer()
	}
}

// withLine does something that needs a way to win, or says that there is none.
func (t *Table) withLine(do func()) {
	if t.won() {
		return
	}
	t.game.Helped, t.showing = true, 0
	t.save()
	t.waiting = func() {
		if t.advisor.verdict == solver.Winnable {
			do()
		} else if index, _, ok := t.advisor.review.LastWinnable(); ok {
			ago := ui.Count(len(t.game.Played())-index, "move")
			t.say("This game can no longer be won. The last chance was "+ago+" ago.",
				ui.Button{Label: "Go back", Primary: true, Do: func() { t.goBack(index, do) }})
		} else {
			t.say("This deal cannot be won, however it is played.", ui.Button{Label: "Another deal", Primary: true, Do: t.askNewDeal})
		}
	}
}

func (t *Table) goBack(index int, then func()) {
	t.game.Seek(index)
	t.rewound(fmt.Sprintf("Back before move %d.", index+1))
	t.withLine(then)
}

func (t *Table) askHint() { t.withLine(t.showHint) }

func (t *Table) showHint() {
	t.hint, t.selected = new(t.advisor.line[0]), solitaire.NoCard
	t.Stage.Play(audio.Hint)
	t.say(ui.Sentence(advise(*t.hint)), ui.Button{Label: "Show me the win", Do: t.showMe})
}

func (t *Table) showMe() { t.withLine(t.startShowing) }

const showingPause = 0.6

func (t *Table) startShowing() {
	t.showing, t.hint, t.selected = showingPause/2, nil, solitaire.NoCard
	t.offer()
}

// showNext plays one move of the solution. The advisor has the line, as the game has kept to it.
func (t *Table) showNext() {
	move := t.advisor.line[0]
	if len(t.advisor.line) > 1 {
		if t.showing = showingPause; move.Action == solitaire.Draw {
			t.showing /= 2
		}
	}
	events, _ := t.game.Play(move)
	t.show(events)
}

func (t *Table) takeOver() {
	if t.showing > 0 {
		t.showing = 0
		t.say("")
	}
}

// offer puts up the note that the position calls for, if any.
func (t *Table) offer() {
	switch {
	case t.lesson != nil:
		t.teach()
	case t.replay != nil:
		t.say(fmt.Sprintf("Replay: move %d of %d", t.replay.At(), t.replay.Moves))
	case t.showing > 0:
		t.say("Watch how it can be won.", ui.Button{Label: "Take over", Primary: true, Do: t.takeOver})
	case t.won() && t.ending == 0:
		t.say("The game is won.", ui.Button{Label: "Results", Primary: true, Do: func() { t.Stage.Push(t.resultsPage()) }})
	case t.stuck:
		t.say("No more cards can be cleared.", ui.Button{Label: "Review", Primary: true, Do: t.showEnd})
	case t.game.Now().OnlyStockLeft():
		t.say("The pyramid is gone. Shall the solver finish the stock? That counts as help.",
			ui.Button{Label: "Finish", Primary: true, Do: t.showMe})
	default:
		t.say("")
	}
}

func (t *Table) teach() {
	words, buttons := t.lesson.Say(len(t.game.Played()), t.Stage.Settings)
	t.say(words, buttons...)
	if t.handles.Hidden = len(buttons) > 0; t.handles.Hidden {
		t.Focus(t.Root.Find(buttons[0].Label))
	} else {
		t.hint = &t.game.Undone()[0]
	}
}

// explainLoss names the move that threw the game, and offers to go back to it.
func (t *Table) explainLoss(f *ui.Form) {
	index, better, ok := t.advisor.review.LastWinnable()
	if !ok {
		f.Text("It was not your play: this deal cannot be won at all.")
		return
	}
	f.Text(fmt.Sprintf("The game slipped away at move %d, when you chose to %s. Better was to %s.",
		index+1, advise(t.game.Played()[index]), adviseInTurn(better)))
	back := func(then func()) func() { return t.closing(func() { t.goBack(index, then) }) }
	f.Buttons(ui.Button{Label: "Try again from here", Do: back(t.showHint)}, ui.Button{Label: "Show me the win", Do: back(t.startShowing)})
}
