package backup

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"pyramids/internal/fault"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

// maxChanges keeps a revision's counts far from overflowing.
const maxChanges = 1_000_000_000

var (
	errBadRevision = fault.New(`"revision" must be an object of whole numbers from 1`)
	errBadTime     = fault.New(`a time must be written like "2030-03-14T09:50:00Z"`)
)

// parseGame reads a game or a replay, and makes up the same identity and revision each time for one that has none.
func parseGame(data json.RawMessage) (store.GameCopy, error) {
	if len(data) > rules.MaxRecordBytes {
		return store.GameCopy{}, fault.New("the record is larger than the limit of %d MB", rules.MaxRecordBytes>>20)
	}
	record, err := rules.ParseRecord(data)
	if err != nil {
		return store.GameCopy{}, err
	}
	if err := store.CheckDate(record.Daily); err != nil && !record.Borrowed { // a borrowed game's date counts for nothing
		return store.GameCopy{}, err
	}
	played, err := match.Open(record)
	if err != nil {
		return store.GameCopy{}, err
	}
	stamp, stampErr := parseStamp(data)
	revision, revisionErr := parseRevision(data)
	if len(revision) == 0 {
		record = played.Record() // spelt as the store would, so that its moves can be compared
		revision = store.RevisionOf(record)
	}
	if record.ID == "" {
		record.ID = fmt.Sprintf("restored-%.8x", sha256.Sum256(rules.Encode(record)))
	}
	return store.GameCopy{Record: record, Stamp: stamp, Revision: revision}, cmp.Or(stampErr, revisionErr)
}

// checkGame refuses a stored game that Read would.
func checkGame(game store.GameCopy) error {
	if !game.Writable() {
		return errBadTime
	}
	_, err := parseGame(rules.Encode(game))
	return err
}

// isDated reports whether marks of a kind are named after a date.
func isDated(kind string) bool {
	return kind == "played" || kind == "medal" || kind == "helped" || kind == "begun"
}

func checkMark(mark store.Mark) error {
	if kind, date, _ := strings.Cut(string(mark), "/"); isDated(kind) {
		return store.CheckDate(date)
	}
	return nil
}

func parseStamp(data json.RawMessage) (stamp stats.Stamp, err error) {
	if json.Unmarshal(data, &stamp) != nil || !stamp.Writable() {
		return stamp, errBadTime
	}
	return stamp, nil
}

func parseRevision(data json.RawMessage) (store.Revision, error) {
	var carried struct {
		Revision store.Revision `json:"revision"`
	}
	if json.Unmarshal(data, &carried) != nil {
		return nil, errBadRevision
	}
	for _, changes := range carried.Revision {
		if changes < 1 || changes > maxChanges {
			return nil, errBadRevision
		}
	}
	return carried.Revision, nil
}

func parseResult(data json.RawMessage) (store.ResultCopy, error) {
	result, err := store.ParseResult(data)
	if err == nil || errors.Is(err, rules.ErrNewer) {
		return result, err
	}
	_, stampErr := parseStamp(data) // which words a bad time more plainly
	return result, cmp.Or(stampErr, err)
}

// dateByResults gives a replay without a time that of its result. With no result either, it counts as the oldest.
func dateByResults(replays []store.GameCopy, results []store.ResultCopy) {
	ended := map[string]stats.Stamp{}
	for _, result := range results {
		if result.Writable() {
			ended[result.GameID()] = result.Stamp
		}
	}
	for i, replay := range replays {
		if replay.Time.IsZero() {
			replays[i].Stamp = ended[replay.ID]
		}
	}
}
