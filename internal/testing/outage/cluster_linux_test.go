package outage

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"pyramids/internal/cli"
	"pyramids/internal/online/client"
	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/internal/testing/postgrestest"
	"pyramids/rules"
)

// pair is two real servers on one PostgreSQL, behind a balancer that sends each connection to either.
type pair struct {
	*process
	servers  [2]*process
	postgres *postgrestest.Cluster
	url      string
}

func startPair(t *testing.T) *pair {
	p := &pair{postgres: postgrestest.Start(t), process: &process{T: t, address: "balancer", news: make(chan struct{}, 1)}}
	p.url = p.postgres.Empty(t)
	for i := range p.servers {
		p.servers[i] = startProcessWith(t, "--database", p.url)
	}
	balance := rand.New(rand.NewPCG(2, 0))
	p.dial = func(string) client.Socket { return client.WebSockets(p.wake)(p.servers[balance.IntN(2)].socket()) }
	return p
}

func (p *process) socket() string { return "ws://" + p.address + "/socket" }

func (p *pair) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *pair) playFor(d time.Duration) {
	began := time.Now()
	p.play(4, "a while", func() bool { return time.Since(began) > d })
}

// renameNotify takes the function away, or puts it back. Ending the connections has them look it up again.
func (p *pair) renameNotify(from, to string) {
	p.postgres.Exec(p.T, `ALTER FUNCTION pg_catalog.`+from+` RENAME TO `+to)
	p.postgres.Exec(p.T, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`)
}

// clockedGame has a player who never moves, so that it ends only if the clock runs out twice.
func (p *pair) clockedGame(number int) *game {
	setup := protocol.Setup{Game: rules.Flaming, Short: true, Seconds: 5, Rules: []byte(`{"curse":false}`), Seats: []protocol.Occupant{"human", "human"}}
	g := gameOf(setup, number, "http://balancer/", p.dial)
	g.players[1].sleeps = true
	return g
}

func TestTwoServersLoseNothingThroughKillsRestartsAndCutNotifications(t *testing.T) {
	t.Parallel()
	p, random := startPair(t), rand.New(rand.NewPCG(1, 0))
	p.games = []*game{p.clockedGame(1000), p.clockedGame(1001)}
	kill := func(s *process) func() {
		return func() {
			s.kill()
			p.playOn(20)
			s.start()
		}
	}
	restart := func() {
		p.postgres.Crash()
		p.playFor(300 * time.Millisecond)
		p.postgres.Resume(t)
	}
	cut := func() {
		p.renameNotify("pg_notify", "cut_off")
		p.playFor(1500 * time.Millisecond)
		p.playOn(10)
		p.renameNotify("cut_off", "pg_notify")
	}
	troubles := append(slices.Repeat([]func(){kill(p.servers[0]), kill(p.servers[1])}, 2), restart, restart, cut)
	for _, i := range random.Perm(len(troubles)) {
		p.playOn(20 + random.IntN(60))
		troubles[i]()
	}
	p.finish()

	db, err := database.Connect(p.url)
	p.must(err)
	for _, g := range p.ended {
		log, err := db.Log(g.code)
		p.must(err)
		moves := slices.DeleteFunc(log, func(e tables.Entry) bool { return e.Kind != tables.Moved })
		same := slices.EqualFunc(moves, g.players[0].table.News().Record.Moves, func(e tables.Entry, told string) bool { return e.Move.String() == told })
		if late := slices.ContainsFunc(moves, func(e tables.Entry) bool { return e.Late }); !same || late != (g.setup.Seconds > 0) {
			t.Errorf("as stored, a game is the same: %v, and has a late move: %v", same, late)
		}
	}
	p.must(db.Close())
	for _, s := range p.servers {
		s.kill()
		if said := s.said.String(); !strings.Contains(said, "the database has failed") || strings.Contains(said, postgrestest.Password) {
			t.Error(said)
		}
	}
	t.Log(len(p.ended), "games")
}

// wireBot speaks the protocol with no client, which would not send a rival move.
type wireBot struct {
	*pair
	conn *websocket.Conn
	news protocol.News
}

func (p *pair) botAt(server int) *wireBot {
	conn, _, err := websocket.Dial(p.Context(), p.servers[server].socket(), nil) //nolint:bodyclose // the socket has it
	p.must(err)
	p.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	b := &wireBot{pair: p, conn: conn}
	b.ask(protocol.Request{Do: protocol.Hello, Protocol: protocol.Version, Key: strings.Repeat("k", 22), Name: "Ann"})
	return b
}

func (b *wireBot) send(r protocol.Request) {
	r.ID = []byte("1")
	b.must(b.conn.Write(b.Context(), websocket.MessageText, rules.Encode(r)))
}

func (b *wireBot) read() (reply protocol.Reply) {
	_, message, err := b.conn.Read(b.Context())
	b.must(err)
	if b.must(json.Unmarshal(message, &reply)); reply.Re == nil {
		b.news = protocol.News{}
		b.must(json.Unmarshal(message, &b.news))
	}
	return reply
}

func (b *wireBot) reply() (reply protocol.Reply) {
	for reply.Re == nil {
		reply = b.read()
	}
	return reply
}

func (b *wireBot) ask(r protocol.Request) protocol.Reply {
	b.send(r)
	return b.reply()
}

func TestTwoRivalMovesSentToTwoServersHaveOneWinner(t *testing.T) {
	t.Parallel()
	p := startPair(t)
	bots, wins := []*wireBot{p.botAt(0), p.botAt(1)}, [2]int{}
	for round := range 100 {
		code := bots[0].ask(protocol.Request{Do: protocol.Create, Setup: protocol.Setup{Game: rules.Flaming, Seats: []protocol.Occupant{"human", "novice"}}}).Table
		bots[0].ask(protocol.Request{Do: protocol.Join, Table: code})
		bots[0].ask(protocol.Request{Do: protocol.Start, Table: code})
		bots[1].ask(protocol.Request{Do: protocol.Join, Table: code})
		legal := rules.Strings(bots[1].news.Position.Moves())
		if len(legal) > 1 {
			for _, i := range []int{round % 2, 1 - round%2} {
				bots[i].send(protocol.Request{Do: protocol.Move, Table: code, N: new(0), Move: legal[i]})
			}
			problems := []protocol.Problem{bots[0].reply().Error, bots[1].reply().Error}
			winner := slices.Index(problems, "")
			if winner < 0 || problems[1-winner] != protocol.Stale {
				t.Fatalf("round %d: %q", round, problems)
			}
			wins[winner]++
			loser := bots[1-winner]
			if loser.ask(protocol.Request{Do: protocol.Watch, Table: code}); loser.news.Moves[0] != legal[winner] {
				t.Fatalf("round %d: the game has %s, and not %s", round, loser.news.Moves[0], legal[winner])
			}
		}
		for _, b := range bots {
			b.ask(protocol.Request{Do: protocol.Forget, Table: code})
		}
	}
	if min(wins[0], wins[1]) == 0 {
		t.Error("there was no race:", wins)
	}
}

func TestGamesGoOnAfterAMoveFromSQLite(t *testing.T) {
	t.Parallel()
	url := postgrestest.Start(t).Empty(t)
	p := startProcess(t)
	p.playOn(100)
	p.kill()
	var said strings.Builder
	if (cli.Program{Out: &said, Err: &said}).Run(append([]string{"move-server", "--database", url}, p.store...)) != 0 {
		t.Fatal(said.String())
	}
	p.store = []string{"--database", url}
	p.start()
	p.finish()
}
