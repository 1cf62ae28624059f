package local

import (
	"slices"

	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
)

// result judges the game as it stands.
func (p *Play) result() stats.Result {
	notes, result := p.game.Noted(), p.game.Result()
	result.ID = notes.ID
	result.Helped = notes.Helped || notes.Borrowed
	result.Borrowed = notes.Borrowed
	if result.Cards != nil {
		p.judgeCards(&result)
	}
	if date := result.Daily(); date != "" {
		result.ID, result.Game = "daily-"+date, notes.ID
	}
	return result
}

// judgeCards leaves out what was only watched, and gives a bronze medal the help that was used until it was earned.
func (p *Play) judgeCards(result *stats.Result) {
	cards := result.Cards
	if p.Watched() {
		cards.Won, cards.Medal = false, stats.NoMedal
		if p.game.Noted().Cleared {
			cards.Medal = stats.Bronze
		}
	}
	if cards.Earned() == stats.Bronze && result.Helped && !result.Borrowed && p.has(p.bronzeFirstMark()) {
		result.Helped, cards.HelpedLater = false, true
	}
}

// counts reports whether a result would be kept: the best of a game's copies, or of a date's tries.
func (p *Play) counts(result stats.Result) bool {
	if p.game.Noted().Counted {
		return false
	}
	if result.Daily() == "" {
		earlier, found := p.saves.Result(result.ID)
		return !found || result.Replaces(earlier)
	}
	return !slices.ContainsFunc(p.saves.Results(), func(earlier stats.Result) bool {
		return earlier.Daily() == result.Daily() && !result.Replaces(earlier)
	})
}

// end keeps the result in place of the save.
func (p *Play) end() {
	watchedWin := p.standing == match.Won && p.Watched()
	if watchedWin && !p.game.Noted().Cleared {
		p.slot.Close(p.game.Record()) // it has no result, so the player can still earn one
		return
	}
	if p.standing == match.Won || !p.game.Noted().Cleared { // a bronze medal's help is settled already
		p.inheritHelp()
	}
	_, forks := p.slot.Elsewhere()
	for _, fork := range forks { // advice shown in another window was about this game too
		p.game.Noted().Helped = p.game.Noted().Helped || fork.Record.Helped
	}
	result := p.result()
	p.markMatch(result)
	p.stake(true)
	p.repeat = !p.counts(result)
	if day, daily := p.Day(); daily && result.Cards != nil {
		journey.CatchUp(p.saves) // this result may replace one that an older release stored without marks
		p.noteMedal(result.Cards.Earned(), result.Helped)
		result.Cards.Late = !journey.HabitOf(p.saves).OnTime(day)
	}
	p.game.Noted().Counted = p.game.Noted().Counted || !watchedWin // the player's own win can still replace the bronze
	if p.repeat {
		p.slot.Close(p.game.Record())
	} else {
		p.slot.End(p.game.Record(), result)
	}
}

// Repeat reports whether the game ended without counting, because it or its date had a result already.
func (p *Play) Repeat() bool { return p.repeat }

// UnderWay reports whether giving up would throw away moves that are saved.
func (p *Play) UnderWay() bool {
	return !p.visiting && (p.game.Started() || p.Rated()) && p.standing != match.Won
}

// AtStake reports whether giving up would count as a loss.
// It would not while the same game goes on in another save, whose result is still to come.
func (p *Play) AtStake() bool {
	if p.Rated() {
		return p.UnderWay()
	}
	if !p.UnderWay() || !p.game.Counting().GivingUpLoses || !p.counts(p.result()) {
		return false
	}
	newer, forks := p.slot.Elsewhere()
	return newer == nil && len(forks) == 0
}

// GiveUp ends the game for good. This is the only way in which a game is lost unfinished, dead end or not.
func (p *Play) GiveUp() {
	ownsBronze := p.UnderWay() && p.game.Noted().Cleared && p.counts(p.result()) // a fork may lack it
	if p.AtStake() || ownsBronze {
		p.end()
	} else {
		p.slot.Discard()
	}
}

// Medal is what a solitaire has earned as it stands, and whether that was with help.
func (p *Play) Medal() (medal stats.Medal, helped bool) {
	result := p.result()
	return result.Cards.Earned(), result.Helped
}

// Summary is the statistics of some results, with the medals that unfinished games have earned.
func Summary(saves *store.Store, results []stats.Result) stats.Summary {
	summary, medalled := stats.Summarise(results), map[string]bool{}
	for _, r := range results {
		medalled[r.ID] = r.Cards != nil && r.Cards.Earned() != stats.NoMedal
	}
	for _, save := range saves.Games() {
		if notes := save.Record.Notes; !notes.Cleared || notes.Counted || notes.Journey != "" {
			continue
		}
		game, _, err := Load(saves, save)
		if err != nil {
			continue // the store tells of the damage
		}
		if r := newPlay(saves, game).result(); r.Cards != nil && !medalled[r.ID] {
			medalled[r.ID] = true
			summary.Overall.AddMedal(r)
		}
	}
	return summary
}
