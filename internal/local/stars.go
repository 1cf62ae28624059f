package local

import (
	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

// Award is what a solved try has earned.
type Award struct {
	Stars []journey.Star
	// Before and After are the journey on each side of it.
	Before, After journey.Progress
}

// Award is empty until the goal is met, and stays so for a daily puzzle that was only watched.
func (t *Try) Award() Award { return t.award }

func (t *Try) solved() bool { return t.met }

// WatchedDaily reports whether the solver has moved in a daily puzzle, which then earns nothing.
func (t *Try) WatchedDaily() bool {
	_, daily := t.Day()
	return daily && t.Watched()
}

func (t *Try) progress() journey.Progress { return journey.Progress(t.saves.Progress()) }

// solves is how often the level has been solved, which is what the mark of its first star holds.
func (t *Try) solves() int { return t.progress()[t.level.ID.Mark(journey.Solved)] }

// helpedMark holds the number of the last solve that had help, or is to have it.
func (t *Try) helpedMark() store.Mark { return store.Mark("hinted/" + t.level.ID) }

// triedMark holds the last day whose first try was spent. Earlier releases stored 1, which is long ago.
func (t *Try) triedMark() store.Mark { return store.Mark("tried/" + t.level.ID) }

func (t *Try) noteHelp() {
	if !t.solved() {
		t.saves.Raise(store.Progress{t.helpedMark(): t.solves() + 1})
	}
}

// Helped reports whether a hint has been shown in any try since the level was last solved, or ever for a daily puzzle.
func (t *Try) Helped() bool {
	helped := t.progress()[t.helpedMark()]
	_, daily := t.level.ID.Day()
	return t.game.Noted().Helped || helped > t.solves() || daily && helped > 0
}

// spendFirstTry charges the day of the last move, so that clearing away yesterday's miss costs nothing today.
func (t *Try) spendFirstTry() {
	if t.level.Record.Game == rules.Flaming {
		t.saves.Raise(store.Progress{t.triedMark(): max(1, int(t.changedOn))})
	}
}

// spentToday allows for a day's flight west. A day further ahead was set by a wrong clock, and must not bar the star.
func (t *Try) spentToday() bool {
	ahead := journey.Day(t.progress()[t.triedMark()]) - journey.DayOf(t.saves.Now())
	return ahead == 0 || ahead == 1
}

// ThirdStarWaits reports whether a tile puzzle of the journey lacks its third star, and cannot earn it before a later day.
func (t *Try) ThirdStarWaits() bool {
	_, daily := t.level.ID.Day()
	return !daily && t.spentToday() && !t.progress().Has(t.level.ID, journey.Perfect)
}

func (t *Try) perfect() bool {
	if t.level.Record.Game == rules.Solitaire {
		return t.Played() <= t.level.Par
	}
	if _, daily := t.level.ID.Day(); daily {
		return t.solves() == 0 && t.progress()[t.triedMark()] == 0
	}
	return !t.spentToday()
}

func (t *Try) earned() []journey.Star {
	switch {
	case t.Helped():
		return []journey.Star{journey.Solved}
	case t.perfect():
		return []journey.Star{journey.Solved, journey.Unaided, journey.Perfect}
	default:
		return []journey.Star{journey.Solved, journey.Unaided}
	}
}

func (t *Try) succeed() {
	if t.solved() {
		return
	}
	t.met = true
	if t.WatchedDaily() {
		t.slot.Discard()
		return
	}
	t.award = Award{Stars: t.earned(), Before: t.progress().Copy()}
	if len(t.award.Stars) < journey.MostStars {
		t.spendFirstTry()
	}
	marks := store.Progress{}
	for _, star := range t.award.Stars {
		marks[t.level.ID.Mark(star)] = 1
	}
	marks[t.level.ID.Mark(journey.Solved)] = t.solves() + 1
	if day, daily := t.level.ID.Day(); daily {
		t.noteDone(day)
	}
	t.slot.Earn(marks)
	t.award.After = t.progress().Copy()
}

// markMatch keeps a person's win in a match of the journey.
func (p *Play) markMatch(result stats.Result) {
	id := journey.ID(p.game.Noted().Journey)
	if result.PersonWon() && id.IsMatch() {
		p.raise(id.Mark(journey.Solved))
	}
}

// CanImprove reports whether another try at a solved level could earn more today.
func (t *Try) CanImprove() bool {
	if _, daily := t.level.ID.Day(); daily || len(t.award.Stars) == journey.MostStars {
		return false
	}
	return t.level.Record.Game == rules.Solitaire || !t.award.After.Has(t.level.ID, journey.Unaided)
}
