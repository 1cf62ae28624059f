package lobby

import (
	"pyramids/internal/match"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// door is the page for a step that keeps the player outside the table.
func (v *visit) door(s step) *scenes.Page {
	var page *scenes.Page
	build := map[step]func(*ui.Form) (title string){
		connecting: v.buildConnecting, barred: v.buildBarred, refused: v.buildRefused, unseated: v.buildUnseated, claiming: v.buildClaim,
	}[s]
	if s == introducing {
		build = v.introduction()
	}
	page = scenes.NewPage(v.stage, "", func(f *ui.Form) {
		if v.due() == s {
			page.Title = build(f)
		} else { // a tap or some news has moved things on, and the next frame replaces the page
			page.Title = v.buildConnecting(f)
		}
	})
	page.Width = 500
	if s == introducing && v.needsName() {
		page.First = nameID
	}
	page.Tick = func() {
		if v.update() {
			page.Refresh()
		}
	}
	return page
}

const nameID graph.ID = "name"

func (f *Friends) nameEditor() *graph.Editor {
	return &graph.Editor{Limit: match.LongestName, Edit: input.Edit{Before: f.stage.Settings.Person().Name}, Changed: f.rename}
}

func (v *visit) introduction() func(*ui.Form) string {
	name, asksName, trusted := v.friends.nameEditor(), v.needsName(), v.trusted
	name.Editing = asksName
	name.Submit = func() {
		if !v.needsName() {
			v.connect()
		}
	}
	return func(f *ui.Form) string {
		f.Paint(v.friends.artHeight(), paintCompany)
		if asksName {
			f.Text(text.T("What should the others call you?"))
			f.Add(ui.Field(f.Row(ui.Touch), text.T("Your name"), text.T("Your name"), name)).ID = nameID
		}
		enter := ui.Button{Label: text.T("Take a seat"), Primary: true, Do: name.Submit, Off: v.needsName}
		if !trusted {
			f.Text(text.T("This table is on a server that is new to you:"))
			f.Styled(v.Server.Shown(), ui.Strong.In(sprites.Turquoise))
			f.Aside(text.T("Whoever runs it will see your name, your moves and your network address."))
			enter.Label = text.T("Connect")
		}
		f.Footer = []ui.Button{enter}
		if v.friends.large() && v.purpose == toPlay && v.Table != "" && v.Pass == "" {
			f.Footer = append(f.Footer, bigScreenButton(func() {
				v.purpose = toWatch
				v.connect()
			}))
		}
		return text.T("Play with friends")
	}
}

func bigScreenButton(do func()) ui.Button {
	return ui.Button{Label: text.T("Big screen"), Glyph: sprites.Fullscreen, Do: do}
}

func (v *visit) backButton() ui.Button { return ui.Button{Label: text.T("OK"), Do: v.stage.Pop} }

func (v *visit) watchButton() ui.Button {
	return ui.Button{Label: text.T("table|Watch"), Primary: true, Do: func() {
		v.following = true
		v.enter(toWait)
	}}
}

func (v *visit) buildConnecting(f *ui.Form) string {
	f.Footer = []ui.Button{{Label: text.T("Cancel"), Do: v.stage.Pop}}
	if state := v.session.State(); state == client.Unreachable || state == client.Reconnecting {
		f.Footer = append(f.Footer, ui.Button{Label: text.T("Try again"), Primary: true, Do: v.session.RetryNow})
		if v.session.Limited() {
			f.Text(wordCrowded(v.address()))
			return text.T("Not just now")
		}
		f.Text(wordUnreachable(v.address()))
		return text.T("No answer")
	}
	f.Paint(v.friends.artHeight(), paintCompany)
	f.Styled(wordConnecting(v.address()), ui.Body.At(graph.Centre))
	return text.T("Play with friends")
}

func (v *visit) buildBarred(f *ui.Form) string {
	f.Text(wordBar(v.Server, v.session))
	link := string(v.Server)
	if v.Table != "" {
		link = v.Link()
	}
	f.Buttons(v.friends.pageButton(link))
	f.Footer = []ui.Button{v.backButton()}
	return text.T("Cannot connect")
}

func (v *visit) buildRefused(f *ui.Form) string {
	f.Footer = []ui.Button{v.backButton()}
	switch failure := v.refusal(); {
	case failure.Error == protocol.Unknown && failure.Expired:
		f.Text(text.T("Nobody played at this table for a long time, so the server has cleared it away. Ask for a new link."))
		return text.T("This table has expired")
	case failure.Error == protocol.Unknown:
		f.Text(text.T("There is no table {code} at {server}. Check the code, or ask for the link again.", v.Table.Shown(), v.address().Shown()))
		return text.T("No such table")
	case failure.Error == protocol.Full:
		return v.buildFull(f)
	case failure.Error == protocol.Forbidden && v.Pass != "":
		f.Text(text.T("A link for a second device works once, for ten minutes. Make a new one on the device that has the seat."))
		return text.T("This link is used up")
	case failure.Error == protocol.Forbidden && v.table != nil:
		f.Text(text.T("The host has removed you from this table."))
		return text.T("No seat")
	case failure.Error == protocol.Forbidden:
		f.Text(text.T("At a game night, only the host's computer makes tables. Scan the code on its screen to join."))
	case failure.Error == protocol.OverLimit:
		f.Text(wordLimit())
	default:
		f.Text(wordRefused(v.address()))
	}
	if v.table != nil {
		f.Footer = append(f.Footer, v.retryButton())
	}
	return text.T("Not just now")
}

func (v *visit) retryButton() ui.Button {
	return ui.Button{Label: text.T("Try again"), Do: func() { v.enter(v.purpose) }}
}

func (v *visit) buildFull(f *ui.Form) string {
	if v.claim.ended {
		f.Problem(text.T("The other players did not give you the seat."))
	}
	f.Text(text.T("Every seat is taken. You can watch, and get a seat when the next game has one free."))
	f.Buttons(ui.Button{
		Label: text.T("I had a seat here"), Detail: text.T("Ask the others to give it back"), Glyph: sprites.Person,
		Do: func() {
			v.claim = claim{}
			v.enter(toClaim)
		},
	})
	f.Footer = []ui.Button{v.watchButton()}
	if v.friends.large() {
		f.Footer = append(f.Footer, bigScreenButton(func() { v.enter(toWatch) }))
	}
	return text.T("This table is full")
}

func (v *visit) buildUnseated(f *ui.Form) string {
	if seats := v.news().Seats; int(*v.place) >= len(seats) || seats[*v.place].Free {
		f.Text(text.T("The host has removed you from this table, or you have left it on another device."))
	} else {
		f.Text(text.T("Your seat has gone to another device."))
	}
	f.Footer = []ui.Button{v.backButton(), v.retryButton()}
	return text.T("No seat")
}
