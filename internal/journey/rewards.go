package journey

import (
	"pyramids/internal/settings"
	"pyramids/internal/text"
)

// Reward is a sky or a card back, and the stars that unlock it.
type Reward struct {
	Stars int
	Sky   settings.Sky  // if it is a sky
	Back  settings.Back // if it is a card back
	name  string
}

// Rewards is all of them, in order. The last takes every star.
var Rewards = []Reward{
	{Stars: 6, Back: settings.Lotus, name: text.Later("Lotus card back")},
	{Stars: 14, Sky: settings.Dawn, name: text.Later("Dawn sky")},
	{Stars: 26, Back: settings.Falcon, name: text.Later("Falcon card back")},
	{Stars: 40, Sky: settings.Noon, name: text.Later("Noon sky")},
	{Stars: 56, Back: settings.Eye, name: text.Later("Eye card back")},
	{Stars: 72, Sky: settings.Night, name: text.Later("Night sky")},
	{Stars: 100, Back: settings.Bennu, name: text.Later("Bennu card back")},
	{Stars: 140, Sky: settings.Sandstorm, name: text.Later("Sandstorm sky")},
	{Stars: 180, Sky: settings.Eclipse, name: text.Later("Eclipse sky")},
	{Stars: 216, Back: settings.Gold, name: text.Later("Gold card back")},
}

// Name is the reward's, in the player's words.
func (r Reward) Name() string { return text.T(r.name) }

// IsSky tells a sky from a card back.
func (r Reward) IsSky() bool { return r.Sky != settings.Dusk }

// Choose puts the reward in use.
func (r Reward) Choose(s *settings.Settings) {
	if r.IsSky() {
		s.Sky = r.Sky
	} else {
		s.Back = r.Back
	}
}
