// Package tables is an online table as a fold over its log of entries, and the decisions that add to that log.
// It reads no clock, draws no lots and stores nothing: whatever it needs of those is passed in.
package tables

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/rules/tournament"
)

// Player is a public id: the hash of a key.
type Player string

// PlayerOf is the player who holds a key.
func PlayerOf(key string) Player { return Player(Hash(key)) }

// Hash is all that is kept of a secret.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:16])
}

// Kind is what an entry says has happened.
type Kind string

const (
	Created   Kind = "created"   // Founding
	Joined    Kind = "joined"    // Player took the free Seat, as Name
	Returned  Kind = "returned"  // Player took Seat back from a stand-in, or from claimants
	Left      Kind = "left"      // Player gave up Seat, which is NoSeat for a host who had none
	Removed   Kind = "removed"   // the host emptied Seat
	Filled    Kind = "filled"    // the host gave Seat to Level
	Started   Kind = "started"   // the free seats were closed, and the tiles dealt as Start, or the cards as Deal
	Moved     Kind = "moved"     // Move was made, with Rolls, and Late if the clock made it
	StoodIn   Kind = "stoodIn"   // a computer took over Seat
	Invited   Kind = "invited"   // Player made the Pass
	Shared    Kind = "shared"    // Player used the Pass
	Claimed   Kind = "claimed"   // Player was given Seat, as Name
	Rematched Kind = "rematched" // the series went on at Next

	Raced    Kind = "raced"    // Seat moved Cards, so many Seconds into the race
	Retired  Kind = "retired"  // Seat stopped racing
	TimedOut Kind = "timedOut" // the race's time ran out

	Drawn     Kind = "drawn"     // a tournament's next Round was drawn
	Opened    Kind = "opened"    // it began, at Tables
	Scored    Kind = "scored"    // the game at Table ended with Places
	Concluded Kind = "concluded" // the tournament ended
	Reported  Kind = "reported"  // in the log of one of its games: the tournament has the result
)

// Entry is one line of a table's log. Entries are stored as JSON, so their fields must keep their meanings.
type Entry struct {
	Kind     Kind            `json:"kind"`
	At       time.Time       `json:"at"`
	Player   Player          `json:"player,omitempty"`
	Name     string          `json:"name,omitempty"`
	Seat     rules.Seat      `json:"seat,omitempty"`
	Level    rules.Level     `json:"level,omitempty"`
	Founding *Founding       `json:"founding,omitempty"`
	Start    json.RawMessage `json:"start,omitempty"`
	Move     flaming.Move    `json:"move,omitzero"`
	Rolls    []flaming.Face  `json:"rolls,omitempty"`
	Late     bool            `json:"late,omitempty"`
	Pass     string          `json:"pass,omitempty"` // its hash
	Next     protocol.Code   `json:"next,omitempty"`

	Deal    rules.Deal      `json:"deal,omitempty"`
	Cards   *solitaire.Move `json:"cards,omitempty"`
	Seconds float64         `json:"seconds,omitempty"`

	Round  *tournament.Round `json:"round,omitempty"`
	Tables []protocol.Code   `json:"tables,omitempty"`
	Table  protocol.Code     `json:"table,omitempty"`
	Places []int             `json:"places,omitempty"`
}

// Founding is a table as it is made.
type Founding struct {
	Game       rules.GameName  `json:"game"`
	Rules      protocol.Rules  `json:"rules"`
	Short      bool            `json:"short,omitempty"`
	Aids       rules.Aids      `json:"aids"`
	Seconds    int             `json:"seconds,omitempty"`
	Host       Player          `json:"host"`
	Seats      []Seat          `json:"seats"`
	Tournament protocol.Format `json:"tournament,omitzero"`
	PartOf     protocol.Code   `json:"partOf,omitempty"`
	// Games is how many the series has had before this one.
	Games  int      `json:"games,omitempty"`
	Barred []Player `json:"barred,omitempty"`
}

// Seat is one place at a table.
type Seat struct {
	Name   string      `json:"name,omitempty"`
	Colour int         `json:"colour"`
	Level  rules.Level `json:"level,omitempty"`
	Wins   int         `json:"wins,omitempty"` // in the series, before this game
	// Owners is whoever took the seat, and their other devices. Claimants were given it, and hold it until an owner returns.
	Owners    []Player `json:"owners,omitempty"`
	Claimants []Player `json:"claimants,omitempty"`
	ClaimedBy string   `json:"claimedBy,omitempty"`
	Left      bool     `json:"left,omitempty"`
	StandIn   bool     `json:"standIn,omitempty"`

	lateTurns int // in a row
}

func (s *Seat) taken() bool { return len(s.Owners) > 0 }
func (s *Seat) free() bool  { return s.Level == rules.Human && !s.taken() }

// staying reports whether the seat is a person's who has not left.
func (s *Seat) staying() bool { return s.taken() && !s.Left }

// byHand reports whether a person makes the seat's moves.
func (s *Seat) byHand() bool { return s.taken() && !s.StandIn }

func (e Entry) IsMove() bool { return e.Kind == Moved || e.Kind == Raced }

// Repeatable reports whether people could add such entries without end. A game needs none of them to go on.
func (e Entry) Repeatable() bool {
	return slices.Contains([]Kind{Joined, Returned, Left, Removed, Filled, Invited, Shared, Claimed}, e.Kind)
}
