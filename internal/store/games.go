package store

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// gameEntry is an unfinished game, or a finished one kept for its replay.
type gameEntry struct {
	header
	Time   time.Time       `json:"time"`
	Record json.RawMessage `json:"record"`
}

// Saved is a stored game, replayed and ready.
type Saved struct {
	Game match.Game
	Time time.Time
	name string
}

// current is the game being played. Its entry's name is not its identity,
// so that opening an old record of a game cannot overwrite a later save of it.
type current struct {
	Saved
	savedSeconds, lastSeconds float64
	adopted                   []string // the moves that it came with from outside, until the player changes them
}

func (s *Store) loadGame(name string) (saved Saved, ok bool) {
	var entry gameEntry
	ok = load(s, name, &entry, func(entry gameEntry) error {
		record, err := rules.ParseRecord(entry.Record)
		if err == nil {
			saved.Game, err = match.Open(record)
		}
		return err
	})
	saved.Time, saved.name = entry.Time, name
	return saved, ok
}

func (s *Store) writeGame(name string, record rules.Record) {
	s.submit(change{name: name, data: rules.Encode(gameEntry{header{format}, s.now(), rules.Encode(record)})})
}

// Unfinished is the games that can be continued, latest first, with any that another window has saved.
func (s *Store) Unfinished() (games []Saved) {
	for _, name := range s.list(gamesFolder) {
		if saved, ok := s.loadGame(name); ok {
			games = append(games, saved)
		}
	}
	slices.SortStableFunc(games, func(a, b Saved) int { return b.Time.Compare(a.Time) })
	return games
}

// Resume loads a saved game afresh, since another window may have played on, and makes further saves replace it.
// It gives nil if that window has finished it.
func (s *Store) Resume(saved Saved) match.Game {
	saved, ok := s.loadGame(saved.name)
	if !ok {
		return nil
	}
	s.follow(saved)
	return saved.Game
}

func (s *Store) follow(saved Saved) {
	seconds := saved.Game.Noted().Seconds
	s.current = current{Saved: saved, savedSeconds: seconds, lastSeconds: seconds}
}

func (s *Store) followNew(game match.Game) {
	s.follow(Saved{Game: game, name: nameFor(gamesFolder, rand.Text())})
}

// Adopt readies a game from outside. It is neither saved nor at stake until the player moves in it.
// It counts at most once however often it is opened, and not at all if it had been played to its end.
func (s *Store) Adopt(game match.Game) {
	record, notes := game.Record(), game.Noted()
	if notes.ID == "" && game.Started() {
		notes.ID = digest(rules.Encode(record))
	}
	game.Seek(len(record.Moves) + len(record.Undone))
	notes.Counted = notes.Counted || stats.Over(game)
	game.Seek(len(record.Moves))
	s.followNew(game)
	s.current.adopted = record.Moves
}

// Save keeps a game after a move. At its end, it keeps the result instead.
func (s *Store) Save(game match.Game) {
	if game != s.current.Game {
		s.followNew(game)
	}
	c, notes := &s.current, game.Noted()
	c.savedSeconds = notes.Seconds
	if !game.Started() || c.adopted != nil && slices.Equal(c.adopted, game.Record().Moves) {
		return
	}
	if c.adopted, s.Played = nil, true; notes.ID == "" {
		notes.ID = rand.Text()[:16]
	}
	if stats.Over(game) {
		s.count(game)
		s.removeSave(c.Saved)
	} else {
		s.writeGame(c.name, game.Record())
	}
}

// keepClock saves the clock when it stops, and every few seconds while it runs.
func (s *Store) keepClock() {
	const often = 5
	if c := &s.current; c.Game != nil {
		seconds := c.Game.Noted().Seconds
		stopped := seconds == c.lastSeconds
		if c.lastSeconds = seconds; seconds != c.savedSeconds && (stopped || seconds > c.savedSeconds+often) {
			s.Save(c.Game)
		}
	}
}

// AtStake reports whether giving up the game being played would be a loss. Only a solitaire can be lost so.
func (s *Store) AtStake() bool {
	g, ok := s.current.Game.(*solitaire.Game)
	return ok && g.Started() && !g.Counted && s.current.adopted == nil
}

// GiveUp ends the game being played for the sake of a new one.
func (s *Store) GiveUp() {
	if s.AtStake() {
		s.count(s.current.Game)
	}
	if s.current.Game != nil {
		s.removeSave(s.current.Saved)
	}
	s.current = current{}
}

// removeSave waits until any result is safe.
func (s *Store) removeSave(saved Saved) {
	s.submit(change{name: saved.name, after: nameFor(resultsFolder, saved.Game.Noted().ID)})
}
