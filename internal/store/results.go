package store

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/rules"
)

type resultEntry struct {
	header
	stats.Result
}

// keptReplays is how many of the latest games can be replayed.
const keptReplays = 30

// count keeps a game's result, unless it has one already: the first stands.
func (s *Store) count(game match.Game) {
	notes := game.Noted()
	name, counted := nameFor(resultsFolder, notes.ID), notes.Counted
	if notes.Counted = true; counted {
		return
	}
	if _, err := s.writer.read(name); !errors.Is(err, fs.ErrNotExist) {
		return
	}
	s.results[name] = stats.ResultOf(game, s.now())
	s.submit(change{name: name, data: rules.Encode(resultEntry{header{format}, s.results[name]})})
	s.writeGame(nameFor(replaysFolder, notes.ID), game.Record())
	s.pruneReplays()
}

// pruneReplays goes by the results, so a replay that has none that we can read is left alone.
func (s *Store) pruneReplays() {
	var known []stats.Result
	for _, name := range s.list(replaysFolder) {
		if r, ok := s.results[resultsFolder+name[len(replaysFolder):]]; ok {
			known = append(known, r)
		}
	}
	slices.SortFunc(known, byTime)
	for _, r := range known[:max(0, len(known)-keptReplays)] {
		s.submit(change{name: nameFor(replaysFolder, r.ID)})
	}
}

func byTime(a, b stats.Result) int { return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.ID, b.ID)) }

// LoadMore checks one more stored result or replay, and reports whether all have been. There may be
// thousands, so they are spread over the first frames.
func (s *Store) LoadMore() (done bool) {
	if len(s.unread) == 0 {
		return true
	}
	var entry resultEntry
	if name := s.unread[0]; path.Dir(name) == replaysFolder {
		s.loadGame(name)
	} else if load(s, name, &entry, resultEntry.Check) {
		s.results[name] = entry.Result
	}
	s.unread = s.unread[1:]
	return len(s.unread) == 0
}

// Results is every result, oldest first, as this and any other window have left them.
func (s *Store) Results() []stats.Result {
	known := s.results
	s.results, s.unread = map[string]stats.Result{}, nil
	for _, name := range s.list(resultsFolder) {
		if r, ok := known[name]; ok {
			s.results[name] = r
		} else {
			s.unread = append(s.unread, name)
		}
	}
	for !s.LoadMore() {
	}
	return slices.SortedFunc(maps.Values(s.results), byTime)
}

// Replay is the game behind a recent result, or nil.
func (s *Store) Replay(r stats.Result) match.Game {
	if saved, ok := s.loadGame(nameFor(replaysFolder, r.ID)); ok {
		return saved.Game
	}
	return nil
}

// ResetResults forgets every result that this version can read, and its replay.
func (s *Store) ResetResults() {
	for _, r := range s.Results() {
		s.submit(change{name: nameFor(replaysFolder, r.ID)})
	}
	for name := range s.results {
		s.submit(change{name: name})
	}
	clear(s.results)
}
