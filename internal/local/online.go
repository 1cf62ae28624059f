package local

import (
	"pyramids/internal/match"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// KeepOnline adds a finished game from a server to the replays and statistics of the player in one seat, unless it is there already.
func KeepOnline(saves *store.Store, game *flaming.Game, own rules.Seat) {
	if _, kept := saves.Result(game.ID); kept {
		return
	}
	result, record := match.Tiles{Game: game}.Result(), game.Record()
	result.ID, result.Series = game.ID, "" // the server keeps the series
	for i, s := range result.Seats {
		result.Seats[i].Elsewhere = s.Level == rules.Human && rules.Seat(i) != own
	}
	record.Counted = true
	saves.NewSlot().End(record, result)
}
