package store

import (
	"maps"
	"slices"

	"pyramids/internal/stats"
)

// fresh is the daily deals that have been read since they were last asked for, by name.
type fresh struct {
	results map[string]stats.Result
	games   map[string]Save
}

// FreshDailies is the daily deals' results and unfinished games that have been read since the last call. It reads nothing.
func (s *Store) FreshDailies() (results []stats.Result, games []Save) {
	results, games = slices.Collect(maps.Values(s.fresh.results)), slices.Collect(maps.Values(s.fresh.games))
	clear(s.fresh.results)
	clear(s.fresh.games)
	return results, games
}
