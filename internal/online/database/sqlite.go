package database

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver
)

// FileName is that of the database in its folder.
const FileName = "tables.db"

const (
	lockName = "server.lock"
	settings = "_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"
)

// ErrInUse keeps a folder to one server, since two would not hear of each other's moves.
var ErrInUse = errors.New("a server is using it")

// A transaction that writes is always alone.
var sqliteDialect = dialect{readers: 4, writers: 1, alone: `SELECT 1`}

// Open opens the SQLite database in a folder, making or migrating it as needed. Only its owner can read it.
func Open(folder string) (*DB, error) {
	db, err := openLocked(folder)
	if err != nil {
		return nil, fmt.Errorf("the database in %s: %w", folder, err)
	}
	return db, nil
}

func openLocked(folder string) (*DB, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, lockName))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, ErrInUse
	}
	db, err := openFile(filepath.Join(folder, FileName))
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	db.lock = lock
	return db, nil
}

func openFile(name string) (*DB, error) {
	if err := makePrivate(name); err != nil {
		return nil, err
	}
	if err := dropStrangeLog(name); err != nil {
		return nil, err
	}
	writer, err := filePool(name, settings)
	if err != nil {
		return nil, err
	}
	reader, err := filePool(name, settings)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	return start(sqliteDialect, reader, writer)
}

// makePrivate makes the file before SQLite does, which gives its other files the same permissions.
func makePrivate(name string) error {
	file, err := os.OpenFile(name, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, os.ErrExist) {
		return os.Chmod(name, 0o600)
	} else if err != nil {
		return err
	}
	return file.Close()
}

// dropStrangeLog lets a backup be copied over a database whose server was killed: SQLite would apply that one's log to it.
func dropStrangeLog(name string) error {
	const writeVersion, withoutLog = 18, 1 // a byte of the header, and its value in a backup
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	var version [1]byte
	_, _ = file.ReadAt(version[:], writeVersion) // a new file is empty
	if err := file.Close(); err != nil || version[0] != withoutLog {
		return err
	}
	return os.RemoveAll(name + "-wal")
}

func filePool(name, settings string) (*sql.DB, error) {
	name, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	return sql.Open("sqlite", (&url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(name), RawQuery: settings}).String())
}
