// Package lobby is all of playing with friends that happens away from the table: hosting, joining and waiting to start.
package lobby

import (
	"slices"
	"strings"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/online/client"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/scenes"
)

// Friends holds the sessions, and the one table that the player is at. It contacts no server until Show or Join.
type Friends struct {
	stage *scenes.Stage
	book  *contacts.Book
	hub   *hub
	visit *visit
	draft *draft // what was last chosen for a table of one's own
	asked *addressPage
	night *night
}

// These end the page's address while its player has no seat, so that a reload asks no question.
const (
	watchMark = "&watch"
	waitMark  = "&wait"
)

// New has the stage tick the sessions, whatever is on the screen.
func New(stage *scenes.Stage) *Friends {
	dial := func(url string) client.Socket {
		if url == contacts.Here.Socket() {
			return stage.Host.Network().Night.Dial()
		}
		return stage.Host.Network().Dial(url)
	}
	f := &Friends{stage: stage, book: contacts.New(stage.Store, dial)}
	stage.Background = f.Tick
	return f
}

// Tick lets the sessions work. A page that is hidden, and so has no frames, calls it by itself.
func (f *Friends) Tick() {
	if f.visit != nil && !f.showing(f.visit.scene) {
		f.endVisit()
	}
	if f.book.Idle() {
		return
	}
	if f.book.Tick(f.stage.Host.Now(), f.inUse) && f.hub != nil && f.showing(f.hub.page) {
		f.hub.stale = true
		f.stage.Redraw()
	}
	if f.night != nil {
		f.night.follow(f.stage.Host.Now())
	}
	if f.visit != nil {
		f.visit.tick(f.stage.Host.Now())
		f.stage.Distant = f.visit.distant()
	}
}

func (f *Friends) showing(scene scenes.Scene) bool { return slices.Contains(f.stage.Scenes(), scene) }

func (f *Friends) inUse(session *client.Session) bool {
	return f.visit != nil && f.visit.session == session ||
		f.night != nil && f.night.session == session ||
		f.asked != nil && f.asked.session == session && f.showing(f.asked.page) ||
		f.hub != nil && slices.Contains(f.hub.sessions, session) && f.showing(f.hub.page)
}

// Idle reports whether there is no session to tick.
func (f *Friends) Idle() bool { return f.book.Idle() }

// RetryNow is for when the player, or the network, has come back.
func (f *Friends) RetryNow() { f.book.RetryNow() }

// YourTurn reports whether the open table waits for the player or, with none open, whether any of theirs does.
func (f *Friends) YourTurn() bool {
	if f.visit != nil {
		return f.visit.table != nil && f.visit.table.YourTurn()
	}
	return f.book.YourTurn()
}

// Watched reports whether the display is likely to be looked at without being touched, and so should stay on.
func (f *Friends) Watched() bool {
	const patience = 30 * time.Minute
	v := f.visit
	return v != nil && (v.step == inLobby || v.step == atTable) && f.stage.Host.Now().Sub(v.heardAt) < patience
}

// Title is for the window or the tab.
func (f *Friends) Title() string {
	var facts []string
	if f.YourTurn() {
		facts = append(facts, text.T("Your turn"))
	}
	if f.night != nil {
		facts = append(facts, text.T("Hosting"))
	}
	return text.Facts(append(facts, "Pyramids")...)
}

// Fragment is what a page's address needs after its # for a reload to return to the open table. With none, it is empty.
func (f *Friends) Fragment() string {
	v := f.visit
	if v == nil || v.Table == "" || !f.showing(v.scene) {
		return ""
	}
	way := v.Invitation
	if v.refusal().Error != "" {
		way.Pass = ""
	}
	fragment := way.Link()
	if way.Server == f.stage.Host.Network().Home {
		fragment = way.Fragment()
	}
	if v.purpose == toWatch {
		fragment += watchMark
	} else if v.following && v.gathering() != nil && !v.seated() {
		fragment += waitMark
	}
	return fragment
}

// Expects reports whether a paste is for Join: a table's link, its code as it is shown, or any code while one is being asked for.
func (f *Friends) Expects(pasted string) bool {
	code, err := protocol.ParseCode(pasted)
	isCode := err == nil && (strings.EqualFold(strings.TrimSpace(pasted), code.Shown()) || f.hub != nil && f.stage.Top() == f.hub.page)
	return isCode || protocol.IsInvitation(pasted)
}

// Join goes to the table of a link or a code, or says what is wrong with it.
func (f *Friends) Join(typed string) error {
	way, err := protocol.ParseWay(typed)
	if err != nil {
		return err
	}
	v := &visit{Invitation: way, following: strings.HasSuffix(typed, waitMark)}
	if strings.HasSuffix(typed, watchMark) {
		v.purpose = toWatch
	}
	if way.Server != "" {
		f.begin(v)
		return nil
	}
	f.withServer(func(server protocol.Address) {
		v.Server = server
		f.begin(v)
	})
	return nil
}

// usualServer is the page's own, or else the one used last. It is empty if there is neither.
func (f *Friends) usualServer() protocol.Address {
	if servers := f.servers(); len(servers) > 0 {
		return servers[0]
	}
	return ""
}

// servers is all that may be contacted without asking.
func (f *Friends) servers() []protocol.Address {
	servers, home := f.book.Servers(), f.stage.Host.Network().Home
	if home == "" {
		return servers
	}
	return append([]protocol.Address{home}, slices.DeleteFunc(servers, func(s protocol.Address) bool { return s == home })...)
}

// withServer goes on with the usual server, after asking for one if need be.
func (f *Friends) withServer(then func(protocol.Address)) {
	if server := f.usualServer(); server != "" {
		then(server)
	} else {
		f.askAddress(then)
	}
}

func (f *Friends) name() string { return match.CleanName(f.stage.Settings.Person().Name) }

func (f *Friends) rename(name string) {
	f.stage.Settings.SettleOwner()
	f.stage.Settings.Owner.Name = name
}

// begin takes the place of whatever is open, but for the list of tables.
func (f *Friends) begin(v *visit) {
	if f.night != nil && f.night.answersAt(v.Server) { // under any other name, the host would be a stranger
		v.Server, v.named = contacts.Here, true
	}
	if old := f.visit; old != nil && old.Invitation == v.Invitation && (old.step == inLobby || old.step == atTable) && old.purpose == v.purpose && f.showing(old.scene) {
		return
	}
	f.endVisit()
	v.friends, v.stage, f.visit = f, f.stage, v
	v.trusted = v.Server == contacts.Here || v.Server == f.stage.Host.Network().Home || f.book.Known(v.Server)
	if v.trusted && !v.needsName() {
		v.connect()
	}
	v.step = v.due()
	v.scene = v.sceneFor(v.step)
	if f.hub != nil && f.showing(f.hub.page) {
		f.stage.Home(f.hub.page, v.scene)
	} else {
		f.stage.Home(v.scene)
	}
}

func (f *Friends) endVisit() {
	if v := f.visit; v != nil && v.table != nil {
		v.table.Close()
		v.closeTournament()
		if v.departed != nil {
			v.departed.Close()
		}
		f.book.RetryNow() // its line in the list has changed
	}
	f.visit, f.stage.Distant = nil, false
}
