// Package database stores the logs of a server's tables. Whatever it has said is stored is on the disk.
package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	_ "modernc.org/sqlite" // the driver
)

// FileName is that of the database in its folder.
const FileName = "tables.db"

const (
	mostReaders = 4
	settings    = "_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"
)

var (
	// ErrConflict means that another writer came first: read the log again, and decide again.
	ErrConflict = errors.New("the table has changed")
	ErrUnknown  = errors.New("there is no such table")
	ErrExpired  = errors.New("the table has been deleted by age")
	ErrTooMany  = errors.New("the address has too many running tables")
	ErrNewer    = errors.New("it was written by a newer version of Pyramids")
	errClosed   = errors.New("the database is closed")
)

// DB is safe for any number of goroutines.
type DB struct {
	// Readers have connections of their own, so that they never hold up a move.
	reader, writer *sql.DB
	advance, add   *sql.Stmt

	writes  chan *write
	closing chan struct{}
	closed  chan struct{}
}

// Open opens the database in a folder, making or migrating it as needed. Only its owner can read it.
func Open(folder string) (*DB, error) {
	db, err := open(folder)
	if err != nil {
		return nil, fmt.Errorf("the database in %s: %w", folder, err)
	}
	go db.commitWrites()
	return db, nil
}

func open(folder string) (*DB, error) {
	name, err := privateFile(folder)
	if err != nil {
		return nil, err
	}
	source := (&url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(name), RawQuery: settings}).String()
	db := &DB{writes: make(chan *write), closing: make(chan struct{}), closed: make(chan struct{})}
	if db.writer, err = pool(source, 1); err != nil {
		return nil, err
	}
	if err := db.prepare(); err != nil {
		return nil, errors.Join(err, db.writer.Close())
	}
	if db.reader, err = pool(source, mostReaders); err != nil {
		return nil, errors.Join(err, db.writer.Close())
	}
	return db, nil
}

// privateFile makes the file before SQLite does, which gives its other files the same permissions.
// One that exists is not opened, since closing it would drop this process's locks on it.
func privateFile(folder string) (string, error) {
	name, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	file, err := os.OpenFile(name, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, os.ErrExist) {
		return name, os.Chmod(name, 0o600)
	} else if err != nil {
		return "", err
	}
	return name, file.Close()
}

func pool(source string, size int) (*sql.DB, error) {
	db, err := sql.Open("sqlite", source)
	if err == nil {
		db.SetMaxOpenConns(size)
		db.SetMaxIdleConns(size)
	}
	return db, err
}

func (db *DB) prepare() (err error) {
	if err := migrate(db.writer, migrations); err != nil {
		return err
	}
	if db.advance, err = db.writer.PrepareContext(context.Background(), advanceTable); err != nil {
		return err
	}
	db.add, err = db.writer.PrepareContext(context.Background(), addEntry)
	return err
}

// Close waits for the writes that have begun. Call it once.
func (db *DB) Close() error {
	close(db.closing)
	<-db.closed
	return errors.Join(db.reader.Close(), db.writer.Close())
}
