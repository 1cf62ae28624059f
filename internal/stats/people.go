package stats

import (
	"slices"
	"time"

	"pyramids/internal/letters"
	"pyramids/rules"
)

// Person is someone who plays on this device, with their record in the tile game.
type Person struct {
	Identity
	Score
	// A helped win neither adds to a streak nor ends it.
	Streak, BestStreak int
	Mayhem             int
	// Form is the percentage won without help of the last ten games, after each one.
	Form []int
	// Against is their score in the games that each computer level was in.
	Against map[rules.Level]Score
	// Opponents is the same for each other person, from the first that they met.
	Opponents []*Opponent
	// History is their rating after each game that counts for it.
	History []Step

	wins    []int // before each game
	rated   Skill
	overall Skill // from unrated games too
	chosen  bool  // the Identity is stored, and is not just that of their latest game
}

// Opponent is another person, who may have played on another device.
type Opponent struct {
	Seat
	Score
}

// Step is what one game did to a rating.
type Step struct {
	Game string
	Time time.Time
	Won  bool
	Rating
	Change int
}

// Rating is the person's as it stands. It means nothing until they have a History.
func (p *Person) Rating() Rating { return p.rated.Rating() }

// NextRival is the one to suggest.
func (p *Person) NextRival() rules.Level { return p.overall.NextRival() }

// Player is the person as a seat has them.
func (p *Person) Player() rules.Player {
	return rules.Player{Name: p.Name(), Colour: p.Colour, Portrait: p.Portrait}
}

// Here reports whether a person of this device had the seat.
func (s Seat) Here() bool { return s.Level == rules.Human && !s.Elsewhere }

// Is reports whether the seat is that of a person of this device. Older results may spell a name with invisible characters.
func (s Seat) Is(name string) bool { return s.Here() && letters.Clean(s.Name) == name }

func (p *Person) add(r Result, place int) {
	seat := r.Seats[place]
	p.wins = append(p.wins, p.Won)
	p.Score.add(seat.Won, r.Helped)
	p.Mayhem += seat.Mayhem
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
	for i, other := range r.Seats {
		if i != place && other.Level == rules.Human {
			p.opponent(other).add(seat.Won, r.Helped)
		}
	}
}

func (p *Person) opponent(seat Seat) *Opponent {
	i := slices.IndexFunc(p.Opponents, func(o *Opponent) bool { return o.Elsewhere == seat.Elsewhere && keyOf(o.Name) == keyOf(seat.Name) })
	if i < 0 {
		i, p.Opponents = len(p.Opponents), append(p.Opponents, new(Opponent))
	}
	p.Opponents[i].Seat = Seat{Name: seat.Name, Colour: seat.Colour, Elsewhere: seat.Elsewhere}
	return p.Opponents[i]
}

func (p *Person) rate(r Result, won bool, others []int) {
	before := p.Rating()
	p.rated.Add(won, others, r.Short)
	after := p.Rating()
	p.History = append(p.History, Step{Game: r.ID, Time: r.Time, Won: won, Rating: after, Change: after.Points - before.Points})
}
