package backup

import (
	"maps"
	"slices"

	"pyramids/internal/store"
)

// merger is what becomes of a folder of games or replays.
type merger struct {
	added   []store.GameCopy // of those offered
	removed []store.GameCopy // of those here
	kept    []store.GameCopy // all that the folder then holds
}

// candidate is a game or a replay that may be kept.
type candidate struct {
	store.GameCopy
	here bool
}

func (m *merger) keep(c candidate) {
	m.kept = append(m.kept, c.GameCopy)
	if !c.here {
		m.added = append(m.added, c.GameCopy)
	}
}

func (m *merger) drop(c candidate) {
	if c.here {
		m.removed = append(m.removed, c.GameCopy)
	}
}

// mergeGames keeps every revision that no other covers.
func mergeGames(here, offered []store.GameCopy) (m merger) {
	held := map[string][]candidate{}
	for _, game := range here {
		held[game.ID] = append(held[game.ID], candidate{game, true})
	}
	for _, game := range offered {
		if slices.ContainsFunc(held[game.ID], func(c candidate) bool { return covers(c.GameCopy, game) }) {
			continue
		}
		revisions := []candidate{{game, false}}
		for _, other := range held[game.ID] {
			if covers(game, other.GameCopy) {
				m.drop(other)
			} else {
				revisions = append(revisions, other)
			}
		}
		held[game.ID] = revisions
	}
	for _, id := range slices.Sorted(maps.Keys(held)) {
		for _, c := range held[id] {
			m.keep(c)
		}
	}
	return m
}

// mergeReplays keeps the latest of both. In a tie, those that are here stay.
func mergeReplays(here, offered []store.GameCopy) (m merger) {
	var union []candidate
	for _, replay := range here {
		union = append(union, candidate{replay, true})
	}
	known := byID(here)
	for _, replay := range offered {
		if !slices.ContainsFunc(known[replay.ID], func(other store.GameCopy) bool { return isSame(other, replay) }) {
			known[replay.ID] = append(known[replay.ID], replay)
			union = append(union, candidate{replay, false})
		}
	}
	slices.SortStableFunc(union, func(a, b candidate) int { return b.Compare(a.Stamp) })
	for i, c := range union {
		if i < store.KeptReplays {
			m.keep(c)
		} else {
			m.drop(c)
		}
	}
	return m
}

// newResults is those offered that have no result here, or that replace it.
func newResults(here, offered []store.ResultCopy) (added []store.ResultCopy) {
	standing := map[string]store.ResultCopy{}
	for _, result := range here {
		standing[result.ID] = result
	}
	places := map[string]int{} // in added
	for _, result := range offered {
		if earlier, found := standing[result.ID]; found {
			if !result.Replaces(earlier.Result) {
				continue
			}
			result = result.InPlaceOf(earlier)
		}
		standing[result.ID] = result
		if place, found := places[result.ID]; found {
			added[place] = result
		} else {
			places[result.ID] = len(added)
			added = append(added, result)
		}
	}
	return added
}
