// Package ceremony is how a game between players ends, wherever it was played: the places rise beside what was built,
// the winner is crowned, the news arrives, and one button leads on.
package ceremony

import (
	"slices"
	"strings"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/fx"
)

// Outcome is all that a ceremony shows. Any of its buttons may be left out.
type Outcome struct {
	Title string
	// Places is best first.
	Places []Place
	// News is the most important first, and Awards follow it. What a small screen has no room for is only spoken.
	News, Awards Lines
	// Note is about what comes next, and is spoken again when it changes.
	Note string
	// Joyful has a fanfare and fireworks.
	Joyful bool
	// Large is for a screen that is read from across a room.
	Large bool
	// Built, if set, paints the game's last position, which is so far on its way from the table to an area.
	Built func(c *graph.Canvas, area geom.Rect, way float64)
	// Feat, if set, paints what one player did alone, so many seconds into the ceremony. It stands in the podium's place.
	Feat func(c *graph.Canvas, area geom.Rect, age float64)
	// Spoken says what the Feat shows.
	Spoken string
	// Over, if set, paints in front of everything.
	Over func(c *graph.Canvas, area geom.Rect)

	Main, Second, Exit ui.Button
	Lesser             []ui.Button
}

// Line is a piece of news, beside a glyph, or something that a player says.
type Line struct {
	Words   string
	Glyph   sprites.Glyph
	Speaker *rules.Player
}

// Lines is news, in order.
type Lines []Line

// Add puts a piece of news after the rest.
func (l *Lines) Add(glyph sprites.Glyph, words string) {
	*l = append(*l, Line{Words: words, Glyph: glyph})
}

// Scene takes the table's place until it is closed.
type Scene struct {
	scenes.Base
	// Tick, if set, is called in every frame, beneath a dialog too.
	Tick func(seconds float64)

	tell      func() Outcome
	outcome   Outcome
	lines     int     // of news that have room
	age       float64 // seconds, which a skip moves on
	led       bool    // the buttons are up
	particles fx.System
}

// The ceremony's beats, in seconds.
const (
	glideEnds     = 0.9
	risingSeconds = 0.6
	crownLands    = 1.6
	newsBeat      = 0.4
	fireworksEnd  = 6
)

// New makes a ceremony, which asks for its outcome afresh at each layout. Begin or Resume opens it.
func New(stage *scenes.Stage, tell func() Outcome) *Scene {
	s := &Scene{Base: scenes.NewBase(stage), tell: tell, outcome: tell()}
	s.Live = true
	return s
}

// Begin plays the ceremony from its start.
func (s *Scene) Begin() {
	if s.outcome.Joyful {
		s.Stage.Play(audio.Fanfare)
	} else {
		s.Stage.Play(audio.Loss)
	}
	if s.Stage.Settings.ReducedMotion {
		s.Interrupts()
		s.Resume()
		return
	}
	s.open()
}

// Resume shows the ceremony as it ends.
func (s *Scene) Resume() {
	s.age, s.led = fireworksEnd, true
	s.open()
}

func (s *Scene) open() {
	s.Stage.Announce(s.describe())
	s.Stage.Push(s)
	s.focusMain()
}

func (s *Scene) describe() string {
	said := []string{s.outcome.Title, s.outcome.Spoken}
	for _, p := range s.outcome.Places {
		said = append(said, p.Spoken)
	}
	for _, line := range slices.Concat(s.outcome.News, s.outcome.Awards) {
		if !strings.ContainsAny(line.Words, ".!?") {
			line.Words = ui.Sentence(line.Words)
		}
		said = append(said, line.Words)
	}
	return text.Join(append(said, s.outcome.Note)...)
}

// Refresh follows a change in the outcome.
func (s *Scene) Refresh() { s.Layout(s.Stage.Size()) }

// arrival is when a line of news comes. The buttons come in place of the line after the last.
func arrival(line int) float64 { return crownLands + newsBeat*float64(line+1) }

// Update moves the ceremony on. Once the fireworks are over, it draws nothing.
func (s *Scene) Update(seconds float64) {
	if s.age < fireworksEnd {
		s.advance(tween.Paced(seconds))
	}
	if s.Tick != nil {
		s.Tick(seconds)
	}
}

func (s *Scene) advance(dt float64) {
	before := s.age
	s.age += dt
	s.Stage.Redraw()
	for line := range s.lines {
		if before < arrival(line) && arrival(line) <= s.age {
			s.Stage.Play(audio.Select)
		}
	}
	if s.outcome.Joyful {
		ui.Fireworks(&s.particles, s.Stage.Size(), dt)
	}
	if !s.led && s.age >= min(arrival(s.lines), fireworksEnd) {
		s.lead()
	}
}

// lead skips what is left, and puts up the buttons, which no tap that was meant to skip may press.
func (s *Scene) lead() {
	s.age, s.led = max(s.age, arrival(s.lines)), true
	s.Interrupts()
	s.Refresh()
	s.focusMain()
}

// focusMain starts the keyboard at the first button, which is the main one if there is any.
func (s *Scene) focusMain() {
	nodes := slices.Collect(s.Root.Visible)
	if i := slices.IndexFunc(nodes, func(n *graph.Node) bool { return n.Tap != nil && !n.NoFocus }); i >= 0 {
		s.Focus(nodes[i])
	}
}

// Key skips the ceremony, whichever key it is.
func (s *Scene) Key(k input.Key) bool {
	switch a := k.Action(); {
	case a == action.ReadTable:
		s.Stage.Announce(s.describe())
	case !s.led:
		if !k.Repeat {
			s.lead()
		}
	case a == action.Back:
		s.Stage.Pop()
	default:
		return false
	}
	return true
}

// ResultsButton opens the figures.
func ResultsButton(stage *scenes.Stage, page func() *scenes.Page) ui.Button {
	return ui.Button{ID: "results", Label: text.T("Results"), Glyph: sprites.Chart, Do: func() { stage.Push(page()) }}
}

// HomeButton is the usual Exit.
func HomeButton(stage *scenes.Stage) ui.Button {
	return ui.Button{Label: text.T("Main menu"), Glyph: sprites.Menu, Do: func() { stage.Home() }}
}
