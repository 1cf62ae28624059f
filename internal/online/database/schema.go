package database

import (
	"database/sql"
	"fmt"
)

// migrations[i] takes the schema from version i to i+1. One that has been released never changes. Times are Unix milliseconds.
var migrations = []string{`
	CREATE TABLE tables (
		code    TEXT PRIMARY KEY,
		token   TEXT UNIQUE,
		origin  TEXT NOT NULL,
		game    TEXT NOT NULL,
		seq     INTEGER NOT NULL DEFAULT 0,
		phase   TEXT NOT NULL DEFAULT 'lobby',
		actor   INTEGER NOT NULL DEFAULT -1,
		played  INTEGER NOT NULL DEFAULT 0,
		seats   TEXT NOT NULL DEFAULT '',
		changed BIGINT NOT NULL DEFAULT 0,
		due     BIGINT,
		expires BIGINT NOT NULL DEFAULT 0
	);
	CREATE INDEX tables_by_origin ON tables (origin);
	CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;
	CREATE TABLE entries (
		code  TEXT NOT NULL,
		seq   INTEGER NOT NULL,
		entry TEXT NOT NULL,
		PRIMARY KEY (code, seq)
	);
	CREATE TABLE members (
		code   TEXT NOT NULL,
		player TEXT NOT NULL,
		seat   INTEGER NOT NULL,
		PRIMARY KEY (code, player)
	);
	CREATE INDEX members_by_player ON members (player);
	CREATE TABLE tombstones (code TEXT PRIMARY KEY, deleted BIGINT NOT NULL);
	CREATE TABLE health (checks BIGINT NOT NULL);
	INSERT INTO health VALUES (0);
`, `
	CREATE TABLE companies (code TEXT PRIMARY KEY, seq INTEGER NOT NULL, company TEXT NOT NULL);
	CREATE TABLE servers (id TEXT PRIMARY KEY, beats BIGINT NOT NULL);
`, `
	ALTER TABLE tables ADD COLUMN tournament INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE tables ADD COLUMN part_of TEXT NOT NULL DEFAULT '';
`}

// migrate makes every step that is lacking, or none.
func (db *DB) migrate(steps []string) error {
	return inTransaction(db.writer, func(tx *sql.Tx) error {
		if _, err := tx.Exec(db.alone); err != nil {
			return err
		}
		if _, err := tx.Exec(`CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)`); err != nil {
			return err
		}
		var version int
		if err := tx.QueryRow(`SELECT COALESCE(MAX(version), 0) FROM migrations`).Scan(&version); err != nil {
			return err
		}
		if version > len(steps) {
			return fmt.Errorf("%w (its schema is %d, and this version knows %d)", ErrNewer, version, len(steps))
		}
		for ; version < len(steps); version++ {
			if _, err := tx.Exec(steps[version]); err != nil {
				return fmt.Errorf("migration %d: %w", version+1, err)
			}
			if _, err := tx.Exec(`INSERT INTO migrations VALUES ($1)`, version+1); err != nil {
				return err
			}
		}
		return nil
	})
}
