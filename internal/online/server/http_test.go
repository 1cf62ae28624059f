package server

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
)

func TestHelloSaysWhetherThereIsAPage(t *testing.T) {
	onOneServer(t, func(w *world) {
		w.check(!w.connect(home).ok(hello("ann")).Page && strings.Contains(w.get("/").Body.String(), "go run ./build serve"))
		w.config.Site = http.RedirectHandler("/game", http.StatusFound)
		w.restart(0)
		w.check(w.connect(home).ok(hello("ann")).Page && w.get("/").Code == http.StatusFound && w.get("/healthz").Code == http.StatusOK)
	})
}

func TestOnlyATrustedProxysLastEntryNamesTheAddress(t *testing.T) {
	for _, c := range []struct {
		trust     bool
		forwarded []string
		want      string
	}{
		{false, []string{elsewhere}, home}, {true, nil, home}, {true, []string{elsewhere + ", unknown"}, home},
		{true, []string{"203.0.113.1", "203.0.113.2, " + elsewhere}, elsewhere}, {true, []string{"[2001:db8::1]:443"}, "2001:db8::1"},
	} {
		r := &http.Request{RemoteAddr: home + ":1234", Header: http.Header{"X-Forwarded-For": c.forwarded}}
		if got := (&Server{config: Config{TrustProxy: c.trust}}).addressOf(r); got.String() != c.want {
			t.Error(c, got)
		}
	}
}

func TestARealSocketFromAnyOriginOutlivesWhatItRefuses(t *testing.T) {
	w := &world{T: t}
	db, err := database.Open(t.TempDir())
	w.must(err)
	s := New(Config{Database: db})
	web := httptest.NewServer(s)
	defer func() {
		web.Close()
		s.Close()
		w.must(db.Close())
	}()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, web.URL+"/socket", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"https://pages.example"}}})
	w.must(err)
	defer func() { _ = conn.CloseNow() }()
	const message = `{"id":1,"do":"ping"}`
	for _, c := range []struct {
		kind    websocket.MessageType
		padding int
		want    protocol.Problem
	}{{websocket.MessageBinary, 0, protocol.Bad}, {websocket.MessageText, 100_000, protocol.OverLimit}, {websocket.MessageText, 0, protocol.NoHello}} {
		w.must(conn.Write(ctx, c.kind, []byte(message+strings.Repeat(" ", c.padding))))
		_, answer, err := conn.Read(ctx)
		w.must(err)
		var reply protocol.Reply
		w.must(json.Unmarshal(answer, &reply))
		w.check(reply.Error == c.want, c, reply)
	}
	_ = conn.Write(ctx, websocket.MessageText, make([]byte, 2*longestDiscarded)) // it may be cut off
	_, _, err = conn.Read(ctx)
	w.check(err != nil && ctx.Err() == nil, err)
}
