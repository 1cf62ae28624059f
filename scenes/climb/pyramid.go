package climb

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// stepsAStretch is how many steps have the same sky.
const stepsAStretch = 4

func stretchAt(height int) int  { return min(1+height/stepsAStretch, journey.Stretches) }
func placeAt(height int) string { return journey.Place(stretchAt(height)) }

// slope is a step's rise for a run of 1.
const slope = 1.15

// pyramid is the one that is climbed, up its left side. Step n is the top of its nth course.
type pyramid struct {
	foot      geom.Vec // the left corner
	run, rise float64  // of a step
	courses   int
	gilded    int       // the courses that have been climbed
	within    geom.Rect // nothing is built outside it
}

// climber stands at a height, or is in the air between two.
type climber struct {
	rules.Player
	mood   sprites.Mood
	height float64
}

// tread is the middle of a step.
func (p pyramid) tread(step float64) geom.Vec {
	return p.foot.Add(geom.V((step-0.5)*p.run, -step*p.rise))
}

func (p pyramid) paint(c *graph.Canvas) {
	for course := range p.courses {
		row := geom.R(p.foot.X+float64(course)*p.run, p.foot.Y-float64(course+1)*p.rise, float64(2*(p.courses-course))*p.run, p.rise)
		if row.Overlaps(p.within) {
			p.paintCourse(c, row, course)
		}
	}
}

func (p pyramid) paintCourse(c *graph.Canvas, row geom.Rect, course int) {
	stone := sprites.Sandstone.Mix(sprites.Amber, 0.3).Mix(sprites.Indigo, 0.42)
	if course < p.gilded || course == p.courses-1 {
		stone = sprites.Gold.Lighter(0.1)
	}
	joint, rounding := geom.Clamp(p.rise*0.03, 0.4, 1.5), min(5, p.rise*0.12)
	c.Box(row, rounding, stone.Darker(0.6))
	blocks := p.courses - course
	for i := range blocks {
		block := row.Cell(i, blocks, 1, 0).Inset(joint, joint)
		if !block.Overlaps(p.within) {
			continue
		}
		shade := stone.Darker(0.05 + 0.12*paint.Hash(i, course) + 0.3*float64(i)/float64(blocks))
		c.Box(block, rounding, shade.Darker(0.18))
		block.CutBottom(p.rise*0.1, 0)
		c.Box(block, rounding, shade)
		c.Box(block.CutTop(p.rise*0.12, 0), rounding, shade.Lighter(0.3))
	}
}

// paintFlag plants the best height's flag on its step.
func (p pyramid) paintFlag(c *graph.Canvas, step int, size float64) {
	foot := p.tread(float64(step)).Add(geom.V(p.run*0.1, 0))
	top := foot.Sub(geom.V(0, size*1.35))
	cloth := geom.R(top.X-size*0.7, top.Y, size*0.7, size*0.52)
	c.Box(cloth, size*0.06, sprites.Carnelian)
	c.Glyph(sprites.Crown, cloth.Centre(), size*0.42, sprites.Gold)
	c.Line(foot, top, max(1.5, size*0.05), sprites.Ivory)
}

func (p pyramid) paintClimber(c *graph.Canvas, who climber, size float64) {
	_, way := math.Modf(who.height)
	at := p.tread(who.height).Sub(geom.V(max(0, size-p.run)/2, size/2+tween.Hump(way)*p.rise*0.9))
	c.Light(at, size*2.4, sprites.Gold.Fade(0.35))
	c.Disc(at, size/2+1.5, sprites.Night)
	award.PaintFace(c, who.Player, who.mood, at, size)
}

// paintWhole fits a pyramid into an area. Its top is always a little beyond both a height and the best.
func paintWhole(c *graph.Canvas, area geom.Rect, who climber, height, best int) {
	const tallest = 200 // courses that are worth drawing
	height, best, who.height = min(height, tallest), min(best, tallest), min(who.height, tallest)
	p := pyramid{courses: max(height, best, 3) + 3, gilded: int(who.height), within: area}
	face := math.Round(geom.Clamp(min(area.H, area.W/2)*0.26, 18, 76))
	courses := float64(p.courses)
	p.run = min((area.W-2*face)/(2*courses), area.H/slope/courses, (area.H-face*1.35)/slope/(courses-3))
	p.rise = p.run * slope
	p.foot = area.At(0.5, 1).Sub(geom.V(p.run*courses, 0))
	c.Light(p.foot.Add(geom.V(p.run*courses, -p.rise*(courses-0.5))), face*3, sprites.Gold.Fade(0.45))
	p.paint(c)
	if best > height && area.H > 2.5*face {
		p.paintFlag(c, best, face)
	}
	p.paintClimber(c, who, face)
}
