package tileboard

import (
	"cmp"
	"slices"
	"strings"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

const logLength = 200

// log is the account of the game, newest last. On the table it is folded to a recap of the last turn.
type log struct {
	*shown
	entries []entry
	node    *graph.Node
}

type entry struct {
	text   string
	colour paint.Colour
	kind   flaming.EventKind
	mayhem bool
}

func (l *log) rewrite(recent []flaming.Event) {
	l.entries = []entry{{text: cmp.Or(l.opening, text.T("The first to be rid of every tile wins.")), colour: sprites.Gold}}
	for _, e := range recent {
		l.add(e)
	}
}

func (l *log) add(e flaming.Event) {
	if said := l.words().narrate(e); said != "" {
		l.entries = append(l.entries, entry{said, award.ColourOf(l.view.Players[e.Seat]), e.Kind, len(e.Taken)+len(e.Gone) > 0})
		l.entries = l.entries[max(0, len(l.entries)-logLength):]
	}
}

// lastTurn is the last placement and the mayhem that it caused, or as much of them as can be read whole in a box.
// The first cause is what matters most, so it is the last to be left out.
func (l *log) lastTurn(box geom.Rect, style graph.Style) (lines []string, colour paint.Colour) {
	start := len(l.entries) - 1
	for start > 0 && l.entries[start].kind != flaming.Played {
		start--
	}
	said := []string{l.entries[start].text}
	for _, e := range l.entries[start+1:] {
		if e.mayhem {
			said = append(said, e.text)
		}
	}
	fits := func() bool {
		lines = style.Wrap(text.Join(said...), box.W)
		return float64(len(lines))*style.Leading() <= box.H
	}
	for !fits() && len(said) > 1 {
		if len(said) > 2 {
			said = said[:len(said)-1]
		} else {
			said = said[1:]
		}
	}
	return lines, l.entries[start].colour
}

// build makes the recap, which opens the whole log.
func (l *log) build(open func()) *graph.Node {
	n := graph.New(l.recap)
	n.ID, n.Name, n.Tap = "log", text.T("Log"), open
	n.Value = l.latest
	n.Paint = func(c *graph.Canvas) {
		box, style := ui.PaintButton(c, n, sprites.Plate).Inset(0, 3), ui.Small.In(sprites.Papyrus)
		dot, handle := box.CutLeft(22, 0), box.CutRight(30, 0)
		lines, colour := l.lastTurn(box, style.Sized(12.5))
		recap := strings.Join(lines, " ")
		for style.Size > 11 && float64(len(style.Wrap(recap, box.W)))*style.Leading() > box.H {
			style.Size -= 0.5
		}
		c.Disc(dot.Centre(), 4, colour)
		c.Lines(style.Wrap(recap, box.W), box, style)
		c.Glyph(sprites.Book, handle.Centre(), 18, ui.Dim)
	}
	l.node = n
	return n
}

// latest is the last few entries, for a screen reader.
func (l *log) latest() string {
	const few = 6
	said := []string{text.T("Lately:")}
	for _, e := range l.entries[max(0, len(l.entries)-few):] {
		said = append(said, e.text)
	}
	return text.Join(said...)
}

// Log fills a form with the account of the game, newest first.
func (b *Board) Log(f *ui.Form) {
	const indent = 18.0
	for _, e := range slices.Backward(b.log.entries) {
		style := ui.Small.Sized(16)
		if e.mayhem {
			style.Colour = sprites.Gold.Lighter(0.2)
		}
		lines := style.Wrap(e.text, f.Width-indent)
		f.Words = append(f.Words, e.text)
		f.Paint(float64(len(lines))*style.Leading(), func(c *graph.Canvas, box geom.Rect) {
			c.Disc(box.CutLeft(indent, 0).At(0.3, 0).Add(geom.V(0, style.Leading()/2)), 4, e.colour)
			c.Lines(lines, box, style)
		})
		f.Height -= tightGap
	}
	f.Height += tightGap
}
