package lobby

import (
	"cmp"
	"net/url"

	"pyramids/audio"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

const longestLink = 1000

// serveCommand opens a server to the network, on the port that an address has. Commands are the same in every language.
func serveCommand(like protocol.Address) string {
	port := "8080"
	if parsed, err := url.Parse(string(like)); err == nil {
		port = cmp.Or(parsed.Port(), port)
	}
	return "pyramids serve --listen :" + port // English: a command
}

// addressPage asks which server to use, and closes once that has answered.
type addressPage struct {
	friends *Friends
	page    *scenes.Page
	field   graph.Editor
	then    func(protocol.Address)
	known   []protocol.Address

	mistake error
	server  protocol.Address // being tried
	session *client.Session
	state   client.State
}

const addressID graph.ID = "address"

func (f *Friends) askAddress(then func(protocol.Address)) {
	a := &addressPage{friends: f, then: then, known: f.book.Servers()}
	a.field = graph.Editor{Limit: longestLink, Changed: func(string) {}, Submit: a.submit}
	a.page = scenes.NewDialog(f.stage, text.T("Choose a server"), a.build)
	a.page.Width, a.page.Tick = 520, a.update
	if len(a.known) == 0 {
		a.page.First, a.field.Editing = addressID, true
	}
	f.asked = a
	f.stage.Push(a.page)
}

func (a *addressPage) submit() {
	if way, err := protocol.ParseInvitation(a.field.Text()); err == nil && way.Server != "" {
		a.friends.begin(&visit{Invitation: way})
		return
	}
	server, err := protocol.ParseAddress(a.field.Text())
	a.mistake, a.server, a.session = err, "", nil
	if err == nil {
		a.try(server)
	} else {
		a.friends.stage.Play(audio.Refuse)
	}
	a.page.Refresh()
}

func (a *addressPage) try(server protocol.Address) {
	a.mistake, a.server, a.session = nil, server, nil
	if !a.friends.blocked(server) {
		a.session = a.friends.book.Open(server, a.friends.name())
	}
}

func (a *addressPage) update() {
	switch {
	case a.session == nil:
	case a.session.State() == client.Online:
		a.friends.book.Use(a.server)
		a.friends.stage.Pop()
		a.then(a.server)
	case a.session.State() != a.state:
		a.state = a.session.State()
		a.page.Refresh()
	}
}

func (a *addressPage) build(f *ui.Form) {
	f.Text(text.T("Friends meet on a server, which anyone can run. Type its address."))
	f.Add(ui.Field(f.Row(ui.Touch), text.T("Server's address"), text.T("Server's address"), &a.field)).ID = addressID
	a.addOutcome(f)
	for _, server := range a.known {
		row := f.Row(ui.Touch)
		f.Add(ui.Button{Name: text.T("Forget {server}", server.Shown()), Glyph: sprites.Close, Do: func() { a.forget(server) }}.Node(row.CutRight(ui.Touch, ui.Gap)))
		f.Add(ui.Button{Label: server.Shown(), Do: func() { a.try(server) }}.Node(row))
	}
	f.Heading(text.T("In the same room?"))
	f.Aside(wordHostHere())
	f.Heading(text.T("Run your own"))
	f.Aside(text.T("Start this on a computer that has Pyramids and that your friends can reach. Then type that computer's address here."))
	f.Styled(serveCommand(""), ui.Strong.Sized(16).In(sprites.Turquoise))
	f.Footer = []ui.Button{{Label: text.T("Connect"), Primary: true, Do: a.submit, Off: func() bool { return a.field.Text() == "" }}}
}

func (a *addressPage) addOutcome(f *ui.Form) {
	switch {
	case a.mistake != nil:
		f.Problem(ui.Sentence(text.Cause(a.mistake)))
	case a.server == "":
	case wordSession(a.server, a.session) == "":
		f.Aside(wordConnecting(a.server))
	default:
		f.Problem(wordSession(a.server, a.session))
		if a.session == nil || a.session.State() == client.Rejected {
			f.Buttons(a.friends.pageButton(string(a.server)))
		}
	}
}

func (a *addressPage) forget(server protocol.Address) {
	a.friends.book.Drop(server)
	a.known, a.server, a.session = a.friends.book.Servers(), "", nil
}
