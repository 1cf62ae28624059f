// Package store keeps settings, progress, games and results. It knows no rules, and never destroys what it cannot read.
//
// Several windows may share one store. A game's moves are never overwritten: each revision
// is a new entry, and an entry is removed only once a later revision of it is safe. All else is merged as it is written.
//
// Reading writes nothing. What it finds wrong is repaired by the next Update, Flush or save.
package store

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"time"

	"pyramids/internal/settings"
	"pyramids/internal/stats"
)

const (
	settingsName  = "settings.json"
	progressName  = "progress.json"
	gamesFolder   = "games"
	resultsFolder = "results"
	replaysFolder = "replays"
	damagedFolder = "damaged"
)

// Store is all that is kept between runs. It is for one goroutine.
type Store struct {
	// Settings is saved whenever Update finds it changed, and follows what other windows change.
	Settings settings.Settings

	writer      writer
	now         func() time.Time
	latestStamp time.Time // the last place in the order of all that has been read or written

	settings      settingsState
	progress      progressState
	saves         map[string]Save // games and replays, by name
	results       resultSet
	provisional   map[string]bool // results to be read again, since another may have taken their place
	unreadResults []string        // by name
	resultsListed bool
	resultReads   int
	newDailies    dailies // those read since they were last taken

	troubles  []Trouble
	reported  map[string]bool // names that the player has been told of
	failure   error
	sinceLook float64 // seconds
}

// Open loads the settings. Everything else is read when it is first needed.
func Open(backend Backend, now func() time.Time) *Store {
	s := &Store{
		Settings:    settings.Default(),
		writer:      writer{backend: backend, unsaved: map[string]*change{}},
		now:         now,
		progress:    progressState{marks: Progress{}},
		saves:       map[string]Save{},
		results:     resultSet{byName: map[string]*namedResult{}},
		provisional: map[string]bool{},
		newDailies:  dailies{map[string]stats.Result{}, map[string]Save{}},
		reported:    map[string]bool{},
	}
	s.settings.saved = s.Settings
	s.loadSettings()
	return s
}

func digest(data []byte) string { return fmt.Sprintf("%.10x", sha256.Sum256(data)) }

// nameFor is safe as a file's name, whatever a record gives as its identity.
func nameFor(folder, id string) string { return path.Join(folder, digest([]byte(id))+".json") }

// lookSeconds is how often failed writes are tried again, and other windows' settings are read.
const lookSeconds = 2

// Update saves changed settings, starts repairs, and lets time pass. It reports whether another window has changed the settings.
func (s *Store) Update(seconds float64) (settingsChanged bool) {
	s.saveSettings()
	s.repair()
	s.sinceLook += seconds
	if s.sinceLook < lookSeconds {
		return false
	}
	s.sinceLook = 0
	s.writer.retry()
	return s.followSettings()
}

// Flush returns once everything has been written, or has just failed to be.
func (s *Store) Flush() error {
	s.saveSettings()
	s.repair()
	s.writer.wait()
	s.writer.retry()
	s.writer.wait()
	return s.writer.failure()
}

// repair starts to put right what reading has found wrong.
func (s *Store) repair() {
	if s.progress.lost {
		s.saveProgress()
	}
	s.writer.startRepairs()
}

// HasPlayed reports whether there is a lesson, a move or a result to lose. It reads no result.
func (s *Store) HasPlayed() bool {
	if s.Settings.Learnt != 0 || slices.ContainsFunc(s.Games(), func(save Save) bool { return save.Moves > 0 }) {
		return true
	}
	return slices.ContainsFunc([]string{resultsFolder, string(Dynasties), string(Climbs)}, func(folder string) bool {
		entries, _ := s.list(folder) // a failure is among the Troubles
		return len(entries) > 0
	})
}
