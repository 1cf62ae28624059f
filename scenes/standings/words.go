package standings

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
)

// points writes a figure to two decimals at most, which tells any two twelfths apart.
func points(figure float64) string {
	written := strconv.FormatFloat(math.Round(figure*100)/100, 'f', -1, 64)
	if whole, fraction, mixed := strings.Cut(written, "."); mixed {
		// Translators: a number with decimals, such as 2.5.
		return text.T("{whole}.{decimals}", whole, fraction)
	}
	return written
}

func (s *screen) title() string {
	if s.over() {
		return text.T("Final standings")
	}
	return text.T("Round {number} of {all}", text.Number(len(s.progress().Rounds)), text.Number(s.progress().Length))
}

// terms is what is played, and how.
func (s *screen) Terms() string {
	news, game, format := s.news, text.T("Flaming Pyramids"), text.T("Swiss system")
	if news.Game == rules.Solitaire {
		game = text.Variant(news.Rules.Cards.Variant)
	}
	if news.Progress.RoundRobin {
		format = text.T("Round robin")
	}
	return text.Facts(game, format, text.T("Table {code}", s.table.Code.Shown()))
}

func (s *screen) names(seats []rules.Seat) (names []string) {
	for _, seat := range seats {
		names = append(names, s.players[seat].Name)
	}
	return names
}

// status is what the player, or the room, is waiting for.
func (s *screen) status() string {
	card, drawn := s.ownCard()
	switch {
	case s.pressing.Words != "":
		return s.pressing.Words
	case s.over():
		return s.verdict()
	case !s.seated() && s.counting():
		return text.T("The round is about to begin.")
	case !s.seated():
		return cmp.Or(s.stillOn(), text.T("The round is over."))
	case !drawn:
		return text.Join(text.T("You sit this round out."), s.stillOn())
	case isBye(card):
		return text.Join(text.T("You have a bye, which is worth a win."), s.stillOn())
	case card.Places == nil:
		rivals := slices.DeleteFunc(slices.Clone(card.Seats), func(seat rules.Seat) bool { return seat == s.own })
		return text.T("You play {players}.", text.List(s.names(rivals)))
	default:
		return text.Join(text.T("Your place in this game: {place}.", text.Number(card.Places[slices.Index(card.Seats, s.own)])), s.stillOn())
	}
}

func (s *screen) countWords() string {
	return text.N(s.count, "It begins in {n} second.", "It begins in {n} seconds.")
}

func (s *screen) stillOn() string {
	on := 0
	for _, game := range s.round().Games {
		if running(game) {
			on++
		}
	}
	if on == 0 {
		return ""
	}
	return text.N(on, "{n} game is still on.", "{n} games are still on.")
}

func (s *screen) verdict() string {
	first, second := s.progress().Standings[0], s.progress().Standings[1]
	switch {
	case second.Place == 1:
		return text.T("First place is shared!")
	case second.Points == first.Points:
		return text.T("{player} wins on the tie-breaks!", s.players[first.Seat].Name)
	}
	return text.T("{player} wins!", s.players[first.Seat].Name)
}

func (s *screen) cardWords(card protocol.Meeting) string {
	names := s.names(card.Seats)
	switch {
	case isBye(card):
		return text.T("{player} has a bye.", names[0])
	case running(card) && s.isOwn(card):
		return text.T("Your game: {players}.", text.List(names))
	case running(card):
		return text.T("Watch {players}.", text.List(names))
	case card.Places == nil:
		return text.T("{players} meet.", text.List(names))
	}
	var said []string
	for place := 1; place <= len(names); place++ {
		for i, name := range names {
			if card.Places[i] == place {
				said = append(said, text.T("Place {place}: {player}.", text.Number(place), name))
			}
		}
	}
	return text.Join(said...)
}

func (s *screen) lineWords(line protocol.Standing) string {
	said := []string{text.T("Place {place}: {player}.", text.Number(line.Place), s.players[line.Seat].Name), pointsWords(line) + "."}
	switch climb := s.climbs[line.Seat]; {
	case line.Left:
		said = append(said, text.T("No longer in the tournament."))
	case climb > 0:
		said = append(said, text.N(climb, "Up {n} place.", "Up {n} places."))
	case climb < 0:
		said = append(said, text.N(-climb, "Down {n} place.", "Down {n} places."))
	}
	return text.Join(said...)
}

func pointsWords(line protocol.Standing) string {
	return text.Labelled(text.T("Points"), points(line.Points))
}

// tieBreak is one of the figures that part equal points.
type tieBreak struct {
	name, meaning string
	figure        float64
}

func (b tieBreak) words() string { return text.Labelled(b.name, points(b.figure)) }

// tieBreaks is in the order in which they count.
func tieBreaks(line protocol.Standing) []tieBreak {
	return []tieBreak{
		{text.T("Opposition"), text.T("The points of everyone whom you met."), line.Opposition},
		{text.T("Conquests"), text.T("The points of everyone whom you beat."), line.Conquests},
		{text.T("Head to head"), text.T("Your points against those who are still level with you."), line.Direct},
	}
}

func tieBreakWords(line protocol.Standing) string {
	var facts []string
	for _, b := range tieBreaks(line) {
		facts = append(facts, b.words())
	}
	return text.Facts(facts...)
}

// describe is the whole screen.
func (s *screen) describe() string {
	said := []string{s.title() + ".", s.status(), s.company.KeenWords()}
	if s.counting() {
		said = append(said, s.countWords())
	}
	for _, card := range s.cards(s.round()) {
		said = append(said, s.cardWords(card))
	}
	for _, line := range s.progress().Standings {
		said = append(said, s.lineWords(line))
	}
	return text.Join(said...)
}
