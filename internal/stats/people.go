package stats

import (
	"cmp"
	"slices"

	"pyramids/internal/letters"
	"pyramids/internal/text"
	"pyramids/rules"
)

// Person is the tile game's record of someone who has played on this device.
type Person struct {
	Name   string
	Colour int // in their latest game
	Score
	// A helped win neither adds to a streak nor ends it.
	Streak, BestStreak int
	Mayhem             int
	// Form is the percentage won without help of the last ten games, after each one.
	Form []int
	// Against is their score in the games that each computer level was in.
	Against map[rules.Level]Score

	wins []int // before each game
}

func (s Seat) here() bool { return s.Level == rules.Human && !s.Elsewhere }

// Is reports whether the seat is that of a person of this device. Older results may spell a name with invisible characters.
func (s Seat) Is(name string) bool { return s.here() && letters.Clean(s.Name) == name }

// Owned is a copy of the results in which each lone person who gave no name is the device's owner.
func Owned(results []Result, owner string) []Result {
	owned := slices.Clone(results)
	for i, r := range owned {
		first := slices.IndexFunc(r.Seats, Seat.here)
		if first >= 0 && !slices.ContainsFunc(r.Seats[first+1:], Seat.here) && r.unnamed(r.Seats[first]) {
			owned[i].Seats = slices.Clone(r.Seats)
			owned[i].Seats[first].Name = owner
		}
	}
	return owned
}

// unnamed tries every seat's number, as a person keeps that of their first seat in a rematch.
func (r Result) unnamed(seat Seat) bool {
	for i := range r.Seats {
		if seat.Is(text.SeatName(rules.Human, i+1)) {
			return true
		}
	}
	return seat.Is("")
}

// People is the owner, and then everyone else from the most games to the fewest. The results are Owned, and oldest first.
func People(results []Result, owner string) []*Person {
	var people []*Person
	byName := map[string]*Person{}
	person := func(name string) *Person {
		if byName[name] == nil {
			byName[name] = &Person{Name: name, Against: map[rules.Level]Score{}}
			people = append(people, byName[name])
		}
		return byName[name]
	}
	person(owner)
	for _, r := range results {
		for _, seat := range r.Seats {
			if seat.here() {
				person(letters.Clean(seat.Name)).add(r, seat)
			}
		}
	}
	slices.SortFunc(people[1:], func(a, b *Person) int { return cmp.Or(b.Played-a.Played, cmp.Compare(a.Name, b.Name)) })
	return people
}

func (p *Person) add(r Result, seat Seat) {
	p.wins = append(p.wins, p.Won)
	p.Score.add(seat.Won, r.Helped)
	p.Colour, p.Mayhem = seat.Colour, p.Mayhem+seat.Mayhem
	switch {
	case r.Borrowed:
	case !seat.Won:
		p.Streak = 0
	case !r.Helped:
		p.Streak++
	}
	p.BestStreak = max(p.BestStreak, p.Streak)
	span := min(formGames, p.Played)
	p.Form = append(p.Form, 100*(p.Won-p.wins[p.Played-span])/span)
	for _, level := range rules.Computers() {
		if r.hasSeat(level) {
			score := p.Against[level]
			score.add(seat.Won, r.Helped)
			p.Against[level] = score
		}
	}
}
