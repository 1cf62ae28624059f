package play

import (
	"pyramids/audio"
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// clues is a level's hints, and the playing of its solution.
type clues struct {
	try     *Try
	search  func() (match.Clue, bool) // while one is being looked for
	held    match.Move                // that of a clue for which moves are being taken back
	solving bool
	next    match.Move // of the solution, which is pointed at for a moment before it is made
	pause   Timer
}

const solutionPause = 0.7

func (c *clues) forget() { c.search, c.next, c.pause = nil, nil, 0 }

func (c *clues) hint() {
	if c.try.canAsk() {
		c.takeOver()
		c.try.ending = 0
		c.search = c.try.Referee.Clue()
	}
}

func (c *clues) solutionButton() ui.Button {
	return ui.Button{
		Label: text.T("Show the solution"), Detail: text.T("It earns one star"), Glyph: sprites.Play,
		Do: c.try.Screen.Closing(c.solve),
	}
}

func (c *clues) solve() {
	c.solving = true
	c.goOn()
}

// goOn follows the table's settling.
func (c *clues) goOn() {
	held := c.held
	c.held = nil
	switch {
	case held != nil:
		c.point(held)
	case c.solving:
		c.search = c.try.Referee.Clue()
	}
}

func (c *clues) takeOver() {
	c.held = nil
	if c.solving {
		c.solving = false
		c.forget()
		c.try.ask()
	}
}

func (c *clues) update(seconds float64) {
	screen := c.try.Screen
	if c.search != nil {
		screen.Stage.Work(c.step)
	}
	if c.pause.Expires(seconds*screen.Root.Pace) && !screen.report(c.next, c.try.Referee.Submit(c.next)) {
		c.solving = false
	}
}

func (c *clues) step() bool {
	clue, found := c.search()
	if found {
		c.search = nil
		c.offer(clue)
	}
	return found
}

// offer asks before it takes moves back, unless the try has failed or the whole solution was asked for.
func (c *clues) offer(clue match.Clue) {
	ref := c.try.Referee
	ref.NoteHelp()
	played, _ := ref.Game().Position()
	if clue.Keep == played || c.solving || ref.Phase() == referee.Failed {
		c.follow(clue)
		return
	}
	words := text.N(played-clue.Keep,
		"The goal is out of reach from here. There was a way {n} move ago.", "The goal is out of reach from here. There was a way {n} moves ago.")
	if !clue.Proved {
		words = text.N(played-clue.Keep,
			"The solver finds no way from here. There was one {n} move ago.", "The solver finds no way from here. There was one {n} moves ago.")
	}
	c.try.Screen.Note.Say(words, ui.Button{Label: text.T("Go back"), Primary: true, Do: func() { c.follow(clue) }})
}

// follow takes back the moves that a clue needs taken back, and points at its move once the table has settled.
func (c *clues) follow(clue match.Clue) {
	if played, _ := c.try.Referee.Game().Position(); played == clue.Keep {
		c.point(clue.Move)
		return
	}
	c.held = clue.Move
	c.try.Referee.GoBack(clue.Keep)
}

func (c *clues) point(move match.Move) {
	screen := c.try.Screen
	screen.table.Advise(table.Advice{Move: move})
	if c.solving {
		c.next, c.pause = move, solutionPause
		c.try.ask()
		return
	}
	screen.Stage.Play(audio.Hint)
	screen.Note.Say(c.try.guide.Advice(move), ui.Button{Label: text.T("Solution"), Name: text.T("Show the solution"), Do: c.solve})
}
