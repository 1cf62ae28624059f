package lobby

import (
	"crypto/rand"

	"pyramids/audio"
	"pyramids/internal/online/client"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/company"
	"pyramids/scenes/tiles"
)

// purpose is what the player has come to a table for.
type purpose uint8

const (
	toPlay purpose = iota
	toWatch
	toClaim
)

// step is how far a visit has come. Each has a scene of its own.
type step uint8

const (
	introducing step = iota // the player has yet to give a name, or to agree to the server
	connecting
	barred // by the browser or the server, whichever table is asked for
	refused
	unseated
	claiming
	inLobby
	atTable
)

// visit is the way to one table, and the stay at it.
type visit struct {
	// Invitation has no Table until one of the player's own has been made, and no Pass once that is spent.
	protocol.Invitation
	purpose purpose
	setup   *protocol.Setup // of a table that is still to be asked for

	friends *Friends
	stage   *scenes.Stage
	trusted bool
	named   bool // the seat has a name already
	session *client.Session
	table   *client.Table
	unmade  protocol.Failure // why the player's own table was not made
	claim   claim
	muted   company.Muted
	roll    rollCall

	step   step
	scene  scenes.Scene
	heard  sight // as of the last listen
	shown  sight
	place  *rules.Seat // the last that the player had at this table
	warned bool        // that the seat was retaken
}

// sight changes whenever there is something new to show.
type sight struct {
	table   *client.Table
	changes int
	state   client.State
	night   int
}

// night is nil unless the table is one that this window hosts.
func (v *visit) night() *night {
	if v.Server != contacts.Here {
		return nil
	}
	return v.friends.night
}

// address is the server's, as a player knows it.
func (v *visit) address() protocol.Address {
	if n := v.night(); n != nil {
		return n.session.Public
	}
	return v.Server
}

func (v *visit) sight() (s sight) {
	if v.session != nil {
		s.state = v.session.State()
	}
	if v.table != nil {
		s.table, s.changes = v.table, v.table.Changes()
	}
	if n := v.night(); n != nil {
		s.night = n.changes
	}
	return s
}

func (v *visit) needsName() bool {
	return v.friends.name() == "" && v.purpose == toPlay && v.Pass == "" && !v.named
}

func (v *visit) connect() {
	if v.trusted = true; v.friends.blocked(v.Server) {
		return
	}
	v.session = v.friends.book.Open(v.Server, v.friends.name())
	if v.Table != "" {
		v.enter(v.purpose)
	}
}

// enter asks for the table afresh.
func (v *visit) enter(p purpose) {
	v.purpose, v.place = p, nil
	if p == toPlay {
		v.table = v.session.Join(v.Table, v.Pass)
	} else {
		v.table = v.session.Watch(v.Table)
	}
}

// create waits for a connection, so that a player who gives up before then leaves no table behind.
func (v *visit) create() {
	request := protocol.Request{Do: protocol.Create, Setup: *v.setup, Token: rand.Text()}
	v.setup = nil
	v.session.Ask(request, func(reply protocol.Reply) {
		switch {
		case v.friends.visit != v:
		case reply.Error != "":
			v.unmade = reply.Failure
		case reply.Table == "":
			v.unmade.Error = protocol.Bad
		default:
			v.Table = reply.Table
			v.enter(v.purpose)
		}
		v.stage.Redraw()
	})
}

func (v *visit) news() *protocol.News {
	if v.table == nil {
		return nil
	}
	return v.table.News()
}

func (v *visit) refusal() protocol.Failure {
	if v.table == nil {
		return v.unmade
	}
	return v.table.Refusal()
}

// listen follows the session, whatever is on the screen.
func (v *visit) listen() {
	before, now := v.heard, v.sight()
	if now == before {
		return
	}
	v.heard = now
	v.stage.Redraw() // which also keeps the window awake for what follows
	if now.state == client.Online && before.state == client.Connecting && v.night() == nil {
		v.friends.book.Use(v.Server)
	}
	if now.state == client.Online && v.setup != nil {
		v.create()
	}
	if v.news() == nil {
		return
	}
	if you := v.news().You; you != nil {
		v.settle(*you)
	}
	if v.purpose == toClaim {
		v.followClaim()
	}
}

// settle notes that the player has a seat.
func (v *visit) settle(place rules.Seat) {
	if v.Pass != "" && v.friends.name() == "" { // it is the same person, on another device
		v.friends.rename(v.news().Seats[place].Name)
	}
	v.place, v.Pass = &place, ""
	if v.purpose == toWatch {
		v.purpose = toPlay
	}
	if v.table.Retaken() && !v.warned && v.table.Seat() == nil { // a game's screen says so itself
		v.warned = true
		v.stage.Toast(text.T("Your seat had been given to another device. It is yours again."))
	}
}

func (v *visit) due() step {
	switch news := v.news(); {
	case v.friends.blocked(v.Server), v.session != nil && v.session.State() == client.Rejected:
		return barred
	case v.session == nil:
		return introducing
	case v.refusal().Error != "":
		return refused
	case news == nil:
		return connecting
	case v.purpose == toClaim:
		return claiming
	case v.place != nil && news.You == nil:
		return unseated
	case v.table.Seat() == nil:
		return inLobby
	default:
		return atTable
	}
}

// update is for a frame in which the visit's own scene is on top. It reports whether that must be laid out again.
func (v *visit) update() (stale bool) {
	if due := v.due(); due != v.step {
		v.show(due)
		return false
	}
	if v.shown == v.sight() || v.scene.Core().Pressing() {
		return false
	}
	v.shown = v.sight()
	return true
}

func (v *visit) show(s step) {
	if v.step == inLobby && s == atTable {
		v.stage.Play(audio.Turn)
	}
	old := v.scene
	v.step, v.shown, v.scene = s, v.sight(), v.sceneFor(s)
	v.scene.Core().Interrupts()
	v.stage.Replace(old, v.scene)
}

func (v *visit) sceneFor(s step) scenes.Scene {
	switch s {
	case atTable:
		return tiles.Online(v.stage, v.table, &v.muted, company.Exits{Follow: v.follow, Reopen: func() { v.show(v.due()) }})
	case inLobby:
		return newRoom(v)
	default:
		return v.door(s)
	}
}

// follow goes on to a rematch.
func (v *visit) follow(next protocol.Code) {
	v.friends.begin(&visit{Invitation: protocol.Invitation{Server: v.Server, Table: next}, purpose: v.purpose, named: true, muted: v.muted})
}

// ask sends a request about the table, and says so if it is refused.
func (v *visit) ask(request protocol.Request) {
	v.table.Ask(request, func(reply protocol.Reply) {
		if reply.Error == "" || v.friends.visit != v {
			return
		}
		v.stage.Play(audio.Refuse)
		if reply.Error == protocol.OverLimit {
			v.stage.Toast(wordLimit())
		} else {
			v.stage.Toast(text.T("The table does not allow that just now."))
		}
	})
}
