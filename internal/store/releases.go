package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"pyramids/internal/stats"
	"pyramids/rules"
)

// An earlier release may be started on the same data at any time. It leaves alone an entry whose format it does not know.
const (
	sharedFormat = 1 // for what the first two releases keep whole
	format       = 2 // for what either would reject, strip or drop; and the newest that this build reads
)

// What the first two releases know. These lists are history, and never change.
var (
	firstLevels  = []rules.Level{rules.Human, rules.Novice, rules.Adept, rules.Master}
	firstRecord  = fieldsKnown{"format game rules deal deck start dice moves undone id seats openHands seconds helped counted grade daily", "name colour level"}
	secondRecord = fieldsKnown{firstRecord.record + " borrowed cleared undid short series journey automatic", firstRecord.seat + " handedOver aids"}
)

// secondRecordFormat is a record's format that the second release reads and the first leaves alone.
const secondRecordFormat = 2

type fieldsKnown struct{ record, seat string }

func (f fieldsKnown) cover(record rules.Record) bool {
	return hasOnly(rules.Encode(record), f.record) &&
		!slices.ContainsFunc(record.Seats, func(seat rules.Player) bool { return !hasOnly(rules.Encode(seat), f.seat) })
}

func hasOnly(object json.RawMessage, known string) bool {
	p, _ := split(object)
	return !slices.ContainsFunc(p.names(), func(name string) bool { return !slices.Contains(strings.Fields(known), name) })
}

func isLaterLevel(level rules.Level) bool { return !slices.Contains(firstLevels, level) }

// asGame is the entry for the folder of games. A release strips what it does not know from a game that it plays on.
func (e gameEntry) asGame() []byte {
	record := e.Record.Record
	e.Format = sharedFormat
	switch {
	case e.Result != nil || !secondRecord.cover(record):
		e.Format = format
	case !firstRecord.cover(record) || slices.ContainsFunc(record.Seats, func(p rules.Player) bool { return isLaterLevel(p.Level) }):
		e.Record.Format = max(record.Format, secondRecordFormat)
	}
	return rules.Encode(e)
}

// asReplay is the entry for the folder of replays, where the second release would drop all but 30.
func (e gameEntry) asReplay() []byte {
	e.Format, e.Result = format, nil
	return rules.Encode(e)
}

// asStored is a result's entry. No release rewrites one, but the first takes a level that it lacks for damage,
// and both would count a person who played elsewhere as one of this device's. Neither knows a game with no winner.
func (r ResultCopy) asStored() []byte {
	if r.GivenUp() || slices.ContainsFunc(r.Seats, func(seat stats.Seat) bool { return isLaterLevel(seat.Level) || seat.Elsewhere }) {
		return inFormat(r.Entry, format)
	}
	return r.Entry
}

// inFormat is an entry that has been parsed, compact and with its format changed.
func inFormat(entry json.RawMessage, version int) json.RawMessage {
	entry = rules.Encode(entry)
	for old := sharedFormat; old <= format; old++ {
		if rest, found := bytes.CutPrefix(entry, fmt.Appendf(nil, `{"format":%d,`, old)); found {
			return fmt.Appendf(nil, `{"format":%d,%s`, version, rest)
		}
	}
	p, _ := split(entry)
	return p.with("format", rules.Encode(version)).join()
}

// The settings are one entry, which every release must go on sharing. So a seat's level that the first lacks
// is stored as standIn, with the true one beside it.
var standIn = json.RawMessage(rules.Encode(rules.Adept))

const trueLevel = "trueLevel"

func withStandIns(settings json.RawMessage) json.RawMessage {
	return editSeats(settings, func(seat parts) parts {
		var level rules.Level
		if json.Unmarshal(seat.members["level"], &level) != nil || !isLaterLevel(level) {
			return seat
		}
		return seat.with(trueLevel, seat.members["level"]).with("level", standIn)
	})
}

// readSettings undoes withStandIns, unless another level has been chosen since.
func readSettings(entry []byte) json.RawMessage {
	return editSeats(plain(entry), func(seat parts) parts {
		if level := seat.members[trueLevel]; level != nil && bytes.Equal(seat.members["level"], standIn) {
			seat = seat.with("level", level)
		}
		return seat.with(trueLevel, nil)
	})
}

// editSeats leaves the settings as they are, to the byte, unless a seat gains or loses a member.
func editSeats(settings json.RawMessage, edit func(seat parts) parts) json.RawMessage {
	top, _ := split(settings)
	seats, _ := split(top.members["seats"])
	for name, stored := range seats.members {
		if seat, ok := split(stored); ok && len(edit(seat).members) != len(seat.members) {
			seats = seats.with(name, edit(seat).join())
			settings = top.with("seats", seats.join()).join()
		}
	}
	return settings
}
