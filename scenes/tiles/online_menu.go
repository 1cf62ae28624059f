package tiles

import (
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

func (o *online) Pause() (string, [][]ui.Button) {
	code := o.remote.Code.Shown()
	rows := [][]ui.Button{{{Label: text.T("Table {code}", code), Detail: text.T("Its link, for players and watchers"), Glyph: sprites.Share, Do: o.showLink}}}
	mute := ui.Button{Label: text.T("Mute players"), Glyph: sprites.Muted, Do: o.showMuting}
	if !o.seated() {
		return o.terms(), append(append(rows, o.claimRows()...), []ui.Button{mute})
	}
	if o.stoodInFor() {
		rows = append(rows, []ui.Button{{Label: text.T("Take a seat back"), Glyph: sprites.Person, Do: o.table.screen.Closing(o.takeBack)}})
	}
	if o.mustAnswer() {
		rows = append(rows, []ui.Button{{Label: text.T("Answer"), Detail: o.claimWords(), Glyph: sprites.Person, Do: o.showClaim}})
	}
	return o.terms(), append(rows,
		[]ui.Button{{Label: text.T("Play on another device"), Glyph: sprites.Globe, Do: o.showPass}},
		[]ui.Button{mute, {Label: text.T("Leave"), Glyph: sprites.Power, Do: o.confirmLeave}})
}

// terms is the rules in play.
func (o *online) terms() string {
	news := o.news()
	facts := []string{about(o.table.view(), 0)}
	switch news.Aids {
	case rules.MarksOnly:
		facts = append(facts, text.T("safe marks only"))
	case rules.NoAids:
		facts = append(facts, text.T("no aids"))
	default:
	}
	if news.Seconds > 0 {
		facts = append(facts, text.T("{time} a turn", clockWords(float64(news.Seconds))))
	}
	return text.Facts(facts...)
}

func (o *online) showLink() {
	o.stage.Push(scenes.NewDialog(o.stage, text.T("Table {code}", o.remote.Code.Shown()), func(f *ui.Form) {
		f.Text(text.T("A player returns to their seat by this link. Anyone else can watch."))
		o.offerLink(f, o.remote.Invitation())
	}))
}

func (o *online) showPass() {
	invitation := o.remote.Invitation()
	page := scenes.NewDialog(o.stage, text.T("Play on another device"), func(f *ui.Form) {
		f.Text(text.T("Open this link on your other device. It works once, for ten minutes, and shows your hand, so keep it to yourself."))
		if invitation.Pass == "" {
			f.Aside(text.T("Asking the server…"))
			return
		}
		o.offerLink(f, invitation)
	})
	o.remote.Ask(protocol.Request{Do: protocol.Pass}, func(reply protocol.Reply) {
		invitation.Pass = reply.Pass
		if read, err := protocol.ParseInvitation(invitation.Link()); reply.Error == "" && (err != nil || read.Pass != reply.Pass || reply.Pass == "") {
			reply.Error = protocol.Bad
		}
		switch {
		case o.stage.Top() != scenes.Scene(page):
		case o.refused(reply):
			o.stage.Pop()
		default:
			page.Refresh()
		}
	})
	o.stage.Push(page)
}

func (o *online) offerLink(f *ui.Form, invitation protocol.Invitation) {
	link := invitation.Link()
	f.Styled(link, ui.Small.In(sprites.Turquoise).At(graph.Centre))
	if contacts.Loopback(invitation.Server) {
		f.Problem(text.T("Only this computer can reach this server, so the link works nowhere else."))
	} else if !o.remote.Session.HasPage() {
		f.Aside(text.T("This server has no web game, so the link must be pasted into Pyramids."))
	}
	f.Footer = []ui.Button{{Label: text.T("Copy the link"), Glyph: sprites.Copy, Primary: true, Do: func() { o.stage.Copy(link) }}}
}

func (o *online) showMuting() {
	o.stage.Push(scenes.NewDialog(o.stage, text.T("Mute players"), func(f *ui.Form) {
		f.Aside(text.T("A player is not told that you have muted them."))
		for i, p := range o.table.players() {
			if p.Level == rules.Human && rules.Seat(i) != o.own() {
				f.Toggle(p.Name, text.T("Hide their reactions"), &o.reactions.muted[p.Colour])
			}
		}
	}))
}
