package local

import (
	"pyramids/internal/match"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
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

// KeepRace is KeepOnline for one's own game in a race, with the place that it took and the seconds until its last points.
func KeepRace(saves *store.Store, game *solitaire.Game, place int, seconds float64) {
	if _, kept := saves.Result(game.ID); kept || len(game.Played()) == 0 {
		return
	}
	result, record := match.Of(game).Result(), game.Record()
	result.ID, result.Cards.Place, result.Cards.Seconds = game.ID, place, int(seconds)
	record.Counted = true
	saves.NewSlot().End(record, result)
}
