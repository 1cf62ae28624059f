// Package match opens, starts and shares games of either kind.
package match

import (
	"io"
	"math/rand/v2"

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

// Open replays a record of either game.
func Open(record rules.Record) (Game, error) {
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
