// Package journey is the levels of the journey up the Nile, the daily puzzles, and how far a player has come with them.
package journey

import (
	"bytes"
	_ "embed" // for the levels
	"encoding/json"
	"slices"
	"sync"

	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	// Stretches is how many the river has. They are numbered from 1, at the delta.
	Stretches = 6
	// BankSize is how many levels of each game a stretch has.
	BankSize = 6
	// StretchSize is how many it has of both games together.
	StretchSize = 2 * BankSize
)

// ID names a level or a match for good. Progress is stored by it.
type ID string

// Level is a card challenge or a tile puzzle. Once released, it never changes.
type Level struct {
	ID      ID           `json:"id"`
	Stretch int          `json:"stretch,omitempty"` // zero for a daily puzzle
	Record  rules.Record `json:"record"`
	Goal    rules.Goal   `json:"goal"`
	// Solution is every seat's moves, up to the one that meets the goal.
	Solution []string `json:"solution"`
	// Par is the most moves with which a card challenge earns its third star.
	Par int `json:"par,omitempty"`
}

var (
	//go:embed levels/cards.jsonl
	cardLines []byte
	//go:embed levels/tiles.jsonl
	tileLines []byte
)

// Levels is all of the journey's, a stretch at a time, each with its cards before its tiles. The caller must not change them.
var Levels = sync.OnceValue(func() (levels []Level) {
	for line := range bytes.Lines(slices.Concat(cardLines, tileLines)) {
		levels = append(levels, parse(line))
	}
	slices.SortStableFunc(levels, func(a, b Level) int { return a.Stretch - b.Stretch })
	return levels
})

func parse(line []byte) (l Level) {
	if err := json.Unmarshal(line, &l); err != nil {
		panic("journey: a built-in level is damaged: " + err.Error())
	}
	return l
}

// Bank is one game's levels in a stretch.
func Bank(stretch int, game rules.GameName) []Level {
	return slices.DeleteFunc(slices.Clone(Levels()), func(l Level) bool { return l.Stretch != stretch || l.Record.Game != game })
}

// Find looks up a level of the journey, or a daily puzzle.
func Find(id ID) (Level, bool) {
	if day, ok := id.Day(); ok {
		return Daily(day), true
	}
	i := slices.IndexFunc(Levels(), func(l Level) bool { return l.ID == id })
	if i < 0 {
		return Level{}, false
	}
	return Levels()[i], true
}

// Title is the level's name, in the player's words.
func (l Level) Title() string {
	if day, ok := l.ID.Day(); ok {
		return text.T("Puzzle of {date}", text.Day(day.Time()))
	}
	if l.Record.Game == rules.Solitaire {
		return text.T(cardTitles[l.ID])
	}
	return text.T(tileTitles[l.ID])
}

// Start is a new try at the level. In a tile puzzle the person has no aids, and the strongest rivals defend.
func (l Level) Start(person rules.Player) match.Game {
	game, err := match.Open(l.Record)
	if err != nil {
		panic("journey: a built-in level is damaged: " + err.Error())
	}
	notes, m := game.Noted(), match.Of(game)
	notes.Journey = string(l.ID)
	if l.Record.Game == rules.Solitaire {
		return game
	}
	count, own := len(m.Players()), int(m.ActorAt(0))
	defenders := rules.Computers()
	slices.Reverse(defenders)
	notes.Seats = make([]rules.Player, count)
	notes.Seats[own] = rules.Player{Name: person.Name, Colour: person.Colour, Aids: rules.NoAids}
	for after := 1; after < count; after++ {
		notes.Seats[(own+after)%count] = rules.Player{Colour: (person.Colour + after) % flaming.MaxPlayers, Level: defenders[after-1]}
	}
	return game
}

// LevelOf is the level that a stored record is a try at. One that names a level and starts otherwise is an ordinary game.
func LevelOf(record rules.Record) (Level, bool) {
	if record.Journey == "" {
		return Level{}, false
	}
	l, found := Find(ID(record.Journey))
	return l, found && bytes.Equal(startOf(record), startOf(l.Start(rules.Player{}).Record()))
}

func startOf(r rules.Record) []byte {
	return rules.Encode(rules.Record{Game: r.Game, Rules: r.Rules, Deal: r.Deal, Deck: r.Deck, Start: r.Start})
}
