package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"

	"pyramids/internal/settings"
	"pyramids/internal/stats"
	"pyramids/rules"
)

// format is the version of every entry that this build writes, and the newest that it reads.
const format = 1

type header struct {
	Format int `json:"format"`
}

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
	current       current
	results       map[string]stats.Result // by name
	unread        []string                // names of results and replays

	untouchable    map[string]bool // entries that are newer, or unreadable and still in place
	damaged, newer []string        // of which the player has yet to be told
	warned         bool
}

type settingsEntry struct {
	header
	settings.Settings
}

// Open loads and checks the settings and the unfinished games. Results and replays follow, through LoadMore.
func Open(backend Backend, now func() time.Time) *Store {
	s := &Store{
		Settings: settings.Default(), now: now, results: map[string]stats.Result{}, untouchable: map[string]bool{},
		writer: writer{backend: backend, unsaved: map[string]*change{}},
	}
	entry := settingsEntry{Settings: s.Settings}
	for i := range entry.Seats {
		entry.Seats[i].Level = rules.Human // which is stored by leaving the level out
	}
	if load(s, settingsName, &entry, settingsEntry.Check) {
		s.Settings = entry.Settings
	}
	s.savedSettings = s.Settings
	s.Unfinished()
	s.unread = append(s.list(resultsFolder), s.list(replaysFolder)...)
	return s
}

// load reads and checks an entry, and reports whether it is good. One that is not is kept from harm.
func load[T any](s *Store, name string, into *T, check func(T) error) bool {
	if s.untouchable[name] {
		return false
	}
	data, err := s.writer.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return false
	}
	if err == nil {
		err = parse(data, into, check)
	}
	switch {
	case err == nil:
		return true
	case errors.Is(err, rules.ErrNewer):
		s.untouchable[name], s.newer = true, append(s.newer, name)
	default:
		s.untouchable[name], s.damaged = !s.setAside(name, data), append(s.damaged, fmt.Sprintf("%s (%v)", name, err))
	}
	return false
}

func parse[T any](data []byte, into *T, check func(T) error) (err error) {
	defer func() {
		if crash := recover(); crash != nil { // nothing stored may keep the game from starting
			err = fmt.Errorf("it crashed the game: %v", crash)
		}
	}()
	if !bytes.HasPrefix(data, []byte(`{"`)) { // an editor has had it
		data, _ = io.ReadAll(rules.PlainText(bytes.NewReader(data)))
	}
	var h header
	switch err := rules.Decode(data, &h); {
	case err != nil:
		return err
	case h.Format > format:
		return rules.ErrNewer
	case h.Format < 1:
		return errors.New("it has no format")
	}
	if err := rules.Decode(data, into); err != nil {
		return err
	}
	return check(*into)
}

// setAside names the copy by its content, so that it can never replace another.
func (s *Store) setAside(name string, data []byte) bool {
	aside := fmt.Sprintf("%s/%s-%s", damagedFolder, digest(data), strings.ReplaceAll(name, "/", "-"))
	return data != nil && s.writer.backend.Write(aside, data) == nil && s.writer.backend.Remove(name) == nil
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
	if s.Settings != s.savedSettings {
		s.savedSettings = s.Settings
		s.submit(change{name: settingsName, data: rules.Encode(settingsEntry{header{format}, s.Settings})})
	}
	s.keepClock()
}

// Flush returns once everything has been written, or has failed to be.
func (s *Store) Flush() {
	s.Update()
	s.keepClock() // twice, so that it finds the clock stopped
	s.writer.working.Wait()
}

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
