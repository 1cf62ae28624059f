package database

import (
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
)

// Log is all of a table's entries, or ErrUnknown, or ErrExpired.
func (db *DB) Log(code protocol.Code) ([]tables.Entry, error) {
	rows, err := db.reader.Query(`SELECT entry FROM entries WHERE code = $1 ORDER BY seq`, code)
	log, err := scan(rows, err, func(e *tables.Entry) error {
		var written []byte
		if err := rows.Scan(&written); err != nil {
			return err
		}
		return decode(written, e)
	})
	if err != nil || len(log) > 0 {
		return log, err
	}
	switch err := db.reader.QueryRow(`SELECT code FROM tombstones WHERE code = $1`, code).Scan(&code); {
	case err == nil:
		return nil, ErrExpired
	case errors.Is(err, sql.ErrNoRows):
		return nil, ErrUnknown
	default:
		return nil, err
	}
}

// TablesOf is so many of a player's tables at most: the unfinished first, and then the latest. No person in them is present.
func (db *DB) TablesOf(player tables.Player, most int) ([]protocol.Summary, error) {
	rows, err := db.reader.Query(`
		SELECT code, game, tournament, part_of, phase, seat, actor, played, changed, seats FROM members JOIN tables USING (code)
		WHERE player = $1 ORDER BY phase = $2, changed DESC, code LIMIT $3`, player, protocol.Over, most)
	return scan(rows, err, func(s *protocol.Summary) error {
		var seat, actor rules.Seat
		var changed int64
		var seats []byte
		if err := rows.Scan(&s.Table, &s.Game, &s.Tournament, &s.PartOf, &s.Phase, &seat, &actor, &s.N, &changed, &seats); err != nil {
			return err
		}
		s.You, s.Actor, s.Changed = tables.SeatOrNil(seat), tables.SeatOrNil(actor), time.UnixMilli(changed).UTC()
		return decode(seats, &s.Seats)
	})
}

// Due is the tables at which a computer or a clock must move by some time.
func (db *DB) Due(by time.Time) ([]protocol.Code, error) {
	return scanCodes(db.reader.Query(`SELECT code FROM tables WHERE due <= $1 ORDER BY due`, by.UnixMilli()))
}

func decode[T any](written []byte, into *T) error {
	if json.Unmarshal(written, into) != nil {
		return tables.ErrDamaged
	}
	return nil
}

func scanCodes(rows *sql.Rows, err error) ([]protocol.Code, error) {
	return scan(rows, err, func(code *protocol.Code) error { return rows.Scan(code) })
}

// scan reads each row of a query that may have failed.
func scan[T any](rows *sql.Rows, err error, read func(*T) error) ([]T, error) {
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }() // Err reports what matters
	all := []T{}
	for rows.Next() {
		var one T
		if err := read(&one); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}
