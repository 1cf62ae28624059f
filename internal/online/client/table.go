package client

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/internal/referee"
	"pyramids/internal/seat"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Table is one table, as this device has last heard of it.
type Table struct {
	Code    protocol.Code
	Session *Session
	// Reacted, if set, is told of each reaction.
	Reacted func(from rules.Seat, reaction protocol.Reaction)

	watching bool
	pass     string
	news     *protocol.News
	heardAt  time.Time
	changes  int
	refusal  protocol.Failure
	retaken  bool
	entered  bool // since the last news
	seat     *seat.Remote
	race     *race
}

// Join takes a seat at a table, or returns to one, now and after every lost connection. The pass may be empty.
func (s *Session) Join(code protocol.Code, pass string) *Table {
	return s.open(&Table{Code: code, pass: pass})
}

// Watch is Join without a seat.
func (s *Session) Watch(code protocol.Code) *Table { return s.open(&Table{Code: code, watching: true}) }

// open takes the place of any other Table for the code. A connection is told only what it lacks, so that takes a fresh start.
func (s *Session) open(t *Table) *Table {
	for _, old := range slices.Clone(s.tables) {
		if old.Code == t.Code {
			old.Close()
		}
	}
	s.pending = slices.DeleteFunc(s.pending, func(q *question) bool { // sent again, it would undo the joining
		return !t.watching && q.Do == protocol.Leave && q.Table == t.Code
	})
	t.Session = s
	s.tables = append(s.tables, t)
	if s.greeted {
		t.enter()
	}
	return t
}

func (t *Table) enter() {
	request := protocol.Request{Do: protocol.Join, Table: t.Code, Pass: t.pass}
	if t.watching {
		request = protocol.Request{Do: protocol.Watch, Table: t.Code}
	}
	t.entered = true
	t.Session.ask(&question{Request: request, once: true, answer: func(reply protocol.Reply) {
		t.refusal, t.retaken = reply.Failure, t.retaken || reply.Retaken
		t.changes++
		if reply.Error == "" {
			t.pass = ""
		}
	}})
}

// Close stops the news. The seat stays the player's.
func (t *Table) Close() {
	s := t.Session
	if i := slices.Index(s.tables, t); i >= 0 {
		s.tables = slices.Delete(s.tables, i, i+1)
		s.pending = slices.DeleteFunc(s.pending, func(q *question) bool { return q.once && q.Table == t.Code })
		s.ask(&question{Request: protocol.Request{Do: protocol.Forget, Table: t.Code}, once: true})
	}
}

// Ask is Session.Ask, about this table.
func (t *Table) Ask(request protocol.Request, answer func(protocol.Reply)) {
	request.Table = t.Code
	t.Session.Ask(request, answer)
}

// News is the latest, checked, and always with its Seats and Terms. It is nil until there is some.
func (t *Table) News() *protocol.News { return t.news }

// Changes counts the times that News or Refusal has changed, so that a screen can tell when to show them again.
func (t *Table) Changes() int { return t.changes }

// Refusal is why the table cannot be joined or watched. Its Error is empty if it can.
func (t *Table) Refusal() protocol.Failure { return t.refusal }

// Retaken reports whether the seat had been given to another device, and has been taken back.
func (t *Table) Retaken() bool { return t.retaken }

// Seat is the place at a tile game, a watcher's too. It is nil at any other table, and until the game has started.
func (t *Table) Seat() *seat.Remote { return t.seat }

// Invitation is the way to this table.
func (t *Table) Invitation() protocol.Invitation {
	return protocol.Invitation{Server: cmp.Or(t.Session.Public, t.Session.Server), Table: t.Code}
}

// TimeLeft is that of the turn or the race as of the last Tick, if there is a clock and it is running.
func (t *Table) TimeLeft() (seconds float64, running bool) {
	if t.news == nil || t.news.TimeLeft == nil {
		return 0, false
	}
	left := *t.news.TimeLeft - t.Session.now.Sub(t.heardAt).Seconds()
	return max(0, min(left, float64(min(t.news.Seconds, protocol.MostSeconds)))), true
}

// YourTurn reports whether the game waits for this player.
func (t *Table) YourTurn() bool { return t.seat != nil && t.seat.Phase() == seat.ToMove }

func (t *Table) readNews(message []byte) error {
	var news protocol.News
	if err := json.Unmarshal(message, &news); err != nil {
		return err
	}
	if t.news != nil && news.Seats == nil {
		news.Seats = t.news.Seats
	}
	if t.news != nil && news.Terms == nil {
		news.Terms = t.news.Terms
	}
	if t.news == nil && (news.Terms == nil || news.Seats == nil) {
		return nil // it was on its way to the Table that this one replaced
	}
	if !fitNews(&news) || t.news != nil && !sameGame(t.news, &news) {
		return errNonsense
	}
	before, beforeAt := t.news, t.heardAt
	t.news, t.heardAt = &news, t.Session.now // the seat's listener may read it
	if err := t.followGame(&news); err != nil {
		t.news, t.heardAt = before, beforeAt
		return err
	}
	if before != nil && (before.You == nil) != (news.You == nil) { // a claim was granted, or the seat was taken away
		t.watching = news.You == nil
	}
	t.changes++
	t.entered = false
	return nil
}

func (t *Table) followGame(news *protocol.News) (err error) {
	if news.Phase == protocol.Lobby || news.Tournament.TableSize > 0 { // a server that has been restored may even go back to the lobby
		t.seat, t.race = nil, nil
		t.dropMoves()
		return nil
	}
	if news.Race != nil {
		return t.followRace(news)
	}
	players := Players(news.Seats)
	for i := range players {
		players[i].Aids = news.Aids
	}
	view := func(played int, position flaming.View) match.View {
		return match.View{Played: played, Tiles: &match.TileView{View: position, TileTable: match.TileTable{Players: players, Short: news.Short}}}
	}
	told := referee.News{View: view(news.N, *news.Position), Record: t.ownRecord(news)}
	if news.From != nil {
		told.From = new(view(news.N-len(news.Events), *news.From))
	}
	for _, events := range news.Events {
		told.Events = append(told.Events, match.Events{Tiles: events})
	}
	if t.seat != nil {
		return t.seat.Receive(told)
	}
	joined, err := seat.Join(link{t}, told)
	if err == nil {
		t.seat = joined
	}
	return err
}

// GameID is the identity under which the table's game is stored on this device.
func (t *Table) GameID() string {
	way := protocol.Invitation{Server: t.Session.Server, Table: t.Code} // the public address may change
	return fmt.Sprintf("online-%.10x", sha256.Sum256([]byte(way.Link())))
}

// ownRecord takes from a finished game only what was played, since a server may be a stranger's.
func (t *Table) ownRecord(news *protocol.News) *rules.Record {
	given := news.Record
	if given == nil {
		return nil
	}
	return &rules.Record{
		Format: rules.NewestFormat, Game: rules.Flaming, Rules: rules.Encode(news.Rules), Start: given.Start, Dice: given.Dice, Moves: given.Moves,
		Notes: rules.Notes{ID: t.GameID(), Seats: Players(news.Seats), Short: news.Short},
	}
}

func (t *Table) readReaction(message []byte) bool {
	var news protocol.ReactionNews
	known := json.Unmarshal(message, &news) == nil && slices.Contains(protocol.Reactions, news.Reaction)
	if !known || t.Reacted == nil || t.news == nil || !within(t.news.Seats, &news.Seat) {
		return false
	}
	t.Reacted(news.Seat, news.Reaction)
	return true
}

// link carries a seat's moves. Each has its number, so that one which is sent twice is made once.
type link struct{ table *Table }

func (l link) Send(played int, move match.Move) {
	sitting := l.table.seat
	l.table.Ask(protocol.Request{Do: protocol.Move, N: &played, Move: move.String()}, func(reply protocol.Reply) {
		switch reply.Error {
		case "":
		case protocol.Stale:
			sitting.Refuse(move, referee.Refusal{Reason: referee.Stale})
		default: // the seat has checked the rules already
			sitting.Refuse(move, referee.Refusal{Reason: referee.Turn})
		}
	})
}

// Poll has nothing to do, as the session is ticked whatever is on the screen.
func (link) Poll() {}
