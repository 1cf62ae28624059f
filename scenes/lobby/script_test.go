package lobby_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/online/protocol"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/input"
)

const site protocol.Address = "http://games.example/"

var link = protocol.Invitation{Server: site, Table: playtest.ScriptedTable}.Link()

// scripted is a player with a name, whose every connection reaches a script.
func scripted(saves store.Backend) (*playtest.Player, *playtest.Script) {
	p, script := playtest.Return(saves, image.Pt(1280, 800), playtest.Mouse), playtest.NewScript()
	p.Net = scenes.Network{Dial: script.Dial}
	p.Stage.Settings.Owner.Name, p.Stage.Settings.Owner.Known = "Ana", true
	return p, script
}

func TestNoServerIsContactedUntilThePlayerAsks(t *testing.T) {
	saves := new(store.Memory)
	p, script := scripted(saves)
	p.Tap("Play with friends")
	p.Stage.Pasted(link)
	if p.Wait(2); len(script.Dialled) > 0 || !p.HasHeard("games.example") {
		t.Fatalf("a new server was not named, or was dialled: %q", script.Dialled)
	}
	p.Tap("Connect")
	p.Await("Copy the link")
	p.Stage.Close()

	again, second := scripted(saves)
	if again.Wait(2); len(second.Dialled) > 0 {
		t.Fatal("the menu has dialled", second.Dialled)
	}
	again.Stage.Receive([]byte(p.Menu.Friends.Fragment()))
	again.Await("Copy the link")
	if first, next := script.Asked[0].Key, second.Asked[0].Key; first != next || first == "" {
		t.Errorf("the key was %q, and is %q", first, next)
	}
}

func TestAForgottenServerIsLeftAloneAndAskedAboutAgain(t *testing.T) {
	p, script := scripted(new(store.Memory))
	p.Stage.Pasted(link)
	p.Tap("Connect", "Close", "Play with friends", "Choose a server", "Forget http://games.example", "Close")
	script.Dialled = nil
	p.Stage.Pasted(link)
	if p.Wait(2); len(script.Dialled) > 0 || !p.Ready("Connect") {
		t.Error("it was dialled", script.Dialled)
	}
}

func TestASessionEndsOnceNothingNeedsIt(t *testing.T) {
	p, script := scripted(new(store.Memory))
	p.Net.Home, script.Down = site, true
	p.Tap("Play with friends")
	pass := func() {
		p.Today = p.Today.Add(2 * time.Minute)
		p.Wait(1)
	}
	if pass(); p.Menu.Friends.Idle() {
		t.Error("the list has given its server up")
	}
	p.Press(ebiten.KeyEscape)
	if pass(); !p.Menu.Friends.Idle() {
		t.Error("the menu keeps trying")
	}
}

func TestEachTroubleHasItsOwnWords(t *testing.T) {
	for words, trouble := range map[string]struct {
		verb protocol.Verb
		protocol.Failure
	}{
		"is newer than this game": {protocol.Hello, protocol.Failure{Error: protocol.WrongVersion, Protocols: []int{2, 3}}},
		"is older than this game": {protocol.Hello, protocol.Failure{Error: protocol.WrongVersion, Protocols: []int{0}}},
		"There is no table":       {protocol.Join, protocol.Failure{Error: protocol.Unknown}},
		"has expired":             {protocol.Join, protocol.Failure{Error: protocol.Unknown, Expired: true}},
		"This table is full":      {protocol.Join, protocol.Failure{Error: protocol.Full}},
		"has removed you":         {protocol.Join, protocol.Failure{Error: protocol.Forbidden}},
		"has reached a limit":     {protocol.Join, protocol.Failure{Error: protocol.OverLimit}},
		"a limit on connections":  {protocol.Hello, protocol.Failure{Error: protocol.OverLimit}},
		"has refused the request": {protocol.Join, protocol.Failure{Error: "novel", Message: "Send money"}},
		"does not answer":         {},
	} {
		p, script := scripted(new(store.Memory))
		p.Net.Home, script.Down, script.Lobby.You = site, trouble.verb == "", nil
		script.Refuse(trouble.verb, trouble.Failure)
		p.Stage.Receive([]byte(link))
		if p.Wait(1); !p.HasHeard(words) || p.HasHeard("money") {
			t.Errorf("want %q, heard %q", words, p.Heard)
		}
	}
}

func TestASecurePageOffersAnInsecureServersOwn(t *testing.T) {
	p, script := scripted(new(store.Memory))
	var opened string
	p.Net.Secure, p.Net.Browse = true, func(link string) { opened = link }
	p.Stage.Receive([]byte(link))
	if p.Tap("Open its page"); opened != link || len(script.Dialled) > 0 || !p.HasHeard("This page is secure") {
		t.Errorf("opened %q, dialled %q, heard %q", opened, script.Dialled, p.Heard)
	}
}

func TestAServerWithNoPageGetsNoBareLink(t *testing.T) {
	p, script := scripted(new(store.Memory))
	p.Net.Home, script.Replies[protocol.Hello] = site, protocol.Reply{}
	p.Stage.Receive([]byte(link))
	if p.Tap("Copy the invitation"); !strings.Contains(p.Clipboard, "paste this into Pyramids: "+link) || p.Find("Copy the link") != nil {
		t.Errorf("copied %q", p.Clipboard)
	}
}

func TestTheHostsChoicesReachTheServer(t *testing.T) {
	p, script := scripted(new(store.Memory))
	p.Tap("Play with friends", "Host a table")
	p.Type("Server's address", "games.example/club")
	p.Tap("Connect", "Options", "Seats: 4", "Time a turn: 3 min", "Aids: Marks", "Fire die", "Short game", "OK", "Invite friends")
	p.Await("Copy the link")
	asked := script.Asked[slices.IndexFunc(script.Asked, func(r protocol.Request) bool { return r.Do == protocol.Create })]
	const want = `{"game":"flaming","rules":{"players":4,"curse":true,"fireDie":true},"short":true,"seats":["human","human","human","human"],"seconds":180,"aids":"marks"}`
	if got := strings.TrimSpace(string(rules.Encode(asked.Setup))); got != want || script.Dialled[0] != "wss://games.example/club/socket" {
		t.Error(got, script.Dialled)
	}
}

func TestARaceTournamentIsAskedForWithAmpleSeats(t *testing.T) {
	p, script := scripted(new(store.Memory))
	p.Net.Home = site
	p.Tap("Play with friends", "Host a table", "Solitaire race", "Format: Tournament", "At each table: 3", "Options", "Time limit: 5 min", "Redeals: 1", "OK", "Invite friends")
	p.Await("Copy the link")
	asked := script.Asked[slices.IndexFunc(script.Asked, func(r protocol.Request) bool { return r.Do == protocol.Create })].Setup
	seats := len(asked.Seats)
	asked.Seats = nil
	const want = `{"game":"solitaire","rules":{"variant":"classic","win":"all","redeals":1,"cover":false},"seconds":300,"aids":"all","tournament":{"tableSize":3}}`
	if got := strings.TrimSpace(string(rules.Encode(asked))); got != want || seats != protocol.MostEntrants {
		t.Error(got, seats)
	}
}

func TestATournamentStandsForItsGamesInTheList(t *testing.T) {
	p, script := scripted(new(store.Memory))
	you, seats := rules.Seat(0), script.Lobby.Seats[:3]
	p.Net.Home = site
	script.Replies[protocol.Tables] = protocol.Reply{Tables: []protocol.Summary{
		{Table: "11111111", Phase: protocol.Playing, You: &you, Seats: seats, Tournament: true},
		{Table: "22222222", Phase: protocol.Over, You: &you, Seats: seats, PartOf: "11111111"},
		{Table: "33333333", Phase: protocol.Playing, You: &you, Actor: &you, Seats: seats, PartOf: "11111111"},
	}}
	p.Tap("Play with friends")
	p.Await("Table 1111-1111")
	if row := p.Find("Table 1111-1111").Value(); !strings.HasPrefix(row, "Your turn, Tournament") || p.Find("Table 2222-2222") != nil || p.Find("Table 3333-3333") != nil {
		t.Errorf("its games are listed too, or it reads %q", row)
	}
}

func TestTheDisplayStaysOnOnlyAtATableWithSomeLife(t *testing.T) {
	p, script := scripted(new(store.Memory))
	p.Net.Home = site
	watched := []bool{p.Menu.Friends.Watched()}
	p.Stage.Receive([]byte(link))
	p.Await("Copy the link")
	watched = append(watched, p.Menu.Friends.Watched())
	p.Today = p.Today.Add(time.Hour)
	watched = append(watched, p.Menu.Friends.Watched())
	script.Tell()
	p.Wait(0.1)
	if watched = append(watched, p.Menu.Friends.Watched()); !slices.Equal(watched, []bool{false, true, false, true}) {
		t.Error(watched)
	}
}

func TestTheAdviceForLoopbackKeepsThePort(t *testing.T) {
	p, _ := scripted(new(store.Memory))
	p.Net.Home = "http://127.0.0.1:9123/"
	p.Stage.Receive([]byte("table=" + playtest.ScriptedTable.Shown()))
	if p.Wait(1); !p.HasHeard("--listen :9123") {
		t.Error(p.Heard)
	}
}

func TestYourTurnIsListedFirst(t *testing.T) {
	p, script := scripted(new(store.Memory))
	you, other, seats := rules.Seat(0), rules.Seat(1), script.Lobby.Seats[:2]
	p.Net.Home = site
	script.Replies[protocol.Tables] = protocol.Reply{Tables: []protocol.Summary{
		{Table: "33333333", Phase: protocol.Over, You: &you, Seats: seats, Changed: p.Today},
		{Table: "22222222", Phase: protocol.Playing, You: &you, Actor: &other, Seats: seats, Changed: p.Today.Add(-time.Hour)},
		{Table: "11111111", Phase: protocol.Playing, You: &you, Actor: &you, Seats: seats, Changed: p.Today.Add(-2 * time.Hour)},
	}}
	p.Tap("Play with friends")
	if rows := []float64{p.Where("Table 1111-1111").Y, p.Where("Table 2222-2222").Y, p.Where("Table 3333-3333").Y}; !slices.IsSorted(rows) {
		t.Error("the rows are at", rows)
	}
}

func TestAQuietLobbyDrawsNothing(t *testing.T) {
	p, script := scripted(new(store.Memory))
	p.Net.Home = site
	p.Stage.Receive([]byte(link))
	p.Wait(3)
	before := len(script.Asked)
	for second := range 60 {
		if p.Today = p.Today.Add(time.Second); p.Step(input.Frame{}) {
			t.Fatal("it drew after", second)
		}
	}
	script.Lobby.Seats[2].Present = true
	script.Tell()
	if !p.Step(input.Frame{}) || len(script.Asked) == before {
		t.Error("news drew nothing, or the session was not running")
	}
}

func TestClosingTheLobbyStopsItsNewsAndKeepsTheSeat(t *testing.T) {
	p, script := scripted(new(store.Memory))
	p.Net.Home = site
	p.Stage.Receive([]byte(link))
	asked := func(verb protocol.Verb) bool {
		return slices.ContainsFunc(script.Asked, func(r protocol.Request) bool { return r.Do == verb })
	}
	p.Await("Copy the link")
	if p.Tap("Rules", "Close"); asked(protocol.Forget) {
		t.Error("reading the rules has closed the table")
	}
	if p.Tap("Close"); !asked(protocol.Forget) || asked(protocol.Leave) {
		t.Errorf("it asked for %+v", script.Asked)
	}
}
