package ui

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/letters"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
)

// Option is one value of a Choice.
type Option[T comparable] struct {
	Label string
	Value T
}

// Numbers is the options from low to high.
func Numbers(low, high int) (options []Option[int]) {
	for n := low; n <= high; n++ {
		options = append(options, Option[int]{text.Number(n), n})
	}
	return options
}

// Choice adds a row of options of which one is chosen.
func Choice[T comparable](f *Form, label string, chosen *T, options ...Option[T]) {
	widest := Touch
	for _, o := range options {
		widest = max(widest, Strong.Width(o.Label)+12)
	}
	segments(f, f.labelled(label, widest*float64(len(options))), label, chosen, options)
}

// Tabs is Choice with no label shown.
func Tabs[T comparable](f *Form, name string, chosen *T, options ...Option[T]) {
	segments(f, f.Row(Touch), name, chosen, options)
}

// segments starts in the form's last row, and takes a second if the labels need it.
func segments[T comparable](f *Form, r geom.Rect, name string, chosen *T, options []Option[T]) {
	var widths []float64
	for _, o := range options {
		widths = append(widths, Strong.Least().Width(o.Label)+13)
	}
	cells := share(r, 0, [][]float64{widths})
	if half := (len(options) + 1) / 2; total(widths, 0) > r.W && half < len(options) {
		below := r.Moved(geom.V(0, Touch))
		cells = append(share(r, 0, [][]float64{widths[:half]}), share(below, 0, [][]float64{widths[half:]})...)
		r.H, f.Height = r.H+Touch, f.Height+Touch
	}
	f.Add(Plate(r, sprites.Well))
	size := Strong.Size
	for i, o := range options {
		size = min(size, Strong.Fitted(o.Label, cells[i].Inset(6, 3).Size()).Size)
	}
	for i, o := range options {
		n := f.Add(graph.New(cells[i]))
		n.Name, n.Tap = text.Labelled(name, o.Label), func() { *chosen = o.Value }
		n.Value = func() string { return pick(*chosen == o.Value, text.T("chosen"), "") }
		n.Paint = func(c *graph.Canvas) {
			box, style := n.Box().Inset(3, 3), Strong.Sized(size).In(Dim).At(graph.Centre)
			if *chosen == o.Value {
				c.Frame(sprites.GoldButton, box, sprites.White)
				style = style.In(sprites.Ink)
			} else if n.Hovered {
				c.Box(box, 8, sprites.White.Fade(0.1))
			}
			c.Text(o.Label, box.Inset(3, 0), style)
			PaintFocus(c, n)
		}
	}
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// Toggle adds a switch, with a line that says what it does.
func (f *Form) Toggle(label, detail string, on *bool) {
	const width = 50
	lines := Small.Wrap(detail, f.Width-width-Pad)
	style := Snug(Body, label, f.Width-width-Pad)
	top := style.Height(label, f.Width-width-Pad) + 2
	n := f.Add(graph.New(f.Row(max(Touch, top+float64(len(lines))*Small.Leading()))))
	n.Name, n.Tap = label, func() { *on = !*on }
	n.Value = func() string { return text.Join(pick(*on, text.T("on."), text.T("off.")), detail) }
	n.Paint = func(c *graph.Canvas) {
		box := n.Box()
		track := geom.Around(box.CutRight(width, Pad).Centre(), geom.V(width, 28))
		c.Text(label, box.CutTop(top, 0), style)
		c.Lines(lines, box, Small)
		c.Box(track, 14, pick(*on, sprites.Turquoise.Darker(0.2), sprites.Night))
		c.Outline(track, 14, 1, sprites.Gold.Fade(pick(n.Hovered, 0.9, 0.45)))
		c.Disc(track.Inset(14, 0).At(pick(*on, 1.0, 0), 0.5), 10, pick(*on, sprites.Ivory, Dim.Darker(0.2)))
		if n.Focused { // wider than a button's, as the words run right to the row's edge
			paintRing(c, n.Box().Inset(-4, 0))
		}
	}
}

// Slider adds a value from 0 to 1. Each change is followed by a call to changed.
func (f *Form) Slider(label string, value *float64, changed func()) {
	const knob, steps = 12, 20
	n := f.Add(graph.New(f.labelled(label, 150)))
	track := n.Box().Inset(knob+2, Touch/2-4)
	set := func(to float64) {
		to = math.Round(geom.Clamp(to, 0, 1)*steps) / steps
		if to != *value {
			*value = to
			changed()
		}
	}
	n.Name, n.Value = label, func() string { return text.Percent(*value) }
	n.Slide = func(at geom.Vec) { set((at.X - track.X) / track.W) }
	n.Adjust = func(step int) { set(*value + float64(step)*0.1) }
	n.Paint = func(c *graph.Canvas) {
		c.Box(track, 4, sprites.Night)
		c.Outline(track, 4, 1, sprites.Gold.Fade(0.35))
		c.Box(geom.R(track.X, track.Y, max(8, track.W**value), track.H), 4, sprites.Turquoise.Darker(0.15))
		c.Disc(track.At(*value, 0.5), knob+1, sprites.Bronze)
		c.Disc(track.At(*value, 0.5), knob-1, sprites.Gold)
		PaintFocus(c, n)
	}
}

// Field adds a labelled line of text to type.
func (f *Form) Field(label, placeholder string, e *graph.Editor) {
	f.Add(Field(f.labelled(label, 150), label, placeholder, e))
}

// Field makes a line of text to type.
func Field(r geom.Rect, name, placeholder string, e *graph.Editor) *graph.Node {
	n := graph.New(r)
	n.Name, n.Editor, n.Value = name, e, func() string { return text.T("text field. {contents}", e.Text()) }
	n.Paint = func(c *graph.Canvas) {
		c.Frame(sprites.Well, n.Box(), sprites.White)
		box := n.Box().Inset(12, 11)
		if e.Text()+e.Composing == "" {
			c.Text(placeholder, n.Box().Inset(12, 3), Body.In(Dim.Fade(0.65)))
		}
		if e.Editing {
			paintEditing(c, box, e)
			c.Outline(n.Box(), 9, 1.5, sprites.Turquoise)
		} else {
			c.Text(letters.Isolate(e.Text()), box, Body)
		}
		PaintFocus(c, n)
	}
	return n
}

// Scroller makes a node that scrolls, with a bar at its right edge when there is more to see.
func Scroller(r geom.Rect) *graph.Node {
	n := graph.NewScroller(r)
	n.Paint = func(c *graph.Canvas) {
		if s, box := n.Scroll, n.Box().Inset(2, 4); s.Limit() > 0 {
			length := max(20, box.H*box.H/(box.H+s.Limit()))
			c.Box(geom.R(box.Right()-4, box.Y, 4, box.H), 2, sprites.Gold.Fade(0.12))
			c.Box(geom.R(box.Right()-4, box.Y+(box.H-length)*s.Offset()/s.Limit(), 4, length), 2, sprites.Gold.Fade(0.7))
		}
	}
	return n
}

// Scrolling shows a form in an area, as far down as the scroller that it replaces was, if any.
// The bleed is room at each side and above for the focus's ring and the bar.
func (f *Form) Scrolling(area geom.Rect, bleed geom.Vec, replaced *graph.Node) *graph.Node {
	n := Scroller(area.Inset(-bleed.X, 0))
	f.Pos = bleed
	n.Scroll.Content.Add(f.Node)
	n.Scroll.SetHeight(f.Height + bleed.Y)
	if replaced != nil {
		n.Scroll.To(replaced.Scroll.Offset())
	}
	return n
}

// Veil darkens a whole stage, even while its scene slides in.
func Veil(size geom.Vec, alpha float64) *graph.Node {
	return Painted(geom.R(0, 0, size.X, size.Y).Inset(0, -20), func(c *graph.Canvas, box geom.Rect) { c.Fill(box, sprites.Night.Fade(alpha)) })
}

// Pictured makes one of several choices, with its name under a picture. It also gives the place in it for that picture.
func Pictured(r geom.Rect, name string, chosen bool, choose func()) (*graph.Node, geom.Rect) {
	n := graph.New(r)
	n.Name, n.Tap = name, choose
	if chosen {
		n.Value = func() string { return text.T("chosen") }
	}
	n.Paint = func(c *graph.Canvas) {
		box := PaintButton(c, n, sprites.Well)
		if chosen {
			c.Box(box, 9, sprites.Gold.Fade(0.18))
			c.Frame(sprites.Ring, box, sprites.Gold)
		}
		c.Text(name, box.CutBottom(26, 0).Inset(3, 0), PictureName.In(pick(chosen, sprites.Gold, Dim)).At(graph.Centre))
	}
	picture := n.Box().Inset(5, 6)
	picture.CutBottom(20, 0)
	return n, picture
}

// PictureName is the style of such a choice's name.
var PictureName = Strong.Sized(15)
