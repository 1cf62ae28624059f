package protocol

import "pyramids/rules"

const (
	LeastEntrants = 3
	// MostEntrants is also the most seats that any table has.
	MostEntrants = 32
	// A tournament's tables always have a clock, so that nobody can hold a round up.
	UsualTournamentSeconds = 30
	MostTournamentSeconds  = 3600
	LeastTableSize         = 2
	MostTableSize          = 4
)

// Format makes a table a tournament, whose seats are its entrants. Its games are tables of their own.
type Format struct {
	// TableSize is how many play at each of them: 2, 3 or 4.
	TableSize int `json:"tableSize"`
}

// Progress is a tournament, once it has started.
type Progress struct {
	RoundRobin bool `json:"roundRobin"`
	// Length is how many rounds there are to be, and Rounds those that have been drawn.
	Length int     `json:"length"`
	Rounds []Round `json:"rounds"`
	// Standings is best first. It counts the rounds that have ended.
	Standings []Standing `json:"standings"`
	// StartsIn is the seconds until the last of Rounds begins, while it has not.
	StartsIn *float64 `json:"startsIn,omitempty"`
}

// Round is who meets whom.
type Round struct {
	Games []Meeting    `json:"games"`
	Byes  []rules.Seat `json:"byes"`
}

// Meeting is one game of a round.
type Meeting struct {
	// Table is there once the round has begun.
	Table Code `json:"table,omitempty"`
	// Seats is the entrants, in the order in which they sit at that table. Places is theirs, from 1, once it is over.
	Seats  []rules.Seat `json:"seats"`
	Places []int        `json:"places,omitempty"`
}

// Standing is one line of a tournament's standings. Points come first, and then each tie-break in the order of its field.
type Standing struct {
	Seat  rules.Seat `json:"seat"`
	Place int        `json:"place"`
	// Points is, for each game, the share of its other players that the entrant beat. A bye gives 1.
	Points float64 `json:"points"`
	// Opposition is the points of those whom they met, and Conquests of those whom they beat.
	Opposition float64 `json:"opposition"`
	Conquests  float64 `json:"conquests"`
	// Direct is their points against those with whom they are still tied.
	Direct float64 `json:"direct"`
	Left   bool    `json:"left,omitempty"`
}
