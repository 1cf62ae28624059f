package rules

import (
	"encoding/json"

	"pyramids/internal/fault"
)

// Format is the version of an ordinary record.
const Format = 1

// NewestFormat is the newest version that this build reads. It writes one above Format only for a game that needs it.
const NewestFormat = 2

// A record past these limits is refused.
const (
	MaxRecordBytes = 4 << 20
	MaxMoves       = 100_000
)

// ErrNewer marks data that a later release wrote.
var ErrNewer = fault.New("it needs a newer version of Pyramids")

// errOtherJSON is for an object that does not claim to be a record.
var errOtherJSON = fault.New(`this JSON is neither a record nor a deck: a record needs "format" and "game", and a deck is a plain list of 52 cards`)

// GameName names one of the two games.
type GameName string

const (
	Solitaire GameName = "solitaire"
	Flaming   GameName = "flaming"
)

// Record is the start of a game and its moves. Each game reads the fields that are its own.
type Record struct {
	Format int             `json:"format"`
	Game   GameName        `json:"game"`
	Rules  json.RawMessage `json:"rules,omitempty"`
	Deal   Deal            `json:"deal,omitempty"`
	Deck   string          `json:"deck,omitempty"`
	Start  json.RawMessage `json:"start,omitempty"`
	Dice   []string        `json:"dice,omitempty"`
	Moves  []string        `json:"moves"`
	Undone []string        `json:"undone,omitempty"`
	Notes
}

// ParseRecord reads one record from clean JSON. It does not replay the moves.
func ParseRecord(data []byte) (Record, error) {
	// The format comes first, as a newer record's other fields may mean anything.
	var head struct {
		Format int             `json:"format"`
		Game   json.RawMessage `json:"game"`
	}
	if err := Decode(data, &head); err != nil {
		return Record{}, err
	}
	if head.Format == 0 && head.Game == nil {
		return Record{}, errOtherJSON
	}
	record := Record{Format: head.Format}
	if head.Format <= NewestFormat {
		if err := Decode(data, &record); err != nil {
			return Record{}, err
		}
	}
	return record, record.check()
}

func (r Record) check() error {
	switch {
	case r.Format > NewestFormat:
		return fault.New("the record is in format %d: %w", r.Format, ErrNewer)
	case r.Format < 1:
		return fault.New(`a record needs "format": %d`, Format)
	case r.Game != Solitaire && r.Game != Flaming:
		return fault.New(`"game" must be %q or %q, not %.24q`, Solitaire, Flaming, r.Game)
	case len(r.Moves)+len(r.Undone) > MaxMoves:
		return fault.New("the record has %d moves, and the limit is %d", len(r.Moves)+len(r.Undone), MaxMoves)
	case r.Seconds < 0 || r.Seconds > 1e9:
		return fault.New(`"seconds" cannot be %v`, r.Seconds)
	}
	return nil
}
