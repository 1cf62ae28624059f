package scenes

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/scenes/graph"
	"pyramids/scenes/input"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// Page is a titled panel around a form. It is built afresh after every tap, so it only has to say how things are.
type Page struct {
	Base
	Title string
	Width float64
	// Behind, if set, is shown between the panel and the scene beneath.
	Behind *graph.Node
	// Anchored hangs the panel from the top, so that its first controls stay put when its height changes.
	Anchored bool

	build    func(*ui.Form)
	scroller *graph.Node
	read     bool
}

// NewPage makes a page that takes the whole stage.
func NewPage(stage *Stage, title string, build func(*ui.Form)) *Page {
	p := &Page{Base: NewBase(stage), Title: title, Width: 620, build: build}
	p.Tapped = func(n *graph.Node) {
		stage.tapped(n)
		if stage.Top() == Scene(p) {
			p.Refresh()
		}
	}
	return p
}

// NewDialog makes a smaller page, over a dimmed scene.
func NewDialog(stage *Stage, title string, build func(*ui.Form)) *Page {
	p := NewPage(stage, title, build)
	p.Dialog, p.Width = true, 440
	return p
}

// Confirm asks before something that cannot be undone.
func Confirm(stage *Stage, title, question, verb string, do func()) {
	stage.Push(NewDialog(stage, title, func(f *ui.Form) {
		f.Text(question)
		f.Footer = []ui.Button{
			{Label: "Cancel", Do: stage.Pop},
			{Label: verb, Destroys: true, Do: func() { stage.Pop(); do() }},
		}
	}))
}

// Tell shows a message until the player has read it.
func Tell(stage *Stage, title, text string) {
	stage.Push(NewDialog(stage, title, func(f *ui.Form) {
		f.Text(text)
		f.Footer = []ui.Button{{Label: "OK", Primary: true, Do: stage.Pop}}
	}))
}

// Refresh builds the page again.
func (p *Page) Refresh() { p.Layout(p.Stage.size) }

// Layout builds the page for a size.
func (p *Page) Layout(size geom.Vec) {
	const header, footer, bleed = 48.0, ui.Touch + 4, 14.0
	margin, pad := 24.0, 26.0
	if min(size.X, size.Y) < 500 {
		margin, pad = 6, 18
	}
	form := ui.NewForm(min(p.Width, size.X-2*margin) - 2*pad)
	p.build(form)
	height := header + form.Height + 2*ui.Gap + pad
	if len(form.Footer) > 0 {
		height += footer + ui.Gap + 2
	}
	panel := geom.Around(size.Mul(0.5), geom.V(form.Width+2*pad, min(height, size.Y-2*margin)))
	if p.Anchored {
		panel.Y = margin
	}

	p.Root.Clear()
	if p.Dialog {
		p.Root.Add(ui.Painted(geom.R(0, -20, size.X, size.Y+20), func(c *graph.Canvas, box geom.Rect) {
			c.Fill(box, sprites.Night.Fade(0.55))
		}))
	}
	if p.Behind != nil {
		p.Root.Add(p.Behind)
	}
	p.Root.Add(ui.Plate(panel, sprites.Panel))
	body := geom.R(panel.X+pad, panel.Y+12, form.Width, panel.H-8-pad)
	top := body.CutTop(header, 0)
	closer := ui.Button{Name: "Close", Glyph: sprites.Close, Do: p.Stage.Pop}.Node(top.CutRight(ui.Touch, ui.Gap).Inset(0, 2))
	p.Root.Add(ui.Label(top, p.Title, ui.Display))
	buttons := graph.Group()
	if len(form.Footer) > 0 {
		buttons = ui.Buttons(body.CutBottom(footer, ui.Gap), len(form.Footer), ui.Gap, form.Footer...)
	}
	p.scroll(form, body.Inset(-bleed, 0), geom.V(bleed, ui.Gap))
	p.Root.Add(buttons)
	p.Root.Add(closer)
	if !p.read {
		p.introduce(form)
	}
	p.Stage.Redraw()
}

// scroll keeps its place when the page is rebuilt.
func (p *Page) scroll(form *ui.Form, r geom.Rect, inset geom.Vec) {
	old := p.scroller
	p.scroller, form.Pos = p.Root.Add(ui.Scroller(r)), inset
	p.scroller.Scroll.Content.Add(form.Node)
	p.scroller.Scroll.SetHeight(form.Height + inset.Y - 1)
	if old != nil {
		p.scroller.Scroll.To(old.Scroll.Offset())
	}
}

// introduce reads the page out, and focuses its first footer button, or else its first control.
func (p *Page) introduce(form *ui.Form) {
	p.read = true
	p.Stage.Host.Announce(p.Title + " — " + strings.Join(form.Words, " "))
	if len(form.Footer) > 0 {
		p.Focus(p.Root.Find(form.Footer[0].Label))
		return
	}
	for n := range p.Root.Visible {
		if n.Name != "" && n.Tap != nil && !n.Disabled {
			p.Focus(n)
			p.scroller.Scroll.To(0)
			return
		}
	}
}

// Update has nothing to do: a page changes only when it is tapped.
func (p *Page) Update(float64) {}

// Key closes the page on Escape.
func (p *Page) Key(k input.Key) bool {
	if k.Is(ebiten.KeyEscape) {
		p.Stage.Pop()
	}
	return k.Is(ebiten.KeyEscape)
}

// ScrollToEnd shows the last of the form.
func (p *Page) ScrollToEnd() { p.scroller.Scroll.To(p.scroller.Scroll.Limit()) }
