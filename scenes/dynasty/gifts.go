package dynasty

import (
	"math"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/rules/solitaire/dynasty"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/fx"
)

// gifts is the moment after a pyramid: it joins the skyline, and two great cards are dealt to choose between.
type gifts struct {
	scenes.Base
	beneath   *pyramid
	cleared   local.Standing
	age       float64
	chosen    dynasty.Gift
	chosenAt  float64
	particles fx.System
}

// The moment's beats, in seconds.
const (
	giftsDealt    = 0.35
	giftsTurn     = 0.7
	giftsReady    = 1.15
	confettiEnds  = 1.6
	takingSeconds = 0.55
)

func newGifts(beneath *pyramid) *gifts {
	g := &gifts{Base: scenes.NewBase(beneath.stage), beneath: beneath, cleared: beneath.run.Standing()}
	g.Dialog = true
	g.Interrupts()
	if g.Stage.Settings.ReducedMotion {
		g.age = settled
	}
	g.Stage.Play(audio.Fanfare)
	g.Stage.Announce(g.describe())
	return g
}

func (g *gifts) title() string {
	return text.T("Pyramid {number} cleared!", text.Number(g.cleared.Pyramid))
}

func (g *gifts) question() string {
	return text.T("Choose a gift. The next pyramid scores ×{number}.", text.Number(g.cleared.Pyramid+1))
}

func (g *gifts) figures() []ui.Figure {
	now := g.cleared
	return []ui.Figure{
		{Label: text.T("This pyramid"), Value: "+" + text.Number(now.Points[len(now.Points)-1])},
		{Label: text.T("Score"), Value: text.Number(now.Score)},
		{Label: text.T("Redeals") + " (+1)", Value: text.Number(now.Purse)},
	}
}

func (g *gifts) describe() string {
	said := []string{g.title()}
	for _, figure := range g.figures() {
		said = append(said, text.Stated(figure.Label, figure.Value))
	}
	said = append(said, g.question())
	for _, gift := range g.cleared.Offer {
		name, meaning := wordGift(gift)
		said = append(said, ui.Sentence(name), meaning)
	}
	return text.Join(said...)
}

// Layout has what was won over the gifts, or beside them on a low screen.
func (g *gifts) Layout(size geom.Vec) {
	whole := geom.R(0, 0, size.X, size.Y)
	g.Root.Clear()
	g.Root.Add(ui.Veil(size, 0.45))
	g.Root.Add(ui.Particles(&g.particles))
	area := g.Stage.UnderSign(whole).Inset(ui.Gap, ui.Gap)
	g.Root.Add(ui.Button{ID: "menu", Name: text.T("Menu"), Glyph: sprites.Menu, Do: g.pause}.Node(geom.R(area.X, area.Y, ui.Touch, ui.Touch)))
	if size.Y < 500 && size.X > size.Y {
		g.addWinnings(area.CutLeft(area.W*0.42, ui.Gap))
	} else {
		g.addWinnings(area.CutTop(area.H*0.37, ui.Gap))
	}
	asking := ui.Strong.Sized(geom.Clamp(size.Y/36, 16, 22)).At(graph.Centre).Shadowed()
	lines := asking.Balance(g.question(), area.W)
	g.Root.Add(ui.Painted(area.CutTop(float64(len(lines))*asking.Leading()+ui.Gap, ui.Gap), func(c *graph.Canvas, box geom.Rect) {
		c.Lines(lines, box, asking)
	}))
	gap := geom.Clamp(area.W/30, ui.Gap, 40)
	card := geom.V(min((area.W-gap)/2, area.H*0.78, 300), 0)
	card.Y = min(area.H-ui.Gap, max(card.X*sprites.CardAspect, 310))
	area = geom.Around(area.At(0.5, 0).Add(geom.V(0, card.Y/2)), geom.V(2*card.X+gap, card.Y))
	for i, gift := range g.cleared.Offer {
		g.addGift(gift, area.Cell(i, 2, 1, gap), float64(i))
	}
	if g.Focused() == nil {
		g.Focus(g.Root.WithID(graph.ID(g.cleared.Offer[0])))
	}
}

func (g *gifts) addWinnings(area geom.Rect) {
	head := area.CutTop(geom.Clamp(area.H*0.22, ui.Touch, 64), 0)
	title := ui.Display.Sized(head.H * 0.68)
	if head.W < 500 {
		title.Size = 21
	}
	g.Root.Add(ui.Label(head.Inset(ui.Touch+ui.Gap/2, 0), g.title(), title.At(graph.Centre).Shadowed())).ID = scenes.KeepInViewID
	area = area.Inset(max(0, area.W-560)/2, 0)
	figures := ui.NewForm(area.W)
	figures.Figures(g.figures()...)
	figures.Pos = area.CutBottom(figures.Height-ui.Gap, 0).At(0, 0)
	line := skyline{built: g.cleared.Cleared, unbuilt: 1, standing: g.cleared.Cleared - 1}
	g.Root.Add(ui.Painted(area.Inset(0, 2), func(c *graph.Canvas, box geom.Rect) { line.paint(c, box, g.age) }))
	g.Root.Add(figures.Node)
}

// addGift deals a card from below, turns it up, and lifts it away if it is taken.
func (g *gifts) addGift(gift dynasty.Gift, home geom.Rect, order float64) {
	name, meaning := wordGift(gift)
	n := g.Root.Add(graph.New(home))
	n.ID, n.Name, n.Quiet = graph.ID(gift), name, true
	n.Value, n.Tap = func() string { return meaning }, func() { g.take(gift, home) }
	turned := func() float64 { return tween.Smooth(tween.Span(g.age, giftsTurn+0.1*order, giftsReady-0.1+0.1*order)) }
	n.Paint = func(c *graph.Canvas) {
		if turned() < 0.5 {
			c.Art(graph.CardBack, geom.Vec{}, min(home.W, home.H/sprites.CardAspect), sprites.White)
			return
		}
		paintGift(c, n.Box(), gift, g.cleared.Offer[:], n.Hovered || gift == g.chosen, g.Stage.Settings.FourColour)
		ui.PaintFocus(c, n)
	}
	n.Tick = func(float64) bool {
		dealt, taken := tween.Out(tween.Span(g.age, giftsDealt-0.2+0.1*order, giftsTurn)), 0.0
		if g.chosen != "" && !g.Stage.Settings.ReducedMotion {
			taken = tween.Out(tween.Span(g.age, g.chosenAt, g.chosenAt+takingSeconds))
		}
		n.Disabled, n.Alpha, n.Angle = g.age < giftsReady, dealt, (1-dealt)*(order-0.5)
		n.Pos, n.Scale = home.Centre().Add(geom.V(0, home.H*(1-dealt))), geom.V(math.Abs(2*turned()-1), 1)
		if gift == g.chosen {
			n.Pos.X, n.Z = geom.Lerp(n.Pos.X, g.Stage.Size().X/2, taken), 1
			n.Scale = n.Scale.Mul(1 + 0.1*taken)
		} else {
			n.Alpha *= 1 - taken
		}
		return false // the scene redraws for as long as anything moves
	}
	n.Tick(0)
}

func (g *gifts) take(gift dynasty.Gift, card geom.Rect) {
	if g.chosen != "" || !g.beneath.run.Choose(gift) {
		return
	}
	g.chosen, g.chosenAt = gift, g.age
	g.Stage.Play(audio.King)
	if !g.Stage.Settings.ReducedMotion {
		g.particles.Sparks(card.Centre(), card.H, 48, sprites.Gold)
	}
}

func (g *gifts) pause() {
	if g.chosen == "" {
		g.Stage.Pop()
		g.beneath.screen.Pause()
	}
}

// Suspend gives the table back.
func (g *gifts) Suspend() { g.beneath.screen.Root.Hidden = false }

func (g *gifts) Update(seconds float64) {
	run, before := g.beneath.run, g.age
	g.age += tween.Paced(seconds)
	g.beneath.screen.Root.Hidden = g.age > giftsDealt
	if before < confettiEnds || g.chosen != "" {
		g.Stage.Redraw()
	}
	if size := g.Stage.Size(); g.age < confettiEnds {
		g.particles.Confetti(geom.R(0, 0, size.X, size.Y), g.particles.Times(size.X/20, tween.Paced(seconds)))
	}
	if before < giftsTurn && giftsTurn <= g.age {
		g.Stage.Play(audio.Flick)
	}
	if before < giftsReady && giftsReady <= g.age {
		g.Focus(g.Root.WithID(graph.ID(g.cleared.Offer[0])))
	}
	if !run.Prepared() {
		g.Stage.Work(run.Prepare)
	}
	run.Tick(seconds, !g.Stage.Away)
	switch now := run.Standing(); {
	case g.chosen != "" && g.age > g.chosenAt+takingSeconds:
		g.leave()
	case g.chosen == "" && (now.Phase != dynasty.Choosing || now.Pyramid != g.cleared.Pyramid): // in another window
		g.leave()
	}
}

func (g *gifts) leave() {
	g.Stage.Replace(g.beneath.screen, enter(g.Stage, g.beneath.run))
	g.beneath.screen.Root.Hidden = true // while it fades
}

func (g *gifts) Key(k input.Key) bool {
	switch k.Action() {
	case action.ReadTable:
		g.Stage.Announce(g.describe())
	case action.Back:
		g.pause()
	default:
		return false
	}
	return true
}
