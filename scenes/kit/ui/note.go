package ui

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
)

// Note is a papyrus sheet with a message, and perhaps buttons to answer it.
// It hangs from the top of its area and takes no more of it than it needs.
type Note struct {
	*graph.Node
	area    geom.Rect
	zoom    float64
	text    string
	buttons []Button
}

// noteWary keeps a tap that was meant for the cards, or for the last note, off a new note's buttons.
const noteWary = 0.4

// notePadLeast is above and below words that need all the room there is.
const notePadLeast = 3

// NewNote makes an empty note.
func NewNote() *Note { return &Note{Node: graph.Group(), zoom: 1} }

// Zoom enlarges the words from the next Fit.
func (n *Note) Zoom(by float64) { n.zoom = by }

// Text is what it says now.
func (n *Note) Text() string { return n.text }

// Describe is what it says now and its buttons, for a screen reader.
func (n *Note) Describe() string { return Spoken(n.text, n.buttons) }

// Spoken is a message and the buttons that answer it.
func Spoken(words string, buttons []Button) string {
	said := []string{words}
	for _, b := range buttons {
		said = append(said, text.T("Button: {label}.", b.Label))
	}
	return text.Join(said...)
}

// Fit gives the note its area.
func (n *Note) Fit(area geom.Rect) {
	n.area = area
	n.build()
}

// Say replaces the message. An empty one hides the note.
func (n *Note) Say(text string, buttons ...Button) {
	same := text == n.text && slices.EqualFunc(buttons, n.buttons, func(a, b Button) bool { return a.Label == b.Label })
	n.text, n.buttons = text, buttons
	if !same { // else a press that is under way is left to finish
		n.build()
	}
}

// fit takes the buttons' strip out of the room, from its side or its foot, and gives the style that the rest holds.
func (n *Note) fit(room *geom.Rect, strip, padY float64) (style graph.Style, beside bool) {
	full := Body.Sized(18 * n.zoom).In(sprites.Ink).At(graph.Centre)
	within := func(size geom.Vec) graph.Style {
		_, fitted := full.Within(n.text, size)
		if graph.Enlarged() && fitted.Size < full.Least().Size {
			_, fitted = full.Least().Within(n.text, size.Add(geom.V(0, 2*(padY-notePadLeast))))
		}
		return fitted
	}
	if strip == 0 {
		return within(room.Size()), false
	}
	narrow, low := geom.V(room.W-strip-Gap, room.H), geom.V(room.W, room.H-Touch-padY)
	if room.H < 110 && narrow.X > Touch && (narrow.X > 2.2*room.H || within(narrow).Size > within(low).Size) {
		room.W = narrow.X
		return within(narrow), true
	}
	return within(low), false
}

func (n *Note) build() {
	padX := pick(graph.Enlarged(), 11.0, 18) // the margins give way to the words
	padY := pick(n.area.H < 90, 8.0, 12)
	n.Clear()
	if n.text == "" || n.area.W <= 0 {
		return
	}
	room, strip := n.area.Inset(padX, padY), 0.0
	buttons := slices.Clone(n.buttons)
	for i, b := range buttons {
		buttons[i].Wary = noteWary
		buttons[i].Do = func() { n.buttons[i].Do() } // the latest that was said
		strip = max(strip, (Strong.Width(b.Label)+2*Pad)*float64(len(n.buttons)))
	}
	style, beside := n.fit(&room, strip, padY)
	lines := style.Balance(n.text, room.W)
	size := geom.V(0, max(Touch-2*padY, float64(len(lines))*style.Leading()))
	for _, line := range lines {
		size.X = max(size.X, style.Width(line))
	}
	switch {
	case strip > 0 && beside:
		size = geom.V(min(size.X+strip+Pad, n.area.W-2*padX), max(size.Y, Touch))
	case strip > 0:
		size = geom.V(min(room.W, max(size.X, strip)), size.Y+Touch+padY)
	}
	margin := geom.Clamp((n.area.H-size.Y)/2, notePadLeast, padY)
	inner := geom.R(n.area.Centre().X-size.X/2, n.area.Y+margin, size.X, size.Y)
	sheet := n.Add(Plate(inner.Inset(-padX, -margin), sprites.Scroll))
	sheet.Name = text.T("Note")
	if strip > 0 && beside {
		n.Add(Buttons(inner.CutRight(strip, Gap).Inset(0, (inner.H-Touch)/2), len(n.buttons), 6, buttons...))
	} else if strip > 0 {
		n.Add(Buttons(inner.CutBottom(Touch, padY).Inset(-4, 0), len(n.buttons), 6, buttons...))
	}
	n.Add(Painted(inner, func(c *graph.Canvas, box geom.Rect) { c.Lines(lines, box, style) }))
}
