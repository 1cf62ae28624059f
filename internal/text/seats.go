package text

import (
	"slices"
	"strconv"
	"strings"

	"pyramids/internal/letters"
	"pyramids/rules"
)

// The two seats of a lesson. Their context keeps them apart from the same names when a player types them.
var Apprentice, Teacher = Later("lesson|Apprentice"), Later("lesson|Teacher")

// SeatName is what a seat with no name is called in whatever is stored. The number is left out if it is 0.
func SeatName(level rules.Level, number int) string { return seatName(English, level, number) }

func seatName(in Language, level rules.Level, number int) string {
	switch {
	case level == rules.Human:
		return in.T("Player {number}", Number(number))
	case number == 0:
		return in.T(rivals[level].name)
	default:
		return in.T(rivals[level].name) + " " + Number(number)
	}
}

// Player is a stored name as it is shown. Those that the game gave are translated, and any other is left alone.
func Player(stored string, level rules.Level) string {
	if stored == Apprentice || stored == Teacher {
		return T(stored)
	}
	if Current() == English {
		return stored
	}
	number, _ := strconv.Atoi(stored[strings.LastIndexByte(stored, ' ')+1:])
	switch stored {
	case SeatName(rules.Human, number): // at any level, as a computer may stand in
		return seatName(Current(), rules.Human, number)
	case SeatName(level, number):
		return seatName(Current(), level, number)
	}
	if level != rules.Human && stored == English.T(levelName(level)) { // as the first release named them
		return Level(level)
	}
	return stored
}

// Players is stored players as they are shown.
func Players(stored []rules.Player) []rules.Player {
	players := slices.Clone(stored)
	for i, p := range players {
		players[i].Name = letters.Isolate(Player(p.Name, p.Level))
	}
	return players
}
