package dynasty

import (
	"math"
	"strings"

	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/share"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/cards"
	"pyramids/scenes/ceremony"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// ending is a run that is over.
type ending struct {
	local.Standing
	stage *scenes.Stage
	run   *local.Dynasty
}

func newEnding(stage *scenes.Stage, run *local.Dynasty) *ceremony.Scene {
	return ceremony.New(stage, ending{run.Standing(), stage, run}.outcome)
}

func showResults(stage *scenes.Stage, run local.Run) {
	newEnding(stage, local.OpenRun(stage.Store, run)).Resume()
}

func (e ending) beats(score, record int) bool { return !e.Practice && e.Cleared > 0 && score > record }

func (e ending) outcome() ceremony.Outcome {
	won, record := e.ToBeat > 0 && e.Score > e.ToBeat, e.beats(e.Score, e.run.Earlier.Score)
	o := ceremony.Outcome{
		Title: text.T("The dynasty ends"), Joyful: won || record && e.ToBeat == 0, News: e.news(), Feat: e.paint,
		Spoken: text.Join(ui.Sentence(points(e.Score)), ui.Sentence(pyramids(e.Cleared))),
		Main:   newRunButton(e.stage), Exit: ceremony.HomeButton(e.stage),
		Lesser: []ui.Button{{Label: text.T("Share"), Glyph: sprites.Share, Do: func() { e.stage.CopyResult(e.boast()) }}},
	}
	if lost, ok := e.run.Lost(); ok {
		review := ui.Button{Label: text.T("Review"), Glyph: sprites.Hint, Do: func() { e.stage.Push(cards.Review(e.stage, lost)) }}
		o.Lesser = append([]ui.Button{review}, o.Lesser...)
	}
	switch {
	case won:
		o.Title = text.T("Challenge won!")
	case o.Joyful && e.run.Earlier.Score == 0:
		o.Title = text.T("A dynasty is founded!")
	case o.Joyful:
		o.Title = text.T("Your greatest dynasty!")
	}
	return o
}

func (e ending) news() (lines ceremony.Lines) {
	earlier := e.run.Earlier
	if e.ToBeat > 0 {
		lines.Add(sprites.Person, text.Stated(text.T("Score to beat"), text.Number(e.ToBeat)))
	}
	switch {
	case e.Practice:
		lines.Add(sprites.School, text.T("This was practice, so it sets no record."))
	case earlier.Score > 0 && e.Score > earlier.Score:
		lines.Add(sprites.Crown, text.T("You have passed {score}!", text.Number(earlier.Score)))
	case earlier.Score > 0:
		lines.Add(sprites.Crown, text.Stated(text.T("Best score"), text.Number(earlier.Score)))
	}
	if earlier.Score > 0 && e.beats(e.Cleared, earlier.Cleared) {
		lines.Add(sprites.Star, text.T("Your most pyramids yet."))
	}
	switch {
	case earlier.Score > 0 && e.beats(e.Chain, earlier.Chain):
		lines.Add(sprites.Flame, text.T("A chain of {count}: your longest yet.", text.Number(e.Chain)))
	case e.Chain > 1:
		lines.Add(sprites.Flame, text.Stated(text.T("Longest chain"), text.Number(e.Chain)))
	}
	return lines
}

// paint counts the score up over the run's pyramids as they rise.
func (e ending) paint(c *graph.Canvas, area geom.Rect, age float64) {
	area = area.Inset(max(0, area.W-1000)/2, 0)
	line := skyline{built: e.Cleared, unbuilt: max(len(e.Points), 1) - e.Cleared, points: e.Points}
	var ground geom.Rect
	if area.H < 260 && area.W > 2*area.H {
		ground = area.CutRight(area.W*0.55, ui.Pad)
	} else {
		ground = area.CutBottom(min(area.H*0.48, area.W*0.42), ui.Gap)
	}
	counted := float64(e.Score) * tween.Out(tween.Span(age, 0.1, risingSeconds+0.2))
	paintTablet(c, area, text.Number(int(math.Round(counted))), text.Facts(pyramids(e.Cleared), runName(e.stage, e.Number)))
	line.paint(c, ground, age)
}

// paintTablet carves a score under the winged sun, as large as an area allows.
func paintTablet(c *graph.Canvas, area geom.Rect, score, caption string) {
	size := geom.Clamp(min(area.H*0.38, area.W*0.19), 28, 100)
	small := ui.Strong.Sized(max(14, size*0.2)).At(graph.Centre)
	wings := math.Floor(size * 3.4)
	tablet := geom.V(min(area.W, max(size*4.8, small.Width(caption)+3*ui.Pad)), size*1.55+small.Leading()+ui.Gap)
	box := geom.Around(area.Centre().Add(geom.V(0, size*0.15)), tablet)
	c.Frame(sprites.Panel, box, sprites.White)
	c.Art(graph.WingedSun, box.At(0.5, 0), wings, sprites.White)
	box = box.Inset(ui.Pad, 0)
	box.CutTop(size*0.3, 0)
	c.Text(score, box.CutTop(size*1.1, 0), ui.Strong.Sized(size).In(sprites.Gold).At(graph.Centre))
	c.Text(caption, box.CutTop(small.Leading(), 0), small)
}

// boast is the result as text, with the link that challenges whoever reads it.
func (e ending) boast() string {
	facts := []string{text.T("Dynasty"), text.T("Run {number}", text.Number(int(e.Number)))}
	if e.Practice {
		facts = append(facts, text.T("Practice"))
	}
	result := text.Facts(points(e.Score), pyramids(e.Cleared), text.T("Longest chain")+" ×"+text.Number(e.Chain))
	link := e.stage.Host.Link(share.Challenge{Run: e.Number, Score: e.Score}.Code())
	return strings.Join([]string{text.Facts(facts...), strings.TrimSpace(strings.Repeat("🔺", e.Cleared) + " " + result), text.T("Can you beat it?"), link}, "\n")
}
