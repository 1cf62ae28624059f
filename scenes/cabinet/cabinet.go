// Package cabinet is the scene of a person's honours, earned and not.
package cabinet

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/honours"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

type cabinet struct {
	stage    *scenes.Stage
	person   honours.Person
	standing honours.Standing
}

// New shows the honours of the person with a name, or the owner's for none.
func New(stage *scenes.Stage, name string) *scenes.Page {
	c := &cabinet{stage: stage, person: honours.Named(stage.Store, name)}
	page := scenes.NewPage(stage, text.T("Honours"), c.build)
	page.Width = 1120
	gains := stage.Store.Gains()
	page.Tick = func() { // old replays may still be being read
		if now := stage.Store.Gains(); now != gains {
			gains = now
			page.Refresh()
		}
	}
	return page
}

// within leaves out the honours that only the device's owner can earn, if this is someone else.
func (c *cabinet) within(all []honours.Honour) []honours.Honour {
	return slices.DeleteFunc(slices.Clone(all), func(h honours.Honour) bool { return !h.Seated && !c.person.IsOwner() })
}

func (c *cabinet) build(f *ui.Form) {
	c.standing = c.person.Standing(c.stage.Store)
	all := c.within(honours.All())
	earned := len(all) - len(slices.DeleteFunc(slices.Clone(all), c.standing.Has))
	f.Text(text.Join(text.T("Earned: {count} of {all}.", text.Number(earned), text.Number(len(all))), text.T("Only your own play counts, without help.")))
	for _, family := range honours.Families {
		if shown := c.within(family.Honours); len(shown) > 0 {
			f.Heading(family.Name())
			c.addShelves(f, shown)
		}
	}
}

// addShelves stands a family's amulets side by side where there is room, and otherwise each beside its words.
func (c *cabinet) addShelves(f *ui.Form, family []honours.Honour) {
	const narrowestUpright, narrowestLying = 190, 330
	columns, upright := len(family), len(family) > 2
	if f.Width < narrowestUpright*float64(columns) || !upright {
		columns, upright = min(2, max(1, int(f.Width/narrowestLying))), false
	}
	width := geom.R(0, 0, f.Width, 1).Cell(0, columns, 1, ui.Gap).W
	for shelf := range slices.Chunk(family, columns) {
		var niches []niche
		height := 0.0
		for _, h := range shelf {
			n := niche{Honour: h, reached: c.standing[h.ID], upright: upright}
			niches, height = append(niches, n), max(height, n.height(width))
		}
		row := f.Row(height)
		for i, n := range niches {
			node := f.Add(n.node(row.Cell(i, columns, 1, ui.Gap)))
			node.Tap = func() { c.lookAt(n) }
		}
	}
}

// lookAt shows one amulet large.
func (c *cabinet) lookAt(n niche) {
	c.stage.Push(scenes.NewDialog(c.stage, n.Name(), func(f *ui.Form) {
		size := geom.Clamp(c.stage.Size().Y*0.36, 110, 260)
		f.Paint(size, func(canvas *graph.Canvas, box geom.Rect) {
			award.PaintAmulet(canvas, sprites.Amulet(n.ID), n.earned(), box.Centre(), size)
		})
		f.Styled(n.state(), ui.Strong.In(sprites.Gold).At(graph.Centre))
		f.Styled(n.Asks(), ui.Body.At(graph.Centre))
		f.Styled(n.Teaches(), ui.Small.At(graph.Centre))
	}))
}
