package honours

import (
	"math"
	"slices"

	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// history is what one person has done. Each count leaves out whatever had help.
type history struct {
	// results is the owner's solitaires, oldest first.
	results []stats.Result
	// tileWins is the tile games that the person won by themselves.
	tileWins []stats.Result
	marks    journey.Progress
	habit    journey.Habit
}

func unaided(r stats.Result) bool { return !r.Helped && !r.Borrowed }

func (h history) solitaires(wanted func(stats.Cards) bool) (wins int) {
	for _, r := range h.results {
		if unaided(r) && r.Cards.Won && wanted(*r.Cards) {
			wins++
		}
	}
	return wins
}

func (h history) solitairesWon() int { return h.solitaires(func(stats.Cards) bool { return true }) }

func (h history) faceDownWins() int {
	return h.solitaires(func(c stats.Cards) bool { return c.Variant.Layout().FaceDown })
}

func (h history) hardGolds() int {
	return h.solitaires(func(c stats.Cards) bool { return c.Grade == rules.Hard && c.Earned() == stats.Gold })
}

func (h history) racesWon() int {
	return h.solitaires(func(c stats.Cards) bool { return c.Place == 1 })
}

func (h history) winsInARow() int { return stats.Summarise(h.results).Overall.BestStreak }

func (h history) variantsWithGold() (count int) {
	for _, variant := range solitaire.Variants() {
		count += min(1, h.solitaires(func(c stats.Cards) bool { return c.Variant == variant && c.Earned() == stats.Gold }))
	}
	return count
}

func (h history) winsOver(level rules.Level) (wins int) {
	for _, r := range h.tileWins {
		if slices.ContainsFunc(r.Seats, func(s stats.Seat) bool { return !s.Won && s.Level == level }) {
			wins++
		}
	}
	return wins
}

func (h history) winsOverPeople() int { return h.winsOver(rules.Human) }

func (h history) rivalsBeaten() (count int) {
	for _, level := range rules.Computers() {
		count += min(1, h.winsOver(level))
	}
	return count
}

func (h history) starred(stretch int, star journey.Star) (levels int) {
	for _, level := range journey.Levels() {
		if level.Stretch == stretch && h.marks.Has(level.ID, star) {
			levels++
		}
	}
	return levels
}

func (h history) solvedAtTheEnd() int { return h.starred(journey.Stretches, journey.Unaided) }

func (h history) perfectInAStretch() (most int) {
	for stretch := 1; stretch <= journey.Stretches; stretch++ {
		most = max(most, h.starred(stretch, journey.Perfect))
	}
	return most
}

func (h history) days() []journey.Day { return h.habit.Days(math.MaxInt32) }

func (h history) ownMedal(day journey.Day) stats.Medal {
	if h.habit.Helped(day) {
		return stats.NoMedal
	}
	return h.habit.Medal(day)
}

func (h history) daysInARow() (most int) {
	runs := map[journey.Day]int{} // by their last day
	for _, day := range h.days() {
		if h.habit.OnTime(day) && (h.ownMedal(day) != stats.NoMedal || h.marks.Has(day.PuzzleID(), journey.Unaided)) {
			runs[day] = runs[day-1] + 1
			most = max(most, runs[day])
		}
	}
	return most
}

func (h history) perfectDays() (count int) {
	for _, day := range h.days() {
		if h.ownMedal(day) == stats.Gold && h.marks.Has(day.PuzzleID(), journey.Perfect) {
			count++
		}
	}
	return count
}
