package local

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/stats"
)

// result judges the game as it stands.
func (p *Play) result() stats.Result {
	notes, result := p.game.Noted(), p.game.Result()
	result.ID = notes.ID
	result.Helped = notes.Helped || notes.Borrowed
	result.Borrowed = notes.Borrowed
	if date := result.Daily(); date != "" {
		result.ID, result.Game = "daily-"+date, notes.ID
	}
	return result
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
	p.inheritHelp()
	_, forks := p.slot.Elsewhere()
	for _, fork := range forks { // advice shown in another window was about this game too
		p.game.Noted().Helped = p.game.Noted().Helped || fork.Record.Helped
	}
	result := p.result()
	p.markMatch(result)
	p.repeat = !p.counts(result)
	p.noteResult(&result)
	p.game.Noted().Counted = true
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
	return !p.visiting && p.game.Started() && p.standing != match.Won
}

// AtStake reports whether giving up would count as a loss.
// It would not while the same game goes on in another save, whose result is still to come.
func (p *Play) AtStake() bool {
	if !p.UnderWay() || !p.game.Counting().GivingUpLoses || !p.counts(p.result()) {
		return false
	}
	newer, forks := p.slot.Elsewhere()
	return newer == nil && len(forks) == 0
}

// GiveUp ends the game for good. This is the only way in which a game is lost unfinished, dead end or not.
func (p *Play) GiveUp() {
	if p.AtStake() {
		p.end()
	} else {
		p.slot.Discard()
	}
}

// Medal is what a solitaire has earned as it stands.
func (p *Play) Medal() stats.Medal { return p.game.Result().Cards.Earned() }
