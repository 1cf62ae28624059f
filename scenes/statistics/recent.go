package statistics

import (
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/games"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

const recentGames = 20

// recent lists a person's last games. The owner has all of the device's.
func (s *Scene) recent(f *ui.Form) {
	results := s.results
	if !s.ownerShown() {
		absent := func(r stats.Result) bool {
			return !slices.ContainsFunc(r.Seats, func(seat stats.Seat) bool { return seat.Is(s.person.Name()) })
		}
		results = slices.DeleteFunc(slices.Clone(results), absent)
	}
	if len(results) == 0 {
		f.Text(text.T("Finished games are listed here, to be replayed."))
	}
	for i, r := range slices.Backward(results[max(0, len(results)-recentGames):]) {
		b := ui.Button{Glyph: sprites.Flame, Label: games.Outcome(r), Do: func() { s.replay(r) }, Detail: text.Moment(r.Time)}
		if r.Cards != nil {
			b.Glyph, b.Detail = sprites.Cards, text.Facts(b.Detail, text.Rules(r.Cards.Options))
		}
		b.Name = text.T("Replay {number}: {outcome}", text.Number(i+1), b.Label)
		f.Buttons(b)
	}
	if len(results) > 0 && s.ownerShown() {
		row := f.Row(ui.Touch)
		reset := ui.Button{Label: text.T("Reset…"), Name: text.T("Reset statistics"), Do: s.askReset}
		f.Add(reset.Node(row.CutRight(ui.Strong.Width(reset.Label)+2*ui.Pad, 0)))
	}
}

func (s *Scene) replay(r stats.Result) {
	save, kept := s.Stage.Store.Replay(r)
	if !kept {
		s.Stage.Toast(text.T("That game's moves were not kept."))
		return
	}
	if game, _, err := local.Load(s.Stage.Store, save); err == nil { // or else the stage tells of the damage
		s.Stage.Push(games.Replay(s.Stage, game, 0))
	}
}

// askReset counts afresh, and forgets no more than it has asked about, whatever other windows add meanwhile.
func (s *Scene) askReset() {
	s.load()
	counted := s.stored
	question := text.N(len(counted), "The {n} result and its replay will be gone for good.", "All {n} results and their replays will be gone for good.")
	question = text.Join(question, text.T("The calendar and the journey keep their medals and stars."), text.T("People keep their ratings."))
	scenes.Confirm(s.Stage, text.T("Reset statistics?"), question, text.T("Reset"), func() {
		s.Stage.Store.Forget(counted)
		s.load()
		s.refresh()
	})
}
