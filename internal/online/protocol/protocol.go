// Package protocol is what a server and its clients say to each other. It is a public interface: see docs/protocol.md.
package protocol

import (
	"encoding/json"
	"time"

	"pyramids/rules"
)

// Version is the protocol that this build speaks.
const Version = 1

// SocketPath is where the WebSocket is, under a server's address.
const SocketPath = "socket"

// These limits hold on every server.
const (
	LongestRequest = 16 << 10
	LongestNews    = 4 << 20
	ShortestKey    = 22
	LeastSeconds   = 5
	MostSeconds    = 604_800
	// PassLife is how long a pass for another device works.
	PassLife = 10 * time.Minute
)

// Verb is what a request asks for.
type Verb string

const (
	Hello   Verb = "hello"
	Create  Verb = "create"
	Join    Verb = "join"
	Watch   Verb = "watch"
	Start   Verb = "start"
	Move    Verb = "move"
	Leave   Verb = "leave"
	Tables  Verb = "tables"
	Pass    Verb = "pass"
	Claim   Verb = "claim"
	Agree   Verb = "agree"
	StandIn Verb = "standIn"
	Remove  Verb = "remove"
	Fill    Verb = "fill"
	Rematch Verb = "rematch"
	GoOn    Verb = "goOn"
	Retire  Verb = "retire"
	React   Verb = "react"
	Forget  Verb = "forget"
	Ping    Verb = "ping"
)

// Request is one message from a client. Each but Hello is safe to send again, a Create if it has a Token.
type Request struct {
	// ID is any number or string, which the reply repeats.
	ID json.RawMessage `json:"id"`
	Do Verb            `json:"do"`

	Protocol int    `json:"protocol,omitempty"`
	Key      string `json:"key,omitempty"`
	Name     string `json:"name,omitempty"`

	Setup
	Token string `json:"token,omitempty"`

	Table Code        `json:"table,omitempty"`
	N     *int        `json:"n,omitempty"`
	Move  string      `json:"move,omitempty"`
	Pass  string      `json:"pass,omitempty"`
	Seat  *rules.Seat `json:"seat,omitempty"`
	Level Occupant    `json:"level,omitempty"`
	Yes   bool        `json:"yes,omitempty"`
	// Early starts without the seats that are still free.
	Early    bool     `json:"early,omitempty"`
	Reaction Reaction `json:"reaction,omitempty"`
}

// Setup is what a host chooses for a table.
type Setup struct {
	Game       rules.GameName  `json:"game,omitempty"`
	Rules      json.RawMessage `json:"rules,omitempty"`
	Short      bool            `json:"short,omitempty"`
	Seats      []Occupant      `json:"seats,omitempty"`
	Seconds    int             `json:"seconds,omitempty"` // for a turn, or zero for no clock; or for a whole race
	Aids       rules.Aids      `json:"aids,omitempty"`
	Tournament *Format         `json:"tournament,omitempty"`
}

// Occupant is Human or a computer's level. See rules.ParseLevel.
type Occupant string

const Human Occupant = "human"

// OccupantOf writes a level.
func OccupantOf(level rules.Level) Occupant {
	if level == rules.Human {
		return Human
	}
	return Occupant(level)
}

// Reply answers one request.
type Reply struct {
	Re json.RawMessage `json:"re"`
	Failure

	Player string `json:"player,omitempty"`
	// Page is true if the server serves the web game, so that its links open in a browser.
	Page  bool        `json:"page,omitempty"`
	Table Code        `json:"table,omitempty"`
	Seat  *rules.Seat `json:"seat,omitempty"`
	// Retaken tells a seat's owner that it had been given to another device.
	Retaken bool      `json:"retaken,omitempty"`
	Pass    string    `json:"pass,omitempty"`
	Tables  []Summary `json:"tables,omitzero"`
}

// Failure is why a request was refused. It is zero if it was not.
type Failure struct {
	Error   Problem `json:"error,omitempty"`
	Message string  `json:"message,omitempty"` // in English, for programmers
	// Protocols goes with WrongVersion, Limit with OverLimit, and Expired with Unknown.
	Protocols []int `json:"protocols,omitempty"`
	Limit     int   `json:"limit,omitempty"`
	Expired   bool  `json:"expired,omitempty"`
}

// Problem is a kind of failure. They are checked in this order.
type Problem string

const (
	Bad          Problem = "bad"
	WrongVersion Problem = "version"
	NoHello      Problem = "hello"
	OverLimit    Problem = "limit"
	Unknown      Problem = "unknown"
	Forbidden    Problem = "forbidden"
	Full         Problem = "full"
	Waiting      Problem = "waiting"
	Stale        Problem = "stale"
	Turn         Problem = "turn"
	Illegal      Problem = "illegal"
	Unavailable  Problem = "unavailable"
)

// Summary is one of a player's tables.
type Summary struct {
	Table Code           `json:"table"`
	Game  rules.GameName `json:"game"`
	Phase Phase          `json:"phase"`
	You   *rules.Seat    `json:"you"`
	// Actor is whose turn it is, while the game is being played.
	Actor   *rules.Seat `json:"actor"`
	Seats   []Seat      `json:"seats"`
	N       int         `json:"n"`
	Changed time.Time   `json:"changed"`
	// Tournament is true for one, and PartOf names it at its games.
	Tournament bool `json:"tournament,omitempty"`
	PartOf     Code `json:"partOf,omitempty"`
}

// YourTurn reports whether the table waits for the player who asked.
func (s Summary) YourTurn() bool { return s.You != nil && s.Actor != nil && *s.You == *s.Actor }

// Reaction is a drawn face or a set phrase.
type Reaction string

// Reactions lists them all: the faces, and then the phrases.
var Reactions = []Reaction{"laugh", "gasp", "cry", "fire", "hello", "wellPlayed", "oops", "goodGame"}
