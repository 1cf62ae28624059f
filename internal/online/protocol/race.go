package protocol

import "pyramids/rules"

const (
	LeastRacers = 2
	MostRacers  = 8
	// UsualRaceSeconds is the time limit unless the host chooses another.
	UsualRaceSeconds = 600
)

// Race is a table of solitaire, once it has started. It trusts its players, so it tells them the deal.
type Race struct {
	Deal rules.Deal `json:"deal"`
	// StartsIn is the seconds of the countdown that remain. No move is taken before its end.
	StartsIn float64 `json:"startsIn"`
	Racers   []Racer `json:"racers"` // by seat
}

// Racer is how far one seat has come.
type Racer struct {
	N     int `json:"n"`
	Score int `json:"score"`
	// Left is the places of the variant's layout that still hold a card, and Cards how many are not cleared, wherever they lie.
	Left   []int       `json:"left"`
	Cards  int         `json:"cards"`
	Status RacerStatus `json:"status"`
	// Seconds is when the score last rose, from the end of the countdown.
	Seconds float64 `json:"seconds"`
	// Place counts from 1, and is there once the race is over. Racers who cannot be told apart share one.
	Place int `json:"place,omitempty"`
}

// RacerStatus is whether a racer can still move.
type RacerStatus string

const (
	Racing  RacerStatus = "racing"
	Stuck   RacerStatus = "stuck" // no card can ever be removed again
	Retired RacerStatus = "retired"
	Cleared RacerStatus = "won"
)
