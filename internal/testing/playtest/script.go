package playtest

import (
	"encoding/json"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Script stands in for a server, and says only what it is told to.
type Script struct {
	// Replies is the answer to each kind of request. One that is left out succeeds.
	Replies map[protocol.Verb]protocol.Reply
	// Lobby is sent after joining or watching.
	Lobby protocol.News
	// Down has every connection fail.
	Down bool

	Dialled []string
	Asked   []protocol.Request
	unread  [][]byte
}

// Dial is a client.Dialer. A script serves one connection at a time.
func (s *Script) Dial(url string) client.Socket {
	s.Dialled, s.unread = append(s.Dialled, url), nil
	return s
}

// Tell sends the Lobby as it is now.
func (s *Script) Tell() { s.unread = append(s.unread, rules.Encode(s.Lobby)) }

func (s *Script) Send(message []byte) {
	var request protocol.Request
	if err := json.Unmarshal(message, &request); err != nil {
		panic(err)
	}
	if s.Down {
		return
	}
	reply := s.Replies[request.Do]
	reply.Re = request.ID
	s.Asked, s.unread = append(s.Asked, request), append(s.unread, rules.Encode(reply))
	if reply.Error == "" && (request.Do == protocol.Join || request.Do == protocol.Watch) {
		s.Tell()
	}
}

func (s *Script) Receive() (messages [][]byte, alive bool) {
	messages, s.unread = s.unread, nil
	return messages, !s.Down
}

func (*Script) Close() {}

// Refuse has a kind of request fail from now on.
func (s *Script) Refuse(verb protocol.Verb, failure protocol.Failure) {
	s.Replies[verb] = protocol.Reply{Failure: failure}
}

// ScriptedTable is the one that NewScript serves.
const ScriptedTable protocol.Code = "43QX792B"

// NewScript serves a lobby of six, hosted by the player, with one of each kind of seat.
func NewScript() *Script {
	crowd, first := Crowded(true), rules.Seat(0)
	seats := []protocol.Seat{
		{Name: crowd.Seats[0].Name, Present: true}, {Name: crowd.Seats[1].Name, Colour: 1, Present: true}, {Name: crowd.Seats[2].Name, Colour: 2},
		{Colour: 3, Level: rules.Master, Present: true}, {Colour: 4, Free: true}, {Colour: 5, Free: true},
	}
	terms := protocol.Terms{Game: rules.Flaming, Rules: protocol.Rules{Tiles: flaming.Options{Players: len(seats), Curse: true}}, Aids: rules.AllAids, Seconds: 60, Host: &first, Hosting: true}
	return &Script{
		Replies: map[protocol.Verb]protocol.Reply{protocol.Hello: {Page: true}, protocol.Create: {Table: ScriptedTable}},
		Lobby:   protocol.News{Topic: protocol.TableTopic, Table: ScriptedTable, Phase: protocol.Lobby, You: &first, Seats: seats, Terms: &terms},
	}
}
