package backup

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

// file is a backup as it is written.
type file struct {
	Format   int               `json:"format"`
	Settings json.RawMessage   `json:"settings"`
	Progress store.Progress    `json:"progress"`
	Games    []store.GameCopy  `json:"games"`
	Replays  []store.GameCopy  `json:"replays"`
	Results  []json.RawMessage `json:"results"`
	Facts    store.Facts       `json:"facts,omitempty"`
}

// Write is everything stored, as one line of JSON. It fails if part of the store cannot be read,
// and with an *Error if Read would refuse the backup. What is damaged or newer is left out, and is among the store's Troubles.
func Write(saves *store.Store) ([]byte, error) { return WritePausing(saves, noPause) }

func noPause() {}

// WritePausing is Write for a window. It calls pause between entries, and the store may be used meanwhile.
func WritePausing(saves *store.Store, pause func()) ([]byte, error) {
	contents, err := export(saves, pause)
	if err != nil {
		return nil, err
	}
	pause()
	contents = store.Merge(contents, store.Contents{}) // without what a window left behind when it stopped halfway
	pause()
	whole := file{
		Format:   format,
		Settings: contents.Settings,
		Progress: contents.Progress,
		Games:    latestFirst(contents.Games),
		Replays:  latestFirst(contents.Replays),
		Results:  entriesOldestFirst(contents.Results),
		Facts:    contents.Facts,
	}
	pause()
	data := append(rules.Encode(whole), '\n')
	pause()
	if _, err := parse(data, pause); err != nil {
		return nil, err
	}
	return data, nil
}

// latestFirst breaks ties by content, so that equal stores give equal backups. It is never nil.
func latestFirst(games []store.GameCopy) []store.GameCopy {
	sorted := append([]store.GameCopy{}, games...)
	slices.SortFunc(sorted, func(a, b store.GameCopy) int {
		if order := cmp.Or(b.Compare(a.Stamp), cmp.Compare(a.ID, b.ID)); order != 0 {
			return order
		}
		return bytes.Compare(rules.Encode(a), rules.Encode(b))
	})
	return sorted
}

func entriesOldestFirst(results []store.ResultCopy) []json.RawMessage {
	slices.SortStableFunc(results, func(a, b store.ResultCopy) int { return stats.OldestFirst(a.Result, b.Result) })
	entries := make([]json.RawMessage, len(results))
	for i, result := range results {
		entries[i] = result.Entry
	}
	return entries
}
