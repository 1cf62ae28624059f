// Package settings holds what a player has chosen, from volumes to the last table of players.
package settings

import (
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

	Preview  bool `json:"preview"`
	Partners bool `json:"partners"`
	Outlook  bool `json:"outlook"`

	Solitaire solitaire.Options                `json:"solitaire"`
	Grade     rules.Grade                      `json:"grade"`
	Flaming   flaming.Options                  `json:"flaming"`
	Seats     [flaming.MaxPlayers]rules.Player `json:"seats"`
	OpenHands bool                             `json:"openHands"`

	Welcomed bool   `json:"welcomed"`
	Learnt   uint32 `json:"learnt"` // a bit for each lesson's number
}

// Default is what a new player starts with.
func Default() Settings {
	s := Settings{
		Speed: 1, Effects: 0.8, Music: 0.5, Preview: true, Partners: true,
		Solitaire: solitaire.DefaultOptions(), Grade: rules.Easy, Flaming: flaming.DefaultOptions(),
	}
	for i := range s.Seats {
		s.Seats[i] = rules.Player{Colour: i, Level: rules.Novice}
	}
	s.Seats[0].Level = rules.Human
	return s
}
