package games

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/internal/award"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// place is where a player finished. The winner's rank is 0.
type place struct {
	player           rules.Player
	seat, left, rank int
}

// podium stands the winner in the middle, and the others on lower steps to either side.
func podium(f *ui.Form, places []place, height float64) {
	var arranged []place
	for i, p := range places {
		f.Words = append(f.Words, text.N(p.left, "Place {place}: {player}, with {n} tile left.", "Place {place}: {player}, with {n} tiles left.", text.Number(p.rank+1), p.player.Name))
		if i%2 == 1 {
			arranged = slices.Insert(arranged, 0, p)
		} else {
			arranged = append(arranged, p)
		}
	}
	f.Paint(height, func(c *graph.Canvas, box geom.Rect) {
		box = box.Inset(max(0, box.W-130*float64(len(places)))/2, 0)
		for i, p := range arranged {
			paintStep(c, box.Cell(i, len(arranged), 1, 3), p)
		}
	})
}

func paintStep(c *graph.Canvas, box geom.Rect, p place) {
	face, mood := min(box.W-4, box.H*0.4), sprites.Calm
	stone, left := sprites.Sandstone.Lighter(0.3).Darker(0.04*float64(min(p.rank, 3))), text.N(p.left, "tiles|{n} left", "{n} left")
	if p.rank == 0 {
		face, mood, stone, left = min(box.W, box.H*0.48), sprites.Triumphant, sprites.Gold, text.T("Winner")
	}
	step := box.CutBottom(max(42, box.H*(0.4-0.07*float64(p.rank))), 1)
	c.Box(step, 5, stone.Darker(0.2))
	c.Box(geom.R(step.X, step.Y, step.W, 6), 3, stone.Lighter(0.2))
	step = step.Inset(2, step.H/2-17).Moved(geom.V(0, 2))
	c.Text(text.Number(p.rank+1), step.CutTop(19, 0), ui.Heading.Sized(20).In(sprites.Ink).At(graph.Centre))
	c.Text(left, step, ui.Tiny.In(sprites.Ink).At(graph.Centre))
	c.Text(p.player.Name, box.CutBottom(20, 0), ui.Strong.Sized(15).In(award.ColourOf(p.player)).At(graph.Centre))
	at := box.CutBottom(face, 0).Centre()
	if p.rank == 0 {
		c.Light(at, face*2.4, sprites.Gold.Fade(0.4))
	}
	award.PaintFace(c, p.player, mood, at, face)
}

// awards names up to three feats, each of which one player did better than anyone else.
func (a *tilesAide) awards() (lines []string) {
	const most = 3
	for _, feat := range []struct {
		least   int
		measure func(flaming.Figures) int
		words   func(count int, player string) string
	}{
		{3, func(did flaming.Figures) int { return did.BiggestFire }, func(n int, player string) string {
			return text.N(n, "Biggest fire: {player}, {n} tile", "Biggest fire: {player}, {n} tiles", player)
		}},
		{1, func(did flaming.Figures) int { return did.Curses }, func(n int, player string) string {
			return text.N(n, "Most Curses cast: {player}, {n}", "Most Curses cast: {player}, {n}", player)
		}},
		{4, func(did flaming.Figures) int { return did.LongestCalm }, func(n int, player string) string {
			return text.N(n, "Steadiest hand: {player}, {n} safe turn", "Steadiest hand: {player}, {n} safe turns", player)
		}},
		{3, func(did flaming.Figures) int { return did.LongestChain }, func(n int, player string) string {
			return text.N(n, "Longest chain: {player}, {n} mishap", "Longest chain: {player}, {n} mishaps", player)
		}},
	} {
		var counts []int
		for _, did := range a.tally.Seats {
			counts = append(counts, feat.measure(did))
		}
		best := slices.Max(counts)
		seat := slices.Index(counts, best)
		if best >= feat.least && !slices.Contains(counts[seat+1:], best) && len(lines) < most {
			lines = append(lines, feat.words(best, a.name(rules.Seat(seat))))
		}
	}
	return lines
}
