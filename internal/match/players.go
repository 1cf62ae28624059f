package match

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pyramids/internal/letters"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// LongestName is the most characters of a name that are shown.
const LongestName = 24

// DefaultName is the stored name of a seat that was given none.
func DefaultName(seats []rules.Player, i int) string {
	level := seats[i].Level
	if level == rules.Human {
		return text.SeatName(level, i+1)
	}
	for j, other := range seats {
		if j != i && other.Level == level {
			return text.SeatName(level, i+1)
		}
	}
	return text.SeatName(level, 0)
}

// Seated is a copy of a record's seats, with a person in each of so many that it leaves out.
func Seated(seats []rules.Player, count int) []rules.Player {
	seats = slices.Clone(seats)
	for len(seats) < count {
		seats = append(seats, rules.Player{Colour: len(seats)})
	}
	return seats
}

// Named is so many seats, each with a name and a colour of its own, whatever a record says. It is the same in every language.
func Named(seats []rules.Player, count int) []rules.Player {
	players := Seated(seats, count)
	colours := max(flaming.MaxPlayers, len(players)) // a race or a tournament can have more seats than a tile game
	for i := range players {
		p := &players[i]
		p.Name = cmp.Or(CleanName(p.Name), DefaultName(players, i))
		if p.Colour < 0 || p.Colour >= colours {
			p.Colour = i
		}
		keepApart(p, i, players[:i], colours)
	}
	return players
}

// CleanName is a typed name, bounded and without anything invisible.
func CleanName(typed string) string {
	return letters.Shorten(letters.Clean(shorten(typed, longestText)), LongestName)
}

// keepApart gives a seat a name and a colour that no earlier one has.
func keepApart(p *rules.Player, seat int, earlier []rules.Player, colours int) {
	name := p.Name
	for number := seat + 1; slices.ContainsFunc(earlier, func(e rules.Player) bool { return strings.EqualFold(e.Name, p.Name) }); number++ {
		p.Name = name + " " + strconv.Itoa(number)
	}
	for slices.ContainsFunc(earlier, func(e rules.Player) bool { return e.Colour == p.Colour }) {
		p.Colour = (p.Colour + 1) % colours
	}
}
