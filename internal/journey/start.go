package journey

import (
	"bytes"
	"slices"

	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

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
