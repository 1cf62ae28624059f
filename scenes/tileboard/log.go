package tileboard

import (
	"iter"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

const logLength = 200

// log is the scrolling account of the game, newest last.
type log struct {
	entries []entry
	view    *graph.Node
	style   graph.Style
}

type entry struct {
	text   string
	colour paint.Colour
	mayhem bool
	lines  []string
}

func (l *log) rewrite(words narrator, recent iter.Seq[flaming.Event]) {
	l.entries = []entry{{text: text.T("The first to be rid of every tile wins."), colour: sprites.Gold}}
	for e := range recent {
		l.note(words, e)
	}
	l.reflow()
}

func (l *log) add(words narrator, e flaming.Event) {
	l.note(words, e)
	l.reflow()
}

func (l *log) note(words narrator, e flaming.Event) {
	if said := words.narrate(e); said != "" {
		l.entries = append(l.entries, entry{text: said, colour: colourOf(words[e.Seat]), mayhem: len(e.Taken)+len(e.Gone) > 0})
	}
}

const (
	logIndent = 20.0
	logGap    = 3.0
)

func (l *log) build(r geom.Rect) *graph.Node {
	l.style = ui.Small
	if r.W < 250 || r.H < 200 {
		l.style.Size = 13.5
	}
	l.view = ui.Scroller(r.Inset(2, 4))
	l.view.Name = text.T("Log")
	l.view.Scroll.Content.Paint = l.paint
	for i := range l.entries {
		l.entries[i].lines = nil
	}
	l.reflow()
	panel := graph.Group()
	panel.Add(ui.Plate(r, sprites.Plate))
	panel.Add(l.view)
	panel.Hidden = r.H < l.style.Leading()
	return panel
}

func (l *log) height(e entry) float64 { return float64(len(e.lines)) * l.style.Leading() }

func (l *log) reflow() {
	l.entries = l.entries[max(0, len(l.entries)-logLength):]
	total := logGap
	for i := range l.entries {
		e := &l.entries[i]
		if e.lines == nil {
			e.lines = l.style.Wrap(e.text, l.view.Size.X-logIndent-10)
		}
		total += l.height(*e) + logGap
	}
	l.view.Scroll.SetHeight(total)
	l.view.Scroll.To(total)
}

func (l *log) paint(c *graph.Canvas) {
	y, top := logGap, l.view.Scroll.Offset()
	for _, e := range l.entries {
		if height := l.height(e); y+height > top && y < top+l.view.Size.Y {
			style := l.style
			if e.mayhem {
				style = style.In(sprites.Gold.Lighter(0.2))
			}
			c.Disc(geom.V(logIndent/2, y+style.Leading()/2), 3.5, e.colour)
			c.Lines(e.lines, geom.R(logIndent, y, l.view.Size.X-logIndent, height), style)
		}
		y += l.height(e) + logGap
	}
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
