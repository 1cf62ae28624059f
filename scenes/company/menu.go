package company

import (
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Pause is the rules in play, and the rows of the menu.
func (c *Company) Pause() (string, [][]ui.Button) {
	code := c.remote.Code.Shown()
	rows := [][]ui.Button{{{Label: text.T("Table {code}", code), Detail: text.T("Its link, for players and watchers"), Glyph: sprites.Share, Do: c.showLink}}}
	if c.News().PartOf != "" && (!c.Seated() || c.Over()) {
		rows = append(rows, []ui.Button{c.standingsButton()})
	}
	mute := ui.Button{Label: text.T("Mute players"), Glyph: sprites.Muted, Do: c.showMuting}
	if !c.Seated() {
		return c.game.Terms(), append(append(rows, c.claimRows()...), []ui.Button{mute})
	}
	if c.stoodInFor() {
		rows = append(rows, []ui.Button{{Label: text.T("Take a seat back"), Glyph: sprites.Person, Do: c.screen.Core().Closing(c.takeBack)}})
	}
	if c.News().MustAnswer() {
		rows = append(rows, []ui.Button{{Label: text.T("Answer"), Detail: ClaimWords(c.News()), Glyph: sprites.Person, Do: c.showClaim}})
	}
	return c.game.Terms(), append(rows,
		[]ui.Button{{Label: text.T("Play on another device"), Glyph: sprites.Globe, Do: c.showPass}},
		[]ui.Button{mute, {Label: text.T("Leave"), Glyph: sprites.Power, Do: c.confirmLeave}})
}

func (c *Company) showLink() {
	c.stage.Push(scenes.NewDialog(c.stage, text.T("Table {code}", c.remote.Code.Shown()), func(f *ui.Form) {
		f.Text(text.T("A player returns to their seat by this link. Anyone else can watch."))
		c.offerLink(f, c.remote.Invitation())
	}))
}

func (c *Company) showPass() {
	invitation := c.remote.Invitation()
	page := scenes.NewDialog(c.stage, text.T("Play on another device"), func(f *ui.Form) {
		f.Text(text.T("Open this link on your other device. It works once, for ten minutes, and shows your hand, so keep it to yourself."))
		if invitation.Pass == "" {
			f.Aside(text.T("Asking the server…"))
			return
		}
		c.offerLink(f, invitation)
	})
	c.remote.Ask(protocol.Request{Do: protocol.Pass}, func(reply protocol.Reply) {
		invitation.Pass = reply.Pass
		if read, err := protocol.ParseInvitation(invitation.Link()); reply.Error == "" && (err != nil || read.Pass != reply.Pass || reply.Pass == "") {
			reply.Error = protocol.Bad
		}
		switch {
		case c.stage.Top() != scenes.Scene(page):
		case c.refused(reply):
			c.stage.Pop()
		default:
			page.Refresh()
		}
	})
	c.stage.Push(page)
}

func (c *Company) offerLink(f *ui.Form, invitation protocol.Invitation) {
	link := invitation.Link()
	f.Styled(link, ui.Small.In(sprites.Turquoise).At(graph.Centre))
	if contacts.Loopback(invitation.Server) {
		f.Problem(text.T("Only this computer can reach this server, so the link works nowhere else."))
	} else if !c.remote.Session.HasPage() {
		f.Aside(text.T("This server has no web game, so the link must be pasted into Pyramids."))
	}
	f.Footer = []ui.Button{{Label: text.T("Copy the link"), Glyph: sprites.Copy, Primary: true, Do: func() { c.stage.Copy(link) }}}
}
