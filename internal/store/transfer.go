package store

import (
	"encoding/json"

	"pyramids/internal/stats"
	"pyramids/rules"
)

// Contents is all that a store holds, in a form that can be carried to another.
type Contents struct {
	Settings       json.RawMessage // only those that were ever changed
	Progress       Progress
	Games, Replays []GameCopy
	Results        []ResultCopy
	Facts          Facts
}

// GameCopy is a game or a replay. As JSON it is a record, with fields that a reader of records ignores.
type GameCopy struct {
	rules.Record
	stats.Stamp
	Revision Revision `json:"revision,omitempty"`

	name string // of the entry that it was exported from
}

func (g GameCopy) entry() gameEntry {
	return gameEntry{Stamp: g.Stamp, Revision: g.Revision, Record: pack(g.Record)}
}

func (g GameCopy) key() string { return g.entry().nameIn("") }

// RevisionOf is the revision of a record that came without one.
func RevisionOf(record rules.Record) Revision { return gameEntry{Record: pack(record)}.revision() }

// ResultCopy is a result, with the entry that holds any fields that this release does not know.
type ResultCopy struct {
	stats.Result
	Entry json.RawMessage

	name string
}

// ParseResult reads and checks a result's entry.
func ParseResult(data []byte) (ResultCopy, error) {
	e, err := parse[resultEntry](data)
	if err != nil {
		return ResultCopy{}, err
	}
	return ResultCopy{Result: e.Result, Entry: inFormat(plain(data), sharedFormat), name: nameFor(resultsFolder, e.ID)}, nil
}

func copyOf(r stats.Result) ResultCopy {
	return ResultCopy{Result: r, Entry: rules.Encode(resultEntry{header{sharedFormat}, r}), name: nameFor(resultsFolder, r.ID)}
}

func (r ResultCopy) key() string { return r.ID }

// CheckSettings says what is wrong with a JSON object of settings, if anything.
func CheckSettings(data json.RawMessage) error {
	var h header
	if rules.Decode(data, &h) == nil && h.Format > sharedFormat {
		return rules.ErrNewer
	}
	_, err := decodeSettings(data)
	return err
}
