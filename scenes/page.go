package scenes

import (
	"cmp"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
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
	// Crowded is for a page whose foot is in constant use, so that news had better cover its title.
	Crowded bool
	// Corner, if set, is a lesser button, shown by its glyph beside the one that closes the page.
	Corner ui.Button
	// Emblem, if set, is painted around the origin by a celebration that leads to the page.
	Emblem func(c *graph.Canvas, width float64)
	// First, if set, is the control that has the focus when the page opens.
	First graph.ID
	// Tick, if set, is called every frame, for a page that waits on some work.
	Tick func()
	// Keys, if set, is offered each key first, and reports whether it took it.
	Keys func(input.Key) bool

	build    func(*ui.Form)
	scroller *graph.Node
	words    []string
	read     bool
	language text.Language // of the title and the corner
}

// CloseID is every page's button for closing it.
const CloseID graph.ID = "close"

// CloseButton is the cross in a corner.
func CloseButton(do func()) ui.Button {
	return ui.Button{ID: CloseID, Name: text.T("Close"), Glyph: sprites.Close, Do: do}
}

// NewPage makes a page that takes the whole stage.
func NewPage(stage *Stage, title string, build func(*ui.Form)) *Page {
	p := &Page{Base: NewBase(stage), Title: title, Width: 620, build: build, language: text.Current()}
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
	confirmed := func() {
		stage.Pop()
		do()
	}
	asked := text.Current()
	stage.Push(NewDialog(stage, title, func(f *ui.Form) {
		f.Text(text.Reword(question, asked))
		f.Footer = []ui.Button{
			{Label: text.T("Cancel"), Do: stage.Pop},
			{Label: text.Reword(verb, asked), Destroys: true, Do: confirmed},
		}
	}))
}

// Tell shows a message until the player has read it.
func Tell(stage *Stage, title, words string) {
	told := text.Current()
	stage.Push(NewDialog(stage, title, func(f *ui.Form) {
		f.Text(text.Reword(words, told))
		f.Footer = []ui.Button{{Label: text.T("OK"), Primary: true, Do: stage.Pop}}
	}))
}

// Words is the page's text, as it stands now.
func (p *Page) Words() []string { return p.words }

// Refresh builds the page again.
func (p *Page) Refresh() { p.Layout(p.Stage.size) }

// Layout builds the page for a size.
func (p *Page) Layout(size geom.Vec) {
	const bleed = 14.0
	p.followLanguage()
	margin, pad := 24.0, 26.0
	if min(size.X, size.Y) < 500 {
		margin, pad = 6, 18
	}
	form := ui.NewForm(min(p.Width, size.X-2*margin) - 2*pad)
	p.build(form)
	before := p.words
	p.words = form.Words
	title, header := p.titleStyle(form.Width)
	footer := ui.NewForm(form.Width)
	footer.Buttons(form.Footer...)
	height := header + form.Height + 2*ui.Gap + pad + footer.Height + 2
	panel := geom.Around(size.Mul(0.5), geom.V(form.Width+2*pad, min(height, size.Y-2*margin)))
	if p.Anchored {
		panel.Y = margin
	}

	p.Root.Clear()
	if p.Dialog {
		p.Root.Add(ui.Veil(size, 0.55))
	}
	if p.Behind != nil {
		p.Root.Add(p.Behind)
	}
	p.Root.Add(ui.Plate(panel, sprites.Panel))
	body := geom.R(panel.X+pad, panel.Y+12, form.Width, panel.H-8-pad)
	top := body.CutTop(header, 0)
	closer := CloseButton(p.Stage.Pop).Node(top.CutRight(ui.Touch, ui.Gap).Inset(0, (header-ui.Touch)/2))
	corner := graph.Group()
	if b := p.Corner; b.Do != nil {
		b.Name, b.Label, b.Detail = cmp.Or(b.Name, b.Label), "", ""
		corner = b.Node(top.CutRight(ui.Touch, ui.Gap).Inset(0, (header-ui.Touch)/2))
	}
	if label := p.Root.Add(ui.Label(top, p.Title, title)); !p.Crowded {
		label.ID = KeepInViewID
	}
	buttons := footer.Node
	if footer.Height > 0 {
		buttons.Pos = body.CutBottom(footer.Height-ui.Gap, ui.Gap).At(0, 0)
	}
	p.scroller = p.Root.Add(form.Scrolling(body, geom.V(bleed, ui.Gap), p.scroller))
	p.Root.Add(buttons)
	p.Root.Add(corner)
	p.Root.Add(closer)
	if !p.read {
		p.introduce(buttons)
	} else {
		p.announceNews(before)
	}
	p.Stage.Redraw()
}

// followLanguage rewords what the page was given when it was made. Its form is worded afresh anyway.
func (p *Page) followLanguage() {
	for _, words := range []*string{&p.Title, &p.Corner.Label, &p.Corner.Name} {
		*words = text.Reword(*words, p.language)
	}
	p.language = text.Current()
}

// titleStyle gives the title's style, and the height that it needs beside the page's buttons.
func (p *Page) titleStyle(width float64) (graph.Style, float64) {
	width -= ui.Touch + ui.Gap
	if p.Corner.Do != nil {
		width -= ui.Touch + ui.Gap
	}
	style := ui.Display
	if p.Stage.size.X < 500 {
		style = style.Sized(24)
	}
	style = ui.Snug(style, p.Title, width)
	return style, max(48, style.Height(p.Title, width))
}

// introduce reads the page out, and focuses its first footer button, or else its first control.
func (p *Page) introduce(footer *graph.Node) {
	p.read = true
	p.Stage.Announce(text.T("{title} — {contents}", p.Title, text.Join(p.words...)))
	p.Focus(cmp.Or(p.Root.WithID(p.First), firstControl(footer), firstControl(p.Root)))
	p.scroller.Scroll.To(0)
}

// announceNews reads out what a tap has changed, from the first words that differ to the last.
func (p *Page) announceNews(before []string) {
	news := p.words
	for len(news) > 0 && len(before) > 0 && news[0] == before[0] {
		news, before = news[1:], before[1:]
	}
	for len(news) > 0 && len(before) > 0 && news[len(news)-1] == before[len(before)-1] {
		news, before = news[:len(news)-1], before[:len(before)-1]
	}
	if len(news) > 0 {
		p.Stage.Announce(text.Join(news...))
	}
}

func firstControl(within *graph.Node) *graph.Node {
	for n := range within.Visible {
		if n.Name != "" && n.Tap != nil && !n.Disabled {
			return n
		}
	}
	return nil
}

// Update has nothing to do for most pages, which change only when they are tapped.
func (p *Page) Update(float64) {
	if p.Tick != nil {
		p.Tick()
	}
}

// Key closes the page on Escape.
func (p *Page) Key(k input.Key) bool {
	if p.Keys != nil && p.Keys(k) {
		return true
	}
	if k.Action() == action.Back {
		p.Stage.Pop()
	}
	return k.Action() == action.Back
}

// RefuseField follows a mistake in the page's last field, whose form must now show the problem.
func (p *Page) RefuseField(field *graph.Editor, problem string) {
	p.Stage.Play(audio.Refuse)
	p.Stage.Announce(problem) // even if it is the same as last time
	if focus := p.Focused(); focus != nil && focus.Editor == field {
		field.Editing = true // Enter has just ended it, and it needs correcting
	}
	p.Refresh()
	p.ScrollToEnd()
}

// ScrollToEnd shows the last of the form.
func (p *Page) ScrollToEnd() { p.scroller.Scroll.To(p.scroller.Scroll.Limit()) }

// ScrollTo brings a height of the form as near to the top as it can come.
func (p *Page) ScrollTo(height float64) { p.scroller.Scroll.To(height) }
