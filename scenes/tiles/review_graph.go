package tiles

import (
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

const (
	bigFire    = 4  // tiles
	markerSize = 18 // a finger that is as near as this takes it
)

// strip is the graph of the chances, beside a button for the next player if there is one.
func (r *review) strip(box geom.Rect) *graph.Node {
	strip := graph.Group()
	if len(r.subjects) > 1 {
		strip.Add(r.subjectButton(box.CutLeft(ui.Touch+ui.Gap, ui.Gap/2)))
	}
	strip.Add(r.newChanceGraph(box))
	return strip
}

func (r *review) subjectButton(box geom.Rect) *graph.Node {
	n := graph.New(box)
	n.ID, n.Name, n.Tap = "subject", text.T("Review the next player"), r.nextSubject
	n.Value = func() string { return r.players()[r.seat].Name }
	n.Paint = func(c *graph.Canvas) {
		middle := ui.PaintButton(c, n, sprites.Button).Centre()
		award.PaintFace(c, r.players()[r.seat], sprites.Calm, middle.Add(geom.V(0, -8)), 34)
		c.Glyph(sprites.ArrowRight, middle.Add(geom.V(0, 19)), 15, sprites.Ivory)
	}
	return n
}

// chanceGraph is the reviewed seat's chance of winning, from the first move to the last.
type chanceGraph struct {
	*review
	box, plot geom.Rect
	scale     geom.Rect
	top       float64 // the chance at the top of the plot
	fires     []int   // the moves that started big ones
}

func (r *review) newChanceGraph(box geom.Rect) *graph.Node {
	n := graph.New(box)
	g := &chanceGraph{review: r, top: 1, box: n.Box(), plot: n.Box().Inset(13, 10)}
	g.plot.CutTop(11, 0)
	g.scale = g.plot.CutLeft(ui.Tiny.Width(text.Percent(1))+1, ui.Gap/2)
	for move := range r.game.Played() {
		if slices.ContainsFunc(r.game.Events(move), isBigFire) {
			g.fires = append(g.fires, move)
		}
	}
	n.ID, n.Name, n.Paint, n.Slide = "chances", text.T("Chance of winning"), g.paint, g.slide
	const steps = 100
	shown, seat := -1, r.seat
	n.Tick = func(float64) bool {
		if now := int(r.coach().Progress()*steps) + len(r.coach().Chances(r.seat)); now != shown || seat != r.seat {
			shown, seat, g.top = now, r.seat, r.highestChance()
			r.table.screen.Stage.RedrawOnly(n)
		}
		return false
	}
	return n
}

// highestChance is a half, as suits a crowded table, unless the graph needs more.
func (r *review) highestChance() float64 {
	const half = 0.5
	if len(r.players()) == 2 ||
		slices.ContainsFunc(r.coach().Chances(r.seat), func(e bot.Estimate) bool { return e.Chance > half }) ||
		slices.ContainsFunc(r.findings(), func(f finding) bool { return f.Before > half }) {
		return 1
	}
	return half
}

func isBigFire(e flaming.Event) bool {
	return (e.Kind == flaming.Burnt || e.Kind == flaming.Exploded) && len(e.Taken) >= bigFire
}

func (g *chanceGraph) point(move int, chance float64) geom.Vec {
	return g.plot.At(float64(move)/float64(max(1, len(g.game.Played()))), 1-chance/g.top)
}

// slide goes to the nearest turning point within reach, or else to the nearest move.
func (g *chanceGraph) slide(at geom.Vec) {
	move := int(math.Round(geom.Clamp((at.X-g.plot.X)/g.plot.W, 0, 1) * float64(len(g.game.Played()))))
	reach := float64(markerSize)
	for _, f := range g.findings() {
		if distance := g.marker(f).Dist(at); distance < reach {
			move, reach = f.at, distance
		}
	}
	g.study.Go(move)
}

func (g *chanceGraph) marker(f finding) geom.Vec {
	chance, _ := g.chanceAt(f.at)
	return g.point(f.at, chance)
}

func (g *chanceGraph) paint(c *graph.Canvas) {
	c.Frame(sprites.Plate, g.box, sprites.White)
	const line = 16
	c.Text(text.T("Chance of winning"), geom.R(g.scale.X, g.box.Y+3, g.plot.Right()-g.scale.X, line), ui.Tiny.In(sprites.Gold))
	figures := ui.Tiny.In(ui.Dim).At(graph.Right)
	c.Text(text.Percent(g.top), geom.R(g.scale.X, g.scale.Y-2, g.scale.W, line), figures)
	c.Text(text.Percent(0), geom.R(g.scale.X, g.scale.Bottom()-line+4, g.scale.W, line), figures)
	for _, chance := range []float64{0, g.top / 2, g.top} {
		c.Fill(geom.R(g.plot.X, g.point(0, chance).Y, g.plot.W, 1), sprites.Ivory.Fade(0.16))
	}
	g.paintChances(c)
	if done := g.coach().Progress(); done < 1 {
		c.Fill(geom.R(g.plot.X, g.plot.Bottom()+3, g.plot.W*done, 3), sprites.Gold)
	}
	for _, move := range g.fires {
		at := g.point(move, 0).Add(geom.V(0, -1))
		c.Disc(at, 8.5, sprites.Night)
		c.Glyph(sprites.Flame, at, 14, sprites.Gold.Mix(ui.Danger, 0.6))
	}
	g.paintCursor(c)
	for _, f := range g.findings() {
		tone := table.Bad
		if f.Luck {
			tone = table.Notable
		}
		tone.PaintSign(c, g.marker(f), markerSize)
	}
}

// paintChances shades under the line in whole points, so that the strips neither overlap nor part.
func (g *chanceGraph) paintChances(c *graph.Canvas) {
	const strip = 2
	chances, colour := g.coach().Chances(g.seat), award.ColourOf(g.players()[g.seat])
	x := 0.0
	for i := 1; i < len(chances); i++ {
		from, to := g.point(chances[i-1].Moves, chances[i-1].Chance), g.point(chances[i].Moves, chances[i].Chance)
		if i == 1 {
			x = math.Ceil(from.X)
		}
		for ; x < to.X; x += strip {
			y := geom.Lerp(from.Y, to.Y, min(1, (x+strip/2-from.X)/(to.X-from.X)))
			c.Fill(geom.R(x, y, strip, g.plot.Bottom()-y), colour.Fade(0.25))
		}
		c.Line(from, to, 2, colour)
	}
}

// paintCursor stays at the turning point while its other line is followed, and shows the chance that it had.
func (g *chanceGraph) paintCursor(c *graph.Canvas) {
	at := g.study.Place()
	f, _ := g.findingAt(at)
	if at.Other {
		at.Move = f.at
	}
	c.Fill(geom.R(g.point(at.Move, 0).X-1, g.plot.Y, 2, g.plot.H), sprites.Ivory)
	if at.Other {
		better := g.point(f.at, f.Before).Add(geom.V(markerSize, 0))
		better.X = min(better.X, g.plot.Right())
		c.Line(g.marker(f), better, 2, ui.Good)
		table.Good.PaintSign(c, better, markerSize)
	}
}
