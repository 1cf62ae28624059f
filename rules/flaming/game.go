package flaming

import (
	"encoding/json"
	"slices"

	"pyramids/internal/fault"
	"pyramids/rules"
)

// ladderFormat is the first version of a record that has the levels between Adept and Master.
const ladderFormat = 2

// Game is one game of Flaming Pyramids: how it started, and its history.
type Game struct {
	rules.History[State, Move, Event]
	rules.Notes
	Options Options
	Deal    rules.Deal // zero for a game from a laid-out start
	start   json.RawMessage
}

// NewGame starts a numbered deal.
func NewGame(deal rules.Deal, o Options) *Game {
	return &Game{History: rules.NewHistory(dealt(o, &dice{deal: deal})), Options: o, Deal: deal}
}

// Open replays a record.
func Open(record rules.Record) (*Game, error) {
	var start *layout
	if err := rules.Decode(record.Start, &start); err != nil {
		return nil, fault.New("start: %w", err)
	}
	if (record.Deal == 0) == (start == nil) {
		return nil, fault.New(`a tile game's record needs "deal" or "start", and not both`)
	}
	g := &Game{Notes: record.Notes, Options: DefaultOptions(), Deal: record.Deal}
	if start != nil {
		g.Options.Players, g.start = len(start.Hands), record.Start
	}
	if err := rules.Decode(record.Rules, &g.Options); err != nil {
		return nil, fault.New("rules: %w", err)
	}
	if err := g.Options.Check(); err != nil {
		return nil, err
	}
	if len(g.Seats) > 0 && len(g.Seats) != g.Options.Players {
		return nil, fault.New("there are %d seats for %d players", len(g.Seats), g.Options.Players)
	}
	rolls := &dice{deal: max(record.Deal, 1)}
	for i, text := range record.Dice {
		face, err := parseFace(text)
		if err != nil {
			return nil, fault.New("roll %d: %w", i+1, err)
		}
		rolls.fixed = append(rolls.fixed, face)
	}
	first := dealt(g.Options, rolls)
	if start != nil {
		var err error
		first, err = start.state(g.Options, rolls)
		if err != nil {
			return nil, fault.New("start: %w", err)
		}
	}
	g.History = rules.NewHistory(first)
	if err := g.Replay(record, ParseMove); err != nil {
		return nil, err
	}
	return g, nil
}

// Record writes the game down.
func (g *Game) Record() rules.Record {
	record := g.Write(rules.Flaming)
	record.Rules, record.Deal, record.Start, record.Notes = rules.Encode(g.Options), g.Deal, g.start, g.Notes
	record.Dice = rules.Strings(g.Now().dice.fixed)
	if slices.ContainsFunc(g.Seats, needsLadderFormat) {
		record.Format = ladderFormat
	}
	return record
}

func needsLadderFormat(p rules.Player) bool {
	return p.Level == rules.Builder || p.Level == rules.Architect || p.Level == rules.Vizier
}
