package local

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

// This file raises each mark as its cause happens. What they come to is worked out in result.go.

func (p *Play) raise(mark store.Mark)    { p.saves.Raise(store.Progress{mark: 1}) }
func (p *Play) has(mark store.Mark) bool { return p.saves.Progress()[mark] > 0 }

func begunMark(day journey.Day) store.Mark  { return store.Mark("begun/" + day.String()) }
func helpedDateMark(date string) store.Mark { return store.Mark("helped/" + date) }

// bronzeFirstMark says that the game's pyramid was cleared before its first help.
func (p *Play) bronzeFirstMark() store.Mark { return store.Mark("bronze-first/" + p.game.Noted().ID) }

// helpMarks are what help sticks to beyond this game: a solitaire's deck, and a daily deal's date.
func (p *Play) helpMarks() (marks []store.Mark) {
	if cards, ok := p.game.(match.Cards); ok {
		deck, _, _ := cards.After(0).Cards()
		digest := sha256.Sum256([]byte(strings.Join(rules.Strings(deck[:]), " ")))
		marks = append(marks, store.Mark(fmt.Sprintf("helped-deck/%.8x", digest)))
	}
	if date := p.game.Noted().Daily; date != "" {
		marks = append(marks, helpedDateMark(date))
	}
	return marks
}

func (p *Play) noteHelp() {
	notes := p.game.Noted()
	if p.standing == match.Won {
		return
	}
	for _, mark := range p.helpMarks() {
		p.raise(mark)
	}
	if notes.Helped {
		return
	}
	if notes.Cleared {
		p.raise(p.bronzeFirstMark())
	}
	notes.Helped = true
	if !p.visiting {
		p.save()
	}
}

// inheritHelp marks the game as helped if its deck or its date has had help.
func (p *Play) inheritHelp() {
	notes := p.game.Noted()
	notes.Helped = notes.Helped || slices.ContainsFunc(p.helpMarks(), p.has)
	date := notes.Daily
	if date == "" || notes.Borrowed { // a friend's help is not the player's
		return
	}
	notes.Helped = notes.Helped || // the first release raised no marks
		slices.ContainsFunc(p.saves.Results(), func(r stats.Result) bool { return r.Daily() == date && r.Helped && !r.Borrowed }) ||
		slices.ContainsFunc(p.saves.Games(), func(s store.Save) bool { return s.Record.Daily == date && s.Record.Helped && !s.Record.Borrowed })
	if notes.Helped {
		p.raise(helpedDateMark(date))
	}
}

func (p *Play) noteUndo() {
	if notes := p.game.Noted(); p.game.Counting().UndoIsHelp {
		notes.Helped = true
	} else {
		notes.Undid = true
	}
}

// noteBronze settles the medal as soon as the pyramid is cleared, as the game may never be finished.
func (p *Play) noteBronze() {
	switch notes := p.game.Noted(); {
	case p.cleared || !notes.Cleared:
	case p.Watched():
		notes.Cleared = false
	default:
		p.inheritHelp()
		p.noteMedal(stats.Bronze, notes.Helped)
	}
}

// noteMedal keeps a daily deal's medal with its date.
func (p *Play) noteMedal(medal stats.Medal, helped bool) {
	if day, daily := p.Day(); daily && medal != stats.NoMedal {
		p.saves.Raise(day.MedalMarks(medal, helped))
		p.noteDone(day)
	}
}

// Day is the date of the player's own try at a daily deal or a daily puzzle.
func (p *Play) Day() (journey.Day, bool) {
	notes := p.game.Noted()
	if notes.Daily == "" || notes.Borrowed {
		return journey.ID(notes.Journey).Day()
	}
	day, err := journey.ParseDay(notes.Daily)
	return day, err == nil
}

// noteBegun keeps that a daily was in play on its date.
func (p *Play) noteBegun() {
	if day, daily := p.Day(); daily && day == journey.DayOf(p.saves.Now()) {
		p.raise(begunMark(day))
	}
}

// grace is how long after midnight a daily that was begun on its date still counts for it.
const grace = 6 * time.Hour

// noteDone puts a day in the streak if it was done in time.
func (p *Play) noteDone(day journey.Day) {
	now := p.saves.Now()
	inGrace := day == journey.DayOf(now.Add(-grace)) && p.has(begunMark(day))
	if day == journey.DayOf(now) || day == p.opened || inGrace {
		p.raise(day.Mark())
	}
}
