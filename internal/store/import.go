package store

import (
	"encoding/json"
	"slices"
	"sync"

	"pyramids/rules"
)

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
		s.noteStamp(e.Stamp)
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
		s.noteStamp(result.Stamp)
		changes = append(changes, c)
	}
	if len(changes) > 0 {
		s.writer.submit(append([]*change{s.sideBySide(changes)}, changes...)...)
	}
	return len(changes)
}

// writesAtOnce is enough for a disk to make many writes durable for the price of one.
const writesAtOnce = 32

// sideBySide makes many changes at once, since thousands of durable writes in turn take minutes.
// They must be safe to make twice: they follow it in the job, where any that failed is reported and tried again.
func (s *Store) sideBySide(changes []*change) *change {
	return &change{name: changes[0].name, when: func([]byte) bool {
		var writing sync.WaitGroup
		for share := range slices.Chunk(changes, len(changes)/writesAtOnce+1) {
			writing.Go(func() {
				for _, c := range share {
					if s.writer.apply(c) != nil {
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
