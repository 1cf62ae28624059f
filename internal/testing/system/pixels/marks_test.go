package pixels

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/testing/playtest"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites/texture"
)

// due is a mark that a node wants on the screen.
type due struct {
	graph.Mark
	node  *graph.Node
	index int       // among the node's marks
	view  geom.Rect // the pixels that the screen and any scrollers leave it
}

// surveyor asks each node what it paints. It never calls Canvas.Draw, so it cannot share that method's mistakes.
type surveyor struct {
	nowhere *ebiten.Image
	cache   texture.Cache
}

func (s *surveyor) survey(p *playtest.Player) (all []due) {
	if s.nowhere == nil {
		s.nowhere = ebiten.NewImage(1, 1)
	}
	s.cache.Begin(texture.Unhurried)
	density := p.Stage.Density()
	for n := range p.Stage.Top().Core().Root.Visible {
		if n.Paint == nil {
			continue
		}
		alpha := 1.0
		view := geom.Around(p.Stage.Size().Mul(0.5), p.Stage.Size())
		for above := n; above != nil; above = above.Parent() {
			alpha *= above.Alpha
			if above != n && above.Scroll != nil {
				view = common(view, above.Bounds())
			}
		}
		first := len(all)
		canvas := graph.NewCanvas(s.nowhere, &s.cache, 1)
		canvas.Watch(func(m graph.Mark) bool {
			m.Bounds = scaled(onStage(n, m.Bounds), density)
			m.Alpha *= alpha
			all = append(all, due{m, n, len(all) - first, scaled(view, density)})
			return false
		})
		n.Paint(canvas)
	}
	return all
}

// onStage is where a rectangle of a node's own space lies.
func onStage(n *graph.Node, r geom.Rect) geom.Rect {
	probe := n.Add(graph.New(r))
	defer probe.Remove()
	return probe.Bounds()
}

func scaled(r geom.Rect, by float64) geom.Rect { return geom.R(r.X*by, r.Y*by, r.W*by, r.H*by) }

func common(a, b geom.Rect) geom.Rect {
	x := max(a.X, b.X)
	y := max(a.Y, b.Y)
	return geom.R(x, y, max(0, min(a.Right(), b.Right())-x), max(0, min(a.Bottom(), b.Bottom())-y))
}

// shot is a picture by Stage.Draw, and the marks that went into it from back to front.
type shot struct {
	*image.RGBA
	marks []graph.Mark
	first map[*graph.Node]int // where each painted node's marks begin
}

// shoot leaves out those of the top scene's marks that allow refuses.
func shoot(studio *playtest.Studio, p *playtest.Player, allow func(graph.Mark) bool) shot {
	var s shot
	var current *graph.Canvas
	for n := range p.Stage.Top().Core().Root.Visible {
		paint := n.Paint
		if paint == nil {
			continue
		}
		defer func() { n.Paint = paint }()
		n.Paint = func(c *graph.Canvas) {
			if c != current { // a new frame: only the last one counts
				current = c
				s = shot{first: map[*graph.Node]int{}}
				c.Watch(func(m graph.Mark) bool {
					s.marks = append(s.marks, m)
					return allow(m)
				})
			}
			s.first[n] = len(s.marks)
			paint(c)
		}
	}
	picture := studio.Reshoot(p)
	s.RGBA = picture
	return s
}
