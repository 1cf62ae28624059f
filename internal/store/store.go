package store

import (
	"crypto/sha256"
	"fmt"
	"path"
	"time"

	"pyramids/internal/settings"
	"pyramids/internal/stats"
)

const (
	settingsName  = "settings.json"
	gamesFolder   = "games"
	resultsFolder = "results"
	replaysFolder = "replays"
	damagedFolder = "damaged"
)

// Store is all that is kept between runs. It is for one goroutine.
type Store struct {
	// Settings is saved whenever Update finds it changed.
	Settings settings.Settings
	// Played is set whenever a game is saved, for whoever cares to clear it and watch.
	Played bool

	writer        writer
	now           func() time.Time
	savedSettings settings.Settings
	ownSettings   fields // those that were changed in this window
	current       current
	results       map[string]stats.Result // by name
	unread        []string                // names of results and replays

	untouchable    map[string]bool // entries that are newer, or unreadable and still in place
	damaged, newer []string        // of which the player has yet to be told
	warned         bool
}

// Open loads and checks the settings and the unfinished games. Results and replays follow, through LoadMore.
func Open(backend Backend, now func() time.Time) *Store {
	s := &Store{
		Settings: settings.Default(), now: now, results: map[string]stats.Result{}, untouchable: map[string]bool{}, ownSettings: fields{},
		writer: writer{backend: backend, unsaved: map[string]*change{}},
	}
	s.loadSettings()
	s.Unfinished()
	s.unread = append(s.list(resultsFolder), s.list(replaysFolder)...)
	return s
}

func digest(data []byte) string { return fmt.Sprintf("%.10x", sha256.Sum256(data)) }

// nameFor is safe as a file's name, whatever a record gives as its identity.
func nameFor(folder, id string) string { return path.Join(folder, digest([]byte(id))+".json") }

func (s *Store) list(folder string) []string {
	names, err := s.writer.list(folder)
	if err != nil && !s.untouchable[folder] {
		s.untouchable[folder], s.damaged = true, append(s.damaged, fmt.Sprintf("%s (%v)", folder, err))
	}
	return names
}

func (s *Store) submit(c change) {
	if !s.untouchable[c.name] {
		s.writer.submit(c)
	}
}

// Update saves what has changed without a move: the settings, and the game's clock.
func (s *Store) Update() {
	s.keepSettings()
	s.keepClock()
}

// Flush returns once everything has been written, or has failed to be.
func (s *Store) Flush() {
	s.Update()
	s.keepClock() // twice, so that it finds the clock stopped
	s.writer.working.Wait()
}
