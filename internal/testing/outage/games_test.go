package outage

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"testing"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/referee"
	"pyramids/internal/seat"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// game is one table, with a player for each person's seat and a watcher.
type game struct {
	code    protocol.Code
	setup   protocol.Setup
	players []*player
}

// player plays as Adept through the real client, and keeps every message that passed.
type player struct {
	session  *client.Session
	table    *client.Table
	watches  bool
	sleeps   bool // it never moves
	started  bool
	deciding bool
	heard    [][]byte
	asked    map[string]protocol.Request // by id
}

type tapped struct {
	client.Socket
	player *player
}

func (s tapped) Send(message []byte) {
	var request protocol.Request
	if json.Unmarshal(message, &request) == nil {
		s.player.asked[string(request.ID)] = request
	}
	s.Socket.Send(message)
}

func (s tapped) Receive() ([][]byte, bool) {
	messages, alive := s.Socket.Receive()
	s.player.heard = append(s.player.heard, messages...)
	return messages, alive
}

func newGame(number int, server protocol.Address, dial client.Dialer) *game {
	return gameOf(protocol.Setup{
		Game: rules.Flaming, Short: number%10 > 0, Rules: fmt.Appendf(nil, `{"fireDie":%v}`, number%2 == 0),
		Seats: [][]protocol.Occupant{{"human", "human"}, {"human", "novice", "human"}, {"human", "human", "human", "adept"}}[number%3],
	}, number, server, dial)
}

func gameOf(setup protocol.Setup, number int, server protocol.Address, dial client.Dialer) *game {
	g := &game{setup: setup}
	for _, occupant := range append(slices.Clone(g.setup.Seats), "watcher") {
		if occupant == protocol.Human || occupant == "watcher" {
			p := &player{watches: occupant == "watcher", asked: map[string]protocol.Request{}}
			key := fmt.Sprintf("%020d-%d", number, len(g.players))
			p.session = client.NewSession(server, key, "Ann", func(url string) client.Socket { return tapped{dial(url), p} })
			g.players = append(g.players, p)
		}
	}
	g.players[0].session.Ask(protocol.Request{Do: protocol.Create, Setup: g.setup, Token: "once"}, func(r protocol.Reply) { g.code = r.Table })
	return g
}

func (p *player) Moved(match.Events)                  { p.deciding = false }
func (p *player) Jumped(seat.Cause)                   { p.deciding = false }
func (p *player) Refused(match.Move, referee.Refusal) { p.deciding = false }

// step lets everyone do what is due, and reports whether they have all seen the end.
func (g *game) step(now time.Time) (over bool) {
	over = true
	for _, p := range g.players {
		p.session.Tick(now)
		p.act(g.code)
		over = over && p.table != nil && p.table.Seat() != nil && p.table.Seat().Phase() == seat.Over
	}
	return over
}

func (p *player) act(code protocol.Code) {
	switch {
	case code == "":
	case p.table == nil && p.watches:
		p.table = p.session.Watch(code)
	case p.table == nil:
		p.table = p.session.Join(code, "")
	case p.table.News() == nil:
	case p.table.Seat() == nil:
		full := !slices.ContainsFunc(p.table.News().Seats, func(s protocol.Seat) bool { return s.Free })
		if full && p.table.News().Hosting && !p.started {
			p.started = true
			p.table.Ask(protocol.Request{Do: protocol.Start}, nil)
		}
	case p.table.YourTurn() && !p.deciding && !p.sleeps:
		p.deciding = true
		p.table.Seat().Listen(p)
		p.table.Seat().Send(bot.Choose(p.table.Seat().View().Tiles.View, rules.Adept))
	}
}

func (g *game) close() {
	for _, p := range g.players {
		p.session.Close()
	}
}

// audit holds all that anyone was told against the finished game, and gives its length.
func (g *game) audit(t *testing.T) (moves int) {
	t.Helper()
	record := g.players[0].table.News().Record
	truth, err := flaming.Open(*record)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range g.players {
		view := p.table.Seat().View()
		if view.Played != len(record.Moves) || view.Tiles.View != truth.Now().View(view.Seat()) {
			t.Fatalf("seat %d ended on another position", view.Seat())
		}
		for _, message := range p.heard {
			if err := p.auditMessage(message, truth); err != nil {
				t.Fatalf("seat %d: %v: %.400s", view.Seat(), err, message)
			}
		}
		for n, move := range record.Moves {
			if g.setup.Seconds == 0 && truth.After(n).Actor() == view.Seat() && !p.sent(n, move) {
				t.Fatalf("move %d, %s, was never sent with that number", n, move)
			}
		}
	}
	return len(record.Moves)
}

func (p *player) sent(n int, move string) bool {
	for _, request := range p.asked {
		if request.Move == move && *request.N == n {
			return true
		}
	}
	return false
}

var tileName = regexp.MustCompile(`"([rgybm]\d{1,3})["@]`)

func (p *player) auditMessage(message []byte, truth *flaming.Game) error {
	var told struct {
		Re     json.RawMessage
		Error  string
		Phase  protocol.Phase
		N      int
		Moves  []string
		Record json.RawMessage
	}
	if err := json.Unmarshal(message, &told); err != nil {
		return err
	}
	played := rules.Strings(truth.Played())
	if asked := p.asked[string(told.Re)]; asked.Do == protocol.Move && told.Error == "" && played[*asked.N] != asked.Move {
		return fmt.Errorf("move %d was accepted and lost", *asked.N)
	}
	if told.N > len(played) || !slices.Equal(played[told.N-len(told.Moves):told.N], told.Moves) {
		return errors.New("moves were told and lost")
	}
	if told.Phase == protocol.Over {
		return nil
	}
	if told.Record != nil {
		return errors.New("the record came before the end")
	}
	named := tileName.FindAllSubmatch(message, -1)
	if len(named) == 0 {
		return nil
	}
	known := knownTiles(truth, told.N, p.table.Seat().View().Seat())
	for _, name := range named {
		if told.Phase != protocol.Playing || !known[string(name[1])] {
			return fmt.Errorf("%s is a secret", name[1])
		}
	}
	return nil
}

// knownTiles is worked out from the whole position, and not from a view: all but those in piles and others' hands that were never played.
func knownTiles(truth *flaming.Game, moves int, own rules.Seat) map[string]bool {
	var start, now struct {
		Board map[string]string
		Gone  []string
		Hands [][]string
	}
	_ = json.Unmarshal(truth.Record().Start, &start)
	_ = json.Unmarshal(rules.Encode(truth.After(moves)), &now)
	names := start.Gone
	for _, tile := range start.Board {
		names = append(names, tile)
	}
	for _, move := range truth.Played()[:moves] {
		names = append(names, move.Tile.String())
	}
	if own != rules.NoSeat {
		names = append(names, now.Hands[own]...)
	}
	known := map[string]bool{}
	for _, name := range names {
		known[name] = true
	}
	return known
}
