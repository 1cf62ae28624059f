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

// HoldsPlay reports whether there is a lesson, a move or a result to lose. It reads no result.
func (s *Store) HoldsPlay() bool {
	if s.Settings.Learnt != 0 || slices.ContainsFunc(s.Games(), func(save Save) bool { return save.Moves > 0 }) {
		return true
	}
	results, _ := s.writer.backend.List(resultsFolder) // trouble is told when they are read
	return len(results) > 0
}
