package lobby

import (
	"cmp"
	"crypto/rand"
	"time"

	"pyramids/audio"
	"pyramids/internal/online/client"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/cards"
	"pyramids/scenes/company"
	"pyramids/scenes/play/table"
	"pyramids/scenes/standings"
	"pyramids/scenes/tiles"
)

// purpose is what the player has come to a table for.
type purpose uint8

const (
	toPlay purpose = iota
	toWatch
	toClaim
	toWait // watching, for want of a seat, until the group goes on to another table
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

// visit is the way to one table, the stay at it, and the way on with its group.
type visit struct {
	// Invitation is to the gathering. It has no Table until one of the player's own has been made, and no Pass once that is spent.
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

	// following is true once the player has come with the group, or has chosen to watch. A full table then needs no question.
	following  bool
	full       bool          // that question is being asked, while the table is watched for a way on
	tournament *client.Table // while the table is one of its games
	departed   *client.Table // that the scene still shows
	called     protocol.Code // the last game of their own that the player was taken to
	playedAt   time.Time     // when that game was last seen being played
	heardAt    time.Time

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
	limited bool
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
		s.state, s.limited = v.session.State(), v.session.Limited()
	}
	if v.table != nil {
		s.table, s.changes = v.table, v.table.Changes()
	}
	if v.tournament != nil {
		s.changes += v.tournament.Changes()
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
	if v.tournament != nil { // only the tournament can be entered: it leads to its games
		v.table.Close()
		v.closeTournament()
	}
	v.purpose, v.place, v.full, v.called = p, nil, false, ""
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

func (v *visit) seated() bool {
	news := v.gathering().News()
	return news != nil && news.You != nil
}

func (v *visit) refusal() protocol.Failure {
	if v.table == nil {
		return v.unmade
	}
	if v.full && (v.news() != nil || v.table.Refusal().Error != "") {
		return protocol.Failure{Error: protocol.Full}
	}
	return v.table.Refusal()
}

// tick follows the session, whatever is on the screen.
func (v *visit) tick(now time.Time) {
	if v.sight() != v.heard {
		v.heardAt = now
		v.listen()
	}
	v.returnToStandings(now)
	v.arrive()
	v.callRoll()
}

func (v *visit) listen() {
	before, now := v.heard, v.sight()
	v.heard = now
	v.stage.Redraw() // which also keeps the window awake for what follows
	if now.state == client.Online && before.state == client.Connecting && v.night() == nil {
		v.friends.book.Use(v.Server)
	}
	if now.state == client.Online && v.setup != nil {
		v.create()
	}
	if v.turnedAway() {
		v.enter(toWait)
		v.full = !v.following
	}
	news := v.news()
	if news == nil {
		return
	}
	if news.You != nil {
		v.settle(*news.You)
	}
	if v.purpose == toClaim {
		v.followClaim()
		news = cmp.Or(v.news(), news)
	}
	if news.PartOf != "" && v.tournament == nil && !v.full && v.purpose != toClaim && v.news() != nil {
		v.findTournament(news)
	}
	if news.Next != "" && news.You == nil { // a player's own screen follows, once it has kept the game
		v.follow(news.Next)
	}
	v.followRounds()
}

// turnedAway reports whether a seat has just been refused, for want of one.
func (v *visit) turnedAway() bool {
	return v.purpose == toPlay && v.tournament == nil && v.refusal().Error == protocol.Full
}

// settle notes that the player has a seat.
func (v *visit) settle(place rules.Seat) {
	if v.Pass != "" && v.friends.name() == "" { // it is the same person, on another device
		v.friends.rename(v.news().Seats[place].Name)
	}
	v.place, v.Pass = &place, ""
	if v.purpose != toClaim {
		v.purpose, v.full = toPlay, false
	}
	if v.table.Retaken() && !v.warned && v.news().Phase == protocol.Lobby { // a game's screen says so itself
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
	case v.turnedAway(): // the table is about to be watched instead
		return connecting
	case v.refusal().Error != "":
		return refused
	case news == nil:
		return connecting
	case v.purpose == toClaim:
		return claiming
	case v.place != nil && news.You == nil:
		return unseated
	case news.Phase == protocol.Lobby:
		return inLobby
	default:
		return atTable
	}
}

// update is for a frame in which the visit's own scene is on top. It reports whether that must be laid out again.
func (v *visit) update() (stale bool) {
	if v.departed != nil {
		return false
	}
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
	v.stage.Distant = v.distant()
	v.scene.Core().Interrupts()
	v.stage.Replace(old, v.scene)
}

func (v *visit) sceneFor(s step) scenes.Scene {
	switch s {
	case atTable:
		return v.tableScene()
	case inLobby:
		return newRoom(v)
	default:
		return v.door(s)
	}
}

func (v *visit) tableScene() scenes.Scene {
	table := v.table
	exits := company.Exits{
		Follow: func(code protocol.Code) {
			if v.table == table { // or else the visit has moved on by itself
				v.follow(code)
			}
		},
		Reopen: func() {
			if v.table == table {
				v.show(v.due())
			}
		},
		Choose: v.chooseNext,
	}
	switch kindAt(v.news().Terms) {
	case tournament:
		return standings.Screen(v.stage, table, &v.muted, exits)
	case race:
		return cards.Race(v.stage, table, &v.muted, exits)
	default:
		return tiles.Online(v.stage, table, &v.muted, exits)
	}
}

// large reports whether the stage has the room to be a big screen.
func (f *Friends) large() bool { return table.Roomy(f.stage.Size()) }

// distant reports whether the visit makes a big screen of the stage.
func (v *visit) distant() bool {
	return (v.step == inLobby || v.step == atTable) && v.place == nil && v.friends.large()
}

// ask sends a request about the gathering, and says so if it is refused.
func (v *visit) ask(request protocol.Request) { v.askThen(request, func(protocol.Reply) {}) }

func (v *visit) askThen(request protocol.Request, then func(protocol.Reply)) {
	table := v.gathering()
	table.Ask(request, func(reply protocol.Reply) {
		if v.friends.visit != v || v.gathering() != table {
			return
		}
		if then(reply); reply.Error == "" {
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
