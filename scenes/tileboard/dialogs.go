package tileboard

import (
	"fmt"
	"strings"

	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/graph"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// about names the rules in play, and the deal once it can give nothing away.
func (b *Board) about() string {
	parts := []string{ui.Count(len(b.seats), "player")}
	if b.game.Options.Curse {
		parts = append(parts, "the Curse")
	}
	if b.game.Options.FireDie {
		parts = append(parts, "the fire die")
	}
	if b.game.Deal != 0 && (!b.secret() || b.phase == finished) {
		parts = append(parts, "deal "+b.game.Deal.String())
	}
	return strings.Join(parts, " · ")
}

func (b *Board) pause() { b.Stage.Push(pages.Pause(b.Stage, b.about(), pages.FlamingRules)) }

func (b *Board) headline() string { return b.seats[b.view.Winner()].Name + " wins!" }

func (b *Board) celebrate() { b.Stage.Push(pages.Celebrate(b.Stage, b.headline(), b.results)) }

func (b *Board) resultsButton() ui.Button {
	return ui.Button{Label: "Results", Primary: true, Do: func() { b.Stage.Push(scenes.NewDialog(b.Stage, b.headline(), b.results)) }}
}

func (b *Board) results(f *ui.Form) {
	f.Aside(b.about())
	for _, s := range b.seats {
		f.Entry(s.Name, ui.Count(s.count, "tile")+" left")
	}
	f.Footer = []ui.Button{
		{Label: "Rematch", Primary: true, Do: b.rematch},
		{Label: "Main menu", Do: func() { b.Stage.Home() }},
	}
}

// rematch moves everyone up a seat, since seat 0 always starts.
func (b *Board) rematch() {
	next := flaming.NewGame(match.RandomDeal(), b.game.Options)
	next.OpenHands = b.game.OpenHands
	for i := range b.seats {
		next.Seats = append(next.Seats, b.seats[(i+1)%len(b.seats)].Player)
	}
	b.Stage.Replace(b, New(b.Stage, next))
}

// showReference opens the sheet of all the tiles, as an onlooker knows them.
func (b *Board) showReference() {
	view := b.game.Now().View(rules.NoSeat)
	var onBoard flaming.TileSet
	for p := range view.Board().All {
		onBoard.Add(p.Tile)
	}
	page := scenes.NewDialog(b.Stage, fmt.Sprint("All ", flaming.TileCount, " tiles"), func(f *ui.Form) {
		f.Paint(22, func(c *graph.Canvas, box geom.Rect) {
			paintMark(c, box.CutLeft(20, 6).Centre(), 18, sprites.Stack, sprites.Gold)
			c.Text("On the board", box.CutLeft(116, 0), ui.Small)
			paintMark(c, box.CutLeft(20, 6).Centre(), 18, sprites.Close, ui.Danger)
			c.Text("Out of the game", box, ui.Small)
		})
		columns := 12
		if f.Width < 520 {
			columns = 4 * max(1, int(f.Width/160))
		}
		rows := (flaming.TileCount + columns - 1) / columns
		area := f.Row((f.Width+tightGap)/float64(columns)*float64(rows) - tightGap)
		for i, t := range flaming.AllTiles() {
			f.Add(referenceTile(area.Cell(i, columns, rows, tightGap), t, onBoard.Has(t), view.Gone().Has(t)))
		}
	})
	page.Width = 780
	b.Stage.Push(page)
}

func referenceTile(r geom.Rect, t flaming.Tile, onBoard, gone bool) *graph.Node {
	n := graph.New(r)
	where, glyph, colour := "", sprites.NoGlyph, sprites.Gold
	if onBoard {
		where, glyph = " It is on the board.", sprites.Stack
	} else if gone {
		where, glyph, colour = " It is out of the game.", sprites.Close, ui.Danger
	}
	n.Name, n.Explain = t.Name(), func() string { return explain(t) + where }
	n.Paint = func(c *graph.Canvas) {
		if where == "" {
			c.Art(graph.Tile(t), geom.Vec{}, r.W, sprites.White)
		} else {
			c.Art(graph.Tile(t), geom.Vec{}, r.W, sprites.White.Darker(0.45))
			paintMark(c, n.Box().At(1, 1).Sub(geom.V(7, 7)), 17, glyph, colour)
		}
		ui.PaintFocus(c, n)
	}
	return n
}
