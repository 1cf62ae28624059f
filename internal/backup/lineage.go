package backup

import (
	"maps"
	"slices"

	"pyramids/internal/store"
)

func byID(games []store.GameCopy) map[string][]store.GameCopy {
	groups := map[string][]store.GameCopy{}
	for _, game := range games {
		groups[game.ID] = append(groups[game.ID], game)
	}
	return groups
}

// covers reports whether one save of a game makes another needless.
func covers(later, earlier store.GameCopy) bool {
	switch {
	case later.Follows(earlier):
		return true
	case earlier.Follows(later):
		return false
	case maps.Equal(later.Revision, earlier.Revision), lacksHistory(later), lacksHistory(earlier):
		return hasMovesOf(later, earlier)
	default: // they have parted
		return false
	}
}

func isSame(a, b store.GameCopy) bool { return covers(a, b) && covers(b, a) }

// lacksHistory is true of a game from the first release, or one written by hand. Only its moves say how late it is.
func lacksHistory(game store.GameCopy) bool {
	return len(game.Revision) == 1 && maps.Equal(game.Revision, store.RevisionOf(game.Record))
}

// hasMovesOf counts undone moves too, since they can be redone.
func hasMovesOf(later, earlier store.GameCopy) bool {
	long := slices.Concat(later.Moves, later.Undone)
	short := slices.Concat(earlier.Moves, earlier.Undone)
	return len(long) >= len(short) && slices.Equal(long[:len(short)], short)
}

// endings is the games that have been ended here.
type endings struct {
	games, dates map[string]bool // that have a result
	replays      map[string][]store.GameCopy
}

func newEndings(results []store.ResultCopy, replays []store.GameCopy) endings {
	e := endings{games: map[string]bool{}, dates: map[string]bool{}, replays: byID(replays)}
	for _, result := range results {
		e.games[result.GameID()] = true
		e.dates[result.Daily()] = result.Daily() != ""
	}
	return e
}

// include reports whether a game has been ended, with nothing in it that its replay lacks.
// A try at a daily deal leaves no result of its own unless it was the date's best.
func (e endings) include(game store.GameCopy) bool {
	if !e.games[game.ID] && !e.dates[game.Daily] {
		return false
	}
	return slices.ContainsFunc(e.replays[game.ID], func(replay store.GameCopy) bool {
		return replay.Follows(game) || hasMovesOf(replay, game)
	})
}
