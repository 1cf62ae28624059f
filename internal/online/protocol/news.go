package protocol

import (
	"encoding/json"
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Topic is what a piece of news is about.
type Topic string

const (
	TableTopic    Topic = "table"
	ReactionTopic Topic = "reaction"
)

// Phase is how far a table has come.
type Phase string

const (
	Lobby   Phase = "lobby"
	Playing Phase = "playing"
	Over    Phase = "over"
)

// News is a table as one connection may know it. It comes after joining or watching, and after every change.
type News struct {
	Topic Topic       `json:"news"`
	Table Code        `json:"table"`
	Phase Phase       `json:"phase"`
	You   *rules.Seat `json:"you"`
	// Seats and Terms are left out while they are as this connection was last told.
	Seats []Seat `json:"seats,omitempty"`
	*Terms

	N int `json:"n"`
	// Moves is those that this connection has not been told of. They end at N.
	Moves []string `json:"moves"`
	// Events has a list for each of the last of those moves, 100 at most.
	Events [][]flaming.Event `json:"events,omitempty"`
	// From is the position before the first of the Events, unless this connection was last told of that one.
	From     *flaming.View `json:"from,omitempty"`
	Position *flaming.View `json:"position,omitempty"`
	// Cards is a racer's own position, which is written in the place of Position.
	Cards  json.RawMessage `json:"-"`
	Record *rules.Record   `json:"record,omitempty"`

	Race     *Race     `json:"race,omitempty"`
	Progress *Progress `json:"progress,omitempty"`

	// TimeLeft is the seconds until the turn or the race runs out. It starts higher, by the time of animations or the countdown.
	TimeLeft *float64 `json:"timeLeft,omitempty"`
	// HeldUp is true once an absent player has kept a game with no clock waiting long enough for a stand-in.
	HeldUp bool       `json:"heldUp,omitempty"`
	Claim  *SeatClaim `json:"claim,omitempty"`
	// Next is the table that the group has gone on to, once there is one.
	Next Code `json:"next,omitempty"`
}

// Own is You, or rules.NoSeat for a watcher.
func (n *News) Own() rules.Seat {
	if n.You == nil {
		return rules.NoSeat
	}
	return *n.You
}

// MustAnswer reports whether a claim waits on this connection's seat.
func (n *News) MustAnswer() bool {
	return n.Claim != nil && n.You != nil && n.Claim.Seat != *n.You && !slices.Contains(n.Claim.Agreed, *n.You)
}

// UnmarshalJSON tells a racer's position from a tile game's.
func (n *News) UnmarshalJSON(message []byte) error {
	type fields News
	read := struct {
		*fields
		Position json.RawMessage `json:"position"`
	}{fields: (*fields)(n)}
	if err := json.Unmarshal(message, &read); err != nil || read.Position == nil {
		return err
	}
	if n.Race != nil {
		n.Cards = read.Position
		return nil
	}
	return json.Unmarshal(read.Position, &n.Position)
}

// Terms is what seldom changes at a table.
type Terms struct {
	Game    rules.GameName `json:"game"`
	Rules   Rules          `json:"rules"`
	Short   bool           `json:"short"`
	Aids    rules.Aids     `json:"aids"`
	Seconds int            `json:"seconds"`
	// Tournament is set at a tournament, and PartOf names it at each of its games.
	Tournament Format `json:"tournament,omitzero"`
	PartOf     Code   `json:"partOf,omitempty"`
	// Host is the host's seat, if they have one. Hosting is true for the host alone.
	Host     *rules.Seat `json:"host"`
	Hosting  bool        `json:"hosting"`
	Watchers int         `json:"watchers"`
	Series   Series      `json:"series"`
}

// Series is the score of a run of rematches, this game included once it is over.
type Series struct {
	Games int   `json:"games"`
	Wins  []int `json:"wins"` // by seat
}

// Seat is who sits in one place.
type Seat struct {
	Name    string      `json:"name"`
	Colour  int         `json:"colour"`
	Level   rules.Level `json:"level,omitempty"`
	Present bool        `json:"present"`
	Free    bool        `json:"free,omitempty"`
	// StandIn is true while a computer plays for the person, and Rematch while they offer one.
	StandIn bool `json:"standIn,omitempty"`
	Rematch bool `json:"rematch,omitempty"`
	// ClaimedBy is the name under which another device was given the seat.
	ClaimedBy string `json:"claimedBy,omitempty"`
}

// SeatClaim is a new device's asking for a seat whose key is lost.
type SeatClaim struct {
	Seat   rules.Seat   `json:"seat"`
	Name   string       `json:"name"`
	Agreed []rules.Seat `json:"agreed"`
	// Yours is true for the device that asks.
	Yours bool `json:"yours,omitempty"`
}

// Answer names the claim, since another may take its place on the way.
func (c SeatClaim) Answer(yes bool) Request {
	return Request{Do: Agree, Seat: &c.Seat, Name: c.Name, Yes: yes}
}

// ReactionNews passes a reaction on. It is not stored.
type ReactionNews struct {
	Topic    Topic      `json:"news"`
	Table    Code       `json:"table"`
	Seat     rules.Seat `json:"seat"`
	Reaction Reaction   `json:"reaction"`
}
