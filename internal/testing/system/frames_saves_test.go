//go:build linux

package system

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"testing"
	"time"

	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// entries is saved data, by name.
type entries map[string]string

// newcomer has the sound off, as making music is neither a search nor a save.
func newcomer() entries {
	return entries{"settings.json": `{"format":1,"welcomed":true,"muted":true,"grade":"hard"}`}
}

// put stores an entry as the first release would have, so that any release can read it.
func (e entries) put(folder, id, fields string) {
	saved := time.Date(2029, time.January, 1, len(e)/2, 0, 0, 0, time.UTC).Format(time.RFC3339)
	e[fmt.Sprintf("%s/%.10x.json", folder, sha256.Sum256([]byte(id)))] = fmt.Sprintf(`{"format":1,"time":%q,%s}`, saved, fields)
}

func (e entries) putGame(folder, id string, record rules.Record) {
	record.ID = id
	e.put(folder, id, `"record":`+string(rules.Encode(record)))
}

// veteran has 500 unfinished games and 10,000 results. Every other result is a duel's, and the last 500 duels have replays.
func veteran(t testing.TB) entries {
	const (
		games, results = 500, 10_000
		cards          = `"id":%q,"solitaire":{"win":"all","redeals":3,"won":true,"seconds":200,"moves":80}`
		tiles          = `"id":%q,"seats":[{"name":"Player 1","mayhem":9},{"name":"Tiy","level":"adept","won":true,"colour":1,"mayhem":3}]`
	)
	saves, duel := newcomer(), playtest.LostDuel().Record()
	for i := range results {
		id := strconv.Itoa(i)
		if i%2 == 0 {
			saves.put("results", id, fmt.Sprintf(cards, id))
			continue
		}
		saves.put("results", id, fmt.Sprintf(tiles, id))
		if results-i <= 2*store.KeptReplays {
			saves.putGame("replays", id, duel)
		}
	}
	for deal := range rules.Deal(games) {
		game := solitaire.NewGame(deal+1, solitaire.DefaultOptions())
		for range 20 {
			_, err := game.Play(game.Now().Moves()[0])
			check(t, err)
		}
		saves.putGame("games", fmt.Sprint("game", deal), game.Record())
	}
	return saves
}

// endless is a duel between people that goes back and tries again whenever it is won.
func endless(t testing.TB, moves int) *flaming.Game {
	game, random := flaming.NewGame(1, flaming.DefaultOptions()), rules.Random(0)
	game.OpenHands = true
	for len(game.Played()) < moves {
		legal := game.Now().Moves()
		_, err := game.Play(legal[random.Below(len(legal))])
		check(t, err)
		if game.Now().Winner() != rules.NoSeat {
			game.Seek(len(game.Played()) - 50)
		}
	}
	return game
}

// copyOf is all that a twin has stored.
func copyOf(t testing.TB, saves store.Backend, folders ...string) entries {
	copied := newcomer()
	for _, folder := range folders {
		names, err := saves.List(folder)
		check(t, err)
		for _, name := range names {
			data, err := saves.Read(name)
			check(t, err)
			copied[name] = string(data)
		}
	}
	return copied
}
