package contacts

import (
	"strconv"
	"strings"

	"pyramids/internal/store"
)

// There is one muting, so that none pile up: a game's id and the colours that are muted at it.
const mutings store.Kind[decision] = "muting"

const latestMuting = "latest"

// Mute keeps whose reactions are hidden at a game, as a set of colours, in place of those at any other.
func Mute(saves *store.Store, game string, colours uint64) {
	what := game + " " + strconv.FormatUint(colours, 16)
	mutings.Add(saves, latestMuting, decided(what, saves.Now(), mutings.Get(saves, latestMuting)))
}

// Muted is what Mute has kept for a game.
func Muted(saves *store.Store, game string) uint64 {
	at, written, _ := strings.Cut(mutings.Get(saves, latestMuting)[1], " ")
	colours, err := strconv.ParseUint(written, 16, 64)
	if at != game || err != nil {
		return 0
	}
	return colours
}
