package cardtable

import (
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// whereMarks is by solitaire.Whereabouts.
func whereMarks() []ui.Mark {
	return []ui.Mark{
		solitaire.Gone:    {Glyph: sprites.Close, Colour: ui.Dim.Darker(0.5), Meaning: text.T("Cleared")},
		solitaire.OnTable: {Glyph: sprites.Stack, Colour: sprites.Gold, Meaning: text.T("On the table")},
		solitaire.InWaste: {Glyph: sprites.Undo, Colour: sprites.Turquoise, Meaning: text.T("Waste")},
		solitaire.InStock: {Glyph: sprites.Cards, Colour: ui.Good, Meaning: text.T("Stock")},
		solitaire.Unseen:  {Letter: "?", Colour: sprites.Ivory, Meaning: text.T("Not seen yet")},
	}
}

// Count fills a form with where each rank's cards are, beside its partner's, and then the order of the piles.
func (t *Table) Count(f *ui.Form, memory solitaire.Memory) {
	marks := whereMarks()
	f.MarkLegend(marks...)
	for low := solitaire.Ace; low < low.Partner(); low++ {
		addRanks(f, &memory, marks, low, low.Partner())
	}
	addRanks(f, &memory, marks, solitaire.King)
	f.Height += ui.Gap
	t.addOrder(f, text.T("Stock, next card first"), memory.Stock)
	for _, waste := range memory.Wastes {
		t.addOrder(f, text.T("Waste, top card first"), waste)
	}
}

func addRanks(f *ui.Form, memory *solitaire.Memory, marks []ui.Mark, ranks ...solitaire.Rank) {
	for _, rank := range ranks {
		f.Words = append(f.Words, describeRank(rank, memory.OfRank(rank), marks))
	}
	f.Paint(32, func(c *graph.Canvas, row geom.Rect) {
		c.Box(row, 8, sprites.Night.Fade(0.4))
		for i, rank := range ranks {
			half := row.Inset(4, 0).Cell(i, 2, 1, ui.Gap)
			c.Text(text.RankIndex(rank), half.CutLeft(26, 0), ui.Strong.Sized(19).At(graph.Centre))
			for j, where := range memory.OfRank(rank) {
				cell := half.Cell(j, 4, 1, 0)
				marks[where].Paint(c, cell.Centre(), min(cell.W-3, 23))
			}
		}
	})
	f.Height -= ui.Gap / 2
}

func describeRank(rank solitaire.Rank, cards []solitaire.Whereabouts, marks []ui.Mark) string {
	counts := make([]int, len(marks))
	for _, where := range cards {
		counts[where]++
	}
	said := []string{ui.Sentence(text.OfRank(len(cards), rank))}
	for where, count := range counts {
		if count > 0 {
			said = append(said, text.Stated(marks[where].Meaning, text.Number(count)))
		}
	}
	return text.Join(said...)
}

// addOrder lays out a pile as far as it is known.
func (t *Table) addOrder(f *ui.Form, title string, pile []solitaire.Card) {
	const columns, gap = 8, 3.0
	if unseen := slices.Index(pile, solitaire.NoCard); unseen >= 0 {
		pile = pile[:unseen]
	}
	if len(pile) == 0 {
		return
	}
	f.Styled(title, ui.Small)
	f.Words[len(f.Words)-1] = text.Stated(title, text.List(text.Cards(pile)))
	width := math.Floor((f.Width+gap)/columns - gap)
	for cards := range slices.Chunk(pile, columns) {
		f.Height -= ui.Gap - gap
		f.Paint(width*cardHeight, func(c *graph.Canvas, row geom.Rect) {
			for i, card := range cards {
				c.Art(graph.Card(card, t.host.Settings.FourColour), row.Cell(i, columns, 1, gap).Centre(), width, sprites.White)
			}
		})
	}
}
