package menu

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes/climb"
	"pyramids/scenes/dynasty"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
	"pyramids/sprites/fx"
)

// poster is a game's panel on the menu.
type poster struct {
	title, blurb string
	art          func(c *graph.Canvas, box geom.Rect)
	buttons      []ui.Button
}

const playSolitaireID graph.ID = "play solitaire"

const posterPad, posterGap, leastArt = 20, 6, 56

func (p poster) cramped(r geom.Rect) bool {
	return ui.Cramped(r.Inset(posterPad, 0).Cell(0, len(p.buttons), 1, posterGap).W, p.buttons)
}

func (p poster) node(r geom.Rect, stacked bool) *graph.Node {
	for i := range p.buttons {
		p.buttons[i].Stacked = stacked
	}
	group := graph.Group()
	group.Add(ui.Plate(r, sprites.Panel))
	inner := r.Inset(posterPad, 18)
	group.Add(ui.Buttons(inner.CutBottom(50, ui.Gap), len(p.buttons), posterGap, p.buttons...))
	heading, body := ui.Display.At(graph.Centre), ui.Body.In(ui.Dim).At(graph.Centre)
	if inner.H > 200 {
		group.Add(ui.Painted(inner.CutTop(inner.H-76, ui.Gap), p.art))
	} else {
		heading, body = ui.Heading, ui.Small
		group.Add(ui.Painted(inner.CutLeft(min(inner.W*0.4, inner.H*1.1), 12), p.art))
	}
	heading = heading.Fitted(p.title, inner.Size())
	named := min(heading.Height(p.title, inner.W), inner.H)
	lines, fitted := body.Within(p.blurb, geom.V(inner.W, inner.H-named))
	if fitted.Size < body.Least().Size-0.01 { // the name matters more
		lines = nil
	}
	body = fitted
	group.Add(ui.Painted(inner, func(c *graph.Canvas, box geom.Rect) {
		box = box.Inset(0, (box.H-named-float64(len(lines))*body.Leading())/2-2)
		c.Text(p.title, box.CutTop(named, 4), heading)
		c.Lines(lines, box, body)
	}))
	return group
}

// stack calls place for each piece of a pyramid of three rows, from the apex down.
func stack(apex, step geom.Vec, place func(i int, at geom.Vec)) {
	for i := range 6 {
		row, column := solitaire.RowOf(i)
		place(i, apex.Add(geom.V((float64(column)-float64(row)/2)*step.X, float64(row)*step.Y)))
	}
}

func (m *Menu) solitairePoster() poster {
	shown, _ := solitaire.ParseCards("As 7d 6c Qh Ks Jd")
	return poster{
		title: text.T("Pyramid Solitaire"), blurb: text.T("Pair cards that add up to 13. Eight variants."),
		art: func(c *graph.Canvas, box geom.Rect) {
			width := float64(int(min(box.W/3.15, box.H/2.5)))
			c.Light(geom.Vec{}, box.H*1.7, sprites.Turquoise.Fade(0.22))
			stack(geom.V(0, -width*0.52), geom.V(width*1.05, width*0.52), func(i int, at geom.Vec) {
				c.Art(graph.Card(shown[i], m.Stage.Settings.FourColour), at, width, sprites.White)
			})
		},
		buttons: m.withContinue(rules.Solitaire, text.T("Continue solitaire"), []ui.Button{
			{ID: playSolitaireID, Label: text.T("Play"), Name: text.T("Play solitaire"), Glyph: sprites.Play, Primary: true, Do: m.playSolitaire},
			{Label: text.T("Dynasty"), Glyph: sprites.Crown, Do: func() { dynasty.Open(m.Stage) }},
		}),
	}
}

func (m *Menu) flamingPoster() poster {
	shown := []string{"y1", "y6", "r20", "y60", "m200", "b100"}
	return poster{
		title: text.T("Flaming Pyramids"), blurb: text.T("Stack tiles that collapse, burn and explode."),
		art: func(c *graph.Canvas, box geom.Rect) {
			side := float64(int(min(box.W/3, box.H/3.75)))
			apex := geom.V(0, box.Bottom()-side*2.5)
			c.Light(apex, box.H*1.6, sprites.Amber.Fade(0.35))
			if screen, matrix := c.Target(); m.Root.Alpha > 0.5 {
				for _, x := range []float64{-0.62, 0.62, 0} {
					foot := apex.Add(geom.V(x*side, side*(0.5+x*x*1.8)))
					fx.Flame(screen, matrix, geom.R(foot.X-side*0.8, foot.Y-side*2.1, side*1.6, side*2.1), 2.4, 9+x*5, m.Root.Alpha)
				}
			}
			stack(apex, geom.V(side, side), func(i int, at geom.Vec) {
				c.Art(graph.Tile(pages.TileNamed(shown[i])), at, side, sprites.White)
			})
		},
		buttons: m.withContinue(rules.Flaming, text.T("Continue Flaming Pyramids"), []ui.Button{
			{Label: text.T("Play"), Name: text.T("Play Flaming Pyramids"), Glyph: sprites.Play, Primary: true, Do: m.playFlaming},
			{Label: text.T("The Climb"), Glyph: sprites.Stack, Do: func() { climb.Open(m.Stage) }},
		}),
	}
}
