package company

import (
	"math"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/ceremony"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

var reactionWords = map[protocol.Reaction]string{
	"laugh": text.Later("Ha ha!"), "gasp": text.Later("Wow!"), "cry": text.Later("Oh no!"), "fire": text.Later("Let it burn!"),
	"hello": text.Later("Hello!"), "wellPlayed": text.Later("Well played!"), "oops": text.Later("Oops!"), "goodGame": text.Later("Good game!"),
}

var reactionFaces = map[protocol.Reaction]sprites.Reaction{
	"laugh": sprites.Laughing, "gasp": sprites.Gasping, "cry": sprites.Crying, "fire": sprites.Blazing,
}

func reactionArt(r protocol.Reaction) (art graph.Art, drawn bool) {
	face, drawn := reactionFaces[r]
	return graph.Picture("reaction "+string(r), face.Bake), drawn
}

// reactions floats each player's latest from their plate.
type reactions struct {
	company  *Company
	node     *graph.Node
	floating [protocol.MostEntrants]floating
}

type floating struct {
	reaction protocol.Reaction // empty once it has gone
	age      float64
}

const reactionSeconds = 3

func newReactions(c *Company) *reactions {
	r := &reactions{company: c}
	r.node = c.screen.Core().Root.Add(graph.Group())
	r.node.Paint = r.paint
	return r
}

// Reactions is their layer, for a screen that builds its nodes again.
func (c *Company) Reactions() *graph.Node { return c.reactions.node }

// show passes over a reaction that follows hard on the sender's last, so that nobody can drown the others out.
func (r *reactions) show(from rules.Seat, reaction protocol.Reaction) {
	players := r.company.Players()
	if int(from) >= len(players) { // the table has gone back to a larger lobby
		return
	}
	if last := r.floating[from]; r.company.muted[players[from].Colour] || last.reaction != "" && last.age < 0.5 {
		return
	}
	r.floating[from] = floating{reaction: reaction}
	stage := r.company.stage
	stage.Play(audio.Select)
	words := text.T("{player}: {words}", players[from].Name, text.T(reactionWords[reaction]))
	_, onPodium := stage.Top().(*ceremony.Scene)
	if !onPodium && stage.Top() != scenes.Scene(r.company.screen) && r.company.Over() { // the results hide the plates
		stage.Toast(words)
	} else {
		stage.Announce(words)
	}
}

func (r *reactions) update(seconds float64) {
	for i := range r.floating {
		if f := &r.floating[i]; f.reaction != "" {
			if f.age += tween.Paced(seconds); f.age > reactionSeconds {
				*f = floating{}
			}
			r.company.stage.Redraw()
		}
	}
}

func (r *reactions) paint(c *graph.Canvas) {
	if field, rising := r.company.game.Rising(); rising {
		r.paintRising(c, field)
		return
	}
	for i, f := range r.floating {
		if f.reaction != "" {
			r.paintOne(c, rules.Seat(i), f)
		}
	}
}

// paintRising floats reactions up an area like balloons, each seat's in a lane of its own.
func (r *reactions) paintRising(c *graph.Canvas, area geom.Rect) {
	players, side := r.company.Players(), min(area.H, area.W)*0.25
	for i, p := range players {
		f := r.floating[i]
		if f.reaction == "" {
			continue
		}
		risen, sway := f.age/reactionSeconds, math.Sin(f.age*3+float64(i))*side*0.1
		if r.company.stage.Settings.ReducedMotion {
			risen, sway = 0.8, 0
		}
		at := area.At((float64(i)+0.5)/float64(len(players)), geom.Lerp(0.8, 0.15, risen)).Add(geom.V(sway, 0))
		art, drawn := reactionArt(f.reaction)
		words, style := text.T(reactionWords[f.reaction]), ui.Strong.Sized(side*0.3).At(graph.Centre)
		size := geom.V(style.Width(words)+side*0.4, side*0.6)
		if drawn {
			size = geom.V(side, side)
		}
		balloon := ui.Painted(geom.Around(at, size).Within(area), func(c *graph.Canvas, box geom.Rect) {
			c.Box(box, box.H/2, sprites.Night.Fade(0.94))
			c.Outline(box, box.H/2, 5, award.ColourOf(p))
			if drawn {
				c.Art(art, geom.V(0, -side*0.04), side*0.72, sprites.White)
			} else {
				c.Text(words, box, style)
			}
			ui.Badge(c, box.At(0.5, 1).Add(geom.V(0, side*0.05)), side*0.24, p.Name, award.ColourOf(p))
		})
		balloon.Alpha = f.alpha()
		c.Draw(balloon)
	}
}

func (f floating) alpha() float64 { return min(1, f.age*8, (reactionSeconds-f.age)*2) }

func (r *reactions) paintOne(c *graph.Canvas, from rules.Seat, f floating) {
	stage, plate := r.company.stage, r.company.game.Plate(from)
	alpha, out := f.alpha(), tween.Out(tween.Span(f.age, 0, 0.6))
	if stage.Settings.ReducedMotion {
		out = 1
	}
	art, drawn := reactionArt(f.reaction)
	words, style := text.T(reactionWords[f.reaction]), ui.Strong.Sized(18).In(sprites.Ivory.Fade(alpha)).At(graph.Centre)
	size := geom.V(style.Width(words)+2*ui.Pad, 40)
	if drawn {
		size = geom.V(68, 68)
	}
	at := plate.Centre().Lerp(plate.At(0.5, 1).Add(geom.V(0, size.Y*0.3)), out)
	box := geom.Around(at, size).Within(geom.R(0, 0, stage.Size().X, stage.Size().Y).Inset(4, 4))
	c.Box(box, box.H/2, sprites.Night.Fade(0.94*alpha))
	c.Outline(box, box.H/2, 2.5, award.ColourOf(r.company.Players()[from]).Fade(alpha))
	if drawn {
		c.Art(art, box.Centre().Sub(geom.V(0, 2)), 50, sprites.White.Fade(alpha))
	} else {
		c.Text(words, box, style)
	}
}

// Tools is a seated player's button for reactions.
func (c *Company) Tools() []ui.Button {
	if !c.Seated() {
		return nil
	}
	return []ui.Button{{ID: "react", Label: text.T("React"), Glyph: sprites.Smile, Do: c.showReactions, Off: func() bool { return !c.connected() }}}
}

func (c *Company) showReactions() {
	page := scenes.NewDialog(c.stage, text.T("React"), func(f *ui.Form) {
		var phrases []ui.Button
		row := f.Row(min(f.Width/float64(len(reactionFaces)), 84))
		for i, reaction := range protocol.Reactions {
			words, send := text.T(reactionWords[reaction]), func() { c.react(reaction) }
			art, drawn := reactionArt(reaction)
			if !drawn {
				phrases = append(phrases, ui.Button{Label: words, Do: send})
				continue
			}
			n := f.Add(graph.New(row.Cell(i, len(reactionFaces), 1, ui.Gap)))
			n.Name, n.Tap = words, send
			n.Paint = func(c *graph.Canvas) {
				box := ui.PaintButton(c, n, sprites.Plate)
				c.Art(art, box.Centre(), min(box.W, box.H)*0.84, sprites.White)
			}
		}
		f.Buttons(phrases[:2]...)
		f.Buttons(phrases[2:]...)
	})
	c.stage.Push(page)
}

func (c *Company) react(reaction protocol.Reaction) {
	c.stage.Pop()
	c.Ask(protocol.Request{Do: protocol.React, Reaction: reaction})
	c.reactions.show(c.Own(), reaction)
}
