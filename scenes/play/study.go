package play

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// Moment is a position at which a game might have gone otherwise.
type Moment struct {
	// At is how many moves had been played. It may be all of them, for a line that goes on from the end.
	At int
	// Line, if there is one, is the other way on from there: a better move and what follows it, or a refutation.
	Line []match.Move
}

// Place is where a study has come to.
type Place struct {
	// Move is how many moves have been made, from the start of the game.
	Move int
	// Moment is the latest at or before it, or nil. At the moment itself, Move is Moment.At.
	Moment *Moment
	// Other is true on the moment's Line, from its first move on. Last is true at the end of either line.
	Other, Last bool
}

// Subject is what a game gives a study. Only Moments, Explain and Onward are needed.
type Subject struct {
	// Moments may grow during Work. The study opens on the first as soon as there is one, unless it has been moved.
	Moments func() []Moment
	// Explain gives the note and what to light, once the table has shown a place.
	Explain func(at Place) (words string, marks []table.Mark)
	// Spoken, if set, tells a screen reader what the marks show and the note leaves out.
	Spoken func(at Place) string
	// Onward is the game's own button, such as "Try again".
	Onward func() ui.Button
	// OtherLine, from text.Later, names the button that follows a moment's Line. It is "Better move" unless set.
	OtherLine string
	// MidTurn, if set, reports whether the turn on show has more moves. Either line is then played to the end of its first turn.
	MidTurn func() bool
	// Strip fills Wants.Aside.
	Strip func(r geom.Rect) *graph.Node
	// Work is a small step of a search. It is repeated in each frame's spare time for as long as it is not done.
	Work func() (done bool)
}

// Study is the mode that explains a game on its real table. It is a screen of its own, over the game's:
//
//	game := local.NewReplay(copyOfTheGame, from) // and game.SeeAs(seat), for one player's eyes
//	t := sit(stage, game)
//	study := t.screen.Study(t, game, play.Subject{Moments: …, Explain: …, Onward: …})
//	study.PlayOut() // only if the first moment's line is to play itself
//	stage.Push(t.screen)
//
// Its buttons are Previous, Next, Onward, Close, and one that tours the moments: from a moment to its other line,
// from there to what was played, and from there to the next moment.
type Study struct {
	plainMode
	subject Subject
	screen  *Screen
	game    *local.Replay
	length  int     // of the game as it was played
	branch  *Moment // whose line is being followed
	moved   bool
	known   int // moments
	working bool
	playing autoplaying
	pause   float64
}

// autoplaying is how far a study goes on by itself.
type autoplaying uint8

const (
	stopped autoplaying = iota
	toTurnsEnd
	toLinesEnd
)

// Study makes the screen that of a study.
func (s *Screen) Study(t Table, game *local.Replay, subject Subject) *Study {
	st := &Study{subject: subject, screen: s, game: game, length: game.Length()}
	s.table, s.mode, s.Detour = t, st, true
	st.Reopen()
	return st
}

// Reopen starts again with the subject's moments, as when it has turned to another player.
func (st *Study) Reopen() {
	st.Go(st.Place().Move)
	st.moved, st.working = false, st.subject.Work != nil
	st.noticeMoments()
}

func (st *Study) noticeMoments() {
	moments := st.subject.Moments()
	st.known = len(moments)
	if !st.moved && len(moments) > 0 {
		st.Go(moments[0].At)
		st.screen.Focus(st.screen.chrome.WithID(tourID))
	}
	if st.screen.Settled() {
		st.ask()
	}
}

// Place is where the study is.
func (st *Study) Place() Place {
	at := Place{Move: st.game.Played(), Moment: st.branch, Other: st.branch != nil, Last: st.game.Played() == st.game.Length()}
	if at.Other {
		return at
	}
	for _, moment := range st.subject.Moments() {
		if moment.At <= at.Move && (at.Moment == nil || moment.At > at.Moment.At) {
			at.Moment = &moment
		}
	}
	return at
}

// Go jumps to a position of the game as it was played.
func (st *Study) Go(move int) {
	st.moved, st.playing = true, stopped
	if st.branch != nil || move != st.game.Played() {
		st.branch = nil
		st.game.Rejoin(move)
	}
}

// PlayOut goes on by itself to the end of the line, which at a moment is the other one. Any step stops it.
func (st *Study) PlayOut() { st.playing, st.pause = toLinesEnd, studyPause }

// studyPause is between moves that play themselves, in seconds.
const studyPause = 0.9

// fork is the moment that the study stands at, if it has another line.
func (st *Study) fork() *Moment {
	if at := st.Place(); at.Moment != nil && at.Moment.At == at.Move && len(at.Moment.Line) > 0 {
		return at.Moment
	}
	return nil
}

func (st *Study) follow(moment *Moment) {
	st.moved = true
	st.game.Branch(moment.At, moment.Line)
	st.branch = moment
	st.game.Step()
}

func (st *Study) atEnd() bool { return st.Place().Last && st.fork() == nil }

// next does not wait for the last move to be shown to its end.
func (st *Study) next() {
	st.moved, st.playing = true, stopped
	if st.screen.table.Busy() {
		st.screen.CatchUp()
	}
	if fork := st.fork(); fork != nil && fork.At == st.length {
		st.follow(fork)
	} else {
		st.game.Step()
	}
}

func (st *Study) previous() {
	st.playing = stopped
	if move := st.game.Played() - 1; st.branch != nil && move > st.branch.At {
		st.game.Seek(move)
	} else {
		st.Go(max(0, move))
	}
}

// skip goes to the nearest moment before or after this place, or else to that end of the game.
func (st *Study) skip(forwards bool) {
	here, before, after := st.game.Played(), 0, st.length
	if st.branch != nil {
		here, before = st.branch.At, st.branch.At
	}
	for _, moment := range st.subject.Moments() {
		if moment.At < here {
			before = max(before, moment.At)
		} else if moment.At > here {
			after = min(after, moment.At)
		}
	}
	if forwards {
		st.Go(after)
	} else {
		st.Go(before)
	}
}

func (st *Study) tour() {
	st.playing = stopped
	switch fork, moments := st.fork(), st.subject.Moments(); {
	case fork != nil:
		st.follow(fork)
		st.finishTurn()
	case st.branch != nil:
		st.Go(st.branch.At)
		st.game.Step()
		st.finishTurn()
	case len(moments) > 0:
		latest := st.Place().Moment
		i := slices.IndexFunc(moments, func(m Moment) bool { return latest != nil && m.At == latest.At })
		st.Go(moments[(i+1)%len(moments)].At)
	}
}

func (st *Study) finishTurn() {
	st.playing = stopped
	if st.subject.MidTurn != nil && !st.Place().Last && st.subject.MidTurn() {
		st.playing, st.pause = toTurnsEnd, 0
	}
}

func (st *Study) tourButton() ui.Button {
	other, played, onwards := text.T("Better move"), text.T("As played"), text.T("Turning point")
	if st.subject.OtherLine != "" {
		other = text.T(st.subject.OtherLine)
	}
	widest := slices.MaxFunc([]string{other, played, onwards}, func(a, b string) int { return int(ui.Strong.Width(a) - ui.Strong.Width(b)) })
	face := func() (string, sprites.Glyph) {
		switch {
		case st.fork() != nil:
			return other, sprites.Hint
		case st.branch != nil:
			return played, sprites.Undo
		default:
			return onwards, sprites.Last
		}
	}
	return ui.Button{ID: tourID, Name: text.T("Guide"), Label: widest, Glyph: sprites.Hint, Live: face, Do: st.tour, Off: func() bool { return st.known == 0 }}
}

const tourID graph.ID = "line"

func (st *Study) tools(table.ToolRows) []ui.Button {
	onward := st.subject.Onward()
	onward.ID = "onward"
	tour := st.tourButton()
	tour.Primary = !onward.Primary
	return []ui.Button{
		{ID: "previous", Label: text.T("replay|Previous"), Glyph: sprites.Previous, Do: st.previous, Off: func() bool { return st.game.Played() == 0 }},
		{ID: "next", Label: text.T("replay|Next"), Glyph: sprites.Next, Do: st.next, Off: st.atEnd},
		tour,
		onward,
		st.screen.closeButton(),
	}
}

func (st *Study) wants() table.Wants { return table.Wants{Study: true, Aside: st.subject.Strip} }

func (st *Study) readings() []Reading { return st.screen.replayReadings(st.game) }

func (st *Study) ask() {
	s := st.screen
	words, marks := st.subject.Explain(st.Place())
	s.table.Advise(table.Advice{Marks: marks})
	fresh := words != s.Note.Text()
	s.Note.Ask(Prompt{Words: words, Pinned: true})
	if fresh && st.subject.Spoken != nil {
		if more := st.subject.Spoken(st.Place()); more != "" {
			s.Stage.Announce(more)
		}
	}
	if s.Focused() == nil {
		s.Focus(s.chrome.WithID(tourID))
	}
}

func (st *Study) update(seconds float64) {
	s := st.screen
	if st.working {
		st.working = !s.Stage.Work(st.subject.Work)
		if !st.working || len(st.subject.Moments()) != st.known {
			st.noticeMoments()
		}
	}
	if st.playing != stopped && !s.table.Busy() {
		st.playOn(seconds * s.Root.Pace)
	}
}

func (st *Study) playOn(seconds float64) {
	if st.pause -= seconds; st.pause > 0 {
		return
	}
	if st.playing == toTurnsEnd {
		st.game.Step()
		st.finishTurn()
		return
	}
	if fork := st.fork(); fork != nil {
		st.follow(fork)
	} else {
		st.game.Step()
	}
	if st.pause = studyPause; st.atEnd() {
		st.playing = stopped
	}
}

func (st *Study) act(a action.Action) bool {
	switch a {
	case action.Left:
		st.previous()
	case action.Right:
		st.next()
	case action.ToStart, action.ToEnd:
		st.skip(a == action.ToEnd)
	case action.Hint:
		st.tour()
	case action.Back:
		st.screen.leave()
	default:
		return false
	}
	return true
}
