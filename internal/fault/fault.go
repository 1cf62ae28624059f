// Package fault makes errors that can be told in a player's language.
package fault

import (
	"errors"
	"fmt"
)

// Error reads in English, and keeps its parts so that text.Cause can word it again.
type Error struct {
	Format string
	Args   []any
	plain  error
}

// New is fmt.Errorf. The format is a message for translators, so it must be written out where it is used.
func New(format string, args ...any) error { return &Error{format, args, fmt.Errorf(format, args...)} }

func (e *Error) Error() string { return e.plain.Error() }

// Unwrap is the error that %w was given, if any.
func (e *Error) Unwrap() error { return errors.Unwrap(e.plain) }
