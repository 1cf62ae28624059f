package tileboard

import (
	"slices"
	"strings"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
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
	entries []entry // the opening line, and then the events
	node    *graph.Node
}

type entry struct {
	text   string
	colour paint.Colour
	event  flaming.Event
}

func (l *log) rewrite(recent []flaming.Event) {
	l.entries = []entry{{text: l.opening(), colour: sprites.Gold}}
	for _, e := range recent {
		l.add(e)
	}
}

func (l *log) add(e flaming.Event) {
	if said := l.words().narrate(e); said != "" {
		l.entries = append(l.entries, entry{said, award.ColourOf(l.view.Players[e.Seat]), e})
		l.entries = slices.Delete(l.entries, 1, max(1, len(l.entries)-logLength))
	}
}

func (l *log) events() (events []flaming.Event) {
	for _, e := range l.entries[1:] {
		events = append(events, e.event)
	}
	return events
}

// viewer is whose hand shows, or else who is about to be handed the device.
func (l *log) viewer() rules.Seat {
	if l.view.Seat == rules.NoSeat {
		return l.view.Actor()
	}
	return l.view.Seat
}

// colour is that of the player who placed last.
func (l *log) colour() paint.Colour {
	for _, e := range slices.Backward(l.entries) {
		if e.event.Kind == flaming.Played {
			return e.colour
		}
	}
	return sprites.Gold
}

// fitted is the fullest recap that can be read whole in a box. If none can, the shortest is cut off.
func (l *log) fitted(box geom.Rect) (lines []string, style graph.Style) {
	wordings := Recap(l.view.Players, l.events(), l.viewer())
	if len(wordings) == 0 {
		wordings = []string{l.entries[0].text}
	}
	// The smallest type is a last resort, after the shorter wordings.
	for _, sizes := range [][]float64{{ui.Small.Size * l.zoom, 12.5 * l.zoom}, {graph.Smallest()}} {
		for _, words := range wordings {
			for _, size := range sizes {
				style = ui.Small.Sized(size).In(sprites.Papyrus)
				lines = style.Wrap(words, box.W)
				if float64(len(lines))*style.Leading() <= box.H {
					return lines, style
				}
			}
		}
	}
	last := min(max(1, int(box.H/style.Leading())), len(lines)) - 1
	return append(lines[:last], strings.Join(lines[last:], " ")), style
}

// build makes the recap, which opens the whole log.
func (l *log) build(open func()) *graph.Node {
	n := graph.New(l.recap)
	n.ID, n.Name, n.Tap = "log", text.T("Log"), open
	n.Value = l.latest
	n.Paint = func(c *graph.Canvas) {
		box := ui.PaintButton(c, n, sprites.Plate).Inset(0, 1)
		dot, handle := box.CutLeft(22, 0), box.CutRight(30, 0)
		lines, style := l.fitted(box)
		c.Disc(dot.Centre(), 4, l.colour())
		c.Lines(lines, box, style)
		c.Glyph(sprites.Book, handle.Centre(), 18, ui.Dim)
	}
	l.node = n
	return n
}

// latest is the last few entries, for a screen reader.
func (l *log) latest() string {
	const few = 6
	said := []string{l.words().struck(splitTurns(l.events()), l.viewer()), text.T("Lately:")}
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
		if len(e.event.Taken)+len(e.event.Gone) > 0 {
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
