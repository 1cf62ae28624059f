// Package database stores the logs of a server's tables, in SQLite or PostgreSQL. Whatever it has said is stored is on the disk.
package database

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"sync"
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

// dialect is all that differs between the two databases' ways of keeping tables.
type dialect struct {
	readers, writers int
	// alone is a statement after which a transaction is the only one that has run it.
	alone string
	// unlessBusy ends a query whose rows are about to be deleted.
	unlessBusy string
}

// DB is safe for any number of goroutines.
type DB struct {
	dialect
	// Readers have connections of their own, so that they never hold up a move.
	reader, writer *sql.DB
	advance, add   *sql.Stmt
	lock           io.Closer // of a SQLite folder

	writes     chan *write
	closing    chan struct{}
	committers sync.WaitGroup
}

// start takes two pools of connections, and closes them if it fails.
func start(d dialect, reader, writer *sql.DB) (*DB, error) {
	db := &DB{dialect: d, reader: reader, writer: writer, writes: make(chan *write), closing: make(chan struct{})}
	for pool, size := range map[*sql.DB]int{reader: d.readers, writer: d.writers} {
		pool.SetMaxOpenConns(size)
		pool.SetMaxIdleConns(size)
	}
	if err := db.prepare(); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	for range d.writers {
		db.committers.Go(db.commitWrites)
	}
	return db, nil
}

func (db *DB) prepare() (err error) {
	if err := db.migrate(migrations); err != nil {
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
	db.committers.Wait()
	err := errors.Join(db.reader.Close(), db.writer.Close())
	if db.lock != nil {
		err = errors.Join(err, db.lock.Close())
	}
	return err
}
