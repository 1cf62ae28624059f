package lobby

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/online/client"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

// hub is the page that lists the player's tables, and leads to new ones.
type hub struct {
	friends  *Friends
	page     *scenes.Page
	code     graph.Editor
	mistake  error
	servers  []protocol.Address
	sessions []*client.Session // one for each server, or nil where it is blocked
	stale    bool
}

// Show opens Play with friends, and asks the servers that the player has used for their tables.
func (f *Friends) Show() {
	h := &hub{friends: f}
	h.code = graph.Editor{Limit: longestLink, Changed: func(string) { h.mistake = nil }, Submit: h.join}
	h.page = scenes.NewPage(f.stage, text.T("Play with friends"), h.build)
	h.page.Width, h.page.Tick = 600, h.update
	f.hub = h
	f.stage.Home(h.page)
}

// connect follows the choice of servers, which other pages change.
func (h *hub) connect() {
	servers := h.friends.servers()
	if slices.Equal(servers, h.servers) {
		return
	}
	h.servers, h.sessions = servers, make([]*client.Session, len(servers))
	for i, server := range servers {
		if !h.friends.blocked(server) {
			h.sessions[i] = h.friends.book.Open(server, h.friends.name())
		}
	}
}

func (h *hub) update() {
	if h.stale && !h.page.Pressing() {
		h.page.Refresh()
	}
}

func (h *hub) join() {
	if h.mistake = h.friends.Join(h.code.Text()); h.mistake != nil {
		h.friends.stage.Play(audio.Refuse)
		h.page.Refresh()
		return
	}
	h.code.Edit = input.Edit{}
}

func (h *hub) build(f *ui.Form) {
	h.stale = false
	h.connect()
	tables := h.friends.book.Tables()
	finished := slices.IndexFunc(tables, func(t contacts.Table) bool { return t.Phase == protocol.Over })
	if finished >= 0 {
		const latestFinished = 3
		tables = tables[:min(len(tables), finished+latestFinished)]
	}
	if len(tables) == 0 {
		f.Paint(h.friends.artHeight(), paintCompany)
		f.Styled(text.T("Play Flaming Pyramids, solitaire races and tournaments on your own devices. Nobody needs an account."), ui.Body.At(graph.Centre))
	}
	h.addHosting(f)
	h.addJoining(f)
	if len(tables) > 0 {
		f.Heading(text.T("Your tables"))
	}
	for _, t := range tables {
		h.friends.addTable(f, t)
	}
	f.Buttons(pages.OpenButton(h.friends.stage))
	h.addServers(f)
}

// addHosting leads with Host here where there is such a thing, as it needs no server.
func (h *hub) addHosting(f *ui.Form) {
	friends := h.friends
	primary := !friends.book.YourTurn()
	if friends.stage.Host.Network().Night != nil {
		f.Buttons(ui.Button{
			Label: text.T("Host here"), Detail: text.T("Game night: phones join over your Wi-Fi"), Glyph: sprites.Flame, Primary: primary,
			Do: func() { friends.hostHere(false) },
		})
		primary = false
	}
	if n := friends.night; n != nil {
		f.Buttons(ui.Button{Label: text.T("Stop hosting"), Detail: n.session.Public.Shown(), Glyph: sprites.Power, Do: friends.askToStopHosting})
	}
	f.Buttons(ui.Button{
		Label: text.T("Host a table"), Detail: text.T("Get a link to send"), Glyph: sprites.Crown, Primary: primary,
		Do: func() { friends.withServer(friends.host) },
	})
}

func (h *hub) addJoining(f *ui.Form) {
	row, join := f.Row(ui.Touch+4), text.T("table|Join")
	f.Add(ui.Field(row.CutLeft(row.W-ui.Gap-geom.Clamp(ui.Strong.Width(join)+2*ui.Pad, row.W*0.3, row.W*0.42), ui.Gap), text.T("Code or link"), text.T("Code or link"), &h.code))
	f.Add(ui.Button{Label: join, Do: h.join, Off: func() bool { return h.code.Text() == "" }}.Node(row))
	if h.mistake != nil {
		f.Problem(ui.Sentence(text.Cause(h.mistake)))
	}
}

func (h *hub) addServers(f *ui.Form) {
	for i, server := range h.servers {
		f.Problem(wordSession(server, h.sessions[i]))
	}
	h.page.Corner = ui.Button{}
	if len(h.servers) == 0 || len(h.servers) == 1 && h.friends.stage.Host.Network().Home != "" {
		return
	}
	f.Styled(text.T("Server: {server}", h.servers[0].Shown()), ui.Small.At(graph.Centre))
	h.page.Corner = ui.Button{Name: text.T("Choose a server"), Glyph: sprites.Globe, Do: func() { h.friends.askAddress(func(protocol.Address) {}) }}
}

// standing is how a table stands, in a few words.
func standing(t contacts.Table) string {
	switch {
	case t.YourTurn():
		return text.T("Your turn")
	case t.Phase == protocol.Lobby:
		return text.T("Not started yet")
	case t.Phase == protocol.Over:
		return text.T("table|Finished")
	default:
		return text.T("table|Being played")
	}
}

// resume returns the host of a night to their seat, or else to the big screen.
func (f *Friends) resume(t contacts.Table) {
	v := &visit{Invitation: protocol.Invitation{Server: t.Server, Table: t.Table}, named: t.You != nil, roll: rollCall{resumed: true}}
	if t.Server == contacts.Here && t.You == nil {
		v.purpose = toWatch
	}
	f.begin(v)
}

func (f *Friends) addTable(form *ui.Form, t contacts.Table) {
	const face, mostNamed = 44, 4
	step, most := 20.0, 3
	if form.Narrow() {
		step, most = 0, 1
	}
	var rivals []rules.Player
	var names []string
	for i, p := range players(t.Seats) {
		if !t.Seats[i].Free && (t.You == nil || int(*t.You) != i) {
			rivals, names = append(rivals, p), append(names, p.Name)
		}
	}
	if more := len(names) - mostNamed; more > 1 {
		names = append(names[:mostNamed], text.N(more, "{n} more", "{n} more"))
	}
	what := kindOf(t.Game, t.Tournament).name()
	faces := rivals[:min(len(rivals), most)]
	width := form.Width - face - 2*step - 2*ui.Pad
	state, style := standing(t), ui.Strong
	if t.YourTurn() {
		style = style.In(ui.Good)
	}
	style = ui.Snug(style, state, width)
	lines := []string{text.Facts(what, t.Table.Shown())}
	if ui.Small.Width(lines[0]) > width {
		lines = append(ui.Small.Wrap(what, width), t.Table.Shown())
	}
	if len(names) > 0 {
		lines = append(lines, ui.Small.Wrap(text.Series(names), width)...)
	}
	n := form.Add(graph.New(form.Row(max(62, 16+style.Height(state, width)+float64(len(lines))*ui.Small.Leading()))))
	n.ID, n.Name = graph.ID("table "+t.Table), text.T("Table {code}", t.Table.Shown())
	n.Value = func() string { return text.Series(append([]string{state, what}, names...)) }
	n.Tap = func() { f.resume(t) }
	n.Paint = func(c *graph.Canvas) {
		box := ui.PaintButton(c, n, sprites.Well)
		if t.YourTurn() {
			c.Frame(sprites.Ring, box, sprites.Gold)
		}
		box = box.Inset(10, 8)
		centre := box.CutLeft(face+2*step, 12).Centre()
		if len(faces) == 0 {
			paintFreeSeat(c, centre, face)
		}
		for i, p := range slices.Backward(faces) {
			award.PaintFace(c, p, sprites.Calm, centre.Add(geom.V((float64(i)-float64(len(faces)-1)/2)*step, 0)), face)
		}
		c.Text(state, box.CutTop(style.Height(state, width), 0), style)
		c.Lines(lines, box, ui.Small)
	}
}
