package playtest

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/online/client"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/input"
)

// scriptedNight is a contacts.Night that nobody visits.
type scriptedNight struct {
	script    *Script
	failure   error
	entrances []contacts.Entrance
}

func (n *scriptedNight) Start(string, bool) error       { return n.failure }
func (n *scriptedNight) Dial() client.Socket            { return n.script.Dial("") }
func (n *scriptedNight) Entrances() []contacts.Entrance { return n.entrances }
func (*scriptedNight) Stop()                            {}
func (*scriptedNight) Choose(contacts.Entrance)         {}
func (*scriptedNight) Visited() bool                    { return false }

// tourNight hosts from the window, and meets each thing that can keep guests out.
func (p *Player) tourNight(see func(name string)) {
	script := NewScript()
	night := &scriptedNight{script: script, failure: contacts.ErrNoNetwork, entrances: []contacts.Entrance{
		{Address: "http://192.168.100.120:8737/", Network: "Wi-Fi"}, {Address: "http://10.0.0.5:8737/", Network: "Ethernet 2"},
	}}
	script.Lobby.You, script.Lobby.Host = nil, nil
	script.Replies[protocol.Tables] = protocol.Reply{Tables: []protocol.Summary{{Table: ScriptedTable, Phase: protocol.Playing, Seats: script.Lobby.Seats[:3]}}}
	p.Net.Night = night
	p.Tap("Play with friends", "Host here")
	see("night-no-network")
	night.failure = contacts.ErrPortBusy
	p.Tap("Try again")
	see("night-busy-port")
	night.failure = nil
	p.Tap("Use another port")
	p.Tap(option("This computer", "Big screen"))
	see("night-host")
	p.Tap("Invite friends")
	p.Await("Copy the link")
	see("night-lobby")
	p.Tap("Change address")
	see("night-addresses")
	p.Press(ebiten.KeyEscape)
	p.Until("advice", func() bool {
		p.Today = p.Today.Add(time.Second)
		p.Step(input.Frame{})
		return p.Find("What to try") != nil
	})
	see("night-lonely")
	p.Tap("What to try")
	see("night-advice")
	p.Tap("OK")

	link := protocol.Invitation{Server: night.entrances[0].Address, Table: ScriptedTable}.Link()
	p.tourCrowds(script, link+"&watch", func(name string) { see("night-lobby-" + name) })

	game := &script.Lobby
	game.Phase, game.Seats, game.Rules.Tiles.Players = protocol.Playing, game.Seats[:3], 3
	game.Position = new(flaming.NewGame(3, game.Rules.Tiles).Now().View(rules.NoSeat))
	game.From = game.Position
	game.Claim = &protocol.SeatClaim{Seat: 2, Name: game.Seats[2].Name}
	p.Tap("Close", "Play with friends")
	see("night-friends")
	p.Tap("Host here", text.T("Table {code}", ScriptedTable.Shown()))
	p.Await("Agree")
	see("night-seats")
	p.Tap("Close")
	see("night-table")
	p.Stage.Home()
	p.Tap("Play with friends", "Stop hosting")
	see("night-stop")
	p.Tap("Stop hosting")
	p.Net.Night = nil
	p.Stage.Home()
}
