package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5"
)

// ErrNotEmpty keeps a move from mixing two servers' tables, or from being made twice.
var ErrNotEmpty = errors.New("the PostgreSQL database holds tables already")

// Backup copies a folder's database as it is at one moment, even while a server uses it. It replaces no file.
func Backup(folder, name string) error {
	source := filepath.Join(folder, FileName)
	if _, err := os.Stat(source); err != nil {
		return err
	}
	if _, err := os.Lstat(name); err == nil {
		return fmt.Errorf("%s: %w", name, os.ErrExist)
	}
	draft, err := os.CreateTemp(filepath.Dir(name), filepath.Base(name)+".*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // there is none after a success
	if err := errors.Join(copyInto(draft.Name(), source), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), name)
}

func copyInto(name, source string) error {
	name, err := filepath.Abs(name)
	if err != nil {
		return err
	}
	db, err := filePool(source, "mode=rw&_pragma=busy_timeout(2000)")
	if err != nil {
		return err
	}
	_, err = db.Exec(`VACUUM INTO $1`, name)
	return errors.Join(err, db.Close())
}

// Move copies all of a folder's tables to PostgreSQL, or none, and says how many. No server may be using the folder.
func Move(folder, url string) (moved int64, err error) {
	if _, err := os.Stat(filepath.Join(folder, FileName)); err != nil {
		return 0, err
	}
	from, err := Open(folder)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	to, err := Connect(url)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, to.Close()) }()
	ctx := context.Background()
	conn, err := pgx.ConnectConfig(ctx, to.config)
	if err != nil {
		return 0, err
	}
	err = pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) (err error) {
		moved, err = copyTables(ctx, from.reader, tx)
		return err
	})
	return moved, errors.Join(err, conn.Close(ctx))
}

func copyTables(ctx context.Context, from *sql.DB, to pgx.Tx) (count int64, err error) {
	const countTables = `SELECT COUNT(*) FROM tables`
	if err := to.QueryRow(ctx, countTables).Scan(&count); err != nil {
		return 0, err
	} else if count > 0 {
		return 0, ErrNotEmpty
	}
	for _, name := range []string{"tables", "entries", "members", "tombstones"} {
		if err := copyRows(ctx, from, to, name); err != nil {
			return 0, fmt.Errorf("copying %s: %w", name, err)
		}
	}
	err = to.QueryRow(ctx, countTables).Scan(&count)
	return count, err
}

func copyRows(ctx context.Context, from *sql.DB, to pgx.Tx, name string) error {
	rows, err := from.QueryContext(ctx, `SELECT * FROM `+name)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err reports what matters
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	values, places := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		places[i] = &values[i]
	}
	_, err = to.CopyFrom(ctx, pgx.Identifier{name}, columns, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		return values, rows.Scan(places...)
	}))
	return err
}
