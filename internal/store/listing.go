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
		if path.Dir(name) == replaysFolder { // it may have come with a better result
			s.provisional[nameFor(resultsFolder, e.Record.ID)] = true
		}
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

// unfinished leaves out each game that is outdated or hidden, and plans the removal of the outdated once that is safe.
// Such an entry is left by a window that stopped halfway, or whose clock was written just as another window moved.
func (s *Store) unfinished(games, replays []Save) []Save {
	versions := map[string][]Save{}
	for _, save := range slices.Concat(games, replays) {
		versions[save.Record.ID] = append(versions[save.Record.ID], save)
	}
	return slices.DeleteFunc(games, func(game Save) bool {
		known, safe := historyOf(s, game, versions[game.Record.ID])
		if safe.outdates(game.revision) {
			delete(s.saves, game.name)
			s.writer.planRepair(removal(game.name, game.revision))
		}
		return known.outdates(game.revision) || known.hides(game.Record.Notes, game.Stamp, game.revision)
	})
}

// historyOf is what this window knows of a game, and as much of that as has been written.
func historyOf(s *Store, game Save, versions []Save) (known, safe history) {
	id := game.Record.ID
	for _, version := range versions {
		if version.isGame() {
			known.saves = append(known.saves, version.revision)
		} else {
			known.replays = append(known.replays, version.revision)
		}
		if !s.writer.isUnsaved(version.name) {
			safe.saves = append(safe.saves, version.revision)
		}
	}
	known.ending = endings.Get(s, id)
	if !s.writer.isUnsaved(nameFor(string(endings), id)) {
		safe.ending = known.ending
	}
	resultIDs := []string{id}
	if game.Record.Daily != "" {
		resultIDs = append(resultIDs, "daily-"+game.Record.Daily)
	}
	for _, resultID := range resultIDs {
		if e, found := peek[resultEntry](s, nameFor(resultsFolder, resultID)); found && e.GameID() == id {
			known.result = &e.Result
		}
	}
	return known, safe
}
