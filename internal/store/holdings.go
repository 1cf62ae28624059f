package store

import (
	"errors"
	"io/fs"
	"slices"
)

// HasSettings reports whether settings have ever been saved, which they have not on a first visit.
func HasSettings(backend Backend) bool {
	_, err := backend.Read(settingsName)
	return !errors.Is(err, fs.ErrNotExist)
}

// HasPlayed reports whether there is a lesson, a move or a result to lose. It reads no result.
func (s *Store) HasPlayed() bool {
	if s.Settings.Learnt != 0 || slices.ContainsFunc(s.Games(), func(save Save) bool { return save.Moves > 0 }) {
		return true
	}
	results, _ := s.list(resultsFolder) // a failure is among the Troubles
	return len(results) > 0
}
