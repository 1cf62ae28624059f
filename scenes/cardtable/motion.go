package cardtable

import (
	"math"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
	"pyramids/scenes/graph"
	"pyramids/scenes/tween"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

const (
	pileLayer    = 100
	clearedLayer = 200
)

// rest is where a card belongs in the current position.
type rest struct {
	pose            graph.Pose
	layer           int
	covered, buried bool
}

// inPile raises every fourth card a little, which gives a pile its thickness.
func (t *Table) inPile(at geom.Vec, height, count int, face float64) rest {
	rise := float64(min(height/4, 4)) * t.pile * 0.012
	pose := graph.Pose{At: at.Sub(geom.V(rise/2, rise)), Width: t.pile, Alpha: 1, Face: face}
	return rest{pose: pose, layer: pileLayer + height, buried: height%4 != 3 && height < count-2}
}

func (t *Table) offTable() graph.Pose {
	return graph.Pose{At: geom.V(t.size.X+t.card, -t.card), Width: t.card, Angle: 1.2, Face: 1}
}

func (t *Table) rests() (rests [solitaire.DeckSize + 1]rest) {
	for place, c := range t.view.Pyramid {
		rests[c] = rest{pose: graph.FaceUp(t.inPyramid(place), t.card), layer: place, covered: !slices.Contains(t.view.Playable, c)}
	}
	stock := t.game.Now().Stock()
	for depth, c := range stock {
		rests[c] = t.inPile(t.stock, len(stock)-1-depth, len(stock), 0)
	}
	for height, c := range t.view.Waste {
		rests[c] = t.inPile(t.waste, height, len(t.view.Waste), 1)
	}
	rests[t.view.Drawn] = rest{pose: graph.FaceUp(t.drawn, t.pile), layer: pileLayer + solitaire.DeckSize}
	for _, c := range t.view.Cleared {
		rests[c] = rest{pose: t.offTable(), layer: clearedLayer}
	}
	return rests
}

// eachCard tells each card how it is to lie, and leaves the journey to move.
func (t *Table) eachCard(move func(c solitaire.Card, k *card, to rest)) {
	rests := t.rests()
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		k, to := t.cards[c], rests[c]
		k.Layer, k.covered, k.buried = to.layer, to.covered, to.buried
		move(c, k, to)
	}
}

func (t *Table) jumpCards() {
	t.eachCard(func(_ solitaire.Card, k *card, to rest) { k.Jump(to.pose) })
}

func (t *Table) sendCards() {
	t.eachCard(func(_ solitaire.Card, k *card, to rest) {
		if k.Now().Alpha == 0 && to.pose.Alpha > 0 {
			k.Jump(graph.Pose{At: t.offTable().At.Lerp(to.pose.At, 0.6), Width: t.card, Angle: 0.4, Face: 1})
		}
		k.Send(graph.Leg{To: to.pose, Seconds: 0.26})
	})
}

// deal flies the pyramid out of the stock, card by card.
func (t *Table) deal() {
	t.view = t.game.Now().View(0)
	t.Stage.Play(audio.Riffle)
	t.eachCard(func(_ solitaire.Card, k *card, to rest) {
		if k.Jump(to.pose); to.layer < pileLayer {
			k.Jump(t.inPile(t.stock, 0, 0, 0).pose)
			k.Travel(graph.Leg{To: to.pose, Delay: 0.12 + 0.024*float64(to.layer), Seconds: 0.34, Arc: t.card * 0.2})
		}
	})
}

// present starts the flights that are special to an event. The other cards simply go to their places.
func (t *Table) present(e solitaire.Event) {
	switch e.Action {
	case solitaire.Draw:
		t.Stage.Play(audio.Flick)
	case solitaire.Redeal:
		t.Stage.Play(audio.Riffle)
		t.view = t.game.Now().View(0)
		rests := t.rests()
		for i, c := range slices.Backward(e.Cards) {
			t.cards[c].Travel(graph.Leg{To: rests[c].pose, Delay: 0.012 * float64(len(e.Cards)-1-i), Seconds: 0.26, Arc: t.pile * 0.15})
		}
	case solitaire.Remove:
		t.clear(e.Cards)
	}
}

// clear brings the cards together, flashes their 13 and sends them off.
func (t *Table) clear(cards []solitaire.Card) {
	first, last := t.cards[cards[0]].Now().At, t.cards[cards[len(cards)-1]].Now().At
	meeting := cardBox(first.Lerp(last, 0.5), t.card*1.1).Inset(-t.card/2, 0).Within(geom.R(0, 0, t.size.X, t.size.Y)).Centre()
	side, sound := math.Copysign(float64(len(cards)-1), first.X-last.X), audio.Pair
	if len(cards) == 1 {
		sound = audio.King
	}
	t.Stage.Play(sound)
	for i, c := range cards {
		met := graph.Leg{To: graph.FaceUp(meeting.Add(geom.V(side*t.card*0.42, 0)), t.card*1.1), Seconds: 0.18}
		if met.To.Angle = side * 0.12; i == 0 {
			met.Arrive = func() { t.flash(meeting) }
		}
		gone := t.offTable()
		leaving := gone
		leaving.Alpha = 1
		t.cards[c].Travel(met, graph.Leg{To: leaving, Delay: 0.24 + 0.04*float64(i), Seconds: 0.36, Ease: tween.In}, graph.Leg{To: gone})
		side = -side
	}
}

func (t *Table) flash(at geom.Vec) {
	t.particles.Sparks(at, t.card, 16, sprites.Gold)
	size, age := t.card*0.62, 0.0
	n := t.effects.Add(ui.Painted(geom.Around(at, geom.V(size, size)), func(c *graph.Canvas, box geom.Rect) {
		if !t.Stage.Settings.ReducedMotion {
			c.Light(geom.Vec{}, size*4, sprites.Gold.Fade(0.5))
		}
		c.Art(graph.Medallion, geom.Vec{}, size*1.6, sprites.White)
		c.Text("13", box, ui.Strong.Sized(size*0.56).At(graph.Centre))
	}))
	n.Tick = func(dt float64) bool {
		if age += dt / 0.6; age >= 1 {
			n.Remove()
		}
		scale := tween.Spring(tween.Span(age, 0, 0.3))
		n.Scale, n.Alpha = geom.V(scale, scale), 1-tween.Span(age, 0.65, 1)
		return true
	}
}

// fanOut spins the whole deck into a sun around the middle of the stage.
func (t *Table) fanOut() {
	t.furniture.Hidden, t.controls.Hidden = true, true
	radius := min(t.size.X, t.size.Y)/2 - t.card*0.85
	for i, k := range t.cards[1:] {
		angle := 2 * math.Pi * float64(i) / solitaire.DeckSize
		pose := graph.FaceUp(t.size.Mul(0.5).Add(geom.Polar(radius, angle-math.Pi/2)), t.card)
		pose.Angle, k.Layer, k.buried, k.covered = angle, clearedLayer+i, false, false
		k.Jump(graph.Pose{At: t.size.Mul(0.5), Width: t.card / 3, Angle: angle - 2})
		k.Travel(graph.Leg{To: pose, Delay: 0.03 * float64(i), Seconds: 0.7})
	}
}

func (t *Table) clearFan() {
	t.furniture.Hidden, t.controls.Hidden = false, false
	t.sendCards()
	t.offer()
}
