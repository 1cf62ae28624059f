package journeymap

import (
	"pyramids/internal/journey"
	"pyramids/internal/text"
	"pyramids/scenes/games"
)

const starsInAll = journey.Stretches * journey.StretchSize * journey.MostStars

// name is a stop's game, number and title.
func (s stop) name() string {
	switch s.bank {
	case cardBank:
		return text.T("Card challenge {number}: {title}", text.Number(s.number), s.level().Title())
	case tileBank:
		return text.T("Tile puzzle {number}: {title}", text.Number(s.number), s.level().Title())
	default:
		return text.T("Match against {rival}", text.RivalInFull(journey.Rival(s.stretch)))
	}
}

// title is name, for where the marker is in sight.
func (s stop) title() string {
	if s.bank == midstream {
		return s.name()
	}
	return s.level().Title()
}

func (s stop) goal() string {
	if s.bank == midstream {
		return text.T("Win a game of Flaming Pyramids. You can sail on without it.")
	}
	return games.Goal(s.level())
}

// state is all that a marker shows, in words.
func (m *riverMap) state(s stop) string {
	earned, begun := "", ""
	switch {
	case m.locked(s):
		return text.Join(text.T("Locked."), m.howToOpen(s.stretch))
	case s.bank != midstream:
		earned = text.N(m.stars(s), "{n} star of 3.", "{n} stars of 3.")
	case m.solved(s):
		earned = text.T("You have won this match.")
	}
	if m.begun[s.id] {
		begun = text.T("You have an unfinished try.")
	}
	return text.Join(earned, begun, s.goal())
}

// howToOpen says what opens a stretch.
func (m *riverMap) howToOpen(stretch int) string {
	solved, place := m.progress.SolvedIn(stretch-1), journey.Place(stretch-1)
	if solved == 0 {
		return text.N(journey.LevelsToGoOn, "Solve {n} level in {place}.", "Solve {n} levels in {place}.", place)
	}
	return text.N(journey.LevelsToGoOn-solved, "Solve {n} more level in {place}.", "Solve {n} more levels in {place}.", place)
}

// summary is how a stretch stands, in a line.
func (m *riverMap) summary(stretch int) string {
	solved := m.progress.SolvedIn(stretch)
	switch {
	case stretch > m.reached:
		return text.T("Locked")
	case stretch == m.reached && stretch < journey.Stretches:
		return text.N(journey.LevelsToGoOn-solved, "Solve {n} level to sail on", "Solve {n} levels to sail on")
	default:
		return text.T("{solved} of {all} solved", text.Number(solved), text.Number(journey.StretchSize))
	}
}

// describe is a stretch, to be spoken.
func (m *riverMap) describe(stretch int) string {
	words := text.T("Stretch {number} of {all}, {place}: {summary}.", text.Number(stretch), text.Number(journey.Stretches), journey.Place(stretch), m.summary(stretch))
	if stretch > m.reached {
		return text.Join(words, m.howToOpen(stretch))
	}
	return words
}

func (m *riverMap) nextReward() (journey.Reward, bool) {
	for _, reward := range journey.Rewards {
		if reward.Stars > m.allStars {
			return reward, true
		}
	}
	return journey.Reward{}, false
}

func (m *riverMap) rewardLine() string {
	if reward, ok := m.nextReward(); ok {
		return text.N(reward.Stars, "{reward} at {n} star", "{reward} at {n} stars", reward.Name())
	}
	return text.T("Every reward is yours")
}

func (m *riverMap) describeStars() string {
	return text.N(m.allStars, "{n} star of {all}. {reward}.", "{n} stars of {all}. {reward}.", text.Number(starsInAll), m.rewardLine())
}
