package statistics

import (
	"slices"
	"strconv"

	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// ratingGraph is a rating, game by game, among the rivals' fixed ones. The band around the line is its doubt.
type ratingGraph struct {
	steps     []stats.Step
	low, high int
}

func newRatingGraph(steps []stats.Step) *ratingGraph {
	const margin = 70
	g := &ratingGraph{steps: steps, low: steps[0].Points, high: steps[0].Points}
	for _, step := range steps {
		g.low, g.high = min(g.low, step.Points), max(g.high, step.Points)
	}
	now := steps[len(steps)-1]
	g.low, g.high = min(g.low, now.Points-now.Doubt+margin), max(g.high, now.Points+now.Doubt-margin)
	for _, level := range rules.Computers() { // the next rival is always in sight
		if stats.Anchor(level) > g.high {
			g.high = stats.Anchor(level)
			break
		}
	}
	g.low, g.high = min(g.low-margin, g.high-4*margin), g.high+margin
	return g
}

const (
	readoutHeight = 30
	rungWidth     = 84
)

func (g *ratingGraph) addTo(f *ui.Form, height float64) {
	byPoints := func(a, b stats.Step) int { return a.Points - b.Points }
	word := func(step stats.Step) string { return strconv.Itoa(step.Points) }
	course := text.T("from {first} to {last}, lowest {low}, highest {high}",
		word(g.steps[0]), word(g.steps[len(g.steps)-1]), word(slices.MinFunc(g.steps, byPoints)), word(slices.MaxFunc(g.steps, byPoints)))
	f.Words = append(f.Words, text.Stated(text.T("Rating, game by game"), course))
	n := f.Add(graph.New(f.Row(height)))
	plot := n.Box().Inset(14, 10)
	top, axis := plot.CutTop(readoutHeight, 4), plot.CutBottom(14, 4)
	plot.CutRight(rungWidth, 0)
	axis.W = plot.W
	n.Paint = func(c *graph.Canvas) {
		c.Frame(sprites.Well, n.Box(), sprites.White)
		g.paintBand(c, plot)
		g.paintRungs(c, plot)
		g.paintLine(c, plot)
		g.paintReadout(c, top)
		first, last := text.DayOfMonth(g.steps[0].Time), text.DayOfMonth(g.steps[len(g.steps)-1].Time)
		c.Text(last, axis.Cell(1, 2, 1, 0), ui.Tiny.At(graph.Right))
		if first != last {
			c.Text(first, axis.Cell(0, 2, 1, 0), ui.Tiny)
		}
	}
}

func (g *ratingGraph) y(plot geom.Rect, points float64) float64 {
	return geom.Clamp(plot.Bottom()-plot.H*(points-float64(g.low))/float64(g.high-g.low), plot.Y, plot.Bottom())
}

// point has the latest step at the right, even if it is the only one.
func (g *ratingGraph) point(plot geom.Rect, i int) geom.Vec {
	last := len(g.steps) - 1
	return geom.V(plot.Right()-plot.W*float64(last-i)/float64(max(1, last)), g.y(plot, float64(g.steps[i].Points)))
}

func (g *ratingGraph) paintBand(c *graph.Canvas, plot geom.Rect) {
	const strip = 2.0
	last := len(g.steps) - 1
	for x := 0.0; x < plot.W; x += strip {
		place := x / plot.W * float64(last)
		from, to, way := g.steps[int(place)], g.steps[min(int(place)+1, last)], place-float64(int(place))
		between := func(a, b int) float64 { return float64(a) + float64(b-a)*way }
		points, doubt := between(from.Points, to.Points), between(from.Doubt, to.Doubt)
		for _, share := range []float64{1, 0.66, 0.33} {
			top, bottom := g.y(plot, points+doubt*share), g.y(plot, points-doubt*share)
			c.Fill(geom.R(plot.X+x, top, strip, bottom-top), sprites.Lapis.Lighter(0.25).Fade(0.16))
		}
	}
}

// paintRungs has a line and a face for each rival in range. Those who have been passed are dismayed.
func (g *ratingGraph) paintRungs(c *graph.Canvas, plot geom.Rect) {
	const dash, closest = 8.0, 140 // the two nearest rivals' gap
	face := geom.Clamp(plot.H*closest/float64(g.high-g.low), 22, 40)
	for rank, level := range rules.Computers() {
		anchor := stats.Anchor(level)
		if anchor < g.low || anchor > g.high {
			continue
		}
		rival, mood, y := rules.Player{Level: level, Colour: rank}, sprites.Calm, g.y(plot, float64(anchor))
		if anchor < g.steps[len(g.steps)-1].Points {
			mood = sprites.Dismayed
		}
		for x := plot.X; x < plot.Right()+4; x += dash {
			c.Fill(geom.R(x, y, dash/2, 1), award.ColourOf(rival).Fade(0.5))
		}
		award.PaintFace(c, rival, mood, geom.V(plot.Right()+31, y), face)
		c.Text(strconv.Itoa(anchor), geom.R(plot.Right()+36+face/2, y-8, rungWidth-46, 16), ui.Tiny.In(award.ColourOf(rival)))
	}
}

func outcomeColour(step stats.Step) paint.Colour {
	if step.Won {
		return sprites.Turquoise
	}
	return ui.Danger.Lighter(0.2)
}

func (g *ratingGraph) paintLine(c *graph.Canvas, plot geom.Rect) {
	const roomForDots = 9
	last := len(g.steps) - 1
	stride := 1 + last/int(max(1, plot.W/2)) // a long history has more games than pixels
	for i := last; i > 0; i -= stride {
		c.Line(g.point(plot, max(0, i-stride)), g.point(plot, i), 2.5, sprites.Gold)
		c.Disc(g.point(plot, i), 1.25, sprites.Gold)
	}
	for i := 0; i < last && plot.W > roomForDots*float64(last); i++ {
		c.Disc(g.point(plot, i), 4.5, sprites.Night)
		c.Disc(g.point(plot, i), 3.2, outcomeColour(g.steps[i]))
	}
	end := g.point(plot, last)
	c.Light(end, 56, sprites.Gold.Fade(0.6))
	c.Disc(end, 8, sprites.Ivory)
	c.Disc(end, 5.5, outcomeColour(g.steps[last]))
}

func (g *ratingGraph) paintReadout(c *graph.Canvas, box geom.Rect) {
	if now := g.steps[len(g.steps)-1]; len(g.steps) > 1 {
		change, style := tiles.Signed(now.Change), ui.Strong.Sized(20).In(outcomeColour(now))
		c.Text(change, box.CutRight(style.Width(change)+1, ui.Gap), style)
	}
	c.Text(text.T("Rating, game by game"), box, ui.Strong.Sized(14))
}
