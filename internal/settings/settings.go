// Package settings holds what a player has chosen, from volumes to the last table of players.
package settings

import (
	"cmp"
	"slices"

	"pyramids/internal/fault"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// Settings is a plain value, so a change can be noticed by comparing.
type Settings struct {
	Speed         float64 `json:"speed"`
	ReducedMotion bool    `json:"reducedMotion"`
	FourColour    bool    `json:"fourColour"`
	Effects       float64 `json:"effects"`
	Music         float64 `json:"music"`
	Muted         bool    `json:"muted"`

	// Language is empty to follow the system, as one that this release does not know does too.
	Language text.Language `json:"language"`

	Sky  Sky  `json:"sky"`
	Back Back `json:"cardBack"`

	Preview  bool `json:"preview"`
	Partners bool `json:"partners"`
	Outlook  bool `json:"outlook"`

	LeftHanded bool `json:"leftHanded"`
	HideClock  bool `json:"hideClock"`
	HideScore  bool `json:"hideScore"`
	LargeText  bool `json:"largeText"`
	OneTap     bool `json:"oneTap"`   // a tap makes a card's only pair
	AutoDraw   bool `json:"autoDraw"` // using the drawn card draws the next

	Solitaire solitaire.Options                `json:"solitaire"`
	Grade     rules.Grade                      `json:"grade"`
	OwnDeck   string                           `json:"ownDeck"` // the cards tapped in so far
	Flaming   flaming.Options                  `json:"flaming"`
	Seats     [flaming.MaxPlayers]rules.Player `json:"seats"`
	OpenHands bool                             `json:"openHands"`

	ShortGame bool `json:"shortGame"`
	Rated     bool `json:"rated,omitempty"`

	Owner Owner `json:"owner,omitzero"`

	Window   Window `json:"window"`
	Welcomed bool   `json:"welcomed"`
	Learnt   uint32 `json:"learnt"` // a bit for each lesson's number
	// MetDie is whether the player has sat at a game with the fire die, and so has been offered its lesson.
	MetDie bool `json:"metDie,omitempty"`
}

// Owner is the person whose device this is, who plays its puzzles and the journey's matches.
type Owner struct {
	rules.Player
	// Known is false in settings from a release without an owner.
	Known bool `json:"known"`
}

// Window is the desktop window's size, in points.
type Window struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Check says what is impossible in stored settings, if anything.
func (s Settings) Check() error {
	switch {
	case s.Speed < 0.25 || s.Speed > 10:
		return fault.New("the speed cannot be %v", s.Speed)
	case min(s.Effects, s.Music) < 0 || max(s.Effects, s.Music) > 1:
		return fault.New("a volume is not between 0 and 1")
	case !slices.Contains([]rules.Grade{rules.Ungraded, rules.Easy, rules.Medium, rules.Hard}, s.Grade):
		return fault.New("there is no grade %.24q", s.Grade)
	case slices.ContainsFunc(append(s.Seats[:], s.Owner.Player), func(p rules.Player) bool { return p.Colour < 0 || p.Colour >= len(s.Seats) }):
		return fault.New("a seat has no such colour")
	}
	return cmp.Or(s.Solitaire.Check(), s.Flaming.Check())
}

// AidsOf is the aids that a person has: their seat's own, or else those of the setting for previews.
func (s Settings) AidsOf(p rules.Player) rules.Aids {
	switch {
	case p.Aids == rules.AllAids || p.Aids == rules.MarksOnly || p.Aids == rules.NoAids:
		return p.Aids
	case s.Preview:
		return rules.AllAids
	default:
		return rules.NoAids
	}
}

// Default is what a new player starts with.
func Default() Settings {
	s := Settings{
		Window: Window{1280, 800}, Speed: 1, Effects: 0.8, Music: 0.5, Preview: true, Partners: true,
		Solitaire: solitaire.DefaultOptions(), Grade: rules.Easy, Flaming: flaming.DefaultOptions(),
	}
	for i := range s.Seats {
		s.Seats[i] = rules.Player{Colour: i, Level: rules.Novice}
	}
	s.Seats[0].Level = rules.Human
	return s
}

// Person is the owner. Until one is known, that is the first person of the last table, as it was for older releases.
func (s *Settings) Person() rules.Player {
	if s.Owner.Known {
		return rules.Player{Name: s.Owner.Name, Colour: s.Owner.Colour, Aids: s.Owner.Aids, Portrait: s.Owner.Portrait}
	}
	for _, p := range s.Seats {
		if p.Level == rules.Human {
			return p
		}
	}
	return rules.Player{}
}

// SettleOwner must come before any change to the seats or the owner, so that neither follows the other.
func (s *Settings) SettleOwner() { s.Owner = Owner{s.Person(), true} }
