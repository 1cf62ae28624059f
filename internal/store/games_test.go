package store

import (
	"fmt"
	"testing"
	"time"

	"pyramids/rules"
)

func TestTwoWindowsKeepEachOthersGames(t *testing.T) {
	folder := Folder(t.TempDir())
	a, b := open(folder), open(folder)
	for n := range 20 {
		finish(a, fmt.Sprint("a", n))
		finish(b, fmt.Sprint("b", n))
	}
	begin(a, "a", 2)
	begin(b, "b", 2)
	settle(t, a, b)
	if len(a.Results()) != 40 || len(b.Results()) != 40 || len(a.Games()) != 2 {
		t.Fatal(len(a.Results()), len(b.Results()), len(a.Games()))
	}
	// Both finish the same saved game.
	id := a.Games()[0].Record.ID
	first, second := take(a, a.Games()[0]), take(b, b.Games()[0])
	first.End(drawn(id, 3), outcome(id, true))
	settle(t, a)
	second.End(drawn(id, 4), outcome(id, false))
	settle(t, b)
	replays, _ := folder.List(replaysFolder)
	results := open(folder).Results()
	if len(results) != 41 || len(replays) != 42 || !results[40].Cards.Won {
		t.Fatal(len(results), len(replays))
	}
	if replay, _ := b.Replay(results[40]); replay.Moves != 3 {
		t.Errorf("the result has the other ending's replay: %+v", replay)
	}
}

func TestAnEndingThatWasCutShortIsFinishedByTheNextWindow(t *testing.T) {
	for _, fault := range []string{"read results", "write results", "write replays", "remove"} {
		memory := new(Memory)
		s := open(failing(memory, fault))
		slot := begin(s, "a", 2)
		_ = s.Flush()
		slot.End(drawn("a", 3), outcome("a", true))
		if s.Flush() == nil {
			t.Errorf("%s: no failure was reported", fault)
		}
		next := open(memory)
		if games, results := next.Games(), next.Results(); len(games) != 0 || len(results) != 1 {
			t.Fatalf("%s: %d games, %d results", fault, len(games), len(results))
		}
		settle(t, next)
		next.Games() // which removes the revision before, now that the ending is safe
		replay, _ := next.Replay(next.Results()[0])
		settle(t, next)
		if left, _ := memory.List(gamesFolder); len(left) > 0 || replay.Moves != 3 {
			t.Errorf("%s: %v left; %+v", fault, left, replay)
		}
	}
}

func TestAResultThatCouldNotBeReadStillStands(t *testing.T) {
	memory := new(Memory)
	first := open(memory)
	finish(first, "a")
	settle(t, first)
	disk := failing(memory, "read results")
	s := open(disk)
	s.NewSlot().End(drawn("a", 1), outcome("a", false))
	s.Results()
	disk.heal()
	settle(t, s)
	if results := s.Results(); len(results) != 1 || !results[0].Cards.Won {
		t.Errorf("%+v", results)
	}
	disk.fail("list")
	if len(s.Results()) != 1 {
		t.Error("a result was forgotten because its folder could not be listed")
	}
}

func TestAnOutdatedRevisionDoesNotComeBack(t *testing.T) {
	for name, end := range map[string]func(*Slot){
		"won":       func(slot *Slot) { slot.End(drawn("a", 3), outcome("a", true)) },
		"uncounted": func(slot *Slot) { slot.Close(drawn("a", 3)) },
		"discarded": (*Slot).Discard,
	} {
		memory := new(Memory)
		s := open(memory)
		slot := begin(s, "a", 1)
		settle(t, s)
		old := map[string]string{slot.name: string(memory.entries[slot.name])}
		slot.Save(drawn("a", 2))
		settle(t, s)
		plant(t, memory, old) // as another window's clock may do
		end(slot)
		settle(t, s)
		if games := open(memory).Games(); len(games) > 0 {
			t.Errorf("%s: %+v", name, games)
		}
	}
}

func TestAnEntryIsNotSweptAwayForARevisionThatIsOnlyInMemory(t *testing.T) {
	memory := new(Memory)
	s := open(memory)
	slot := begin(s, "a", 1)
	settle(t, s)
	old := map[string]string{slot.name: string(memory.entries[slot.name])}
	slot.Save(drawn("a", 2))
	settle(t, s)
	disk := failing(memory, "write")
	s = open(disk)
	take(s, s.Games()[0]).Save(drawn("a", 3))
	plant(t, memory, old)
	if games := s.Games(); len(games) != 1 || games[0].Moves != 3 {
		t.Errorf("%+v", games)
	}
	_ = s.Flush()
	if left, _ := memory.List(gamesFolder); len(left) != 2 {
		t.Error(left)
	}
}

// overtaken is a disk on which something happens just after the games have been listed.
type overtaken struct {
	Backend
	meanwhile func()
}

func (o *overtaken) List(folder string) ([]string, error) {
	names, err := o.Backend.List(folder)
	if folder == gamesFolder && o.meanwhile != nil {
		o.meanwhile()
		o.meanwhile = nil
	}
	return names, err
}

func TestAGameThatMovesWhileItIsListedIsStillFound(t *testing.T) {
	memory := new(Memory)
	other := open(memory)
	slot := begin(other, "a", 1)
	settle(t, other)
	s := open(&overtaken{memory, func() {
		slot.Save(drawn("a", 2))
		settle(t, other)
	}})
	if games := s.Games(); len(games) != 1 || games[0].Moves != 2 {
		t.Errorf("%+v", games)
	}
}

func TestWithTheClockSetBackTheLatestIsStillTheLatest(t *testing.T) {
	memory := new(Memory)
	s := open(memory)
	for n := range KeptReplays {
		finish(s, fmt.Sprint(n))
	}
	begin(s, "earlier", 1)
	settle(t, s)
	lastYear := func() time.Time { return time.Now().AddDate(-1, 0, 0) }
	s = Open(memory, lastYear)
	begin(s, "later", 1)
	settle(t, s)
	s = Open(memory, lastYear)
	finish(s, "newest")
	settle(t, s)
	s = open(memory)
	results := s.Results()
	for i, result := range results {
		if _, kept := s.Replay(result); kept != (i > 0) {
			t.Errorf("the replay of game %s: kept is %v", result.ID, kept)
		}
	}
	if results[0].ID != "0" || results[KeptReplays].ID != "newest" || s.Games()[0].Record.ID != "later" {
		t.Errorf("out of order: %+v", s.Games())
	}
}

func TestListingGamesReplaysNoneAndKeepsNoMoves(t *testing.T) {
	memory := new(Memory)
	s := open(memory)
	s.NewSlot().Save(drawn("a", rules.MaxMoves)) // a replay would refuse these
	settle(t, s)
	disk := failing(memory)
	s = open(disk)
	games := s.Games()
	if len(games) != 1 || games[0].Moves != rules.MaxMoves || games[0].Record.Moves != nil {
		t.Fatal("the summary is wrong")
	}
	disk.fail("read")
	if len(s.Games()) != 1 || len(s.TakeTroubles()) > 0 {
		t.Error("the game was read again")
	}
}

func TestForgettingTakesOnlyTheResultsThatWereShown(t *testing.T) {
	memory := new(Memory)
	a, b := open(memory), open(memory)
	finish(a, "shown")
	shown := a.Results()
	finish(b, "since")
	settle(t, a, b)
	a.Forget(shown)
	settle(t, a)
	replays, _ := memory.List(replaysFolder)
	if results := b.Results(); len(results) != 1 || results[0].ID != "since" || len(replays) != 1 {
		t.Errorf("%+v, %v", results, replays)
	}
}
