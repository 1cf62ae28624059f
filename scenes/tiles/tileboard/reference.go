package tileboard

import (
	"cmp"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// remembered is what the panel may show, and to whom. A secret hand is in it only while its owner is choosing.
// An online table that limits the aids leaves the remembering to the players.
func (b *Board) remembered() (memory flaming.Memory, viewer rules.Seat) {
	view := b.view.View
	if b.tray.covered || b.host.Secret() && !b.phase.CanMove() {
		view = view.Onlooker()
	}
	memory = view.Memory()
	if b.audience() != sharers && b.aids() != rules.AllAids {
		memory = view.InSight()
	}
	for seat, hand := range b.view.OpenHands {
		memory.Hold(rules.Seat(seat), hand)
	}
	return memory, view.Seat
}

// Reference fills a form with all the tiles, each marked with where it is known to be.
func (b *Board) Reference(f *ui.Form) {
	memory, viewer := b.remembered()
	tiles := flaming.AllTiles()
	marks, names := map[flaming.Tile]ui.Mark{}, map[ui.Mark][]string{}
	var legend []ui.Mark
	byDepth := func(a, b flaming.Tile) int { return cmp.Compare(memory[a].Depth, memory[b].Depth) }
	for _, t := range slices.SortedStableFunc(slices.Values(tiles), byDepth) { // so that a pile is spoken from the top
		mark := b.whereMark(memory[t], viewer)
		marks[t], names[mark] = mark, append(names[mark], text.Tile(t))
	}
	for _, at := range b.everyPlace() {
		if mark := b.whereMark(at, viewer); len(names[mark]) > 0 {
			legend = append(legend, mark)
			f.Words = append(f.Words, text.Stated(mark.Meaning, text.List(names[mark])))
		}
	}
	f.MarkLegend(legend...)
	columns := 4 * max(1, int(f.Width/160))
	rows := (flaming.TileCount + columns - 1) / columns
	area := f.Row((f.Width+tightGap)/float64(columns)*float64(rows) - tightGap)
	for i, t := range tiles {
		f.Add(referenceTile(area.Cell(i, columns, rows, tightGap), t, memory[t], marks[t]))
	}
	f.Aside(text.T("A tile with no mark is somewhere that you cannot see."))
}

// everyPlace is in the order of the legend.
func (b *Board) everyPlace() []flaming.Whereabouts {
	places := []flaming.Whereabouts{{Place: flaming.OnBoard}, {Place: flaming.OutOfGame}}
	for seat := range rules.Seat(len(b.view.Players)) {
		places = append(places, flaming.Whereabouts{Place: flaming.InHand, Seat: seat}, flaming.Whereabouts{Place: flaming.InPile, Seat: seat})
	}
	return places
}

// whereMark has a holder's seat number: on a disc for the hand, and on a square for the pile.
func (b *Board) whereMark(at flaming.Whereabouts, viewer rules.Seat) ui.Mark {
	holder, number := b.view.Players[at.Seat], text.Number(int(at.Seat)+1)
	colour := ui.PlayerColours[holder.Colour].Colour
	switch {
	case at.Place == flaming.OnBoard:
		return ui.Mark{Glyph: sprites.Stack, Colour: sprites.Gold, Meaning: text.T("On the board")}
	case at.Place == flaming.OutOfGame:
		return ui.Mark{Glyph: sprites.Close, Colour: ui.Danger, Meaning: text.T("Out of the game")}
	case at.Place == flaming.InHand && at.Seat == viewer:
		return ui.Mark{Glyph: sprites.Person, Colour: colour, Meaning: text.Capital(text.T("in your hand"))}
	case at.Place == flaming.InHand:
		return ui.Mark{Letter: number, Colour: colour, Meaning: text.T("{player}: hand", holder.Name)}
	case at.Place == flaming.InPile:
		return ui.Mark{Letter: number, Colour: colour, Square: true, Meaning: text.T("{player}: pile", holder.Name)}
	default:
		return ui.Mark{}
	}
}

func referenceTile(r geom.Rect, t flaming.Tile, at flaming.Whereabouts, mark ui.Mark) *graph.Node {
	n, where, tint := graph.New(r), "", sprites.White
	switch at.Place {
	case flaming.OnBoard, flaming.OutOfGame:
		where, tint = ui.Sentence(mark.Meaning), tint.Darker(0.45)
	case flaming.InHand:
		where = ui.Sentence(mark.Meaning)
	case flaming.InPile:
		where = text.Join(ui.Sentence(mark.Meaning), text.T("Number {number} from the top.", text.Number(at.Depth)))
	case flaming.Unseen:
	}
	n.Name, n.Explain = text.Tile(t), func() string { return text.Join(explain(t), where) }
	n.Paint = func(c *graph.Canvas) {
		c.Art(graph.Tile(t), geom.Vec{}, r.W, tint)
		if where != "" {
			mark.Paint(c, n.Box().At(1, 1).Sub(geom.V(6, 6)), 17)
		}
		ui.PaintFocus(c, n)
	}
	return n
}
