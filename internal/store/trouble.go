package store

import (
	"errors"
	"fmt"
	"strings"
)

// Trouble is what the player should be told of stored data, once, or nothing.
func (s *Store) Trouble() string {
	if len(s.unread) > 0 {
		return ""
	}
	var parts []string
	if len(s.damaged) > 0 {
		parts = append(parts, fmt.Sprintf("This could not be read: %s. Nothing has been overwritten; what could be moved is now under %q.",
			some(s.damaged), damagedFolder))
	}
	if len(s.newer) > 0 {
		parts = append(parts, fmt.Sprintf("This is from a newer version of Pyramids, and is left as it is: %s.", some(s.newer)))
	}
	if s.damaged, s.newer = nil, nil; len(parts) > 0 {
		parts = append(parts, "The rest has loaded.")
	}
	return strings.Join(parts, "\n")
}

func some(items []string) string {
	if len(items) > 3 {
		return fmt.Sprintf("%s, and %d more", strings.Join(items[:3], ", "), len(items)-3)
	}
	return strings.Join(items, ", ")
}

// Warning says that saving has failed, the first time that it does.
func (s *Store) Warning() string {
	err := s.writer.firstFailure()
	if err == nil || s.warned {
		return ""
	}
	s.warned = true
	for errors.Unwrap(err) != nil { // the cause, without a temporary file's name
		err = errors.Unwrap(err)
	}
	return fmt.Sprintf("Pyramids cannot save: %v. You can play on, but your progress may not be kept.", err)
}
