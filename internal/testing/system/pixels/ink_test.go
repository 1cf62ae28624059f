package pixels

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"pyramids/internal/geom"
	"pyramids/internal/testing/playtest"
	"pyramids/scenes/kit/graph"
)

const (
	faintest   = 0.25 // the alpha below which a mark is not meant to be made out
	solid      = 0.75 // the alpha from which a mark hides what is behind it
	leastShare = 0.3  // of a mark that must be in the open, for it to count as visible
	narrowest  = 8    // points; a sliver of the map's night sky may be just like the backdrop behind it
	leastInk   = 12   // the change in a colour's channel that counts as ink
)

func isLabel(m graph.Mark) bool   { return m.Text != "" }
func isPicture(m graph.Mark) bool { return m.Text == "" && !m.Panel }

// inspect lists what is wrong with the top scene's picture, and counts the marks whose ink it found.
func (s *surveyor) inspect(studio *playtest.Studio, p *playtest.Player) (faults []string, inked int) {
	whole := shoot(studio, p, func(graph.Mark) bool { return true })
	noLabels := shoot(studio, p, func(m graph.Mark) bool { return !isLabel(m) })
	noPictures := shoot(studio, p, func(m graph.Mark) bool { return !isPicture(m) })
	for _, d := range s.survey(p) {
		if d.Panel || d.Alpha < faintest || strings.TrimSpace(d.Text) == "" && isLabel(d.Mark) {
			continue
		}
		if isPicture(d.Mark) && d.node.Name == "" && d.Bounds.W < narrowest*p.Stage.Density() {
			continue
		}
		what := fmt.Sprintf("a picture of %q", d.node.Name)
		without := noPictures
		if isLabel(d.Mark) {
			what = fmt.Sprintf("the label %q", d.Text)
			without = noLabels
		}
		if losesNumber(d.Text, d.Shown) {
			faults = append(faults, fmt.Sprintf("%s is shortened to %q", what, d.Shown))
		}
		open := whole.openPixels(d)
		if float64(len(open)) <= leastShare*d.Bounds.W*d.Bounds.H {
			continue
		}
		_, painted := whole.first[d.node]
		if painted && slices.ContainsFunc(open, func(at image.Point) bool { return differ(whole, without, at) }) {
			inked++
		} else {
			faults = append(faults, fmt.Sprintf("%s leaves no ink in %.0f", what, d.Bounds))
		}
	}
	return faults, inked
}

var number = regexp.MustCompile(`\pN+`)

func losesNumber(text, shown string) bool {
	return !slices.Equal(number.FindAllString(text, -1), number.FindAllString(shown, -1))
}

// openPixels is those of a mark that are in view, with nothing solid painted over them.
func (s shot) openPixels(d due) (open []image.Point) {
	area := common(d.Bounds, d.view)
	var covers []geom.Rect
	if first, painted := s.first[d.node]; painted {
		for _, m := range s.marks[min(first+d.index+1, len(s.marks)):] {
			if !isLabel(m) && m.Alpha >= solid && m.Bounds.Overlaps(area) {
				covers = append(covers, m.Bounds)
			}
		}
	}
	open = make([]image.Point, 0, int((area.W+1)*(area.H+1)))
	for y := int(area.Y + 0.5); y < int(area.Bottom()+0.5); y++ {
		for x := int(area.X + 0.5); x < int(area.Right()+0.5); x++ {
			centre := geom.V(float64(x)+0.5, float64(y)+0.5)
			if !slices.ContainsFunc(covers, func(r geom.Rect) bool { return r.Contains(centre) }) {
				open = append(open, image.Pt(x, y))
			}
		}
	}
	return open
}

func differ(a, b shot, at image.Point) bool {
	p := a.RGBAAt(at.X, at.Y)
	q := b.RGBAAt(at.X, at.Y)
	gap := func(u, v uint8) uint8 { return max(u, v) - min(u, v) }
	return max(gap(p.R, q.R), gap(p.G, q.G), gap(p.B, q.B)) >= leastInk
}
