package database

import (
	"cmp"
	"database/sql"
	"errors"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
)

const (
	advanceTable = `UPDATE tables SET seq = $1, phase = $2, actor = $3, played = $4, changed = $5, due = $6, expires = $7 WHERE code = $8 AND seq = $9`
	addEntry     = `INSERT INTO entries (code, seq, entry) VALUES ($1, $2, $3)`

	// TombstoneLife is how long a deleted table's link can still say what happened to it.
	TombstoneLife = 2 * 365 * 24 * time.Hour
	// expiredAtOnce keeps a transaction short, since moves wait for it.
	expiredAtOnce = 50
)

// Change is the next entries of a log, and the table as they leave it.
type Change struct {
	Code    protocol.Code
	Entries []tables.Entry
	Digest  tables.Digest
}

// Creation is a new table.
type Creation struct {
	Change
	// Token, unless it is empty, makes only one table however often it is used.
	Token string
	// Origin stands for the maker's address, which may have MostRunning unfinished tables, or any number if that is zero.
	Origin      string
	MostRunning int
}

// Create gives the code of the new table, or of the one that its token has made already.
func (db *DB) Create(c Creation) (code protocol.Code, err error) {
	token := sql.NullString{String: c.Token, Valid: c.Token != ""}
	tournament := 0 // the two databases share no type for truth
	if c.Digest.Tournament {
		tournament = 1
	}
	err = db.commit(createTurn+c.Token, func(tx *sql.Tx) error {
		find := func() error { return tx.QueryRow(`SELECT code FROM tables WHERE token = $1`, token).Scan(&code) }
		if err := find(); !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if err := checkRunning(tx, c); err != nil {
			return err
		}
		code = c.Code
		err := oneRow(tx.Exec(`INSERT INTO tables (code, token, origin, game, tournament, part_of) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
			code, token, c.Origin, c.Digest.Game, tournament, c.Digest.PartOf))
		if errors.Is(err, ErrConflict) && find() == nil { // another server has just made it
			return nil
		} else if err != nil {
			return err
		}
		return db.extend(tx, c.Change)
	})
	return code, err
}

func checkRunning(tx *sql.Tx, c Creation) error {
	if c.MostRunning == 0 {
		return nil
	}
	var running int
	err := tx.QueryRow(`SELECT COUNT(*) FROM tables WHERE origin = $1 AND phase <> $2
		AND EXISTS (SELECT 1 FROM members WHERE members.code = tables.code)`, c.Origin, protocol.Over).Scan(&running)
	if err == nil && running >= c.MostRunning {
		return ErrTooMany
	}
	return err
}

// Append adds to a log, unless it is no longer as it was when the change was decided on. Then it gives ErrConflict.
func (db *DB) Append(c Change) error {
	return db.commit(tableTurn+string(c.Code), func(tx *sql.Tx) error { return db.extend(tx, c) })
}

func (db *DB) extend(tx *sql.Tx, c Change) error {
	d, before := c.Digest, c.Digest.Seq-len(c.Entries)
	due := sql.NullInt64{Int64: d.Due.UnixMilli(), Valid: !d.Due.IsZero()}
	err := oneRow(tx.Stmt(db.advance).Exec(d.Seq, d.Phase, d.Actor, d.Played, d.Changed.UnixMilli(), due, d.Expires.UnixMilli(), c.Code, before))
	if err != nil {
		return err
	}
	for i, e := range c.Entries {
		if _, err := tx.Stmt(db.add).Exec(c.Code, before+i+1, string(rules.Encode(e))); err != nil {
			return err
		}
	}
	if d.Roster == nil {
		return nil
	}
	return writeRoster(tx, c.Code, d.Roster)
}

func oneRow(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	rows, err := result.RowsAffected()
	if rows == 0 {
		return cmp.Or(err, ErrConflict)
	}
	return err
}

func writeRoster(tx *sql.Tx, code protocol.Code, roster *tables.Roster) error {
	if _, err := tx.Exec(`UPDATE tables SET seats = $1 WHERE code = $2`, string(rules.Encode(roster.Seats)), code); err != nil {
		return err
	}
	if _, err := tx.Exec(`DELETE FROM members WHERE code = $1`, code); err != nil {
		return err
	}
	for player, seat := range roster.Members {
		if _, err := tx.Exec(`INSERT INTO members (code, player, seat) VALUES ($1, $2, $3)`, code, player, seat); err != nil {
			return err
		}
	}
	return nil
}

// Expire deletes some of the tables that are too old, and gives their codes. Call it until there are none.
func (db *DB) Expire(now time.Time) (codes []protocol.Code, err error) {
	err = db.commit(expireTurn, func(tx *sql.Tx) (err error) {
		codes, err = scanCodes(tx.Query(`SELECT code FROM tables WHERE expires <= $1 LIMIT $2`+db.unlessBusy, now.UnixMilli(), expiredAtOnce))
		if err != nil {
			return err
		}
		for _, code := range codes {
			if err := bury(tx, code, now); err != nil {
				return err
			}
		}
		_, err = tx.Exec(`DELETE FROM tombstones WHERE deleted <= $1`, now.Add(-TombstoneLife).UnixMilli())
		return err
	})
	if err != nil {
		return nil, err
	}
	return codes, nil
}

func bury(tx *sql.Tx, code protocol.Code, now time.Time) error {
	for _, from := range []string{"entries", "members", "companies", "tables"} {
		if _, err := tx.Exec(`DELETE FROM `+from+` WHERE code = $1`, code); err != nil {
			return err
		}
	}
	_, err := tx.Exec(`INSERT INTO tombstones (code, deleted) VALUES ($1, $2) ON CONFLICT DO NOTHING`, code, now.UnixMilli())
	return err
}

// Check writes something, since a database on a full disk can still be read.
func (db *DB) Check() error {
	return db.commit(healthTurn, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE health SET checks = checks + 1`)
		return err
	})
}
