package solitaire

import (
	"cmp"

	"pyramids/internal/fault"
	"pyramids/rules"
)

// Game is one game of solitaire: how it started, and its history.
type Game struct {
	rules.History[State, Move, Event]
	rules.Notes
	Options Options
	Deal    rules.Deal // zero for a game from a typed deck
}

// NewGame starts a numbered deal.
func NewGame(deal rules.Deal, o Options) *Game {
	return &Game{History: rules.NewHistory(Start(Shuffle(deal), o)), Options: o, Deal: deal}
}

// FromDeck starts a game with the given cards.
func FromDeck(deck Deck, o Options) *Game {
	return &Game{History: rules.NewHistory(Start(deck, o)), Options: o}
}

// Open replays a record.
func Open(record rules.Record) (*Game, error) {
	o, err := readOptions(record)
	if err := cmp.Or(err, o.Check()); err != nil {
		return nil, fault.New("rules: %w", err)
	}
	if (record.Deal == 0) == (record.Deck == "") {
		return nil, fault.New(`a solitaire record needs "deal" or "deck", and not both`)
	}
	g := NewGame(record.Deal, o)
	if record.Deck != "" {
		deck, err := ParseDeck(record.Deck)
		if err != nil {
			return nil, fault.New("deck: %w", err)
		}
		g = FromDeck(deck, o)
	}
	g.Notes = record.Notes
	if err := g.Replay(record, ParseMove); err != nil {
		return nil, err
	}
	return g, nil
}

// Record writes the game down.
func (g *Game) Record() rules.Record {
	record := g.Write(rules.Solitaire)
	record.Deal, record.Notes = g.Deal, g.Notes
	g.Options.write(&record)
	if g.Deal == 0 {
		record.Deck = g.After(0).deck.String()
	}
	return record
}
