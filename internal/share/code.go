// Package share is how games get in and out: codes, links, and decks as people type them.
package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"net/url"
	"regexp"
	"strings"

	"pyramids/internal/fault"
	"pyramids/internal/match"
	"pyramids/internal/plaintext"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

const codeVersion = "1"

// codeDictionary primes the compression, which is what keeps a code short. It must never change.
const codeDictionary = `"undone":["helped":true,"openHands":true,"grade":"easy","medium","hard","daily":"20` +
	`"seats":[{"name":"Player 1","colour":0},{"colour":1,"level":"novice"},{"colour":2,"level":"adept"},"master"}],"seconds":` +
	`{"format":1,"game":"flaming","rules":{"players":2,"curse":true,"fireDie":false},"deal":"left","right","` +
	`{"format":1,"game":"solitaire","rules":{"win":"pyramid","redeals":{"format":1,"game":"solitaire","rules":{"win":"all","redeals":3},"deal":` +
	`,"moves":[]},"moves":["draw","draw","redeal","id":"`

// Code packs a record into one word that is safe in a link.
func Code(record rules.Record) string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevelDict(&packed, zlib.BestCompression, []byte(codeDictionary))
	_, _ = w.Write(rules.Encode(record)) // a buffer cannot fail
	_ = w.Close()
	return "PYR" + codeVersion + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// DealOf is the start of a game alone: no moves, no names and no identity.
func DealOf(record rules.Record) rules.Record {
	notes := rules.Notes{Grade: record.Grade, OpenHands: record.OpenHands, Short: record.Short}
	for _, p := range record.Seats {
		notes.Seats = append(notes.Seats, rules.Player{Colour: p.Colour, Level: p.Level})
	}
	record.Moves, record.Undone, record.Notes = []string{}, nil, notes
	return record
}

var errNoGame = fault.New("it is not a game's code, link or record, nor a deck or a deal number")

var errBadCode = fault.New("the code is cut short or mistyped")

func errNewerCode(version string) error {
	return fault.New("the code is in format %.9s: %w", version, rules.ErrNewer)
}

var codeStart = regexp.MustCompile(`PYR(\d+)\.`)

// Parse opens whatever a player pasted or dropped: a record, a code, a link with a code in it,
// or a deck or a deal number. Only the last two take the given rules.
func Parse(data []byte, o solitaire.Options) (match.Game, error) {
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, plaintext.ErrNotText
	}
	if len(data) > rules.MaxRecordBytes {
		return match.Read(bytes.NewReader(data))
	}
	text := strings.TrimSpace(strings.ReplaceAll(string(data), "\ufeff", " "))
	if text == "" || text[0] == '{' {
		return match.Read(bytes.NewReader(data))
	}
	text = squeeze(text)
	start := codeStart.FindStringSubmatchIndex(text)
	if start == nil {
		return openTyped(string(data), o)
	}
	if version := text[start[2]:start[3]]; version != codeVersion {
		return nil, errNewerCode(version)
	}
	record, err := unpack(text[start[1]:])
	if err != nil {
		return nil, errBadCode
	}
	return match.Read(bytes.NewReader(record))
}

// squeeze undoes what mail and chat do to a link.
func squeeze(text string) string {
	if unescaped, err := url.PathUnescape(text); err == nil {
		text = unescaped
	}
	return strings.Join(strings.Fields(strings.NewReplacer("\u200b", "", "\u00ad", "").Replace(text)), "")
}

// openTyped opens the one deck or deal number in a text.
func openTyped(text string, o solitaire.Options) (match.Game, error) {
	var game match.Game
	for typed, err := range Decks(strings.NewReader(text)) {
		switch {
		case err != nil && (game != nil || LooksTyped(text)):
			return nil, err
		case err != nil:
			return nil, errNoGame
		case game != nil:
			return nil, fault.New("it holds more than one deck or deal number")
		}
		game = typed.Game(o)
	}
	if game == nil {
		return nil, errNoGame
	}
	return game, nil
}

// unpack reads as far as the checksum, so whatever was pasted after a code does no harm.
func unpack(body string) ([]byte, error) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	body = body[:len(body)-len(strings.TrimLeft(body, alphabet))]
	packed, _ := base64.RawURLEncoding.DecodeString(body) // on an error, what came before it
	r, err := zlib.NewReaderDict(bytes.NewReader(packed), []byte(codeDictionary))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, rules.MaxRecordBytes+1))
}
