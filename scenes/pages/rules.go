package pages

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// FlamingRules is how to play Flaming Pyramids.
func FlamingRules(stage *scenes.Stage) *scenes.Page {
	return scenes.NewPage(stage, text.T("Flaming Pyramids"), func(f *ui.Form) {
		f.Text(text.T("Everyone builds the same pyramid, one tile a turn. Be the first with no tiles left. Whatever you bring down goes under your own pile."))
		f.Heading(text.T("Placing a tile"))
		f.Text(text.T("You must place a tile on an open spot: on top of two tiles, or in a gap in the ground row. When there is no such spot, the ground row grows at either end."))
		f.Text(text.T("On the ground, any tile stands. Higher up it must share a colour or a weight with one of the two tiles beneath, and weigh no more than both together."))
		examples(f, example{"g20", "g10", "r30", text.T("Same colour")}, example{"b30", "g10", "r30", text.T("Same weight")}, example{"g60", "g10", "r30", text.T("Too heavy")})
		f.Text(text.T("The millstone is every colour and weighs 200, so anything stands on it. A tile left on just one tile stays only if it shares that tile's colour and is no heavier."))
		f.Heading(text.T("Mayhem"))
		f.Aside(text.T("One thing happens at a time, the first in this list that applies, from the top of the pyramid down."))
		f.Entry(text.T("Fall"), text.T("A tile with nothing beneath it drops a row. You choose left or right"))
		f.Entry(text.T("Collapse"), text.T("A tile that cannot stand crushes what it rests on, and you take those tiles"))
		f.Entry(text.T("Explosion"), text.T("Fire tiles that touch leave the game. You take every tile next to them"))
		f.Entry(text.T("Fire"), text.T("A coal lights straw; a blowtorch lights straw and wood. You take all the connected fuel, and the fire tile leaves the game"))
		f.Entry(text.T("The Curse"), text.T("A tile on two of its own weight sends all three to the player before you, who also suffers the rest of the turn's mayhem"))
		f.Heading(text.T("The fire die"))
		f.Aside(text.T("An option. Each fire starts with a roll."))
		f.Entry(text.T("Burnout, 2 in 6"), text.T("The fire burns as usual"))
		f.Entry(text.T("Blaze, 1 in 6"), text.T("It burns, and the fire tile stays"))
		f.Entry(text.T("Explosion, 1 in 6"), text.T("You take every tile next to the fire tile"))
		f.Entry(text.T("Smoke, 2 in 6"), text.T("Nothing, until the next turn's roll"))
		f.Heading(text.T("Our house rulings"))
		f.Text(text.T("A tile touches six others. The board has no edges, and a gap in the ground may be any width. A collapsing overhang takes its one support. Touching fire tiles explode without a roll. The cursed player chooses the falls. The die's odds, and rolling again after smoke, are ours too."))
		f.Aside(text.T("Flaming Pyramids is a game by Norbert Abel, published by Cheeky Parrot Games. This version is unofficial."))
	})
}

type example struct{ top, left, right, caption string }

func examples(f *ui.Form, shown ...example) {
	const side = 46
	f.Paint(2*side+42, func(c *graph.Canvas, box geom.Rect) {
		for i, e := range shown {
			cell := box.Cell(i, len(shown), 1, 0)
			left, right, top := TileNamed(e.left), TileNamed(e.right), TileNamed(e.top)
			apex, colour := cell.At(0.5, 0).Add(geom.V(0, side/2)), ui.Danger
			c.Art(graph.Tile(left), apex.Add(geom.V(-side/2, side)), side, sprites.White)
			c.Art(graph.Tile(right), apex.Add(geom.V(side/2, side)), side, sprites.White)
			c.Art(graph.Tile(top), apex, side, sprites.White)
			if flaming.FootingOn(top, left, right).Stands() {
				colour = ui.Good
			}
			c.Text(e.caption, cell.CutBottom(36, 0).Inset(2, 0), ui.Small.In(colour).At(graph.Centre))
		}
	})
}

// TileNamed is for illustrations, whose tiles are spelled out in the source.
func TileNamed(name string) flaming.Tile {
	t, err := flaming.ParseTile(name)
	if err != nil {
		panic(err)
	}
	return t
}
