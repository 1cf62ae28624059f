package playtest

import (
	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
)

// crowd has a script's lobby be that of a race, or with more seats of a tournament.
func (s *Script) crowd(taken, seats int) {
	names := []string{"Ana", "Bruno", "Chidi", "Dasha", "Emil", "Farah"}
	terms := *s.Lobby.Terms
	terms.Game, terms.Rules, terms.Seconds = rules.Solitaire, protocol.Rules{Cards: solitaire.DefaultOptions()}, protocol.UsualRaceSeconds
	if seats > protocol.MostRacers {
		terms.Tournament.TableSize = 4
	}
	s.Lobby.Terms, s.Lobby.Seats = &terms, nil
	for i := range seats {
		seat := protocol.Seat{Colour: i, Free: true}
		if i < taken {
			seat = protocol.Seat{Name: names[i%len(names)], Colour: i, Present: i != 2}
		}
		s.Lobby.Seats = append(s.Lobby.Seats, seat)
	}
}

// tourCrowds opens the lobbies of a race and a tournament, and then puts the script's own back.
func (p *Player) tourCrowds(script *Script, link string, see func(name string)) {
	before := script.Lobby
	open := func() {
		p.Stage.Home()
		p.Stage.Receive([]byte(link))
		p.Await("Copy the link")
	}
	script.crowd(8, protocol.MostRacers)
	open()
	see("race")
	script.crowd(29, protocol.MostEntrants)
	open()
	see("tournament")
	script.Lobby = before
}

// tourFriends hosts a table, and then meets each thing that can keep a player from one.
func (p *Player) tourFriends(see func(name string)) {
	const home = "192.168.1.20:8080"
	server := NewScript()
	p.Net = scenes.Network{Dial: server.Dial}
	p.Stage.Home()
	p.Tap("Play with friends")
	see("friends")
	p.Tap("Host a table")
	see("friends-server")
	p.Type("Server's address", home)
	p.Tap("Connect")
	p.Await("Invite friends")
	see("friends-host")
	p.Tap("Options")
	see("friends-options")
	p.Tap("OK", "Solitaire race", option("Format", "Tournament"))
	see("friends-host-tournament")
	p.Tap("Options")
	see("friends-options-race")
	p.Tap("OK", "Flaming Pyramids", option("Format", "One table"))
	p.Type("Your name", server.Lobby.Seats[0].Name)
	p.Tap("Invite friends")
	p.Await("Copy the link")
	see("friends-lobby")
	p.Tap(text.T("Seat {number}: {action}", "5", text.T("Seat a computer")))
	see("friends-fill")
	p.Press(ebiten.KeyEscape)
	server.Lobby.Claim = &protocol.SeatClaim{Seat: 2, Name: server.Lobby.Seats[2].Name}
	server.Tell()
	see("friends-lobby-claim")
	server.Lobby.Claim = nil

	you, other := rules.Seat(0), rules.Seat(1)
	server.Replies[protocol.Tables] = protocol.Reply{Tables: []protocol.Summary{
		{Table: ScriptedTable, Phase: protocol.Lobby, You: &you, Seats: server.Lobby.Seats},
		{Table: "7M2D55ZC", Game: rules.Solitaire, Phase: protocol.Playing, You: &you, Actor: &other, Seats: server.Lobby.Seats[:3]},
		{Table: "9T4W81HN", Phase: protocol.Playing, You: &you, Actor: &you, Seats: server.Lobby.Seats[:2]},
	}}
	p.Press(ebiten.KeyEscape)
	see("friends-tables")
	p.tourCrowds(server, "table="+ScriptedTable.Shown(), func(name string) { see("friends-lobby-" + name) })
	p.Tap("Rules")
	see("friends-lobby-rules")
	p.Stage.Home()
	see("friends-menu")

	// Each of the rest has a server of its own, so that it starts afresh.
	meet := func(address string, prepare func(*Script)) {
		script := NewScript()
		script.Lobby.Seats, script.Lobby.Rules.Tiles.Players, script.Lobby.Hosting = script.Lobby.Seats[:3], 3, false
		prepare(script)
		earlier, at := p.Net.Dial, protocol.Address("http://"+address+"/")
		p.Net.Dial = func(url string) client.Socket {
			if url == at.Socket() {
				return script.Dial(url)
			}
			return earlier(url)
		}
		p.Stage.Receive([]byte(protocol.Invitation{Server: at, Table: ScriptedTable}.Link()))
	}
	p.Stage.Settings.Owner.Name = ""
	meet("127.0.0.1:8080", func(*Script) {})
	see("friends-invited")
	p.Type("Your name", server.Lobby.Seats[0].Name)
	p.Tap("Connect")
	see("friends-loopback")
	troubles := []struct {
		name    string
		prepare func(*Script)
	}{
		{"no-page", func(s *Script) { s.Replies[protocol.Hello] = protocol.Reply{} }},
		{"unreachable", func(s *Script) { s.Down = true }},
		{"newer", func(s *Script) {
			s.Refuse(protocol.Hello, protocol.Failure{Error: protocol.WrongVersion, Protocols: []int{2}})
		}},
		{"expired", func(s *Script) { s.Refuse(protocol.Join, protocol.Failure{Error: protocol.Unknown, Expired: true}) }},
		{"full", func(s *Script) {
			s.Refuse(protocol.Join, protocol.Failure{Error: protocol.Full})
			s.Lobby.You = nil
		}},
	}
	for i, trouble := range troubles {
		meet("192.168.1.3"+text.Number(i), trouble.prepare)
		p.Tap("Connect")
		see("friends-" + trouble.name)
	}
	p.Tap("I had a seat here")
	see("friends-claim")
	p.Stage.Home()
}
