package rules

import (
	"encoding/json"
	"errors"
	"reflect"
	"strconv"
	"strings"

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

// ErrOtherJSON is for an object that does not claim to be a record.
var ErrOtherJSON = fault.New(`this JSON is neither a record nor a deck: a record needs "format" and "game", and a deck is a plain list of 52 cards`)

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

// UnmarshalJSON refuses a number that is no deal.
func (d *Deal) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	n, err := strconv.ParseInt(string(data), 10, 64)
	if err != nil {
		return fault.New(`"deal" must be a whole number from 1 to %v, not %.24s`, MaxDeal, data)
	}
	*d, err = newDeal(n)
	return err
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
		return Record{}, ErrOtherJSON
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

// Decode reads JSON into a value, leaving it as it is when there is none.
// It words the errors afresh, since those of encoding/json name Go types and cannot be translated.
func Decode[T any](data []byte, into *T) error {
	if len(data) == 0 {
		return nil
	}
	err := json.Unmarshal(data, into)
	if syntax, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return syntaxFault{syntax}
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	wanted := fault.New("a whole number")
	switch mismatch.Type.Kind() {
	case reflect.String:
		wanted = fault.New("text in quotes")
	case reflect.Bool:
		wanted = fault.New("true or false")
	case reflect.Slice:
		wanted = fault.New("a list in [ ]")
	case reflect.Struct, reflect.Map:
		wanted = fault.New("an object in { }")
	case reflect.Float64:
		wanted = fault.New("a number")
	}
	if mismatch.Field == "" {
		return fault.New("expected %s, found %.24s", wanted, mismatch.Value)
	}
	// The rest of the path may name embedded Go types.
	field := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:]
	return fault.New("%q needs %s, found %.24s", field, wanted, mismatch.Value)
}

// syntaxFault is a JSON syntax error in a player's words.
type syntaxFault struct{ cause *json.SyntaxError }

func (f syntaxFault) Unwrap() []error { return []error{f.worded(), f.cause} }

func (f syntaxFault) Error() string { return f.worded().Error() }

func (f syntaxFault) worded() error {
	if strings.HasPrefix(f.cause.Error(), "unexpected end") {
		return fault.New("the text is cut short")
	}
	return fault.New("something is missing or out of place near byte %d", f.cause.Offset)
}

// Encode writes a value that is known to be plain data as JSON.
func Encode[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
