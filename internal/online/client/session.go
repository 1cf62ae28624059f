// Package client plays at a server's tables. It reconnects, sends again what was not answered, and checks all that it is told.
// Everything happens within Tick, on one goroutine, so it runs the same in a window, a page and a simulation.
package client

import (
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"pyramids/internal/online/protocol"
)

// Socket is one try at a WebSocket. Neither sending nor receiving blocks.
type Socket interface {
	// Send may be called before the socket is open.
	Send(message []byte)
	// Receive gives the messages that have arrived, and whether more can.
	Receive() (messages [][]byte, alive bool)
	Close()
}

// Dialer opens a socket.
type Dialer func(url string) Socket

// State is how a session stands with its server.
type State uint8

const (
	Connecting State = iota // for the first time
	Online
	Reconnecting
	Unreachable // it has never answered; the session keeps trying
	Rejected    // it refused the hello, and trying again would not help
)

const (
	quietTime   = 5 * time.Second  // before a ping
	deadTime    = 12 * time.Second // before a silent connection is given up
	firstRetry  = 250 * time.Millisecond
	latestRetry = 8 * time.Second
	askAgain    = time.Second // after the server was unavailable or busy
)

// Session is one player's dealings with one server.
type Session struct {
	Server protocol.Address
	// Public, if set, is where other devices reach the server.
	Public protocol.Address

	dial      Dialer
	key, name string
	now       time.Time
	socket    Socket
	greeted   bool // on this socket
	state     State
	rejection protocol.Failure
	page      bool
	limited   bool

	heard, pinged, retryAt time.Time
	failures               int

	lastID  int
	pending []*question
	tables  []*Table
}

type question struct {
	protocol.Request
	answer func(protocol.Reply)
	sent   bool
	due    time.Time // the earliest that it may be sent
	once   bool      // it is dropped with its connection
	// streamed is for a move that was sent without waiting for the answer to the one before.
	streamed bool
}

// NewSession connects at its first Tick.
func NewSession(server protocol.Address, key, name string, dial Dialer) *Session {
	return &Session{Server: server, key: key, name: name, dial: dial}
}

func (s *Session) State() State { return s.state }

// Rejection is why the session was Rejected.
func (s *Session) Rejection() protocol.Failure { return s.rejection }

// Limited reports whether a limit of the server's is what keeps the session out. It keeps trying.
func (s *Session) Limited() bool { return s.limited && s.state != Online }

// HasPage reports whether the server has said that it serves the web game.
func (s *Session) HasPage() bool { return s.page }

// Rename says hello again under another name, which is used for seats taken from then on.
func (s *Session) Rename(name string) {
	if name != s.name {
		s.name = name
		s.hangUp()
	}
}

// Ask sends a request as soon as it can, and again until it is answered. The answer may be nil.
func (s *Session) Ask(request protocol.Request, answer func(protocol.Reply)) {
	s.ask(&question{Request: request, answer: answer})
}

func (s *Session) ask(q *question) {
	s.lastID++
	q.ID = json.RawMessage(strconv.Itoa(s.lastID))
	s.pending = append(s.pending, q)
	s.sendDue()
}

// RetryNow cuts a back-off short, as when the network or the player has come back.
func (s *Session) RetryNow() { s.retryAt = s.now }

// Close ends the session. The seats stay the player's.
func (s *Session) Close() {
	s.hangUp()
	s.state, s.pending, s.tables = Rejected, nil, nil
}

// Tick does all that is due, and reports whether anything has changed. It needs calling on news, and about once a second.
func (s *Session) Tick(now time.Time) (changed bool) {
	before := s.state
	s.now = now
	if s.socket == nil && s.state != Rejected && !now.Before(s.retryAt) {
		s.connect()
	}
	if s.socket != nil {
		changed = s.listen()
	}
	s.sendDue()
	return changed || s.state != before
}

func (s *Session) connect() {
	s.socket, s.heard, s.pinged = s.dial(s.Server.Socket()), s.now, s.now
	hello := protocol.Request{Do: protocol.Hello, Protocol: protocol.Version, Key: s.key, Name: s.name}
	s.ask(&question{Request: hello, answer: s.greet, once: true})
}

// greet takes the seats again before anything that was waiting is sent.
func (s *Session) greet(reply protocol.Reply) {
	switch reply.Error {
	case "":
	case protocol.OverLimit, protocol.Unavailable:
		s.lose()
		s.limited = reply.Error == protocol.OverLimit
		return
	default:
		s.hangUp()
		s.state, s.rejection = Rejected, reply.Failure
		return
	}
	waiting := s.pending
	s.greeted, s.state, s.page, s.pending = true, Online, reply.Page, nil
	for _, t := range s.tables {
		t.enter()
	}
	s.pending = append(s.pending, waiting...)
}

func (s *Session) listen() (changed bool) {
	socket := s.socket
	messages, alive := socket.Receive()
	for _, message := range messages {
		s.heard = s.now
		news, err := s.read(message)
		changed = changed || news
		if err != nil { // a fresh connection is told everything afresh
			alive = false
			break
		}
		if s.socket != socket {
			return true
		}
	}
	switch quiet := s.now.Sub(s.heard); {
	case !alive || quiet > deadTime:
		s.lose()
	case quiet > quietTime && s.now.Sub(s.pinged) > quietTime:
		s.pinged = s.now
		s.ask(&question{Request: protocol.Request{Do: protocol.Ping}, once: true, answer: func(protocol.Reply) { s.failures = 0 }})
	}
	return changed
}

func (s *Session) hangUp() {
	if s.socket != nil {
		s.socket.Close()
	}
	s.socket, s.greeted = nil, false
	s.pending = slices.DeleteFunc(s.pending, func(q *question) bool { return q.once })
	for _, q := range s.pending {
		q.sent = false
	}
}

// lose waits longer after each failure, and for a time that differs between players, so that they do not all return at once.
func (s *Session) lose() {
	s.hangUp()
	wait := min(firstRetry<<min(s.failures, 8), latestRetry)
	s.retryAt = s.now.Add(wait/2 + time.Duration(s.now.UnixMicro()%1000)*wait/2000)
	s.failures++
	s.limited = false
	if s.state == Connecting || s.state == Unreachable {
		s.state = Unreachable
	} else {
		s.state = Reconnecting
	}
}

func (s *Session) sendDue() {
	for _, q := range s.pending {
		if s.socket != nil && !q.sent && (s.greeted || q.Do == protocol.Hello) && !s.now.Before(q.due) {
			message, _ := json.Marshal(q.Request) // it is plain data
			s.socket.Send(message)
			q.sent = true
		}
	}
}
