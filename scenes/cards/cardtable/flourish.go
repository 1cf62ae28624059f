package cardtable

import (
	"math"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/fx"
)

// flourish is what the table shows of a move besides its cards' going to their places.
type flourish struct {
	*shown
	deck      *deck
	layer     *graph.Node
	medal     *graph.Node
	particles fx.System
}

func newFlourish(s *shown, d *deck, under *graph.Node) *flourish {
	f := &flourish{shown: s, deck: d, layer: graph.Group(), medal: under.Add(graph.Group())}
	f.layer.Add(ui.Particles(&f.particles))
	return f
}

// present follows the sending of the cards, and changes the flights that are special to an event.
func (f *flourish) present(e solitaire.Event) {
	switch e.Action {
	case solitaire.Draw:
		f.host.Play(audio.Flick)
		for i, c := range e.Cards {
			k := f.deck.cards[c]
			k.Travel(graph.Leg{To: k.Home(), Delay: 0.07 * float64(i), Seconds: sendSeconds})
		}
	case solitaire.Redeal:
		f.host.Play(audio.Riffle)
	case solitaire.Remove:
		f.clear(e)
	}
}

// clear brings the cards together, flashes their 13 and sends them to the cleared pile.
func (f *flourish) clear(e solitaire.Event) {
	first, last := f.deck.cards[e.Cards[0]].Now().At, f.deck.cards[e.Cards[len(e.Cards)-1]].Now().At
	meeting := cardBox(first.Lerp(last, 0.5), f.card*1.1).Inset(-f.card/2, 0).Within(geom.R(0, 0, f.size.X, f.size.Y)).Centre()
	side, sound := math.Copysign(float64(len(e.Cards)-1), first.X-last.X), audio.Pair
	if len(e.Cards) == 1 {
		sound = audio.King
	}
	gain := f.gainOf(e)
	if gain.chain > 1 {
		sound = audio.Link(gain.chain)
	}
	f.host.Play(sound)
	for i, c := range e.Cards {
		k := f.deck.cards[c]
		met := graph.Leg{To: graph.FaceUp(meeting.Add(geom.V(side*f.card*0.42, 0)), f.card*1.1), Seconds: 0.18}
		met.To.Angle = side * 0.12
		if i == 0 {
			met.Arrive = func() { f.flash(meeting) }
		}
		k.Travel(met, graph.Leg{To: k.Home(), Delay: 0.24 + 0.04*float64(i), Seconds: 0.4, Ease: tween.Smooth, Arc: f.card * 0.4})
		side = -side
	}
	f.points(gain.removal, meeting.Sub(geom.V(0, f.card*0.8)), 0.2, max(18, f.card*0.26))
	for i, points := range gain.rows {
		f.points(points, f.middleOf(e.Rows[i].Places), 0.55+0.2*float64(i), max(26, f.card*0.42))
	}
}

// fleeting shows a node after a delay, gives it its age from 0 to 1 on each frame, and then removes it.
func (f *flourish) fleeting(n *graph.Node, delay, seconds float64, aged func(age float64)) {
	clock := -delay
	f.layer.Add(n).Alpha = 0
	n.Tick = func(dt float64) bool {
		clock += dt
		if clock >= seconds {
			n.Remove()
		} else if clock >= 0 {
			scale := tween.Spring(tween.Span(clock, 0, 0.18))
			n.Scale, n.Alpha = geom.V(scale, scale), 1-tween.Span(clock/seconds, 0.65, 1)
			aged(clock / seconds)
		}
		return true
	}
}

func (f *flourish) flash(at geom.Vec) {
	f.particles.Sparks(at, f.card, 16, sprites.Gold)
	size := f.card * 0.62
	f.fleeting(ui.Painted(geom.Around(at, geom.V(size, size)), func(c *graph.Canvas, box geom.Rect) {
		if !f.host.Settings.ReducedMotion {
			c.Light(geom.Vec{}, size*4, sprites.Gold.Fade(0.5))
		}
		c.Art(graph.Medallion, geom.Vec{}, size*1.6, sprites.White)
		c.Text(text.Number(int(solitaire.King)), box, ui.Strong.Sized(size*0.56).At(graph.Centre))
	}), 0, 0.6, func(float64) {})
}

// points rise from where they were won.
func (f *flourish) points(points int, at geom.Vec, delay, height float64) {
	if !f.showsPoints() {
		return
	}
	at.Y = max(at.Y, 2*height)
	n := ui.Painted(geom.Around(at, geom.V(4*height, height)), func(c *graph.Canvas, _ geom.Rect) {
		ui.Badge(c, geom.Vec{}, height, "+"+text.Number(points), sprites.Gold)
	})
	f.fleeting(n, delay, 1.1, func(age float64) { n.Pos.Y = at.Y - 1.4*height*tween.Out(age) })
}

// showMedal stands the bronze medal where the pyramid stood, for as long as that is gone and the game goes on.
func (f *flourish) showMedal(arriving bool) {
	f.medal.Clear()
	if !f.view.Bronze {
		return
	}
	width := min(f.card*2.2, f.bounds.H*0.45)
	n := f.medal.Add(ui.Painted(geom.Around(f.middleOf(f.view.Layout.Pyramid), geom.V(width, width)), func(c *graph.Canvas, box geom.Rect) {
		medal := award.Medal{Metal: award.Bronze, Hollow: f.view.Helped}
		c.Light(geom.Vec{}, width*2.4, medal.Colour().Fade(0.35))
		medal.Paint(c, geom.Vec{}, width, sprites.White)
		paintPlate(c, text.T("Pyramid cleared"), box.At(0.5, 1).Add(geom.V(0, 22)), ui.Heading, f.size.X)
	}))
	if !arriving {
		return
	}
	const delay, seconds = 0.7, 0.6
	clock := 0.0
	n.Scale = geom.Vec{}
	n.Tick = func(dt float64) bool {
		if clock < delay && clock+dt >= delay {
			f.host.Play(audio.Fanfare)
			f.particles.Sparks(n.Pos, width, 48, sprites.Amber)
		}
		growing := clock < delay+seconds
		clock += dt
		scale := tween.Spring(tween.Span(clock, delay, delay+seconds))
		n.Scale = geom.V(scale, scale)
		return growing
	}
}

// fanOut spins the whole deck into a sun around the middle of the stage.
func (f *flourish) fanOut() {
	f.deck.eachBack(func(back *graph.Piece, to graph.Pose) { back.Jump(invisible(to)) })
	radius := min(f.size.X, f.size.Y)/2 - f.card*0.85
	for i, k := range f.deck.cards[1:] {
		angle := 2 * math.Pi * float64(i) / solitaire.DeckSize
		pose := graph.FaceUp(f.size.Mul(0.5).Add(geom.Polar(radius, angle-math.Pi/2)), f.card)
		pose.Angle, k.Layer, k.buried, k.covered = angle, clearedLayer+i, false, false
		k.Jump(graph.Pose{At: f.size.Mul(0.5), Width: f.card / 3, Angle: angle - 2})
		k.Travel(graph.Leg{To: pose, Delay: 0.03 * float64(i), Seconds: 0.7})
	}
}
