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
	text    string
	buttons []Button
}

// noteWary keeps a tap that was meant for the cards, or for the last note, off a new note's buttons.
const noteWary = 0.4

// NewNote makes an empty note.
func NewNote() *Note { return &Note{Node: graph.Group()} }

// Text is what it says now.
func (n *Note) Text() string { return n.text }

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

func (n *Note) build() {
	const padX = 18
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
	beside := room.W-strip > 2.2*room.H && room.H < 110
	if strip > 0 && beside {
		room.W -= strip + Gap
	} else if strip > 0 {
		room.H -= Touch + padY
	}
	_, style := Body.Sized(18).In(sprites.Ink).At(graph.Centre).Within(n.text, room.Size())
	lines := style.Balance(n.text, room.W)
	size := geom.V(0, max(Touch-2*padY, float64(len(lines))*style.Leading()))
	for _, line := range lines {
		size.X = max(size.X, style.Width(line))
	}
	switch {
	case strip > 0 && beside:
		size = geom.V(size.X+strip+Pad/2, max(size.Y, Touch))
	case strip > 0:
		size = geom.V(min(room.W, max(size.X, strip)), size.Y+Touch+padY)
	}
	inner := geom.R(n.area.Centre().X-size.X/2, n.area.Y+padY, size.X, size.Y)
	sheet := n.Add(Plate(inner.Inset(-padX, -padY), sprites.Scroll))
	sheet.Name = text.T("Note")
	if strip > 0 && beside {
		n.Add(Buttons(inner.CutRight(strip, Gap).Inset(0, (inner.H-Touch)/2), len(n.buttons), 6, buttons...))
	} else if strip > 0 {
		n.Add(Buttons(inner.CutBottom(Touch, padY).Inset(-4, 0), len(n.buttons), 6, buttons...))
	}
	n.Add(Painted(inner, func(c *graph.Canvas, box geom.Rect) { c.Lines(lines, box, style) }))
}
