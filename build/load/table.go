package main

import (
	"bytes"
	"context"
	cryptorand "crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/coder/websocket"

	"pyramids/internal/online/protocol"
	"pyramids/rules/flaming"
)

const (
	fourPeople   = `"human","human","human","human"`
	threeMasters = `"human","master","master","master"`
	seats        = 4
	patience     = time.Minute
)

// message is the little that is needed of a reply or news. Decoding it all would take the processor from the server.
type message struct {
	from    int
	err     error
	reply   bool
	code    string
	started bool
	over    bool
	n       int
	move    string // one of the legal moves, at random
}

func between(data []byte, before, after string) []byte {
	_, rest, _ := bytes.Cut(data, []byte(before))
	inside, _, _ := bytes.Cut(rest, []byte(after))
	return inside
}

func skim(data []byte) (m message) {
	m.code, m.reply = string(between(data, `"table":"`, `"`)), bytes.HasPrefix(data, []byte(`{"re":`))
	if m.reply {
		if bytes.Contains(data, []byte(`"error":`)) {
			m.err = fmt.Errorf("refused: %s", data)
		}
		return m
	}
	phase := protocol.Phase(between(data, `"phase":"`, `"`))
	m.started, m.over = phase != protocol.Lobby, phase == protocol.Over
	m.n, m.err = strconv.Atoi(string(between(data, `"n":`, `,`)))
	if _, position, found := bytes.Cut(data, []byte(`"position":`)); found {
		legal := bytes.Split(bytes.Trim(between(position, `"legal":[`, `]`), `"`), []byte(`","`))
		m.move = string(legal[rand.IntN(len(legal))])
	}
	if *after > 0 && m.move != "" && m.err == nil {
		m.move, m.err = losingMove(data)
	}
	return m
}

// losingMove keeps a game from ending, by taking the most tiles when the hand runs low, and until then the fewest.
func losingMove(data []byte) (string, error) {
	var news protocol.News
	if err := json.Unmarshal(data, &news); err != nil {
		return "", err
	}
	view, moves := news.Position, news.Position.Moves()
	taken := func(move flaming.Move) (count int) {
		events, _ := view.Preview(move) // it is legal
		for _, e := range events {
			count += len(e.Taken)
		}
		return count
	}
	rand.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	slices.SortStableFunc(moves, func(a, b flaming.Move) int { return taken(a) - taken(b) })
	if view.Count(view.Seat) <= flaming.HandSize {
		slices.Reverse(moves)
	}
	return moves[0].String(), nil
}

// table is some people, each with a connection, who play one game after another.
type table struct {
	seats    string
	people   []*websocket.Conn
	inbox    chan message
	gone     chan struct{}
	code     string
	latest   []message // the news that each person has
	awaited  int       // replies
	finished int       // games
}

// connect spreads a table's people over the servers.
func connect(f *fleet, seats string, people int) (*table, error) {
	t := &table{seats: seats, inbox: make(chan message, 2*people), gone: make(chan struct{})}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for i := range people {
		conn, _, err := websocket.Dial(ctx, f.sockets[i%len(f.sockets)], nil) //nolint:bodyclose // the connection is the body
		if err != nil {
			return nil, err
		}
		conn.SetReadLimit(protocol.LongestNews)
		t.people = append(t.people, conn)
		go t.listen(i, conn)
		if err := t.ask(i, `"do":"hello","protocol":%d,"key":%q,"name":"Player %d"`, protocol.Version, cryptorand.Text(), i+1); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func sitDown(f *fleet, seats string, people int) (*table, error) {
	t, err := connect(f, seats, people)
	if err != nil {
		return nil, err
	}
	return t, t.begin()
}

func (t *table) hangUp() {
	close(t.gone)
	for _, conn := range t.people {
		_ = conn.CloseNow() // nothing more is wanted of it
	}
}

func (t *table) listen(person int, conn *websocket.Conn) {
	var data bytes.Buffer
	for {
		data.Reset()
		_, reader, err := conn.Reader(context.Background())
		if err == nil {
			_, err = data.ReadFrom(reader)
		}
		m := message{err: err}
		if err == nil {
			m = skim(data.Bytes())
		}
		m.from = person
		select {
		case t.inbox <- m:
		case <-t.gone:
			return
		}
		if err != nil {
			return
		}
	}
}

// ask waits for the reply.
func (t *table) ask(person int, fields string, values ...any) error {
	t.awaited++
	if err := t.people[person].Write(context.Background(), websocket.MessageText, fmt.Appendf(nil, `{"id":1,`+fields+`}`, values...)); err != nil {
		return err
	}
	return t.await(func() bool { return t.awaited == 0 })
}

func (t *table) await(done func() bool) error {
	late := time.NewTimer(patience)
	defer late.Stop()
	for !done() {
		select {
		case m := <-t.inbox:
			if m.err != nil {
				return m.err
			}
			t.note(m)
		case <-late.C:
			return errors.New("the server has gone quiet")
		}
	}
	return nil
}

func (t *table) note(m message) {
	if m.reply {
		t.awaited--
	}
	if m.reply && m.code != "" {
		t.code, t.latest = m.code, make([]message, len(t.people))
	} else if !m.reply && m.code == t.code {
		t.latest[m.from] = m
	}
}

// shown waits until everyone has seen so many moves.
func (t *table) shown(n int) error {
	return t.await(func() bool {
		for _, news := range t.latest {
			if !news.started || news.n < n {
				return false
			}
		}
		return true
	})
}

func (t *table) create() error {
	return t.ask(0, `"do":"create","game":"flaming","seats":[%s]`, t.seats)
}

func (t *table) begin() error {
	if err := t.create(); err != nil {
		return err
	}
	for i := range t.people {
		if err := t.ask(i, `"do":"join","table":%q`, t.code); err != nil {
			return err
		}
	}
	if err := t.ask(0, `"do":"start","table":%q`, t.code); err != nil {
		return err
	}
	return t.shown(0)
}

func (t *table) beginAgain() error {
	t.finished++
	for i := range t.people {
		if err := t.ask(i, `"do":"forget","table":%q`, t.code); err != nil {
			return err
		}
	}
	return t.begin()
}

// move waits for a person's turn, and gives the time from sending their move until the whole table has been shown it.
func (t *table) move() (time.Duration, error) {
	for {
		for person, news := range t.latest {
			if news.move == "" {
				continue
			}
			sent := time.Now()
			err := t.ask(person, `"do":"move","table":%q,"n":%d,"move":%q`, t.code, news.n, news.move)
			if err == nil {
				err = t.shown(news.n + 1)
			}
			return time.Since(sent), err
		}
		var err error
		if t.latest[0].over {
			err = t.beginAgain()
		} else {
			err = t.shown(t.latest[0].n + 1)
		}
		if err != nil {
			return 0, err
		}
	}
}
