package local

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

// Adopt opens a game from outside as a copy, with an identity of its own.
func Adopt(saves *store.Store, game match.Game) *Play {
	record, notes := game.Record(), game.Noted()
	forfeitOriginals(saves, record)
	notes.Rated = false
	notes.Borrowed = notes.Borrowed || game.Started() || notes.Daily != ""
	known := game.Started() && isKnown(saves, record.ID)
	notes.Counted = notes.Counted || known || playedOut(match.Of(game))
	notes.Series, notes.Journey = "", "" // a copy is in no series, and earns nothing on the journey
	notes.ID = copyID(record, game.Started(), known)
	if !game.Started() {
		notes.Seconds, notes.Cleared, notes.Glimpsed = 0, false, 0
	}
	p := newPlay(saves, game)
	p.visiting = true
	notes.Helped = notes.Helped || !game.Started() && slices.ContainsFunc(p.helpMarks(), p.has)
	p.forgetHolder()
	return p
}

const copyPrefix = "copy-"

// copyID is the same for every copy of one game, so that it counts at most once however often it is opened.
func copyID(record rules.Record, started, known bool) string {
	if !started {
		return newID()
	}
	if !known && strings.HasPrefix(record.ID, copyPrefix) {
		return record.ID // a copy of a copy is still of the same game
	}
	original := []byte(record.ID)
	if record.ID == "" {
		original = rules.Encode(record)
	}
	return fmt.Sprintf("%s%.8x", copyPrefix, sha256.Sum256(original))
}

// playedOut reports whether a game was won, even if moves have been taken back since.
func playedOut(game match.Match) bool {
	played, undone := game.Position()
	game.Seek(played + undone)
	defer game.Seek(played)
	return game.Standing() == match.Won
}

// isKnown reports whether a game was played here. Its result is then the original's to earn, and not a copy's.
func isKnown(saves *store.Store, id string) bool {
	return id != "" && (slices.ContainsFunc(saves.Games(), func(s store.Save) bool { return s.Record.ID == id }) ||
		slices.ContainsFunc(saves.Results(), func(r stats.Result) bool { return r.GameID() == id }))
}

// Visiting reports whether the game came from outside, and has not been saved here.
func (p *Play) Visiting() bool { return p.visiting }
