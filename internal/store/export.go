package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"pyramids/internal/fault"
)

// Export is everything, whether or not it has been written yet. It fails if any part cannot be read.
// It leaves out what is newer or damaged, as is a game that check refuses, and reports those among the Troubles.
// It calls pause before each game and result.
func (s *Store) Export(check func(GameCopy) error, pause func()) (c Contents, err error) {
	// Reading plans to set damaged entries aside, which must not begin unless it can go on.
	for _, folder := range []string{gamesFolder, replaysFolder, resultsFolder} {
		if _, err := s.list(folder); err != nil {
			return c, unreadable(folder, err)
		}
	}
	c.Settings, err = exportSettings(s)
	if err != nil {
		return c, err
	}
	if _, err := s.readIfThere(progressName); err != nil {
		return c, err
	}
	c.Progress = maps.Clone(s.Progress())
	// Games come first, so that one that ends meanwhile is found among the replays and results.
	c.Games, err = exportGames(s, gamesFolder, check, pause)
	if err != nil {
		return c, err
	}
	c.Replays, err = exportGames(s, replaysFolder, check, pause)
	if err != nil {
		return c, err
	}
	c.Facts = Facts{}
	for kind, check := range carried {
		c.Facts[kind], err = readFacts(s, kind, check)
		if err != nil {
			return c, err
		}
	}
	c.Results, err = exportResults(s, pause)
	return c, err
}

func unreadable(name string, err error) error { return fault.New("%s cannot be read: %w", name, err) }

// readIfThere gives nil for an entry that is absent.
func (s *Store) readIfThere(name string) ([]byte, error) {
	data, err := s.read(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, unreadable(name, err)
	default:
		return append([]byte{}, data...), nil
	}
}

// readAll hands each entry of a folder to take, and rejects those that it refuses.
func (s *Store) readAll(folder string, take func(name string, data []byte) error) error {
	seen := map[string]bool{}
	for again := true; again; {
		again = false
		names, err := s.list(folder)
		if err != nil {
			return unreadable(folder, err)
		}
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return seen[name] }) {
			seen[name] = true
			data, err := s.readIfThere(name)
			if err != nil {
				return err
			}
			if data == nil {
				again = true // another window has put a later revision in its place
			} else if err := take(name, data); err != nil {
				s.reject(name, data, err)
			}
		}
	}
	return nil
}

func exportSettings(s *Store) (json.RawMessage, error) {
	s.saveSettings()
	unwritten := s.writer.pending(s.settings.saving)
	data, err := s.readIfThere(settingsName)
	if err != nil {
		return nil, err
	}
	current := noSettings
	if _, err := parse[storedSettings](data); err == nil {
		current, _ = mendSettings(readSettings(data))
	}
	if unwritten {
		for _, edit := range s.settings.edits {
			current = withLessons(edit(current), current)
		}
	}
	sorted, _ := split(current)
	return sorted.join(), nil
}

func exportGames(s *Store, folder string, check func(GameCopy) error, pause func()) (games []GameCopy, err error) {
	err = s.readAll(folder, func(name string, data []byte) error {
		pause()
		e, err := parse[gameEntry](data)
		if err != nil {
			return err
		}
		if e.Record.ID == "" {
			e.Record.ID = digest([]byte(name))
		}
		s.noteStamp(e.Stamp)
		if e.Result != nil && folder == gamesFolder { // its window stopped before the result was safe
			s.writer.planRepair(s.endingChanges(name, e)...)
			return nil
		}
		record, err := e.Record.unpack()
		if err != nil {
			return err
		}
		record.Moves = append([]string{}, record.Moves...)
		game := GameCopy{Record: record, Stamp: e.Stamp, Revision: e.revision(), name: name}
		if err := check(game); err != nil {
			return err
		}
		games = append(games, game)
		return nil
	})
	return games, err
}

func exportResults(s *Store, pause func()) (results []ResultCopy, err error) {
	err = s.readAll(resultsFolder, func(name string, data []byte) error {
		pause()
		result, err := ParseResult(data)
		if err != nil {
			return err
		}
		result.name = name
		results = append(results, result)
		return nil
	})
	return results, err
}
