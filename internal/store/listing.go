package store

import (
	"maps"
	"path"
	"slices"
)

// refresh lists a folder of games or replays, and reads the entries that it has not seen before.
func (s *Store) refresh(folder string) (names []string) {
	// An entry may be replaced between being listed and being read. Its successor is then in the next listing.
	const tries = 3
	for range tries {
		names, _ = s.list(folder)
		if vanished := s.readUnseen(names); !vanished {
			break
		}
	}
	maps.DeleteFunc(s.saves, func(name string, _ Save) bool {
		_, listed := slices.BinarySearch(names, name)
		return !listed && path.Dir(name) == folder
	})
	return names
}

func (s *Store) readUnseen(names []string) (vanished bool) {
	for _, name := range names {
		if _, known := s.saves[name]; known {
			continue
		}
		e, err := s.loadGame(name)
		if err != nil {
			vanished = vanished || Gone(err)
			continue
		}
		s.noteStamp(e.Stamp)
		if e.Result != nil && path.Dir(name) == gamesFolder { // its window stopped before the result was safe
			s.writer.planRepair(s.endingChanges(name, e)...)
			continue
		}
		s.saves[name] = e.summary(name)
		if save := s.saves[name]; save.isGame() && save.Record.Daily != "" {
			s.newDailies.games[save.Record.ID] = save
		}
	}
	return vanished
}

// summaries is all that can be read in a folder, latest first.
func (s *Store) summaries(folder string) []Save {
	names := s.refresh(folder)
	saves := make([]Save, 0, len(names))
	for _, name := range names {
		if save, known := s.saves[name]; known {
			saves = append(saves, save)
		}
	}
	return latestFirst(saves)
}

// versions is the entries of one game in a folder, latest first.
func (s *Store) versions(folder, id string) (saves []Save) {
	for _, name := range s.refresh(folder) {
		if save, known := s.saves[name]; known && save.Record.ID == id {
			saves = append(saves, save)
		}
	}
	return latestFirst(saves)
}

func latestFirst(saves []Save) []Save {
	slices.SortStableFunc(saves, func(a, b Save) int { return b.Compare(a.Stamp) })
	return saves
}

// withoutOutdated leaves out each game that has a later revision, as a game or a replay, and plans its removal once that is safe.
// Such an entry is left by a window that stopped halfway, or whose clock was written just as another window moved.
func (s *Store) withoutOutdated(games, replays []Save) []Save {
	type version struct {
		name     string
		revision Revision
	}
	versions := map[string][]version{}
	for _, saves := range [][]Save{games, replays} {
		for _, save := range saves {
			versions[save.Record.ID] = append(versions[save.Record.ID], version{save.name, save.revision})
		}
	}
	return slices.DeleteFunc(games, func(game Save) (outdated bool) {
		for _, later := range versions[game.Record.ID] {
			if !later.revision.follows(game.revision) {
				continue
			}
			outdated = true
			if !s.writer.isUnsaved(later.name) {
				delete(s.saves, game.name)
				s.writer.planRepair(removal(game.name, later.revision))
				break
			}
		}
		return outdated
	})
}
