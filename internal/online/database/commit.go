package database

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
)

const largestBatch = 512

// Every batch takes its locks in the order of its writes' turns, so that no two wait for each other.
const (
	createTurn = "1" // and the token
	tableTurn  = "2" // and the code
	healthTurn = "3"
	expireTurn = "4"
)

// write is a change that waits to be committed. If it gives ErrConflict or ErrTooMany, it must have changed nothing.
type write struct {
	turn    string
	change  func(*sql.Tx) error
	refusal error
	done    chan error
}

// commit returns once a change is on the disk, or has failed. After a failure, it may or may not have been made.
func (db *DB) commit(turn string, change func(*sql.Tx) error) error {
	w := &write{turn: turn, change: change, done: make(chan error, 1)}
	select {
	case db.writes <- w:
		return <-w.done
	case <-db.closing:
		return errClosed
	}
}

// commitWrites commits together all that came while the disk was busy.
func (db *DB) commitWrites() {
	for {
		select {
		case first := <-db.writes:
			db.commitBatch(db.gather(first))
		case <-db.closing:
			return
		}
	}
}

func (db *DB) gather(first *write) []*write {
	batch := []*write{first}
	for len(batch) < largestBatch {
		select {
		case w := <-db.writes:
			batch = append(batch, w)
		default:
			return batch
		}
	}
	return batch
}

func (db *DB) commitBatch(batch []*write) {
	if db.writers > 1 {
		slices.SortFunc(batch, func(a, b *write) int { return cmp.Compare(a.turn, b.turn) })
	}
	err := inTransaction(db.writer, func(tx *sql.Tx) error {
		for _, w := range batch {
			err := w.change(tx)
			if errors.Is(err, ErrConflict) || errors.Is(err, ErrTooMany) {
				w.refusal = err
			} else if err != nil {
				return err
			}
		}
		return nil
	})
	for _, w := range batch {
		w.done <- cmp.Or(err, w.refusal)
	}
}

func inTransaction(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // the first error is the one that explains
		return err
	}
	return tx.Commit()
}
