//go:build linux

package system

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// servedGame is the packaged `pyramids serve`, behind a proxy that keeps its address through a restart, and has its page report back.
type servedGame struct {
	*testing.T
	address           *url.URL
	chromium, firefox reportingHost
	data              string
	process           *exec.Cmd
	behind            atomic.Pointer[url.URL]
}

// newcomerSettings are those of a first visit, but for the fastest animation.
const newcomerSettings = `{"format":1,"speed":3}`

func serveGame(t *testing.T) *servedGame {
	s := &servedGame{T: t, data: t.TempDir()}
	s.chromium.reports, s.firefox.reports = make(chan pageReport), make(chan pageReport)
	s.start()
	routes := http.NewServeMux()
	routes.Handle("/", &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(s.behind.Load())
			if path.Ext(r.In.URL.Path) != ".gz" {
				r.Out.Header.Del("Accept-Encoding") // so that the page comes plain, to be added to
			}
		},
		ModifyResponse: addReports,
		ErrorHandler:   func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	routes.HandleFunc("POST /report", func(_ http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.UserAgent(), "Firefox") {
			s.firefox.receive(t, r)
		} else {
			s.chromium.receive(t, r)
		}
	})
	proxy := httptest.NewServer(routes)
	t.Cleanup(proxy.Close)
	var err error
	s.address, err = url.Parse(proxy.URL + "/")
	check(t, err)
	return s
}

func addReports(r *http.Response) error {
	if r.StatusCode != http.StatusOK || !strings.HasPrefix(r.Header.Get("Content-Type"), "text/html") {
		return nil
	}
	page, err := io.ReadAll(r.Body)
	_ = r.Body.Close()
	page = withReports(page, newcomerSettings)
	r.Body = io.NopCloser(bytes.NewReader(page))
	r.Header.Set("Content-Length", strconv.Itoa(len(page)))
	return err
}

func (s *servedGame) start() {
	s.process = exec.Command(builtProgram(s.T), "serve", "--listen", "127.0.0.1:0", "--data", s.data)
	s.process.Env = []string{"PYRAMIDS_HOME=" + s.data}
	address, err := url.Parse(strings.TrimPrefix(launchServer(s.T, s.process), "listening on "))
	check(s.T, err)
	s.behind.Store(address)
}

func (s *servedGame) kill() {
	check(s.T, s.process.Process.Kill())
	_ = s.process.Wait()
}

// overseer watches a table. It also knows the hands, from the server's database.
type overseer struct {
	testing.TB
	*client.Table
	db *sql.DB
}

func (s *servedGame) host(setup protocol.Setup) *overseer {
	session := connect(s.T, protocol.Address(s.address.String()), "Host")
	code := ask(s.T, session, protocol.Request{Do: protocol.Create, Setup: setup, Token: "the-only-table-of-this-test"}).Table
	return oversee(s.T, session.Watch(code), s.data)
}

func connect(t testing.TB, server protocol.Address, name string) *client.Session {
	session := client.NewSession(server, "the-long-and-secret-key-of-"+name, name, client.WebSockets(func() {}))
	t.Cleanup(session.Close)
	return session
}

func oversee(t testing.TB, table *client.Table, folder string) *overseer {
	db, err := sql.Open("sqlite", filepath.Join(folder, database.FileName)+"?_pragma=busy_timeout(5000)") // the server has the folder locked
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	return &overseer{t, table, db}
}

func ask(t testing.TB, session *client.Session, request protocol.Request) protocol.Reply {
	t.Helper()
	var reply *protocol.Reply
	session.Ask(request, func(r protocol.Reply) { reply = &r })
	eventually(t, "a reply to "+string(request.Do), func() bool {
		session.Tick(time.Now())
		return reply != nil
	})
	if reply.Error != "" {
		t.Fatalf("%s was refused: %s", request.Do, reply.Message)
	}
	return *reply
}

func (o *overseer) awaitNews(what string, done func(*protocol.News) bool) {
	o.Helper()
	eventually(o.TB, what, func() bool {
		o.Session.Tick(time.Now())
		return o.Session.State() == client.Online && o.News() != nil && done(o.News())
	})
}

// seesPlayed has a guest make the next move of a game, and finds that move on the server.
func (o *overseer) seesPlayed(g *guest, game *flaming.Game, m flaming.Move) {
	o.Helper()
	n := len(game.Played())
	g.play(game.Now(), m)
	o.awaitNews(g.name+"'s move", func(news *protocol.News) bool { return news.N > n })
	if made := o.stored().Played()[n]; made != m {
		o.Fatalf("%s chose %v, but the server has %v", g.name, m, made)
	}
}

// stored is the whole game, as the server has it.
func (o *overseer) stored() (game *flaming.Game) {
	log, err := o.log()
	check(o.TB, err)
	for _, e := range log {
		switch e.Kind {
		case tables.Started:
			game, err = flaming.Open(rules.Record{Format: rules.Format, Game: rules.Flaming, Rules: rules.Encode(o.News().Rules), Start: e.Start})
		case tables.Moved:
			_, err = game.Play(e.Move)
		}
		check(o.TB, err)
	}
	return game
}

func (o *overseer) log() (log []tables.Entry, err error) {
	var written []byte
	const query = `SELECT json_group_array(json(entry) ORDER BY seq) FROM entries WHERE code = $1`
	if err := o.db.QueryRow(query, o.Code).Scan(&written); err != nil {
		return nil, err
	}
	err = json.Unmarshal(written, &log)
	return log, err
}
