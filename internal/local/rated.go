package local

import (
	"bytes"
	"crypto/sha256"
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

// Rated reports whether the game is one whose stake was stored at its deal. It has no help, and its seats stay as they are.
func (s *Seat) Rated() bool { return s.game.Noted().Rated }

// CanRate reports whether a table is fit for a rated game.
func CanRate(seats []rules.Player, openHands bool) bool {
	handedOver := slices.ContainsFunc(seats, func(p rules.Player) bool { return p.HandedOver })
	return slices.ContainsFunc(seats, rules.Player.IsPerson) && !openHands && !handedOver
}

// stake stores how far a rated game has come, and its result once it has ended.
func (p *Play) stake(ended bool) {
	if !p.Rated() {
		return
	}
	stake := stats.StakeOf(p.result())
	stake.Forfeit = ended && stake.Forfeit
	stake.Lines = map[string]string{p.sitting: p.line()}
	p.saves.AddStake(stake)
}

// line has a letter for each move by a person. Each depends on all before it, so lines that part stay apart.
func (p *Play) line() string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	var line []byte
	digest := sha256.New()
	for index := range p.Played() {
		digest.Write([]byte(p.game.MoveAt(index).String()))
		if p.isPerson(p.game.ActorAt(index)) {
			line = append(line, letters[int(digest.Sum(nil)[0])%len(letters)])
		}
	}
	return string(line)
}

// Void reports whether a rated game is lost whatever happens on the board.
func (p *Play) Void() bool { return p.Rated() && p.saves.Stake(p.Notes().ID).Void() }

// Forfeits is the unfinished rated games that starting another would lose: those of any of its people, or with its tiles.
// A match of the journey loses none.
func Forfeits(saves *store.Store, next match.Game) []store.Save {
	if next.Record().Game != rules.Flaming || next.Noted().Journey != "" {
		return nil
	}
	rated := unfinishedRated(saves)
	if len(rated) == 0 {
		return nil
	}
	roster := saves.Roster()
	people := roster.At(match.Of(next).Players())
	return slices.DeleteFunc(rated, func(save store.Save) bool {
		theirs := roster.At(match.Named(save.Record.Seats, len(save.Record.Seats)))
		shared := slices.ContainsFunc(theirs, func(p *stats.Person) bool { return slices.Contains(people, p) })
		return !shared && !sameTiles(save.Record, next.Record())
	})
}

func unfinishedRated(saves *store.Store) []store.Save {
	return slices.DeleteFunc(saves.Games(), func(save store.Save) bool { return !save.Record.Rated })
}

func sameTiles(a, b rules.Record) bool {
	return a.Game == b.Game && (a.Deal != 0 && a.Deal == b.Deal || len(a.Start) > 0 && bytes.Equal(rules.Encode(a.Start), rules.Encode(b.Start)))
}

// forfeitOriginals is for a game from outside, which would show the hidden tiles of any with the same deal.
func forfeitOriginals(saves *store.Store, opened rules.Record) {
	forfeit(saves, slices.DeleteFunc(unfinishedRated(saves), func(save store.Save) bool { return !sameTiles(save.Record, opened) }))
}

func forfeit(saves *store.Store, games []store.Save) {
	for _, save := range games {
		if p, err := Resume(saves, save); err == nil { // one that cannot be read cannot be won either
			p.GiveUp()
		}
	}
}
