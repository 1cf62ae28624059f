package pages

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/settings"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// looks is the chooser for one setting that the journey's stars add to: the sky, or the card back.
type looks[T ~string] struct {
	stage   *scenes.Stage
	label   string
	options []ui.Option[T] // the default comes first
	chosen  *T
	atFirst T // when the page opened; it can be gone back to, even without its stars
	of      func(journey.Reward) T
	aspect  float64
	paint   func(c *graph.Canvas, look T, box geom.Rect, tint paint.Colour)
}

func skyLooks(stage *scenes.Stage) looks[settings.Sky] {
	return looks[settings.Sky]{
		stage: stage, label: text.Later("Sky"), chosen: &stage.Settings.Sky, atFirst: stage.Settings.Sky,
		of: func(r journey.Reward) settings.Sky { return r.Sky }, aspect: skyAspect, paint: paintSky,
		options: []ui.Option[settings.Sky]{
			{Label: text.Later("Dusk"), Value: settings.Dusk}, {Label: text.Later("Dawn"), Value: settings.Dawn},
			{Label: text.Later("Noon"), Value: settings.Noon}, {Label: text.Later("Night"), Value: settings.Night},
			{Label: text.Later("Sandstorm"), Value: settings.Sandstorm}, {Label: text.Later("Eclipse"), Value: settings.Eclipse},
		},
	}
}

func backLooks(stage *scenes.Stage) looks[settings.Back] {
	return looks[settings.Back]{
		stage: stage, label: text.Later("Card back"), chosen: &stage.Settings.Back, atFirst: stage.Settings.Back,
		of: func(r journey.Reward) settings.Back { return r.Back }, aspect: sprites.CardAspect, paint: paintBack,
		options: []ui.Option[settings.Back]{
			{Label: text.Later("Scarab"), Value: settings.Scarab}, {Label: text.Later("Lotus"), Value: settings.Lotus},
			{Label: text.Later("Falcon"), Value: settings.Falcon}, {Label: text.Later("Eye"), Value: settings.Eye},
			{Label: text.Later("Bennu"), Value: settings.Bennu}, {Label: text.Later("card back|Gold"), Value: settings.Gold},
		},
	}
}

func starsEarned(stage *scenes.Stage) int { return journey.Progress(stage.Store.Progress()).AllStars() }

// inUse is the look that is drawn, which is the default if the setting is unknown.
func (l looks[T]) inUse() T {
	known := slices.IndexFunc(l.options, func(o ui.Option[T]) bool { return o.Value == *l.chosen })
	return l.options[max(known, 0)].Value
}

// price is the stars that a locked look needs, or zero if it can be chosen.
func (l looks[T]) price(look T, earned int) int {
	if look == l.options[0].Value || look == *l.chosen || look == l.atFirst {
		return 0
	}
	for _, reward := range journey.Rewards {
		if l.of(reward) == look && reward.Stars > earned {
			return reward.Stars
		}
	}
	return 0
}

func wordLocked(price, earned int) string {
	return text.N(price, "Locked until you have {n} star from the journey. You have {earned}.",
		"Locked until you have {n} stars from the journey. You have {earned}.", text.Number(earned))
}

// choose counts the stars afresh, as another window may have earned some.
func (l looks[T]) choose(look T) {
	earned := starsEarned(l.stage)
	if price := l.price(look, earned); price > 0 {
		l.stage.Play(audio.Refuse)
		l.stage.Toast(wordLocked(price, earned))
		return
	}
	l.stage.Play(audio.Click)
	*l.chosen = look
}

const (
	lookMargin    = 6
	lookCaption   = 22
	lookTallest   = 96
	lookNarrowest = 90
)

// addTo adds the label, and the pictures under it.
func (l looks[T]) addTo(f *ui.Form) {
	f.Add(ui.Label(f.Row(20), text.T(l.label), ui.Body))
	columns, earned := len(l.options), starsEarned(l.stage)
	if f.Width < lookNarrowest*float64(columns) {
		columns /= 2
	}
	width := geom.R(0, 0, f.Width, 1).Cell(0, columns, 1, ui.Gap).W - 2*lookMargin
	for options := range slices.Chunk(l.options, columns) {
		row := f.Row(min(width*l.aspect, lookTallest) + lookCaption + 2*lookMargin)
		for i, o := range options {
			f.Add(l.node(o, row.Cell(i, columns, 1, ui.Gap), earned))
		}
	}
}

func (l looks[T]) node(o ui.Option[T], r geom.Rect, earned int) *graph.Node {
	n, price := graph.New(r), l.price(o.Value, earned)
	n.Name, n.Quiet = text.Labelled(text.T(l.label), text.T(o.Label)), true
	n.Tap = func() { l.choose(o.Value) }
	n.Value = func() string {
		switch {
		case price > 0:
			return wordLocked(price, earned)
		case o.Value == l.inUse():
			return text.T("chosen")
		}
		return ""
	}
	n.Paint = func(c *graph.Canvas) {
		ink := paintLookFrame(c, n, o.Value == l.inUse())
		box := n.Box().Inset(lookMargin, lookMargin)
		caption := box.CutBottom(lookCaption, 0).Moved(geom.V(0, 3)).Inset(-lookMargin, 0)
		c.Text(text.T(o.Label), caption, ui.Strong.Sized(ui.Small.Size).In(ink).At(graph.Centre))
		if price > 0 {
			l.paint(c, o.Value, box, sprites.White.Darker(0.5))
			paintPrice(c, box.At(0.5, 1).Sub(geom.V(0, 10)), price)
		} else {
			l.paint(c, o.Value, box, sprites.White)
		}
		ui.PaintFocus(c, n)
	}
	return n
}

// paintLookFrame returns the ink for words on the frame.
func paintLookFrame(c *graph.Canvas, n *graph.Node, chosen bool) paint.Colour {
	if chosen {
		c.Frame(sprites.GoldButton, n.Box(), sprites.White)
		return sprites.Ink
	}
	c.Frame(sprites.Well, n.Box(), sprites.White)
	if n.Hovered {
		c.Box(n.Box(), 9, sprites.White.Fade(0.1))
	}
	return ui.Dim
}

// paintPrice is a lock, a count and a star on a dark pill.
func paintPrice(c *graph.Canvas, at geom.Vec, price int) {
	const icon, edge = 15, 4
	count, style := text.Number(price), ui.Strong.Sized(ui.Small.Size).At(graph.Centre)
	pill := geom.Around(at, geom.V(style.Width(count)+2*icon+2*edge+4, 22))
	c.Box(pill, 11, sprites.Night.Fade(0.9))
	c.Outline(pill, 11, 1, sprites.Gold.Fade(0.5))
	pill = pill.Inset(edge, 0)
	c.Glyph(sprites.Lock, pill.CutLeft(icon, 0).Centre(), icon-1, ui.Dim)
	award.PaintStar(c, pill.CutRight(icon, 0).Centre(), icon, true)
	c.Text(count, pill, style)
}
