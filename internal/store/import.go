package store

import (
	"cmp"
	"encoding/json"
	"slices"
	"sync"

	"pyramids/rules"
)

// Import queues the writes that take a store from what it exported to a merge of that, and gives what they add.
// Each write merges again with whatever is stored by then.
func (s *Store) Import(exported, merged Contents) (added Contents, err error) {
	added = merged.Beyond(exported)
	if err := importSettings(s, added.Settings); err != nil {
		return Contents{}, err
	}
	s.Raise(merged.Progress)

	var changes []*change
	for _, game := range added.Games {
		if game.Time.IsZero() && len(merged.Unfinished([]GameCopy{game})) > 0 {
			game.Stamp = s.stamp()
		}
		changes = append(changes, gameChange(s, gamesFolder, game, gameEntry.asGame))
	}
	for _, replay := range added.Replays {
		changes = append(changes, gameChange(s, replaysFolder, replay, gameEntry.asReplay))
	}
	held := greatest(exported.Results, ResultCopy.key, compareResults)
	added.Results = slices.DeleteFunc(added.Results, func(result ResultCopy) bool {
		stored, _ := s.writer.read(result.name)
		return isNewer(stored)
	})
	for _, result := range added.Results {
		result.name = cmp.Or(held[result.ID].name, result.name)
		s.noteStamp(result.Stamp)
		changes = append(changes, resultChange(s, result))
	}
	for kind, facts := range added.Facts {
		for key, fact := range facts {
			changes = append(changes, factChange(s, kind, key, fact))
		}
	}
	if len(changes) > 0 {
		changes = append([]*change{s.writer.sideBySide(changes)}, changes...)
	}
	kept := greatest(merged.Games, GameCopy.key, compareClocks)
	for _, game := range exported.Games {
		if _, stays := kept[game.key()]; !stays {
			changes = append(changes, removal(game.name, game.Revision))
		}
	}
	if len(changes) > 0 {
		s.writer.submit(changes...)
	}
	return added, nil
}

func gameChange(s *Store, folder string, game GameCopy, encode func(gameEntry) []byte) *change {
	e := game.entry()
	s.noteStamp(e.Stamp)
	delete(s.saves, e.nameIn(folder))
	return &change{name: e.nameIn(folder), data: encode(e), when: func(stored []byte) bool {
		held, err := parse[gameEntry](stored)
		return err != nil || compareClocks(game, GameCopy{Record: held.Record.Record, Stamp: held.Stamp}) > 0
	}}
}

// writesAtOnce is enough for a disk to make many writes durable for the price of one.
const writesAtOnce = 32

// sideBySide makes many changes at once, since thousands of durable writes in turn take minutes.
// They must be safe to make twice: they follow it in the job, where any that failed is reported and tried again.
func (w *writer) sideBySide(changes []*change) *change {
	return &change{name: changes[0].name, when: func([]byte) bool {
		var writing sync.WaitGroup
		for share := range slices.Chunk(changes, len(changes)/writesAtOnce+1) {
			writing.Go(func() {
				for _, c := range share {
					if w.apply(c) != nil {
						return
					}
				}
			})
		}
		writing.Wait()
		return false
	}}
}

// importSettings takes checked settings wherever none is stored, and adds their lessons. Settings has them at once.
func importSettings(s *Store, taken json.RawMessage) error {
	if p, _ := split(taken); len(p.members) == 0 {
		return nil
	}
	merged, err := decodeSettings(fillSettings(taken, rules.Encode(s.Settings)))
	if err != nil {
		return err
	}
	s.Settings, s.settings.saved = merged, merged
	s.editSettings(func(stored json.RawMessage) json.RawMessage { return fillSettings(stored, taken) })
	return nil
}
