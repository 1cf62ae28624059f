package rules

import (
	"cmp"
	"slices"
	"strings"

	"pyramids/internal/fault"
)

// Notes is what a record says of a game beyond its rules. All of it is optional.
type Notes struct {
	ID        string   `json:"id,omitempty"`
	Seats     []Player `json:"seats,omitempty"`
	OpenHands bool     `json:"openHands,omitempty"`
	Seconds   float64  `json:"seconds,omitempty"`
	Helped    bool     `json:"helped,omitempty"`
	Counted   bool     `json:"counted,omitempty"` // the game has had its result, whatever has been undone since
	Grade     Grade    `json:"grade,omitempty"`
	Daily     string   `json:"daily,omitempty"` // the date, as 2006-01-02, if this is that day's deal
	// Borrowed marks a game that was opened from outside with moves already made, or claiming to be a daily deal.
	Borrowed bool `json:"borrowed,omitempty"`
	// Cleared marks a solitaire whose pyramid has been cleared, and Undid one in which a move has been taken back. Both decide medals.
	Cleared bool `json:"cleared,omitempty"`
	Undid   bool `json:"undid,omitempty"`
	// Glimpsed has a bit for each card of a solitaire that was seen in moves which were undone and then replaced.
	Glimpsed uint64 `json:"glimpsed,omitempty"`
	// Short marks a tile game with about half of the tiles. Series is the identity of the game that a rematch follows from.
	Short  bool   `json:"short,omitempty"`
	Series string `json:"series,omitempty"`
	// Rated marks a tile game that counts for its people's ratings.
	Rated bool `json:"rated,omitempty"`
	// Journey is the id of the level, daily puzzle or match that this game is a try at.
	Journey string `json:"journey,omitempty"`
	// Automatic is the indices, from 0, of the moves that the game made by itself. Undo takes each back with the move before it.
	Automatic []int `json:"automatic,omitempty"`
	// Shown is the indices of the moves that the solver made while the player watched.
	Shown []int `json:"shown,omitempty"`
}

// Noted gives the notes of whatever embeds them.
func (n *Notes) Noted() *Notes { return n }

// Grade is how hard a winnable solitaire deal is.
type Grade string

const (
	Ungraded Grade = ""
	Easy     Grade = "easy"
	Medium   Grade = "medium"
	Hard     Grade = "hard"
)

// Player is who sits in a seat.
type Player struct {
	Name   string `json:"name,omitempty"`
	Colour int    `json:"colour"`
	Level  Level  `json:"level,omitempty"`
	// HandedOver marks a person's seat that a computer is playing for them.
	HandedOver bool     `json:"handedOver,omitempty"`
	Aids       Aids     `json:"aids,omitempty"`
	Portrait   Portrait `json:"portrait,omitempty"`
}

// IsPerson reports whether no computer plays the seat.
func (p Player) IsPerson() bool { return p.Level == Human }

// FirstPerson is the lowest seat that has one, or NoSeat.
func FirstPerson(players []Player) Seat { return Seat(slices.IndexFunc(players, Player.IsPerson)) }

// Portrait is the face that a person has chosen, from 1. With none, they have the one that goes with their colour.
type Portrait uint8

// Aids is what the table shows a person of their moves before they make them.
// The empty one stands for those of the settings.
type Aids string

const (
	AllAids   Aids = "all"
	MarksOnly Aids = "marks"
	NoAids    Aids = "none"
)

// Level is who chooses a seat's moves: a person, or a computer of some strength.
type Level string

const (
	Human     Level = ""
	Novice    Level = "novice"
	Adept     Level = "adept"
	Builder   Level = "builder"
	Architect Level = "architect"
	Vizier    Level = "vizier"
	Master    Level = "master"
)

// Computers lists the computers' levels, weakest first.
func Computers() []Level { return []Level{Novice, Adept, Builder, Architect, Vizier, Master} }

// ParseLevel reads "human" or a computer's level, in either case.
func ParseLevel(text string) (Level, error) {
	switch level := Level(strings.ToLower(strings.TrimSpace(text))); level {
	case "human":
		return Human, nil
	case Novice, Adept, Builder, Architect, Vizier, Master:
		return level, nil
	default:
		return Human, fault.New("%.24q is not human, novice, adept, builder, architect, vizier or master", text)
	}
}

// UnmarshalText refuses a level that there is not.
func (l *Level) UnmarshalText(text []byte) (err error) {
	*l, err = ParseLevel(cmp.Or(string(text), "human"))
	return err
}
