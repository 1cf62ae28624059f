package company

import (
	"cmp"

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
	"pyramids/scenes/play"
	"pyramids/sprites"
	"pyramids/sprites/fx"
)

// ceremony is the big screen's ending: a podium that fills the stage until the next game.
type ceremony struct {
	scenes.Base
	company   *Company
	ending    Ending
	outcome   Outcome
	stood     float64 // seconds, whether or not anything moves
	age       float64
	heard     int // the table's changes, as of the last layout
	keen      string
	particles fx.System
}

const (
	risingSeconds   = 0.7
	ceremonySeconds = 6
	// A tournament's big screen goes back to the standings after this long.
	standingSeconds = 8
)

func newCeremony(c *Company, ending Ending) *ceremony {
	s := &ceremony{Base: scenes.NewBase(c.stage), company: c, ending: ending, outcome: ending.Outcome()}
	s.Live = true
	s.Interrupts()
	if s.personWon() {
		c.stage.Play(audio.Fanfare)
	} else {
		c.stage.Play(audio.Loss)
	}
	c.stage.Announce(s.describe())
	return s
}

func (s *ceremony) personWon() bool { return s.outcome.Places[0].Player.Level == rules.Human }

func (s *ceremony) describe() string {
	said := []string{s.outcome.Title, s.outcome.Reason}
	for _, p := range s.outcome.Places {
		said = append(said, p.Spoken)
	}
	if series := s.company.Series(); series.Games > 1 {
		said = append(said, SeriesScore(s.company.Players(), series))
	}
	return text.Join(said...)
}

func (s *ceremony) Layout(size geom.Vec) {
	s.heard = s.company.remote.Changes()
	if s.company.Over() {
		s.outcome = s.ending.Outcome()
	}
	if keen := s.company.KeenWords(); keen != s.keen {
		s.keen = keen
		s.Stage.Announce(s.footnote())
	}
	whole := geom.R(0, 0, size.X, size.Y)
	s.Root.Clear()
	s.Root.Add(ui.Painted(whole.Inset(0, -20), func(c *graph.Canvas, box geom.Rect) { c.Fill(box, sprites.Night.Fade(0.5)) }))
	s.Root.Add(ui.Particles(&s.particles))
	area := whole
	foot := area.CutBottom(max(size.Y*0.1, 64), 0)
	head := area.CutTop(size.Y*0.19, 0).Inset(ui.Pad, ui.Pad)
	s.Root.Add(ui.Label(head, s.outcome.Title, ui.Display.Sized(size.Y*0.115).At(graph.Centre).Shadowed()))
	if reason := s.outcome.Reason; reason != "" {
		line := area.CutTop(size.Y*0.06, 0).Inset(ui.Pad, 0).Moved(geom.V(0, -ui.Pad))
		s.Root.Add(ui.Label(line, reason, ui.Strong.Sized(size.Y*0.05).At(graph.Centre).Shadowed()))
	}
	places := leftToRight(s.outcome.Places)
	area = area.Inset(max(ui.Pad, (area.W-size.Y*0.42*float64(len(places)))/2), 0)
	for i, p := range places {
		s.Root.Add(ui.Painted(area.Cell(i, len(places), 1, 6), func(c *graph.Canvas, box geom.Rect) { s.paintPlace(c, box, p) }))
	}
	s.buildFoot(foot)
	s.Root.Add(graph.Group()).Paint = func(c *graph.Canvas) { s.company.reactions.paintRising(c, whole.Inset(ui.Pad, size.Y*0.1)) }
	s.Stage.Redraw()
}

func (s *ceremony) footnote() string {
	if s.company.News().PartOf != "" {
		return text.T("The standings follow in a moment.")
	}
	return cmp.Or(s.keen, text.T("To play again, everyone chooses Rematch."))
}

func (s *ceremony) buildFoot(foot geom.Rect) {
	floor := geom.R(foot.X, foot.Y, foot.W, foot.H+20)
	s.Root.Add(ui.Painted(floor, func(c *graph.Canvas, box geom.Rect) {
		c.Fill(box, sprites.Night)
		c.Fill(box.CutTop(3, 0), sprites.Gold.Darker(0.3))
	}))
	buttons := []ui.Button{
		{ID: "results", Name: text.T("Results"), Glyph: sprites.Book, Do: func() { s.Stage.Push(s.ending.Results()) }},
		{ID: "home", Name: text.T("Main menu"), Glyph: sprites.Menu, Do: func() { s.Stage.Home() }},
		{ID: scenes.CloseID, Name: text.T("Close"), Glyph: sprites.Close, Do: s.Stage.Pop},
	}
	foot = foot.Inset(ui.Pad, ui.Gap)
	bar := foot.CutRight(float64(len(buttons))*52, ui.Pad).Inset(0, (foot.H-48)/2)
	s.Root.Add(ui.Buttons(bar, len(buttons), 4, buttons...)).Alpha = play.QuietAlpha
	onward := s.company.hostButtons()
	if s.company.News().PartOf != "" {
		onward = []ui.Button{s.company.standingsButton()}
	}
	if len(onward) > 0 {
		s.Root.Add(ui.Buttons(foot.CutLeft(220, ui.Pad).Inset(0, (foot.H-48)/2), 1, 0, onward...))
	} else if foot.W > 4*bar.W { // to centre the words under the podium
		foot.CutLeft(bar.W, ui.Pad)
	}
	style := ui.Strong.Sized(foot.H * 0.55).At(graph.Centre)
	if s.keen != "" {
		style.Colour = sprites.Turquoise
	}
	s.Root.Add(ui.Label(foot, s.footnote(), style))
}

// paintPlace raises a player's step from the floor, the winner's last.
func (s *ceremony) paintPlace(c *graph.Canvas, box geom.Rect, p Place) {
	if !s.Stage.Settings.ReducedMotion {
		start := 0.12 * float64(max(0, 5-p.Rank))
		box = box.Moved(geom.V(0, box.H*1.2*(1-tween.Out(tween.Span(s.age, start, start+risingSeconds)))))
	}
	wins := ""
	if series := s.company.Series(); series.Games > 1 {
		wins = text.Number(series.Wins[p.Player.Colour])
	}
	paintGrandStep(c, box, p, wins)
}

// Update keeps the table going out of sight, as it is the table that follows a rematch.
func (s *ceremony) Update(seconds float64) {
	c := s.company
	c.screen.Update(seconds)
	s.stood += seconds
	switch {
	case c.gone:
	case !c.Over(): // a restored server has taken the ending back
		s.Stage.Return(c.screen)
	case c.News().PartOf != "" && s.stood > standingSeconds && s.Stage.Top() == scenes.Scene(s):
		c.Follow(c.News().PartOf)
	case s.heard != c.remote.Changes() && !s.Pressing():
		s.Layout(s.Stage.Size())
	}
	if s.age < ceremonySeconds && !s.Stage.Settings.ReducedMotion {
		s.celebrate(min(seconds, 0.1))
	}
}

// celebrate has fireworks only for a person.
func (s *ceremony) celebrate(dt float64) {
	s.age += dt
	s.Stage.Redraw()
	if !s.personWon() {
		return
	}
	Fireworks(&s.particles, s.Stage.Size(), dt)
}

// Fireworks adds a moment's worth of them, with confetti, all over a stage.
func Fireworks(particles *fx.System, size geom.Vec, dt float64) {
	particles.Confetti(geom.R(0, 0, size.X, size.Y), particles.Times(size.X/30, dt))
	for range particles.Times(3.5, dt) {
		at := geom.V(size.X*particles.Between(0.06, 0.94), size.Y*particles.Between(0.1, 0.5))
		particles.Firework(at, min(size.X, size.Y)*particles.Between(0.1, 0.18))
	}
}

func (s *ceremony) Key(k input.Key) bool {
	switch k.Action() {
	case action.Back:
		s.Stage.Pop()
	case action.ReadTable:
		s.Stage.Announce(text.Join(s.describe(), s.footnote()))
	default:
		return false
	}
	return true
}
