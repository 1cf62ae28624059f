//go:build !js

package store

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/gofrs/flock"

	"pyramids/internal/fault"
)

const (
	lockName = ".lock"
	// lockPatience keeps a frozen program from holding up another for ever. The write fails, and is tried again.
	lockPatience = 10 * time.Second
)

// Lock keeps other programs from writing. The system lifts it if this one is killed.
func (f Folder) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, err
	}
	patience, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(f.Path(lockName))
	_, err = lock.TryLockContext(patience, 2*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fault.New("another window is still saving")
	}
	return func() { _ = lock.Unlock() }, err
}
