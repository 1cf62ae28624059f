package journeymap

import (
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

const backID graph.ID = "back"

// header is the way back, the stretch's name, and the stars.
func (m *riverMap) header() *graph.Node {
	group, l := graph.Group(), m.layout
	group.Add(ui.Painted(l.title, m.paintTitle)).ID = scenes.KeepInViewID
	group.Add(ui.Button{ID: backID, Name: text.T("Back"), Glyph: sprites.ArrowLeft, Do: m.Stage.Pop}.Node(l.back))
	tally := group.Add(ui.Painted(l.tally, m.paintTally))
	tally.Name, tally.Value = text.T("Your stars"), m.describeStars
	tally.Explain = func() string {
		return text.T("A level earns a star for solving it, one for doing so without help, and one for doing so within par or at the first try. Choose your rewards in Settings.")
	}
	return group
}

func (m *riverMap) paintTitle(c *graph.Canvas, box geom.Rect) {
	name, summary := ui.Heading, ui.Tiny.In(sprites.Ivory)
	switch l := m.layout; {
	case l.roomy:
		name, summary = ui.Display.Sized(38), ui.Body
	case l.title.Y > l.back.Y: // it has a line to itself
		name, summary = ui.Display.Sized(box.H*0.6).At(graph.Centre), ui.Small.In(sprites.Ivory).At(graph.Centre)
	}
	c.Text(journey.Place(m.stretch), box.CutTop(box.H*0.64, 0), name.Shadowed())
	words := m.summary(m.stretch)
	if m.stretch > m.reached {
		words = m.howToOpen(m.stretch)
	}
	c.Text(words, box, summary.Shadowed())
}

// paintPlate is the dark glass that words stand on, over the scenery.
func paintPlate(c *graph.Canvas, box geom.Rect) {
	c.Haze(box.Moved(geom.V(0, 2)), 12, 5, sprites.Black.Fade(0.35))
	c.Box(box, 12, sprites.Night.Mix(sprites.Indigo, 0.45))
	c.Outline(box, 12, 1.2, sprites.Gold.Fade(0.75))
}

func (m *riverMap) paintTally(c *graph.Canvas, box geom.Rect) {
	paintPlate(c, box)
	count, reward, margin := ui.Strong.In(sprites.Gold), ui.Tiny, geom.V(10, 4)
	if m.layout.roomy {
		count, reward, margin = ui.Heading, ui.Small, geom.V(14, 9)
	}
	box = box.Inset(margin.X, margin.Y)
	line := m.rewardLine()
	if next, ok := m.nextReward(); ok && reward.Sized(graph.Smallest()).Width(line) > box.W {
		line = next.Name()
	}
	c.Text(line, box.CutBottom(reward.Leading(), 0), reward)
	star := min(box.H, 30)
	award.PaintStar(c, box.CutLeft(star, 5).Centre(), star, true)
	total := text.T("{stars} / {all}", text.Number(m.allStars), text.Number(starsInAll))
	c.Text(total, box.CutLeft(min(box.W, count.Width(total)+1), ui.Gap), count)
	if box.W > 20 {
		bar := box.Inset(0, box.H/2-3.5)
		c.Box(bar, 3.5, sprites.White.Fade(0.16))
		bar.W *= float64(m.allStars) / starsInAll
		c.Box(bar, 3.5, sprites.Gold)
	}
}

// subject is the stop that the player is pointing at, or else the one that has been chosen.
func (m *riverMap) subject() stop {
	if s, ok := m.stopAt(m.Attention()); ok {
		return s
	}
	return m.chosen
}

// caption gives the subject's title and goal, or what opens a locked stretch.
func (m *riverMap) caption() *graph.Node {
	n := ui.Painted(m.layout.caption, func(c *graph.Canvas, box geom.Rect) {
		s := m.subject()
		if _, asked := m.stopAt(m.Attention()); m.locked(s) && !asked {
			m.paintNotice(c, box, s.stretch)
			return
		}
		paintPlate(c, box)
		title, goal := ui.Strong.Sized(15).In(sprites.Gold), ui.Small.Sized(13).In(sprites.Ivory)
		if m.layout.roomy {
			title, goal = ui.Heading, ui.Small.In(sprites.Ivory)
		}
		box = box.Inset(12, 0)
		if s.bank != midstream && box.W > 300 {
			width := float64(int(box.H * 0.56))
			c.Art(pieceArt(s, m.solved(s)), box.CutLeft(width, 12).Centre(), width, sprites.White)
		}
		lines, goal := goal.Within(s.goal(), geom.V(box.W, box.H-2-title.Leading()))
		box = box.Inset(0, (box.H-title.Leading()-float64(len(lines))*goal.Leading())/2)
		c.Text(s.title(), box.CutTop(title.Leading(), 0), title)
		c.Lines(lines, box, goal)
	})
	n.Touched = func() {} // what lies under it is out of reach
	return n
}
