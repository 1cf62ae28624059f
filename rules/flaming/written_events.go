package flaming

import (
	"encoding/json"
	"slices"

	"pyramids/internal/fault"
	"pyramids/rules"
)

var (
	kindNames = []string{"played", "wobbled", "fell", "collapsed", "exploded", "kindled", "rolled", "burnt", "cursed", "drew", "passed", "won"}

	footingNames = []string{
		"onGround", "sharesColour", "sharesWeight", "overhangs", "unsupported", "noMatch", "tooHeavy", "overhangMismatch", "overhangTooHeavy",
	}
)

// writtenEvent has only the fields that its kind gives a meaning.
type writtenEvent struct {
	Kind    string     `json:"kind"`
	Seat    rules.Seat `json:"seat"`
	Tile    Tile       `json:"tile,omitempty"`
	Cell    *Cell      `json:"cell,omitempty"`
	From    *Cell      `json:"from,omitempty"`
	Footing string     `json:"footing,omitempty"`
	Face    string     `json:"face,omitempty"`
	Taken   []Placed   `json:"taken,omitempty"`
	Gone    []Placed   `json:"gone,omitempty"`
	Reach   []int      `json:"reach,omitempty"`
}

func (e Event) MarshalJSON() ([]byte, error) { return e.AppendJSON(nil), nil }

var errEvents = fault.New("the events do not follow from the position")

// UnmarshalJSON checks only the event's own form. View.After checks that it follows from a position.
func (e *Event) UnmarshalJSON(data []byte) error {
	w := writtenEvent{Footing: footingNames[0], Face: faceNames[0], Cell: new(Cell), From: new(Cell)}
	if err := json.Unmarshal(data, &w); err != nil {
		return err
	}
	kind, footing, face := slices.Index(kindNames, w.Kind), slices.Index(footingNames, w.Footing), slices.Index(faceNames, w.Face)
	if min(kind, footing, face) < 0 || w.Seat < 0 || w.Seat >= MaxPlayers || w.Cell == nil || w.From == nil {
		return errEvents
	}
	*e = Event{
		Kind: EventKind(kind), Seat: w.Seat, Subject: Placed{w.Tile, *w.Cell}, From: *w.From,
		Footing: Footing(footing), Face: Face(face), Taken: w.Taken, Gone: w.Gone, Reach: w.Reach,
	}
	return nil
}
