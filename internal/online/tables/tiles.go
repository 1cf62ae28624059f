package tables

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/internal/referee"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// tileGame is a game of Flaming Pyramids as a contest.
type tileGame struct {
	table *Table
	game  *flaming.Game
	turn  turn
	// latest is what the last move did.
	latest []flaming.Event
}

func dealTiles(f *Founding, luck *rand.Rand) *Entry {
	tiles := slices.Clone(flaming.AllTiles())
	luck.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	return &Entry{Kind: Started, Start: flaming.StartWith(tiles, f.Rules.Tiles, f.Short).Start}
}

func startTiles(t *Table, e Entry) (*tileGame, bool) {
	game, err := flaming.Open(rules.Record{
		Format: rules.Format, Game: rules.Flaming, Rules: rules.Encode(t.founding.Rules), Start: e.Start,
		Notes: rules.Notes{Seats: t.players, Short: t.founding.Short},
	})
	return &tileGame{table: t, game: game, turn: t.newTurn(e.At, e.At.Add(dealingTime))}, err == nil
}

// tiles is nil unless a tile game has started.
func (t *Table) tiles() *tileGame {
	g, _ := t.contest.(*tileGame)
	return g
}

// Actor is the seat that must move, or NoSeat unless a tile game is being played.
func (t *Table) Actor() rules.Seat {
	if g := t.tiles(); g != nil && !g.over() {
		return g.game.Now().Actor()
	}
	return rules.NoSeat
}

// ActorsView is all that a computer may choose its move from.
func (t *Table) ActorsView() flaming.View { return t.tiles().game.Now().View(t.Actor()) }

// Moving is the entry for a legal move at a tile game, with the rolls that it needs.
func (t *Table) Moving(move flaming.Move, late bool, luck *rand.Rand) *Entry {
	roll := func() flaming.Face { return flaming.Die[luck.IntN(len(flaming.Die))] }
	return &Entry{Kind: Moved, Move: move, Rolls: t.tiles().game.Now().Rolls(move, roll), Late: late}
}

func (g *tileGame) over() bool    { return g.game.Now().Winner() != rules.NoSeat }
func (g *tileGame) played() int   { return len(g.game.Played()) }
func (g *tileGame) places() []int { return g.game.Now().Places() }

func (g *tileGame) depart(seat rules.Seat) {
	s := g.table.seat(seat)
	s.StandIn = s.StandIn || !g.over()
}

func (g *tileGame) apply(e Entry) bool {
	if e.Kind != Moved {
		return false
	}
	mover := g.table.Actor()
	g.game.AddRolls(e.Rolls)
	events, err := g.game.Play(e.Move)
	if err != nil {
		return false
	}
	g.game.Thin()
	g.latest = events
	g.runClock(e, mover, events)
	return true
}

func (g *tileGame) move(seat rules.Seat, n int, written string, _ time.Time, luck *rand.Rand) (*Entry, error) {
	move, err := flaming.ParseMove(written)
	if err != nil {
		return nil, ErrNoMove
	}
	if n < g.played() && g.game.Played()[n] == move && g.game.After(n).Actor() == seat {
		return nil, nil
	}
	refusal, _ := errors.AsType[referee.Refusal](referee.New(match.Tiles{Game: g.game}).Check(seat, n, move))
	switch {
	case refusal.Reason == referee.Stale:
		return nil, errStale
	case refusal.Reason == referee.Turn:
		return nil, Refuse(protocol.Turn, "It is not your move.")
	case g.table.Actor() == seat && g.table.seat(seat).StandIn:
		return nil, Refuse(protocol.Turn, "A computer is standing in for you: join again.")
	case refusal.Reason == referee.TooLong:
		return nil, Refuse(protocol.Illegal, "The game has as many moves as a record can hold.")
	case refusal.Reason != "":
		return nil, Refuse(protocol.Illegal, g.game.Now().Object(move).Err().Error())
	default:
		return g.table.Moving(move, false, luck), nil
	}
}

func (g *tileGame) due(up time.Time) (Duty, bool) {
	t := g.table
	if g.played() == rules.MaxMoves || t.waits() {
		return Duty{}, false
	}
	switch s := t.seat(t.Actor()); {
	case !s.byHand():
		return Duty{At: t.changed, Level: cmp.Or(s.Level, rules.Adept)}, true
	case g.turn.late:
		return Duty{At: t.changed, Level: rules.Adept, Late: true}, true
	default:
		at := latest(g.turn.deadline, up.Add(min(t.allowed(), longestGrace)))
		return Duty{At: at, Level: rules.Adept, Late: true}, t.allowed() > 0
	}
}

func (g *tileGame) tell(news *protocol.News, seat rules.Seat, told int, _ time.Time) {
	if told > g.played() {
		told = referee.Untold
	}
	game := referee.New(quick{match.Tiles{Game: g.game}, g.latest}).Tell(seat, told)
	news.N, news.Moves = g.played(), rules.Strings(g.game.Played()[max(told, 0):])
	news.Position, news.Record = &game.View.Tiles.View, game.Record
	for _, events := range game.Events {
		news.Events = append(news.Events, events.Tiles)
	}
	if game.From != nil {
		news.From = &game.From.Tiles.View
	}
}

// quick spares the referee some work for each seat. Its views leave out the players, whom news has in its seats.
type quick struct {
	match.Tiles
	latest []flaming.Event
}

func (g quick) ViewAt(moves int, viewer rules.Seat) match.View {
	return match.View{Played: moves, Tiles: &match.TileView{View: g.After(moves).View(viewer)}}
}

func (g quick) Seen(index int, viewer rules.Seat) match.Events {
	if index < len(g.Played())-1 {
		return g.Tiles.Seen(index, viewer)
	}
	return match.Events{Tiles: flaming.Seen(slices.Clone(g.latest), viewer)}
}
