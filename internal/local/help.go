package local

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
)

func helpMark(date string) store.Mark { return store.Mark("helped/" + date) }

func (p *Play) noteHelp() {
	notes := p.game.Noted()
	if p.standing == match.Won || notes.Helped {
		return
	}
	notes.Helped = true
	if notes.Daily != "" {
		p.saves.Raise(store.Progress{helpMark(notes.Daily): 1})
	}
	if !p.visiting {
		p.save()
	}
}

// inheritHelp marks a daily deal as helped if any try at its date was.
func (p *Play) inheritHelp() {
	notes := p.game.Noted()
	date := notes.Daily
	if date == "" {
		return
	}
	notes.Helped = notes.Helped || p.saves.Progress()[helpMark(date)] > 0 ||
		slices.ContainsFunc(p.saves.Results(), func(r stats.Result) bool { return r.Daily() == date && r.Helped }) ||
		slices.ContainsFunc(p.saves.Games(), func(s store.Save) bool { return s.Record.Daily == date && s.Record.Helped })
	if notes.Helped {
		p.saves.Raise(store.Progress{helpMark(date): 1})
	}
}

func (p *Play) noteUndo() {
	if notes := p.game.Noted(); p.game.Counting().UndoIsHelp {
		notes.Helped = true
	} else {
		notes.Undid = true
	}
}
