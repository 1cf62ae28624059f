package local

import (
	"testing"

	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/store"
)

// show has the solver play the winning line, but for so many last moves.
func show(p *Play, left int) {
	_, line := winnable()
	p.NoteHelp()
	for _, move := range line[p.Played() : len(line)-left] {
		p.SendShown(move)
	}
}

func TestWatchingADailyEarnsNothingAfterAReloadEither(t *testing.T) {
	d, today := newDailyPlayer(t)
	s := d.window()
	show(Start(s, daily(today.String())), 1)
	settle(t, s)

	s = d.window()
	win(t, resume(t, s))
	settle(t, s)
	if results := s.Results(); len(results) != 0 || journey.HabitOf(s).OnTime(today) {
		t.Errorf("%+v", results)
	}
}

func TestAWinCountsAfterABronzeAndAWatchedEnding(t *testing.T) {
	s := open(new(store.Memory))
	p := Start(s, cards())
	for !p.Notes().Cleared {
		advance(t, p, 1)
	}
	if len(s.Results()) != 0 {
		t.Fatal("the line has no moves after the pyramid")
	}
	show(p, 0)
	if results := s.Results(); len(results) != 1 || results[0].Cards.Earned() != stats.Bronze {
		t.Fatalf("%+v", results)
	}
	p.Undo()
	win(t, p)
	if results := s.Results(); len(results) != 1 || !results[0].Cards.Won {
		t.Errorf("%+v", results)
	}
}

func TestAFriendsHelpDoesNotMarkYourDaily(t *testing.T) {
	d, today := newDailyPlayer(t)
	s := d.window()
	record := winning(2)
	record.Daily, record.Helped = today.String(), true
	win(t, Adopt(s, opened(t, record)))
	own := Start(s, daily(today.String()))
	if win(t, own); own.Notes().Helped {
		t.Error("the player's own try counts as helped")
	}
}
