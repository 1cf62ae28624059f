package backup

import (
	"bytes"
	"encoding/json"
)

// kind is what a file's field names say that it is.
type kind uint8

const (
	unknownKind kind = iota
	backupKind
	recordKind
)

// glanceBytes is how much of a file is looked at to tell its kind.
const glanceBytes = 64 << 10

// Is reports whether data looks like a backup rather than a game's record, even if it is cut short or damaged.
func Is(data []byte) bool { return kindOf(data) == backupKind }

// kindOf goes token by token, since json.Unmarshal gives nothing at all of a damaged file.
func kindOf(data []byte) kind {
	decoder := json.NewDecoder(bytes.NewReader(data[:min(len(data), glanceBytes)]))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return unknownKind
	}
	found := unknownKind
	for {
		name, _ := decoder.Token()
		switch name {
		case "game":
			return recordKind
		case "settings", "games", "replays", "results":
			found = backupKind
		case nil, json.Delim('}'):
			return found
		}
		if decoder.Decode(new(json.RawMessage)) != nil {
			return found
		}
	}
}
