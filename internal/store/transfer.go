package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"pyramids/internal/fault"
	"pyramids/internal/stats"
	"pyramids/rules"
)

// KeptReplays is how many replays a store has room for.
const KeptReplays = keptReplays

// Contents is all that a store holds, in a form that can be carried to another.
type Contents struct {
	Settings       json.RawMessage // only those that were ever changed
	Progress       Progress
	Games, Replays []GameCopy
	Results        []ResultCopy
}

// GameCopy is a game or a replay. As JSON it is a record, with fields that a reader of records ignores.
type GameCopy struct {
	rules.Record
	stats.Stamp
	Revision Revision `json:"revision,omitempty"`

	name string // of the entry that it was exported from
}

// Follows reports whether the game came from another by at least one change.
func (g GameCopy) Follows(other GameCopy) bool { return g.Revision.follows(other.Revision) }

// RevisionOf is the revision of a record that came without one.
func RevisionOf(record rules.Record) Revision { return gameEntry{Record: pack(record)}.revision() }

// ResultCopy is a result, with the entry that holds any fields that this release does not know.
type ResultCopy struct {
	stats.Result
	Entry json.RawMessage

	name string
}

// ParseResult reads and checks a result's entry.
func ParseResult(data []byte) (ResultCopy, error) {
	e, err := parse[resultEntry](data)
	return ResultCopy{Result: e.Result, Entry: plain(data), name: nameFor(resultsFolder, e.ID)}, err
}

// InPlaceOf is the result, bound for the entry of an earlier one.
func (r ResultCopy) InPlaceOf(earlier ResultCopy) ResultCopy {
	r.name = earlier.name
	return r
}

// CheckSettings says what is wrong with a JSON object of settings, if anything.
func CheckSettings(data json.RawMessage) error {
	if isNewer(data) {
		return rules.ErrNewer
	}
	_, err := decodeSettings(data)
	return err
}

// Export is everything, whether or not it has been written yet. It fails if any part cannot be read.
// It leaves out what is newer or damaged, as is a game that check refuses, and reports those among the Troubles.
func (s *Store) Export(check func(GameCopy) error) (c Contents, err error) {
	// Reading sets damaged entries aside, which must not begin unless it can go on.
	for _, folder := range []string{gamesFolder, replaysFolder, resultsFolder} {
		if _, err := s.list(folder); err != nil {
			return c, unreadable(folder, err)
		}
	}
	c.Settings, err = s.exportSettings()
	if err != nil {
		return c, err
	}
	c.Progress, err = s.exportProgress()
	if err != nil {
		return c, err
	}
	// Games come first, so that one that ends meanwhile is found among the replays and results.
	c.Games, err = s.exportGames(gamesFolder, check)
	if err != nil {
		return c, err
	}
	c.Replays, err = s.exportGames(replaysFolder, check)
	if err != nil {
		return c, err
	}
	c.Results, err = s.exportResults()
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

func (s *Store) exportSettings() (json.RawMessage, error) {
	s.saveSettings()
	unwritten := s.writer.pending(s.settings.saving)
	data, err := s.readIfThere(settingsName)
	if err != nil {
		return nil, err
	}
	current := noSettings
	if _, err := parse[storedSettings](data); err == nil {
		current, _ = mendSettings(plain(data))
	}
	if unwritten {
		for _, edit := range s.settings.edits {
			current = withLessons(edit(current), current)
		}
	}
	sorted, _ := split(current)
	return sorted.join(), nil
}

func (s *Store) exportProgress() (Progress, error) {
	if _, err := s.readIfThere(progressName); err != nil {
		return nil, err
	}
	return maps.Clone(s.Progress()), nil
}

func (s *Store) exportGames(folder string, check func(GameCopy) error) (games []GameCopy, err error) {
	err = s.readAll(folder, func(name string, data []byte) error {
		e, err := parse[gameEntry](data)
		if err != nil {
			return err
		}
		if e.Record.ID == "" {
			e.Record.ID = digest([]byte(name))
		}
		s.notice(e.Stamp)
		if e.Result != nil && folder == gamesFolder { // its window stopped before the result was safe
			s.writer.submit(s.ending(name, e)...)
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

func (s *Store) exportResults() (results []ResultCopy, err error) {
	err = s.readAll(resultsFolder, func(name string, data []byte) error {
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

// ImportGames queues games to be written, and after them the removal of the exported ones that they outdate.
func (s *Store) ImportGames(games, outdated []GameCopy) {
	games = slices.Clone(games)
	for i := range games {
		if games[i].Time.IsZero() {
			games[i].Stamp = s.stamp()
		}
	}
	s.importInto(gamesFolder, games, outdated)
}

// ImportReplays queues replays to be written, and after them the removal of the exported ones that they crowd out.
func (s *Store) ImportReplays(replays, crowdedOut []GameCopy) {
	s.importInto(replaysFolder, replays, crowdedOut)
}

func (s *Store) importInto(folder string, added, removed []GameCopy) {
	var changes []*change
	written := map[string]bool{}
	for _, game := range added {
		e := gameEntry{header: header{format}, Stamp: game.Stamp, Revision: game.Revision, Record: pack(game.Record)}
		name := e.nameIn(folder)
		written[name] = true
		s.notice(e.Stamp)
		changes = append(changes, &change{name: name, data: rules.Encode(e)})
	}
	for _, game := range removed {
		if !written[game.name] {
			changes = append(changes, removal(game.name, game.Revision))
		}
	}
	s.writer.submit(changes...)
}

// ImportResults queues results to be written, and says how many. One that a later release stored stands.
func (s *Store) ImportResults(results []ResultCopy) int {
	var changes []*change
	for _, result := range results {
		if stored, _ := s.writer.read(result.name); isNewer(stored) {
			continue
		}
		c := s.resultChange(result.Result)
		c.name, c.data = result.name, rules.Encode(result.Entry)
		delete(s.results, c.name)
		s.notice(result.Stamp)
		changes = append(changes, c)
	}
	if len(changes) > 0 {
		s.writer.submit(append([]*change{s.headStart(changes)}, changes...)...)
	}
	return len(changes)
}

// writesAtOnce is enough for a disk to make many writes durable for the price of one.
const writesAtOnce = 32

// headStart makes changes side by side, since thousands of durable writes in turn take minutes.
// They must be safe to make twice: they follow it in the job, where any that failed is reported and tried again.
func (s *Store) headStart(changes []*change) *change {
	return &change{name: changes[0].name, when: func([]byte) bool {
		var writing sync.WaitGroup
		for share := range slices.Chunk(changes, len(changes)/writesAtOnce+1) {
			writing.Go(func() {
				for _, c := range share {
					if s.writer.make(c) != nil {
						return
					}
				}
			})
		}
		writing.Wait()
		return false
	}}
}

// ImportSettings takes checked settings wherever none is stored, and adds their lessons. Settings has them at once.
func (s *Store) ImportSettings(offered json.RawMessage) error {
	before, err := s.exportSettings()
	if err != nil {
		return err
	}
	fill := func(stored json.RawMessage) json.RawMessage {
		return withLessons(overlay(offered, stored), offered)
	}
	taken := changedMembers(fill(before), before)
	if len(taken.members) == 0 {
		return nil
	}
	live := rules.Encode(s.Settings)
	merged, err := decodeSettings(withLessons(overlay(live, taken.join()), live))
	if err != nil {
		return err
	}
	s.Settings, s.settings.saved = merged, merged
	s.editSettings(fill)
	return nil
}

// overlay is the members of two objects, with top's where both have one.
// It goes no deeper, since what a stored seat leaves out is a choice too.
func overlay(bottom, top json.RawMessage) json.RawMessage {
	all, _ := split(bottom)
	winning, _ := split(top)
	maps.Copy(all.members, winning.members)
	return all.join()
}

// changedMembers is the members of an object that another lacks, or has otherwise.
func changedMembers(object, other json.RawMessage) parts {
	own, _ := split(object)
	others, _ := split(other)
	maps.DeleteFunc(own.members, func(name string, value json.RawMessage) bool {
		return slices.Equal(value, others.members[name])
	})
	return own
}
