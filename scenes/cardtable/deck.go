package cardtable

import (
	"math"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/rules/solitaire"
	"pyramids/scenes/graph"
	"pyramids/scenes/tween"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/fx"
)

const (
	pileLayer    = 100
	clearedLayer = 200
)

// deck is the 52 cards, and their flights.
type deck struct {
	*shown
	cards     [solitaire.DeckSize + 1]*card
	effects   *graph.Node
	particles fx.System
}

func newDeck(s *shown, layer *graph.Node) *deck {
	d := &deck{shown: s, effects: graph.Group()}
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		d.cards[c] = d.newCard(c)
		layer.Add(d.cards[c].Node)
	}
	d.effects.Add(ui.Particles(&d.particles))
	return d
}

// rest is where a card belongs in the current position.
type rest struct {
	pose            graph.Pose
	layer           int
	covered, buried bool
}

// inPile raises every fourth card a little, which gives a pile its thickness.
func (d *deck) inPile(at geom.Vec, height, count int, face float64) rest {
	rise := float64(min(height/4, 4)) * d.pile * 0.012
	pose := graph.Pose{At: at.Sub(geom.V(rise/2, rise)), Width: d.pile, Alpha: 1, Face: face}
	return rest{pose: pose, layer: pileLayer + height, buried: height%4 != 3 && height < count-2}
}

func (d *deck) offTable() graph.Pose {
	return graph.Pose{At: geom.V(d.size.X+d.card, -d.card), Width: d.card, Angle: 1.2, Face: 1}
}

func (d *deck) rests() (rests [solitaire.DeckSize + 1]rest) {
	for place, c := range d.view.Pyramid {
		rests[c] = rest{pose: graph.FaceUp(d.inPyramid(place), d.card), layer: place, covered: !slices.Contains(d.view.Playable, c)}
	}
	for height, c := range d.view.Waste {
		rests[c] = d.inPile(d.waste, height, len(d.view.Waste), 1)
	}
	rests[d.view.Drawn] = rest{pose: graph.FaceUp(d.drawn, d.pile), layer: pileLayer + solitaire.DeckSize}
	for _, c := range d.view.Cleared {
		rests[c] = rest{pose: d.offTable(), layer: clearedLayer}
	}
	// The table is not told the stock's order. Every card that it cannot see stands in for one of its backs.
	height := 0
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		if rests[c] == (rest{}) {
			rests[c] = d.inPile(d.stock, height, d.view.Stock, 0)
			height++
		}
	}
	return rests
}

// eachCard tells each card how it is to lie, and leaves the journey to move.
func (d *deck) eachCard(move func(c solitaire.Card, k *card, to rest)) {
	rests := d.rests()
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		k, to := d.cards[c], rests[c]
		k.Layer, k.covered, k.buried = to.layer, to.covered, to.buried
		move(c, k, to)
	}
}

func (d *deck) jump() {
	d.eachCard(func(_ solitaire.Card, k *card, to rest) { k.Jump(to.pose) })
}

func (d *deck) send() {
	d.eachCard(func(_ solitaire.Card, k *card, to rest) {
		if k.Now().Alpha == 0 && to.pose.Alpha > 0 {
			k.Jump(graph.Pose{At: d.offTable().At.Lerp(to.pose.At, 0.6), Width: d.card, Angle: 0.4, Face: 1})
		}
		k.Send(graph.Leg{To: to.pose, Seconds: 0.26})
	})
}

// deal flies the pyramid out of the stock, card by card.
func (d *deck) deal() {
	d.host.Play(audio.Riffle)
	d.eachCard(func(_ solitaire.Card, k *card, to rest) {
		k.Jump(to.pose)
		if to.layer < pileLayer {
			k.Jump(d.inPile(d.stock, 0, 0, 0).pose)
			k.Travel(graph.Leg{To: to.pose, Delay: 0.12 + 0.024*float64(to.layer), Seconds: 0.34, Arc: d.card * 0.2})
		}
	})
}

// present starts the flights that are special to an event. The other cards simply go to their places.
func (d *deck) present(e solitaire.Event, before match.CardView) {
	switch e.Action {
	case solitaire.Draw:
		d.host.Play(audio.Flick)
	case solitaire.Redeal:
		d.host.Play(audio.Riffle)
		rests := d.rests()
		turned := slices.Clone(before.Waste)
		if before.Drawn != solitaire.NoCard {
			turned = append(turned, before.Drawn)
		}
		for i, c := range slices.Backward(turned) {
			d.cards[c].Travel(graph.Leg{To: rests[c].pose, Delay: 0.012 * float64(len(turned)-1-i), Seconds: 0.26, Arc: d.pile * 0.15})
		}
	case solitaire.Remove:
		d.clear(e.Cards)
	}
}

// clear brings the cards together, flashes their 13 and sends them off.
func (d *deck) clear(cards []solitaire.Card) {
	first, last := d.cards[cards[0]].Now().At, d.cards[cards[len(cards)-1]].Now().At
	meeting := cardBox(first.Lerp(last, 0.5), d.card*1.1).Inset(-d.card/2, 0).Within(geom.R(0, 0, d.size.X, d.size.Y)).Centre()
	side, sound := math.Copysign(float64(len(cards)-1), first.X-last.X), audio.Pair
	if len(cards) == 1 {
		sound = audio.King
	}
	d.host.Play(sound)
	for i, c := range cards {
		met := graph.Leg{To: graph.FaceUp(meeting.Add(geom.V(side*d.card*0.42, 0)), d.card*1.1), Seconds: 0.18}
		met.To.Angle = side * 0.12
		if i == 0 {
			met.Arrive = func() { d.flash(meeting) }
		}
		gone := d.offTable()
		leaving := gone
		leaving.Alpha = 1
		d.cards[c].Travel(met, graph.Leg{To: leaving, Delay: 0.24 + 0.04*float64(i), Seconds: 0.36, Ease: tween.In}, graph.Leg{To: gone})
		side = -side
	}
}

func (d *deck) flash(at geom.Vec) {
	d.particles.Sparks(at, d.card, 16, sprites.Gold)
	size, age := d.card*0.62, 0.0
	n := d.effects.Add(ui.Painted(geom.Around(at, geom.V(size, size)), func(c *graph.Canvas, box geom.Rect) {
		if !d.host.Settings.ReducedMotion {
			c.Light(geom.Vec{}, size*4, sprites.Gold.Fade(0.5))
		}
		c.Art(graph.Medallion, geom.Vec{}, size*1.6, sprites.White)
		c.Text("13", box, ui.Strong.Sized(size*0.56).At(graph.Centre))
	}))
	n.Tick = func(dt float64) bool {
		age += dt / 0.6
		if age >= 1 {
			n.Remove()
		}
		scale := tween.Spring(tween.Span(age, 0, 0.3))
		n.Scale, n.Alpha = geom.V(scale, scale), 1-tween.Span(age, 0.65, 1)
		return true
	}
}

// fanOut spins the whole deck into a sun around the middle of the stage.
func (d *deck) fanOut() {
	radius := min(d.size.X, d.size.Y)/2 - d.card*0.85
	for i, k := range d.cards[1:] {
		angle := 2 * math.Pi * float64(i) / solitaire.DeckSize
		pose := graph.FaceUp(d.size.Mul(0.5).Add(geom.Polar(radius, angle-math.Pi/2)), d.card)
		pose.Angle, k.Layer, k.buried, k.covered = angle, clearedLayer+i, false, false
		k.Jump(graph.Pose{At: d.size.Mul(0.5), Width: d.card / 3, Angle: angle - 2})
		k.Travel(graph.Leg{To: pose, Delay: 0.03 * float64(i), Seconds: 0.7})
	}
}
