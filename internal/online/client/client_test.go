package client

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/internal/referee"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// puppet is a server whose every message a test writes.
type puppet struct {
	*Session
	clock   time.Time
	sockets []*puppetSocket
	game    match.Tiles
}

type puppetSocket struct {
	inbox
	asked []protocol.Request
}

func (s *puppetSocket) Receive() ([][]byte, bool) { return s.take() }
func (s *puppetSocket) Close()                    { s.dead = true }

func (s *puppetSocket) Send(message []byte) {
	var request protocol.Request
	if err := json.Unmarshal(message, &request); err != nil {
		panic(err)
	}
	s.asked = append(s.asked, request)
}

const code = "K3QX7A2B"

func newPuppet() *puppet {
	p := &puppet{clock: time.Date(2030, 3, 14, 9, 0, 0, 0, time.UTC), game: match.Tiles{Game: flaming.NewGame(1, flaming.DefaultOptions())}}
	p.Session = NewSession("https://example.org/", strings.Repeat("k", 26), "Ann", func(string) Socket {
		p.sockets = append(p.sockets, new(puppetSocket))
		return p.line()
	})
	p.wait(0)
	return p
}

func (p *puppet) line() *puppetSocket { return p.sockets[len(p.sockets)-1] }

func (p *puppet) wait(d time.Duration) {
	p.clock = p.clock.Add(d)
	p.Tick(p.clock)
}

func (p *puppet) say(message []byte) {
	p.line().add(message)
	p.wait(0)
}

func (p *puppet) asked(verb protocol.Verb) (requests []protocol.Request) {
	for _, request := range p.line().asked {
		if request.Do == verb {
			requests = append(requests, request)
		}
	}
	return requests
}

func (p *puppet) answer(verb protocol.Verb, problem protocol.Problem) {
	requests := p.asked(verb)
	p.say(rules.Encode(protocol.Reply{Re: requests[len(requests)-1].ID, Failure: protocol.Failure{Error: problem}}))
}

func (p *puppet) news(told int) []byte {
	n := referee.New(p.game).Tell(0, told)
	news := protocol.News{
		Topic: protocol.TableTopic, Table: code, Phase: protocol.Playing, You: new(rules.Seat(0)), N: n.View.Played, Position: &n.View.Tiles.View,
		Seats: []protocol.Seat{{Name: "Ann"}, {Name: "\u202e" + strings.Repeat("Bo", 5000), Colour: 99}}, Terms: &protocol.Terms{Rules: protocol.Rules{Tiles: p.game.Options}},
	}
	if n.From != nil {
		news.From = &n.From.Tiles.View
	}
	for _, events := range n.Events {
		news.Events = append(news.Events, events.Tiles)
	}
	if news.Record = n.Record; n.Record != nil {
		news.Phase = protocol.Over
	}
	return rules.Encode(news)
}

func (p *puppet) seat() {
	p.answer(protocol.Hello, "")
	p.answer(protocol.Join, "")
	p.say(p.news(referee.Untold))
}

func (p *puppet) play(moves int) {
	for ; moves > 0 && !p.game.Won(); moves-- {
		search := p.game.Search(rules.Novice)
		move, _ := search()
		if err := p.game.Make(move); err != nil {
			panic(err)
		}
	}
}

func TestAMoveIsSentAgainAfterItsSeatIsTakenAgainUntilItIsAnswered(t *testing.T) {
	p := newPuppet()
	table := p.Join(code, "")
	p.seat()
	table.Seat().Send(p.game.Now().Moves()[0])
	first := p.asked(protocol.Move)[0]
	p.line().dead = true
	if p.wait(0); p.State() != Reconnecting {
		t.Fatal(p.State())
	}
	p.wait(time.Second)
	p.answer(protocol.Hello, "")
	if asked := p.line().asked; len(asked) != 3 || asked[1].Do != protocol.Join || asked[2].Move != first.Move || *asked[2].N != 0 {
		t.Fatalf("%+v", asked)
	}
	p.answer(protocol.Move, protocol.Unavailable)
	p.wait(askAgain)
	p.answer(protocol.Move, "")
	if p.wait(2 * askAgain); len(p.asked(protocol.Move)) != 2 {
		t.Error(p.asked(protocol.Move))
	}
}

func TestRetriesBackOffAndASilentServerIsGivenUp(t *testing.T) {
	p := newPuppet()
	for range 600 {
		p.line().dead = true
		p.wait(100 * time.Millisecond)
	}
	if tries := len(p.sockets); tries < 8 || tries > 20 || p.State() != Unreachable {
		t.Errorf("%d tries in a minute, state %d", tries, p.State())
	}
	p = newPuppet()
	p.answer(protocol.Hello, "")
	for range 13 {
		p.wait(time.Second)
	}
	if len(p.asked(protocol.Ping)) == 0 || p.State() != Reconnecting {
		t.Error(p.line().asked, p.State())
	}
}

func TestAnotherProtocolIsNotTriedAgain(t *testing.T) {
	p := newPuppet()
	p.say([]byte(`{"re":1,"error":"version","protocols":[2]}`))
	if p.wait(time.Minute); p.State() != Rejected || p.Rejection().Protocols[0] != 2 || len(p.sockets) != 1 {
		t.Error(p.State(), p.Rejection(), len(p.sockets))
	}
}

func TestTheServersCountIsTheTruthEvenWhenItIsLower(t *testing.T) {
	p := newPuppet()
	table := p.Join(code, "")
	p.play(6)
	p.seat()
	p.game.Seek(2)
	if p.say(p.news(6)); table.Seat().View().Played != 2 || p.State() != Online {
		t.Error(table.Seat().View().Played, p.State())
	}
}

func TestAStrangersNamesAreBoundedAndTheirRecordIsOnlyAGame(t *testing.T) {
	p := newPuppet()
	p.game = match.Tiles{Game: match.DealTiles(1, flaming.DefaultOptions(), true)}
	p.game.ID, p.game.Journey, p.game.Daily = "mine", "match-1", "2030-03-14"
	p.play(2000)
	table := p.Join(code, "")
	p.seat()
	record, over := table.Seat().Record()
	if name := record.Seats[1].Name; !over || len(name) > 30 || strings.Contains(name, "\u202e") || record.Seats[1].Colour != 1 {
		t.Errorf("%+v", record.Seats)
	}
	if !strings.HasPrefix(record.ID, "online-") || record.Journey != "" || record.Daily != "" {
		t.Errorf("%+v", record.Notes)
	}
}

// hear gives a seated client one message, and reports whether that left its game as the rules would have it.
func hear(message []byte) (connected, sound bool) {
	p := newPuppet()
	table := p.Join(code, "")
	p.seat()
	p.say(message)
	if table.Seat() == nil {
		return p.State() == Online, table.News().Phase == protocol.Lobby
	}
	return p.State() == Online, json.Unmarshal(rules.Encode(table.Seat().View()), new(match.View)) == nil
}

func nextNews() []byte {
	p := newPuppet()
	p.play(4)
	return p.news(0)
}

func TestNonsenseCostsTheConnectionAndNothingElse(t *testing.T) {
	good := nextNews()
	if connected, sound := hear(good); !connected || !sound {
		t.Fatal("good news was refused")
	}
	for _, change := range [][2]string{
		{`{`, `[`}, {`"n":4`, `"n":5`}, {`"n":4`, `"n":-1`}, {`"you":0`, `"you":1`}, {`"you":0`, `"you":7`}, {`"playing"`, `"over"`},
		{`"kind":"played"`, `"kind":"won"`}, {`"position"`, `"elsewhere"`}, {`"seats":[`, `"seats":[{},`}, {`"events":[`, `"events":[[],`},
	} {
		if connected, sound := hear(bytes.Replace(good, []byte(change[0]), []byte(change[1]), 1)); connected || !sound {
			t.Errorf("%s for %s: connected %v, sound %v", change[1], change[0], connected, sound)
		}
	}
	for _, unknown := range []string{`{"news":"weather"}`, `{"re":99}`, fmt.Sprintf(`{"news":"reaction","table":%q,"seat":9,"reaction":"x"}`, code)} {
		if connected, _ := hear([]byte(unknown)); !connected {
			t.Errorf("%s cost the connection", unknown)
		}
	}
}

func FuzzNews(f *testing.F) {
	f.Add(nextNews())
	f.Fuzz(func(t *testing.T, message []byte) {
		if _, sound := hear(message); !sound {
			t.Error("the game is no longer a possible one")
		}
	})
}

func TestAnUnansweredLeavingDoesNotUndoALaterJoining(t *testing.T) {
	p := newPuppet()
	table := p.Join(code, "")
	p.seat()
	p.line().dead = true
	p.wait(0)
	table.Ask(protocol.Request{Do: protocol.Leave}, nil)
	p.Join(code, "")
	p.wait(time.Second)
	p.seat()
	if leavings := p.asked(protocol.Leave); len(leavings) != 0 {
		t.Errorf("%+v", leavings)
	}
}
