package statistics

import (
	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// records adds the three largest numbers of a game.
func records(f *ui.Form, score stats.Score, streak, bestStreak int) {
	figures := []ui.Figure{
		{Label: text.T("Played"), Value: text.Number(score.Played)},
		{Label: text.T("Won"), Value: text.Number(score.Won)},
		{Label: text.T("In a row (best: {best})", text.Number(bestStreak)), Value: text.Number(streak)},
	}
	size, width := geom.Clamp(f.Width*0.11, 32, 64), f.Width/float64(len(figures))-ui.Gap
	value, label, below := ui.Strong.Sized(size).In(sprites.Gold).At(graph.Centre), ui.Strong.Sized(geom.Clamp(size*0.3, 13, 16)).At(graph.Centre), 0.0
	for _, figure := range figures {
		f.Words = append(f.Words, text.Stated(figure.Label, figure.Value))
		below = max(below, label.Height(figure.Label, width))
	}
	f.Paint(size*1.2+below+4, func(c *graph.Canvas, box geom.Rect) {
		for i, figure := range figures {
			cell := box.Cell(i, len(figures), 1, ui.Gap)
			if i > 0 {
				c.Fill(geom.R(cell.X-ui.Gap/2, cell.Y+ui.Gap, 1, cell.H-2*ui.Gap), sprites.Gold.Fade(0.25))
			}
			c.Text(figure.Value, cell.CutTop(size*1.2, 0), value)
			c.Text(figure.Label, cell.CutTop(label.Height(figure.Label, width), 0), label)
		}
	})
}

func wonOf(s stats.Score) string {
	return text.T("{won} of {played} won", text.Number(s.Won), text.Number(s.Played))
}

const barHeight = 60

// bar fills with wins alone, so that an empty one means none. Wins with help come after the others, and are thinner.
func bar(f *ui.Form, name string, s stats.Score, r geom.Rect) {
	helped := text.T("{count} with help", text.Number(s.Helped))
	counts := []string{text.T("{count} won", text.Number(s.Won)), helped, text.T("{count} not won", text.Number(s.Played-s.Won-s.Helped))}
	f.Words = append(f.Words, ui.Sentence(name), ui.Sentence(text.Series(counts)))
	f.Add(ui.Painted(r, func(c *graph.Canvas, box geom.Rect) {
		c.Text(name, box.CutTop(24, 2), ui.Strong)
		track := box.CutTop(12, 3)
		upTo := func(games int) geom.Rect {
			return geom.R(track.X, track.Y, max(track.H, track.W*float64(games)/float64(s.Played)), track.H)
		}
		c.Box(track, 6, sprites.Night)
		c.Outline(track, 6, 1, sprites.Gold.Fade(0.3))
		small := ui.Strong.Sized(14)
		if s.Helped > 0 {
			c.Box(upTo(s.Won+s.Helped).Inset(0, 3), 3, sprites.Turquoise)
			c.Text(text.T("+{count} with help", text.Number(s.Helped)), box.CutRight(box.W*0.48, 0), small.In(sprites.Turquoise).At(graph.Right))
		}
		if s.Won > 0 {
			c.Box(upTo(s.Won), 6, sprites.Gold)
		}
		c.Text(wonOf(s), box, small.In(sprites.Gold))
	}))
}
