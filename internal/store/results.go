package store

import (
	"cmp"
	"maps"
	"slices"

	"pyramids/internal/stats"
)

type resultEntry struct {
	header
	stats.Result
}

func (e resultEntry) Check() error {
	return cmp.Or(e.Result.Check(), checkStamp(e.Stamp), CheckDate(e.Daily()))
}

// KeptReplays is how many replays there may be before finishing a game drops the oldest.
const KeptReplays = 500

// endingChanges turns the entry of a game that has ended into a result and a replay.
// Each step can be made twice, so any window may finish what another began.
func (s *Store) endingChanges(name string, e gameEntry) []*change {
	replay := &change{name: e.nameIn(replaysFolder), data: e.asReplay()}
	return append([]*change{resultChange(s, copyOf(*e.Result)), replay, removal(name, e.revision())}, s.roomFor(replay.name)...)
}

// resultChange stores a result, unless one that stands is stored by then.
func resultChange(s *Store, result ResultCopy) *change {
	stands := func(stored []byte) bool {
		earlier, err := ParseResult(stored)
		return err != nil || compareResults(result, earlier) > 0
	}
	c := &change{name: result.name, when: stands, damaged: isDamaged[resultEntry]}
	if known, _ := s.writer.read(c.name); !stands(known) {
		// The earlier one may be only in memory, so the change is still needed. As a merge, it is not read until it is made.
		c.merge = func([]byte) []byte { return result.asStored() }
		return c
	}
	c.data = result.asStored()
	s.results.remove(c.name)
	s.RelistResults()
	return c
}

// roomFor drops the oldest replay if there are too many for one more, unless another window has written that one already.
func (s *Store) roomFor(replay string) []*change {
	names := s.refresh(replaysFolder)
	if _, written := s.saves[replay]; written || len(names) < KeptReplays {
		return nil
	}
	replays := s.summaries(replaysFolder) // without any that cannot be read
	if len(replays) < KeptReplays {
		return nil
	}
	return s.dropping(replays[len(replays)-1])
}

// dropping removes a replay, and keeps the fact that its game has ended, or an older backup would bring that back unfinished.
func (s *Store) dropping(replay Save) []*change {
	return []*change{endings.change(s, replay.Record.ID, ending{Revision: replay.revision}), {name: replay.name, remove: true}}
}

// Result is the one stored under an identity, if there is one that can be read.
func (s *Store) Result(id string) (stats.Result, bool) {
	return s.loadResult(nameFor(resultsFolder, id))
}

func (s *Store) loadResult(name string) (stats.Result, bool) {
	delete(s.provisional, name)
	if s.writer.isUnsaved(name) {
		s.provisional[name] = true
	}
	e, err := load[resultEntry](s, name)
	if err != nil {
		return stats.Result{}, false
	}
	s.noteStamp(e.Stamp)
	s.results.put(name, e.Result)
	s.resultReads++
	if e.Daily() != "" {
		s.newDailies.results[name] = e.Result
	}
	return e.Result, true
}

// LoadNextResult reads one more stored result, and reports whether all have been read.
// There may be thousands, so a window spreads them over its first frames.
func (s *Store) LoadNextResult() (done bool) {
	if !s.resultsListed {
		s.listResults()
	} else if len(s.unreadResults) > 0 {
		s.loadResult(s.unreadResults[0])
		s.unreadResults = s.unreadResults[1:]
	}
	return len(s.unreadResults) == 0
}

// listResults forgets the results that are gone, and queues those that are new or may have changed.
func (s *Store) listResults() {
	s.refresh(replaysFolder)
	s.unreadResults, s.resultsListed = nil, true
	names, err := s.list(resultsFolder)
	stillThere := 0
	for _, name := range names {
		r, known := s.results.byName[name]
		if known {
			stillThere++
		}
		if !known || r.Daily() != "" || s.provisional[name] {
			s.unreadResults = append(s.unreadResults, name)
		}
	}
	if err == nil && stillThere < len(s.results.byName) {
		s.results.keepOnly(names)
	}
}

// Results is every result, oldest first, as this and any other window have left them.
func (s *Store) Results() []stats.Result {
	s.refresh(gamesFolder) // a game may have ended without its result being written
	s.listResults()
	for !s.LoadNextResult() {
	}
	return s.ResultsRead()
}

// ResultsRead is the results that have been read so far, oldest first. It reads nothing.
func (s *Store) ResultsRead() []stats.Result { return s.results.oldestFirst() }

// Replay is the game behind a recent result, if it is still kept.
func (s *Store) Replay(r stats.Result) (Save, bool) {
	replays := s.versions(replaysFolder, r.GameID())
	if len(replays) == 0 {
		return Save{}, false
	}
	// A game may have ended again since. The first release stamped a replay just after its result.
	for _, replay := range replays {
		if replay.Time.Equal(r.Time) {
			return replay, true
		}
	}
	return replays[len(replays)-1], true
}

// ReplaysRead is the identities of the games that had replays when those were last listed. It reads nothing.
func (s *Store) ReplaysRead() map[string]bool {
	ids := map[string]bool{}
	for _, save := range s.saves {
		if !save.isGame() {
			ids[save.Record.ID] = true
		}
	}
	return ids
}

// Gains differs from an earlier one if a result has been read since, or a mark has risen.
type Gains struct{ results, marks int }

// Gains reads nothing.
func (s *Store) Gains() Gains {
	gains := Gains{results: s.resultReads}
	for _, level := range s.progress.marks {
		gains.marks += level
	}
	return gains
}

// Forget removes results, and the replays of their games. Ratings stay as they are.
func (s *Store) Forget(results []stats.Result) {
	var changes []*change
	ids, games := map[string]bool{}, map[string]bool{}
	for _, r := range results {
		s.keepForRatings(r)
		ids[r.ID], games[r.GameID()] = true, true
	}
	for _, replay := range s.summaries(replaysFolder) {
		switch {
		case !games[replay.Record.ID]:
		case replay.Record.Rated: // were it to come back unfinished, it could be forfeited
			changes = append(changes, s.dropping(replay)...)
		default:
			changes = append(changes, &change{name: replay.name, remove: true})
		}
	}
	for name, r := range s.results.byName {
		if ids[r.ID] {
			changes = append(changes, &change{name: name, remove: true})
		}
	}
	s.writer.submit(changes...)
}

// RelistResults has LoadNextResult go on to any results that have been added or changed since they were listed.
func (s *Store) RelistResults() { s.resultsListed = false }

// dailies is results and unfinished games of daily deals.
type dailies struct {
	results map[string]stats.Result
	games   map[string]Save
}

// TakeNewDailies gives the daily deals' results and unfinished games that have been read since the last call. It reads nothing.
func (s *Store) TakeNewDailies() (results []stats.Result, games []Save) {
	results, games = slices.Collect(maps.Values(s.newDailies.results)), slices.Collect(maps.Values(s.newDailies.games))
	clear(s.newDailies.results)
	clear(s.newDailies.games)
	return results, games
}
