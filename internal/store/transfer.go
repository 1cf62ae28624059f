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
}

// GameCopy is a game or a replay. As JSON it is a record, with fields that a reader of records ignores.
type GameCopy struct {
	rules.Record
	stats.Stamp
	Revision Revision `json:"revision,omitempty"`

	name string // of the entry that it was exported from
}

// Follows reports whether the game came from another by at least one change.
func (g GameCopy) Follows(other GameCopy) bool { return g.Revision.follows(other.Revision) }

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
	return ResultCopy{Result: e.Result, Entry: plain(data), name: nameFor(resultsFolder, e.ID)}, err
}

// InPlaceOf is the result, bound for the entry of an earlier one.
func (r ResultCopy) InPlaceOf(earlier ResultCopy) ResultCopy {
	r.name = earlier.name
	return r
}

// CheckSettings says what is wrong with a JSON object of settings, if anything.
func CheckSettings(data json.RawMessage) error {
	if isNewer(data) {
		return rules.ErrNewer
	}
	_, err := decodeSettings(data)
	return err
}
