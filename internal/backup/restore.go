package backup

import (
	"slices"

	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/store"
)

// Added counts what a restore brought in, with later revisions and better results.
type Added struct{ Games, Results, Replays int }

// RestoreTo merges the backup into a store. It queues the writes, and leaves the caller to Flush.
// If part of the store cannot be read, it fails and adds nothing.
func (b *Backup) RestoreTo(saves *store.Store) (Added, error) {
	here, err := saves.Export(checkGame)
	if err != nil {
		return Added{}, err
	}
	if err := saves.ImportSettings(b.contents.Settings); err != nil {
		return Added{}, err
	}
	saves.Raise(b.contents.Progress)
	saves.Raise(dailyMarks(slices.Concat(here.Results, b.contents.Results)))

	replays := mergeReplays(here.Replays, b.contents.Replays)
	// Only the replays that stay are counted on, or a second restore would bring back what the first left out.
	ended := newEndings(here.Results, replays.kept)
	games := mergeGames(here.Games, slices.DeleteFunc(slices.Clone(b.contents.Games), ended.include))

	// Games are written first: after an interruption, their results would make them seem to have ended here.
	saves.ImportGames(games.added, games.removed)
	saves.ImportReplays(replays.added, replays.removed)
	results := saves.ImportResults(newResults(here.Results, b.contents.Results))
	return Added{Games: len(games.added), Results: results, Replays: len(replays.added)}, nil
}

// dailyMarks keeps a day from an older release in the streak, where a result that was earned late may take its place.
func dailyMarks(copies []store.ResultCopy) store.Progress {
	late := map[string]bool{}
	for _, c := range copies {
		if c.Daily() != "" && c.Cards.Late {
			late[c.Daily()] = true
		}
	}
	var contested []stats.Result
	for _, c := range copies {
		if late[c.Daily()] {
			contested = append(contested, c.Result)
		}
	}
	return journey.MarksOf(contested)
}
