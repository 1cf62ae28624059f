package app

import (
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"pyramids/internal/cli"
	"pyramids/internal/fault"
	"pyramids/internal/text"
)

const (
	logName    = "log.txt"
	longestLog = 64 << 10
)

// newest is as much of a log as is kept.
func newest(log []byte) []byte { return log[max(0, len(log)-longestLog):] }

// crash is a panic, with its stack for the log.
type crash struct {
	cause string
	stack []byte
}

func (c crash) Error() string { return c.Unwrap().Error() } // English: it is for the log

func (c crash) Unwrap() error { return fault.New("something went wrong inside the game: %s", c.cause) }

// rescue, when deferred, turns a panic into an error, so that the game is still saved on the way out.
func rescue(err *error) {
	if cause := recover(); cause != nil {
		*err = crash{fmt.Sprint(cause), debug.Stack()}
	}
}

// report is the one path for a fatal error: into the log, and before the player's eyes.
func report(err error) {
	c, _ := errors.AsType[crash](err)
	entry := fmt.Appendf(nil, "%s pyramids %s: %v\n%s", time.Now().Format(time.RFC3339), cli.Version(), err, c.stack)
	message := text.T("Pyramids has to stop: {cause}.", text.Cause(err)) + "\n\n" + text.T("Your saved games are safe.")
	if addToLog(entry) == nil {
		message = text.Join(message, text.T("The details are in {place}.", locate(logName)))
	}
	alert(message)
}
