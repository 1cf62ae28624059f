package server

import (
	"encoding/json"
	"fmt"
	"slices"
	"unicode/utf8"

	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// request is a message that is well formed, with those of its fields that need reading.
type request struct {
	protocol.Request
	level    rules.Level
	founding *tables.Founding
}

var errTooLong = tables.OverLimit(protocol.LongestRequest, "bytes in a message")

func bad(message string) error { return tables.Refuse(protocol.Bad, message) }

// readRequest gives the ID, if it can be read, even with an error.
func readRequest(message []byte, from tables.Player) (r request, err error) {
	if len(message) > protocol.LongestRequest {
		return r, errTooLong
	}
	if !utf8.Valid(message) {
		return r, bad("A message is text in UTF-8.")
	}
	unread := json.Unmarshal(message, &r.Request)
	if unread != nil { // it may have stopped short of the id
		var head struct {
			ID json.RawMessage `json:"id"`
		}
		if json.Unmarshal(message, &head) != nil {
			return request{}, bad("A message is one JSON object.")
		}
		r.ID = head.ID
	}
	if !isID(r.ID) {
		return request{}, bad(`A message needs an "id", which is a number or a string.`)
	}
	if unread != nil {
		return r, bad("A field is of the wrong kind, or a table's code is not eight letters and digits.")
	}
	err = r.check(from)
	return r, err
}

func isID(id json.RawMessage) bool {
	return len(id) > 0 && (id[0] == '"' || id[0] == '-' || '0' <= id[0] && id[0] <= '9')
}

func (r *request) check(from tables.Player) (err error) {
	switch r.Do {
	case protocol.Hello:
		return r.checkHello(from)
	case protocol.Create:
		r.founding, err = tables.Found(r.Setup, from)
		return err
	case protocol.Tables, protocol.Ping:
		return nil
	}
	if tableVerbs[r.Do] == nil && r.Do != protocol.Forget {
		return bad(`There is no such "do".`)
	}
	if r.Table == "" {
		return bad(`That needs a "table".`)
	}
	if r.Do == protocol.GoOn {
		r.founding, err = tables.Found(r.Setup, from)
		return err
	}
	return r.checkAtTable()
}

func (r *request) checkHello(from tables.Player) error {
	switch {
	case from != "":
		return bad("This connection has said hello already.")
	case r.Protocol == 0:
		return bad(`A hello needs a "protocol".`)
	case utf8.RuneCountInString(r.Key) < protocol.ShortestKey:
		return bad(fmt.Sprintf("A key has at least %d characters.", protocol.ShortestKey))
	default:
		return nil
	}
}

func (r *request) checkAtTable() (err error) {
	switch r.Do {
	case protocol.Move:
		if r.N == nil || *r.N < 0 || *r.N > rules.MaxMoves {
			return bad(`A move needs "n", the number of moves that have been made.`)
		}
		if _, err := flaming.ParseMove(r.Move); err == nil {
			return nil
		}
		if _, err := solitaire.ParseMove(r.Move); err != nil {
			return tables.ErrNoMove
		}
	case protocol.React:
		if !slices.Contains(protocol.Reactions, r.Reaction) {
			return bad("There is no such reaction.")
		}
	case protocol.Fill:
		if r.level, err = rules.ParseLevel(string(r.Level)); err != nil || r.Level == "" {
			return bad(`A "level" is "human" or a computer's.`)
		}
		return r.checkSeat()
	case protocol.Claim, protocol.Agree, protocol.StandIn, protocol.Remove:
		return r.checkSeat()
	}
	return nil
}

func (r *request) checkSeat() error {
	if r.Seat == nil || *r.Seat < 0 || *r.Seat >= protocol.MostEntrants {
		return bad(`That needs a "seat", counted from 0.`)
	}
	return nil
}
