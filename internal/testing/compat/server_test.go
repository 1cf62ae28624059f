package compat

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"io"
	"net/netip"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/server"
	"pyramids/rules"
	"pyramids/rules/flaming/bot"
)

// answer is a line of answers.jsonl: a request, and what the release sent back.
type answer struct {
	Name, Player         string
	Request, Reply, News json.RawMessage
}

// reopened is today's server on a release's database.
type reopened struct {
	*testing.T
	server   *server.Server
	visitors map[string]*visitor
	tables   map[string]protocol.Code // by their names in the sample
}

// forEachDatabase starts each on a made-up clock, just after its last change, and checks every answer before it goes on.
func forEachDatabase(t *testing.T, goOn func(reopened)) {
	dumps, err := filepath.Glob(filepath.Join("testdata", "*", "tables.sql"))
	if err != nil || len(dumps) == 0 {
		t.Fatalf("no databases: %v", err)
	}
	for _, dump := range dumps {
		t.Run(filepath.Base(filepath.Dir(dump)), func(t *testing.T) {
			folder, changed := load(t, dump)
			synctest.Test(t, func(t *testing.T) {
				time.Sleep(time.Until(changed.Add(time.Second)))
				db, err := database.Open(folder)
				must(t, err)
				r := reopened{t, server.New(server.Config{Database: db, NoLimits: true}), map[string]*visitor{}, map[string]protocol.Code{}}
				defer func() {
					r.server.Close()
					must(t, db.Close())
				}()
				r.checkAnswers(filepath.Join(filepath.Dir(dump), "answers.jsonl"))
				goOn(r)
			})
		})
	}
}

func load(t *testing.T, dump string) (folder string, changed time.Time) {
	statements, err := os.ReadFile(dump)
	must(t, err)
	folder = t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(folder, database.FileName))
	must(t, err)
	_, err = db.Exec(string(statements))
	must(t, err)
	var latest int64
	must(t, db.QueryRow(`SELECT MAX(changed) FROM tables`).Scan(&latest))
	must(t, db.Close())
	return folder, time.UnixMilli(latest)
}

func (r reopened) checkAnswers(path string) {
	lines, err := os.ReadFile(path)
	must(r.T, err)
	for line := range bytes.Lines(lines) {
		released := decode[answer](r.T, line)
		v := r.visitor(released.Player)
		checkKept(r.T, released.Reply, v.send(released.Request))
		if released.News == nil {
			continue
		}
		code := decode[protocol.News](r.T, released.News).Table
		r.tables[released.Name] = code
		fields := decode[map[string]json.RawMessage](r.T, released.News)
		delete(fields, "timeLeft") // which depends on the moment of asking
		checkKept(r.T, rules.Encode(fields), v.told[code])
	}
}

// visitor is a player's connection.
type visitor struct {
	*testing.T
	requests, messages chan []byte
	open               context.Context
	hangUp             func()
	told               map[protocol.Code][]byte // the latest news
}

func (r reopened) visitor(name string) *visitor {
	if v := r.visitors[name]; v != nil {
		return v
	}
	v := &visitor{T: r.T, requests: make(chan []byte), messages: make(chan []byte, 10_000), told: map[protocol.Code][]byte{}}
	v.open, v.hangUp = context.WithCancel(r.Context())
	r.visitors[name] = v
	go r.server.Serve(v, netip.MustParseAddr("192.0.2.1"))
	v.ask(protocol.Request{Do: protocol.Hello, Protocol: 1, Key: "the-long-and-secret-key-of-" + name, Name: name})
	return v
}

func (v *visitor) Read() ([]byte, error) {
	select {
	case request := <-v.requests:
		return request, nil
	case <-v.open.Done():
		return nil, io.EOF
	}
}

func (v *visitor) Write(messages [][]byte) error {
	for _, message := range messages {
		v.messages <- bytes.Clone(message)
	}
	return nil
}

func (*visitor) Ping(context.Context) error { return nil }
func (v *visitor) Close()                   { v.hangUp() }

// listen takes all that the server has to say, and gives the reply among it.
func (v *visitor) listen() (reply []byte) {
	for synctest.Wait(); len(v.messages) > 0; {
		message := <-v.messages
		if about := decode[struct{ News, Table string }](v.T, message); about.News == "" {
			reply = message
		} else {
			v.told[protocol.Code(about.Table)] = message
		}
	}
	return reply
}

func (v *visitor) send(request []byte) (reply []byte) {
	v.requests <- request
	return v.listen()
}

func (v *visitor) ask(request protocol.Request) {
	v.Helper()
	request.ID = json.RawMessage("1")
	if reply := decode[protocol.Reply](v.T, v.send(rules.Encode(request))); reply.Error != "" {
		v.Fatalf("%s was refused: %s", request.Do, reply.Message)
	}
}

func (v *visitor) news(code protocol.Code) protocol.News {
	v.listen()
	return decode[protocol.News](v.T, v.told[code])
}

// finish plays the people's moves to the end of a game, whose record must then open.
func (r reopened) finish(code protocol.Code, people ...string) {
	for range rules.MaxMoves {
		for _, name := range people {
			v := r.visitor(name)
			switch news := v.news(code); {
			case news.Phase == protocol.Over:
				if moves := open(r.T, rules.Encode(news.Record)).Record().Moves; len(moves) != news.N {
					r.Errorf("the record has %d moves of %d", len(moves), news.N)
				}
				return
			case news.Position.Actor() == *news.You:
				v.ask(protocol.Request{Do: protocol.Move, Table: code, N: &news.N, Move: bot.Choose(*news.Position, rules.Adept).String()})
			}
		}
		time.Sleep(time.Second) // for a computer
	}
	r.Fatal("the game did not end")
}

func TestAReleasedLobbyFillsAndPlays(t *testing.T) {
	forEachDatabase(t, func(r reopened) {
		lobby := r.tables["lobby"]
		r.visitor("Chidi").ask(protocol.Request{Do: protocol.Join, Table: lobby})
		r.visitor("Ana").ask(protocol.Request{Do: protocol.Start, Table: lobby})
		r.finish(lobby, "Ana", "Zoë", "Chidi")
	})
}

func TestAReleasedGameKeepsItsClockAndPlaysOn(t *testing.T) {
	forEachDatabase(t, func(r reopened) {
		code, ana := r.tables["clocked"], r.visitor("Ana")
		before := ana.news(code)
		time.Sleep(59 * time.Minute)
		if ana.news(code).N != before.N {
			r.Fatal("the hour's turn ran out early")
		}
		time.Sleep(3 * time.Minute)
		if ana.news(code).N == before.N {
			r.Fatal("the hour's turn did not run out")
		}
		r.finish(code, "Tablet", "Zoë")
	})
}

func TestAReleasedSeriesGoesOn(t *testing.T) {
	forEachDatabase(t, func(r reopened) {
		ana, last := r.visitor("Ana"), r.tables["second"]
		people := []string{"Ana", "Zoë"}
		for _, name := range people {
			r.visitor(name).ask(protocol.Request{Do: protocol.Rematch, Table: last, Yes: true})
		}
		next := ana.news(last).Next
		for _, name := range people {
			r.visitor(name).ask(protocol.Request{Do: protocol.Join, Table: next})
		}
		r.finish(next, people...)
		watcher := r.visitor("Watcher")
		watcher.ask(protocol.Request{Do: protocol.Watch, Table: next})
		if series := watcher.news(next).Series; series.Games != 3 || series.Wins[0]+series.Wins[1] != 3 {
			r.Errorf("the series is %+v", series)
		}
	})
}
