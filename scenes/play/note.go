package play

import (
	"unicode/utf8"

	"pyramids/audio"
	"pyramids/internal/seat"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
)

// Prompt is words for the player, and any buttons that answer them.
type Prompt struct {
	Words   string
	Buttons []ui.Button
	// Pinned words are not covered by previews.
	Pinned bool
}

// Offer is a prompt with one main button.
func Offer(words, label string, do func()) Prompt {
	return Prompt{Words: words, Buttons: []ui.Button{{Label: label, Primary: true, Do: do}}}
}

// Note is the words on the table. A refusal or a preview covers the prompt for a while, and never replaces it.
type Note struct {
	stage       *scenes.Stage
	seat        seat.Seat
	sheet       *ui.Note
	prompt      Prompt
	preview     string
	refusal     string
	refusalLeft Timer
}

func newNote(stage *scenes.Stage, at seat.Seat) *Note {
	return &Note{stage: stage, seat: at, sheet: ui.NewNote()}
}

// Text is what is showing now.
func (n *Note) Text() string { return n.sheet.Text() }

// Ask puts up a prompt, and reads it out unless it is up already.
func (n *Note) Ask(p Prompt) {
	if p.Words != n.prompt.Words {
		n.announce(p)
	}
	n.replace(p)
}

// Say answers the player, and so reads its words out even if they are up already.
func (n *Note) Say(words string, buttons ...ui.Button) {
	p := Prompt{Words: words, Buttons: buttons}
	n.announce(p)
	n.replace(p)
}

// Caption tells what is happening.
func (n *Note) Caption(words string) { n.Say(words) }

// Preview shows words over the others until it is given none.
func (n *Note) Preview(words string) {
	if n.prompt.Pinned {
		return
	}
	n.preview = words
	n.show()
}

// Refuse shows a reason for long enough to read it.
func (n *Note) Refuse(reason string) {
	n.stage.Play(audio.Refuse)
	n.stage.Announce(reason)
	if n.seat.Phase() == seat.DeadEnd && len(n.prompt.Buttons) > 0 {
		return // the prompt says why already, and its buttons are the way out
	}
	n.preview, n.refusal = "", reason
	n.refusalLeft.Start(2 + float64(utf8.RuneCountInString(reason))/25)
	n.show()
}

func (n *Note) announce(p Prompt) {
	if p.Words != "" {
		n.stage.Announce(ui.Spoken(p.Words, p.Buttons))
	}
}

func (n *Note) replace(p Prompt) {
	n.prompt, n.preview = p, ""
	n.dismissRefusal()
}

func (n *Note) dismissRefusal() {
	n.refusal = ""
	n.refusalLeft.Stop()
	n.show()
}

func (n *Note) update(seconds float64) {
	if n.refusalLeft.Expires(seconds) {
		n.dismissRefusal()
	}
}

func (n *Note) show() {
	switch {
	case n.preview != "":
		n.sheet.Say(n.preview)
	case n.refusal != "":
		n.sheet.Say(n.refusal)
	default:
		n.sheet.Say(n.prompt.Words, n.prompt.Buttons...)
	}
	n.stage.Redraw()
}
