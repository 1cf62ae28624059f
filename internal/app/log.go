//go:build !js

package app

import (
	"errors"
	"os"
	"runtime/debug"

	"pyramids/internal/store"
)

func openLog() (*os.File, error) {
	if err := os.MkdirAll(string(store.Home()), 0o700); err != nil {
		return nil, err
	}
	return os.OpenFile(locate(logName), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}

// logOtherCrashes catches what rescue cannot: a panic in another goroutine, or a fault in a driver.
func logOtherCrashes() {
	log, err := openLog()
	if err != nil {
		return
	}
	_ = debug.SetCrashOutput(log, debug.CrashOptions{})
	_ = log.Close()
}

// addToLog writes in place. Every running game holds the log open, so Windows would not let another file replace it.
func addToLog(entry []byte) error {
	log, err := openLog()
	if err != nil {
		return err
	}
	_, err = log.Write(entry)
	err = errors.Join(err, log.Close())
	trimLog()
	return err
}

func trimLog() {
	log, err := os.ReadFile(locate(logName))
	if err == nil && len(log) > longestLog {
		_ = os.WriteFile(locate(logName), newest(log), 0o600)
	}
}
