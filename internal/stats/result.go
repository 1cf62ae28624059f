package stats

import (
	"cmp"
	"slices"
	"time"

	"pyramids/internal/fault"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// Stamp is when something happened.
type Stamp struct {
	Time time.Time `json:"time"`
	// Order stands in for Time in sorting. It is set when the clock was behind something already stored,
	// so that setting a clock back cannot make the newest game look like the oldest.
	Order time.Time `json:"order,omitzero"`
}

// Sorted is the time by which the stamp is put in order.
func (s Stamp) Sorted() time.Time {
	if s.Order.IsZero() {
		return s.Time
	}
	return s.Order
}

// Compare puts earlier stamps first.
func (s Stamp) Compare(other Stamp) int { return s.Sorted().Compare(other.Sorted()) }

// Writable is false for a time, such as one in the zone +24:00, that JSON can read but not write.
func (s Stamp) Writable() bool {
	_, timeErr := s.Time.MarshalJSON()
	_, orderErr := s.Order.MarshalJSON()
	return timeErr == nil && orderErr == nil
}

// Result is how one game ended. It is a solitaire's if it has Cards, and a tile game's if it has Seats.
type Result struct {
	// ID is the game's identity. Every try at one daily deal shares an ID, so that the date counts once.
	ID string `json:"id"`
	// Game is the identity of the game that was played, where that is not ID.
	Game string `json:"game,omitempty"`
	Stamp
	Helped bool `json:"helped,omitempty"`
	// Borrowed marks a game that began with someone else's moves. It is Helped too, and its loss ends no streak.
	Borrowed bool   `json:"borrowed,omitempty"`
	Cards    *Cards `json:"solitaire,omitempty"`
	Seats    []Seat `json:"seats,omitempty"`
	// Series is shared by a tile game and its rematches.
	Series string `json:"series,omitempty"`
	Terms  Terms  `json:"terms,omitempty"`
	Short  bool   `json:"short,omitempty"`
}

// Kind is the rules and the grade that solitaires are counted by.
type Kind struct {
	solitaire.Options
	Grade rules.Grade `json:"grade,omitempty"`
}

// Cards is a solitaire's result.
type Cards struct {
	Kind
	Daily   string `json:"daily,omitempty"`
	Won     bool   `json:"won,omitempty"`
	Seconds int    `json:"seconds"`
	Moves   int    `json:"moves"`
	Score   int    `json:"score,omitempty"`
	Medal   Medal  `json:"medal,omitempty"` // see Earned
	// HelpedLater marks a game whose help all came after its bronze medal. The result is not Helped, but sets no best score.
	HelpedLater bool `json:"helpedLater,omitempty"`
	// Late marks a daily deal whose date was not in the streak when the game ended.
	Late bool `json:"late,omitempty"`
	// Place is that in a race, from 1, and zero for any other game.
	Place int `json:"place,omitempty"`
}

// Outrun reports whether the game was a race that ended before it was won. That is no lost deal, so the sums leave it out.
func (c Cards) Outrun() bool { return c.Place > 0 && !c.Won }

// Seat is one player's part in a tile game's result.
type Seat struct {
	Name   string      `json:"name"`
	Level  rules.Level `json:"level,omitempty"`
	Won    bool        `json:"won,omitempty"`
	Colour int         `json:"colour,omitempty"`
	Mayhem int         `json:"mayhem"`
	// Elsewhere marks a person who played on another device. The statistics are not theirs.
	Elsewhere bool `json:"elsewhere,omitempty"`
}

// Check says whether a stored result is whole.
func (r Result) Check() error {
	if r.ID == "" || (r.Cards == nil) == (len(r.Seats) == 0) {
		return fault.New("it is not the result of a game")
	}
	if r.Cards != nil {
		return r.Cards.Check()
	}
	return nil
}

// OldestFirst orders results in the same way on every device.
func OldestFirst(a, b Result) int { return cmp.Or(a.Compare(b.Stamp), cmp.Compare(a.ID, b.ID)) }

// GameID is the identity of the game that was played.
func (r Result) GameID() string { return cmp.Or(r.Game, r.ID) }

// Daily is the date of a daily deal's result, and empty for any other.
func (r Result) Daily() string {
	if r.Cards == nil {
		return ""
	}
	return r.Cards.Daily
}

// PersonWon reports whether a tile game was won by a person on this device.
func (r Result) PersonWon() bool {
	return slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Won && s.Here() })
}

// Replaces reports whether r is better than another result for the same game or date.
func (r Result) Replaces(other Result) bool {
	same := r.Daily() == other.Daily() && (r.Daily() != "" || r.ID != "" && r.ID == other.ID)
	return same && r.rank() > other.rank()
}

func (r Result) rank() int {
	switch {
	case r.Cards != nil:
		return r.Cards.rank(r.Helped)
	case !r.PersonWon() && r.Terms == Rated: // no second try takes a loss back
		return 3
	case !r.PersonWon():
		return 0
	case r.Helped:
		return 1
	default:
		return 2
	}
}
