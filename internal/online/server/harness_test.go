package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
	"pyramids/rules/flaming/bot"
)

// flaky is a real database that fails when it is told to.
type flaky struct {
	*database.DB
	down     atomic.Bool
	doubtful atomic.Bool // it stores an entry, and says that it failed
}

var errDown = errors.New("the disk is gone")

func (f *flaky) Append(c database.Change) error {
	if f.down.Load() {
		return errDown
	}
	err := f.DB.Append(c)
	if f.doubtful.Load() {
		return errDown
	}
	return err
}

func (f *flaky) Create(c database.Creation) (protocol.Code, error) {
	if f.down.Load() {
		return "", errDown
	}
	return f.DB.Create(c)
}

func (f *flaky) Log(code protocol.Code) ([]tables.Entry, error) {
	if f.down.Load() {
		return nil, errDown
	}
	return f.DB.Log(code)
}

func (f *flaky) Check() error {
	if f.down.Load() {
		return errDown
	}
	return f.DB.Check()
}

// world is a server in a bubble of synctest, where time passes only in sleep.
type world struct {
	*testing.T
	server    *Server
	others    []*Server
	connected int
	shared    *bubbled
	config    Config
	db        *flaky
	folder    string
	log       bytes.Buffer
}

// inWorld runs a test on one server with SQLite, and on two with PostgreSQL.
func inWorld(t *testing.T, test func(w *world)) { onBoth(t, 2, test) }

// onOneServer is for what each server keeps to itself.
func onOneServer(t *testing.T, test func(w *world)) { onBoth(t, 1, test) }

func onBoth(t *testing.T, servers int, test func(w *world)) {
	t.Run("SQLite", func(t *testing.T) { onSQLite(t, test) })
	t.Run("PostgreSQL", func(t *testing.T) { onPostgres(t, servers, 10*time.Minute, test) })
}

func onSQLite(t *testing.T, test func(w *world)) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{T: t, folder: t.TempDir()}
		db, err := database.Open(w.folder)
		w.must(err)
		w.db = &flaky{DB: db}
		w.config = Config{Database: w.db}
		w.run(test)
	})
}

func (w *world) run(test func(w *world)) {
	w.config.Log = slog.New(slog.NewTextHandler(&w.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	w.start()
	defer func() {
		w.stop()
		w.must(w.db.Close())
	}()
	test(w)
}

func (w *world) servers() []*Server { return append([]*Server{w.server}, w.others...) }

func (w *world) start() {
	w.server = New(w.config)
	for i := range w.others {
		w.others[i] = New(w.config)
	}
	synctest.Wait()
}

func (w *world) stop() {
	for _, s := range w.servers() {
		s.Close()
	}
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) check(ok bool, otherwise ...any) {
	w.Helper()
	if !ok {
		w.Fatal(otherwise...)
	}
}

func (w *world) sleep(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// restart has the server away for a while.
func (w *world) restart(after time.Duration) {
	w.stop()
	w.sleep(after)
	w.start()
}

// guest is the far end of a connection.
type guest struct {
	w      *world
	toSend chan []byte
	gone   chan struct{}
	hangUp func()
	deaf   atomic.Bool // it answers no ping
	stuck  atomic.Bool // it reads nothing

	mutex    sync.Mutex
	received [][]byte
}

func (g *guest) Read() ([]byte, error) {
	select {
	case message := <-g.toSend:
		return message, nil
	case <-g.gone:
		return nil, errors.New("closed")
	}
}

func (g *guest) Write(messages [][]byte) error {
	if g.stuck.Load() {
		<-g.gone
		return errors.New("closed")
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.received = append(g.received, messages...)
	return nil
}

func (g *guest) Ping(ctx context.Context) error {
	if g.deaf.Load() {
		<-ctx.Done()
	}
	return ctx.Err()
}

func (g *guest) Close() { g.hangUp() }

func (g *guest) quit() {
	g.hangUp()
	synctest.Wait()
}

func (g *guest) dropped() bool {
	select {
	case <-g.gone:
		return true
	default:
		return false
	}
}

const home = "192.0.2.1"

func (w *world) connect(address string) *guest {
	g := &guest{w: w, toSend: make(chan []byte), gone: make(chan struct{})}
	g.hangUp = sync.OnceFunc(func() { close(g.gone) })
	go w.servers()[w.connected%len(w.servers())].Serve(g, netip.MustParseAddr(address))
	w.connected++
	synctest.Wait()
	return g
}

func keyOf(name string) string { return "the-secret-key-held-by-" + name }

func hello(name string) protocol.Request {
	return protocol.Request{Do: protocol.Hello, Protocol: protocol.Version, Key: keyOf(name), Name: name}
}

func (w *world) guest(name string) *guest { return w.guestAt(home, name) }

func (w *world) guestAt(address, name string) *guest {
	w.Helper()
	g := w.connect(address)
	g.ok(hello(name))
	return g
}

func (g *guest) post(message string) {
	select {
	case g.toSend <- []byte(message):
	case <-g.gone:
	}
	synctest.Wait()
}

func (g *guest) messages() [][]byte {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.received
}

func (g *guest) say(message string) (reply protocol.Reply) {
	g.w.Helper()
	before := len(g.messages())
	g.post(message)
	for _, answer := range g.messages()[before:] {
		if bytes.HasPrefix(answer, []byte(`{"re":`)) {
			g.w.must(json.Unmarshal(answer, &reply))
			return reply
		}
	}
	g.w.Fatalf("no reply to %.200s", message)
	return reply
}

func (g *guest) ask(r protocol.Request) protocol.Reply {
	g.w.Helper()
	r.ID = json.RawMessage("7")
	return g.say(string(rules.Encode(r)))
}

func (g *guest) ok(r protocol.Request) protocol.Reply {
	g.w.Helper()
	return g.gets("", r)
}

func (g *guest) gets(want protocol.Problem, r protocol.Request) protocol.Reply {
	g.w.Helper()
	reply := g.ask(r)
	if reply.Error != want || (reply.Message == "") != (want == "") || string(reply.Re) != "7" {
		g.w.Fatalf("%s gives %+v, not %q", r.Do, reply, want)
	}
	return reply
}

// news is the latest, with the seats and terms that it may have left out.
func (g *guest) news() (news protocol.News) {
	g.w.Helper()
	messages := g.messages()
	for i := len(messages) - 1; i >= 0 && (news.Seats == nil || news.Terms == nil); i-- {
		if !bytes.HasPrefix(messages[i], []byte(`{"news":"table"`)) {
			continue
		}
		if news.Topic == "" {
			g.w.must(json.Unmarshal(messages[i], &news))
			continue
		}
		var earlier struct {
			Seats []protocol.Seat
			*protocol.Terms
		}
		g.w.must(json.Unmarshal(messages[i], &earlier))
		if news.Seats == nil {
			news.Seats = earlier.Seats
		}
		if news.Terms == nil {
			news.Terms = earlier.Terms
		}
	}
	g.w.check(news.Terms != nil && news.Seats != nil, "there has been no whole news")
	return news
}

func at(code protocol.Code, verb protocol.Verb) protocol.Request {
	return protocol.Request{Do: verb, Table: code}
}

func about(code protocol.Code, verb protocol.Verb, seat rules.Seat) protocol.Request {
	return protocol.Request{Do: verb, Table: code, Seat: &seat}
}

func vote(code protocol.Code, verb protocol.Verb, yes bool) protocol.Request {
	return protocol.Request{Do: verb, Table: code, Yes: yes}
}

func move(code protocol.Code, n int, written string) protocol.Request {
	return protocol.Request{Do: protocol.Move, Table: code, N: &n, Move: written}
}

func create(seats string, seconds int) protocol.Request {
	r := protocol.Request{Do: protocol.Create, Setup: protocol.Setup{Game: rules.Flaming, Seconds: seconds, Rules: json.RawMessage(`{"fireDie":true}`)}}
	for seat := range strings.FieldsSeq(seats) {
		r.Seats = append(r.Seats, protocol.Occupant(seat))
	}
	return r
}

// lobby seats the people p0, p1 and so on. The first is the host.
func (w *world) lobby(seats string, seconds int) (code protocol.Code, people []*guest) {
	w.Helper()
	for i := range strings.Count(seats, "human") {
		g := w.guest(fmt.Sprint("p", i))
		if i == 0 {
			code = g.ok(create(seats, seconds)).Table
		}
		g.ok(at(code, protocol.Join))
		people = append(people, g)
	}
	return code, people
}

func (w *world) game(seats string, seconds int) (protocol.Code, []*guest) {
	w.Helper()
	code, people := w.lobby(seats, seconds)
	people[0].ok(at(code, protocol.Start))
	return code, people
}

func (w *world) entering(name string, r protocol.Request) *guest {
	w.Helper()
	g := w.guest(name)
	g.ok(r)
	return g
}

func (g *guest) toMove() bool { return len(g.news().Position.Moves()) > 0 }

func (g *guest) choice() protocol.Request {
	news := g.news()
	return move(news.Table, news.N, bot.Choose(*news.Position, rules.Adept).String())
}

// playTurn moves for as long as it is the guest's move.
func (g *guest) playTurn() {
	g.w.Helper()
	for g.toMove() {
		g.ok(g.choice())
		g.w.sleep(20 * time.Millisecond)
	}
}

func (w *world) finish(people ...*guest) {
	w.Helper()
	for round := 0; people[0].news().Phase != protocol.Over; round++ {
		w.check(round < 5000, "the game does not end")
		for _, g := range people {
			g.playTurn()
		}
	}
}
