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
}

func (s *Store) loadGame(name string) (saved Saved, ok bool) {
	var entry gameEntry
	ok = load(s, name, &entry, func() error {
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

// Resume makes further saves of a game replace this one.
func (s *Store) Resume(saved Saved) {
	seconds := saved.Game.Noted().Seconds
	s.current = current{saved, seconds, seconds}
}

// Adopt readies a game from outside, so that it counts at most once however often it is opened,
// and not at all if it had already been played to its end.
func Adopt(game match.Game) {
	record, notes := game.Record(), game.Noted()
	moves := len(record.Moves) + len(record.Undone)
	if notes.ID == "" && moves > 0 {
		notes.ID = digest(rules.Encode(record))
	}
	game.Seek(moves)
	notes.Counted = notes.Counted || stats.Over(game)
	game.Seek(len(record.Moves))
}

// Save keeps a game after a move. At its end, it keeps the result instead.
func (s *Store) Save(game match.Game) {
	if game != s.current.Game {
		s.Resume(Saved{Game: game, name: nameFor(gamesFolder, rand.Text())})
	}
	notes := game.Noted()
	if notes.ID == "" {
		notes.ID = rand.Text()[:16]
	}
	s.current.savedSeconds = notes.Seconds
	if stats.Over(game) {
		s.finish(s.current.Saved)
	} else if record := game.Record(); len(record.Moves)+len(record.Undone) > 0 {
		s.writeGame(s.current.name, record)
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

// GiveUp ends the game being played for the sake of a new one. For a solitaire that was started, that is a loss.
func (s *Store) GiveUp() {
	saved := s.current.Saved
	s.current = current{}
	if g, ok := saved.Game.(*solitaire.Game); ok && len(g.Played())+len(g.Undone()) > 0 {
		s.finish(saved)
	} else if saved.Game != nil {
		s.submit(change{name: saved.name})
	}
}

// finish removes the save only once the result is safe.
func (s *Store) finish(saved Saved) {
	s.count(saved.Game)
	s.submit(change{name: saved.name, after: nameFor(resultsFolder, saved.Game.Noted().ID)})
}
