// Package match is a game of either kind behind one interface, and what one seat may know of it.
// What differs between the two games' rules stands in cards.go and tiles.go.
package match

import (
	"io"
	"math/rand/v2"

	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// Game is a *solitaire.Game or a *flaming.Game.
type Game interface {
	Record() rules.Record
	Noted() *rules.Notes
	Started() bool
	Seek(moves int) bool
}

// Move is a solitaire.Move or a flaming.Move. Moves can be compared with ==.
type Move interface{ String() string }

// Standing is whether a game can go on.
type Standing uint8

const (
	Going   Standing = iota
	DeadEnd          // nothing more can be gained without taking moves back
	Won
)

// Counting is how a kind of game is counted.
type Counting struct {
	UndoIsHelp    bool
	GivingUpLoses bool
}

// Search is a computer's choice of a move. Each call does a little of the work.
type Search func() (move Move, chosen bool)

// Match is all that a referee or a local game needs of either game.
type Match interface {
	Game
	Goals
	// Replace takes on another record of the same kind of game, or changes nothing.
	Replace(record rules.Record) error
	// Position is how many moves are played, and how many more have been undone.
	Position() (played, undone int)
	// MoveAt is the move with an index, whether played or undone.
	MoveAt(index int) Move
	// ViewAt is what a seat knew after so many moves, or an onlooker for rules.NoSeat.
	ViewAt(moves int, viewer rules.Seat) View
	// Seen is what the move with an index did, without anything that is hidden from the viewer.
	Seen(index int, viewer rules.Seat) Events
	Objection(move Move) Objection
	Make(move Move) error
	// FollowUp is a move that costs nothing after the last one, and that a player may have made for them.
	FollowUp() (Move, bool)
	Won() bool
	Standing() Standing
	// ActorAt is who is to move after so many moves.
	ActorAt(moves int) rules.Seat
	// Players have their stored names.
	Players() []rules.Player
	// Search is the move that a computer of some level would make now.
	Search(level rules.Level) Search
	// Result judges the game as it stands, and leaves the identity and the time to the caller.
	Result() stats.Result
	Counting() Counting
}

// Of is the Match for a game. The two share their state.
func Of(game Game) Match {
	if g, ok := game.(*solitaire.Game); ok {
		return Cards{g, new(par)}
	}
	return Tiles{game.(*flaming.Game)}
}

// Open replays a record of either game.
func Open(record rules.Record) (Game, error) {
	record = trimmed(record)
	if record.Game == rules.Solitaire {
		return orNil(solitaire.Open(record))
	}
	return orNil(flaming.Open(record))
}

// orNil keeps a nil pointer from becoming a Game that is not nil.
func orNil(g Game, err error) (Game, error) {
	if err != nil {
		return nil, err
	}
	return g, nil
}

// Read opens the one record in a file.
func Read(r io.Reader) (Game, error) {
	record, err := rules.ReadRecord(r)
	if err != nil {
		return nil, err
	}
	return Open(record)
}

// RandomDeal is any deal at all.
func RandomDeal() rules.Deal { return 1 + rand.N(rules.MaxDeal) }

func moveAt[M Move](played, undone []M, index int) Move {
	if index < len(played) {
		return played[index]
	}
	return undone[index-len(played)]
}
