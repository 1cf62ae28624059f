package match

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// LongestName is the most characters of a name that are shown.
const LongestName = 24

// LevelName is a level as the menus write it.
func LevelName(level rules.Level) string {
	name := cmp.Or(string(level), "human")
	return strings.ToUpper(name[:1]) + name[1:]
}

// DefaultName is what a seat with no name is called.
func DefaultName(seats []rules.Player, i int) string {
	level := seats[i].Level
	if level == rules.Human {
		return fmt.Sprint("Player ", i+1)
	}
	for j, other := range seats {
		if j != i && other.Level == level {
			return fmt.Sprint(LevelName(level), " ", i+1)
		}
	}
	return LevelName(level)
}

// Players is a game's seats made fit to show, whatever its record says of them.
func Players(game *flaming.Game) []rules.Player {
	players := slices.Clone(game.Seats)
	for len(players) < game.Options.Players {
		players = append(players, rules.Player{Colour: len(players)})
	}
	for i := range players {
		p := &players[i]
		words := strings.FieldsFunc(p.Name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
		p.Name = cmp.Or(strings.Join(words, " "), DefaultName(players, i))
		if letters := []rune(p.Name); len(letters) > LongestName {
			p.Name = string(letters[:LongestName-1]) + "…"
		}
		if p.Colour < 0 || p.Colour >= flaming.MaxPlayers {
			p.Colour = i
		}
	}
	return players
}
