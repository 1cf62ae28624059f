package tournament

import (
	"cmp"
	"slices"

	"pyramids/rules"
)

// mostInRoundRobin is the most entrants whose duels are a round robin.
const mostInRoundRobin = 6

// Game is one table of a round.
type Game struct {
	// Seats is the entrants, in order of play.
	Seats []rules.Seat `json:"seats"`
	// Places is theirs, from 1 and equal for a tie. It is nil until the game is over.
	Places []int `json:"places,omitempty"`
}

// Round is who meets whom, and who sits out.
type Round struct {
	Games []Game       `json:"games"`
	Byes  []rules.Seat `json:"byes,omitempty"`
}

// Tournament is the rounds drawn so far among the seats from 0 to Entrants-1.
type Tournament struct {
	Entrants  int
	TableSize int
	Rounds    []Round
	// Left is by seat. It may be nil while nobody has left.
	Left []bool
}

// RoundRobin reports whether everyone meets everyone. If not, it is a Swiss.
func (t Tournament) RoundRobin() bool { return t.TableSize == 2 && t.Entrants <= mostInRoundRobin }

// Length is how many rounds there are to be. A round robin's follows who is present, as leavers need not be met.
func (t Tournament) Length() int {
	if !t.RoundRobin() {
		return t.fullLength()
	}
	return min(len(t.Rounds)+roundsFor(t.unmet(t.present())), t.fullLength())
}

// fullLength is the length if nobody leaves.
func (t Tournament) fullLength() int {
	const large = 17
	switch {
	case t.RoundRobin():
		return t.Entrants - 1 + t.Entrants%2
	case t.TableSize == 2 && t.Entrants >= large:
		return 5
	case t.TableSize == 2 || t.Entrants >= large:
		return 4
	}
	return 3
}

// RoundOver reports whether no game is waiting for its result.
func (t Tournament) RoundOver() bool { return len(t.Rounds) == 0 || t.Rounds[len(t.Rounds)-1].over() }

// Over reports whether there is nothing more to play among those who are present.
func (t Tournament) Over() bool {
	return t.RoundOver() && (len(t.Rounds) >= t.Length() || len(t.present()) < 2)
}

// Draw is the next round, among those who have not left. Luck parts only those whom the rules cannot.
func (t Tournament) Draw(luck rules.Random) Round {
	ranked := t.ranked(&luck)
	var tables [][]rules.Seat
	switch {
	case len(ranked) < 2:
	case t.RoundRobin():
		tables = t.robinDuels(ranked)
	case t.TableSize == 2:
		tables = t.inOrderOfPlay(t.swissDuels(ranked), &luck)
	default:
		tables = t.inOrderOfPlay(t.swissTables(ranked, &luck), &luck)
	}
	round := Round{Byes: unseated(ranked, tables)}
	for _, seats := range tables {
		round.Games = append(round.Games, Game{Seats: seats})
	}
	return round
}

func (r Round) over() bool {
	return !slices.ContainsFunc(r.Games, func(game Game) bool { return game.Places == nil })
}

func (r Round) includes(seat rules.Seat) bool {
	plays := slices.ContainsFunc(r.Games, func(game Game) bool { return slices.Contains(game.Seats, seat) })
	return plays || slices.Contains(r.Byes, seat)
}

func (t Tournament) hasLeft(seat rules.Seat) bool { return int(seat) < len(t.Left) && t.Left[seat] }

func (t Tournament) present() (seats []rules.Seat) {
	for seat := range rules.Seat(t.Entrants) {
		if !t.hasLeft(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// ranked is those present, best first, with a shared place parted by lot.
func (t Tournament) ranked(luck *rules.Random) []rules.Seat {
	place := make([]int, t.Entrants)
	for _, line := range t.Standings() {
		place[line.Seat] = line.Place
	}
	seats := t.present()
	rules.Shuffle(luck, seats)
	slices.SortStableFunc(seats, func(a, b rules.Seat) int { return cmp.Compare(place[a], place[b]) })
	return seats
}

func unseated(seats []rules.Seat, tables [][]rules.Seat) (rest []rules.Seat) {
	seated := slices.Concat(tables...)
	for _, seat := range seats {
		if !slices.Contains(seated, seat) {
			rest = append(rest, seat)
		}
	}
	return rest
}

// meetings is how often each two have shared a table.
func (t Tournament) meetings() [][]int {
	met := make([][]int, t.Entrants)
	for seat := range met {
		met[seat] = make([]int, t.Entrants)
	}
	for _, round := range t.Rounds {
		for _, game := range round.Games {
			for i, a := range game.Seats {
				for _, b := range game.Seats[:i] {
					met[a][b]++
					met[b][a]++
				}
			}
		}
	}
	return met
}

// byes is how many each seat has had.
func (t Tournament) byes() []int {
	byes := make([]int, t.Entrants)
	for _, round := range t.Rounds {
		for _, seat := range round.Byes {
			byes[seat]++
		}
	}
	return byes
}
