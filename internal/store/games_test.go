package store

import (
	"slices"
	"testing"

	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

func TestTwoWindowsKeepEachOthersGames(t *testing.T) {
	folder := Folder(t.TempDir())
	a, b := open(folder), open(folder)
	for n := range rules.Deal(20) {
		play(a, deal(n+1), toTheEnd)
		play(b, deal(n+1), toTheEnd)
	}
	play(a, deal(1), 2)
	play(b, deal(2), 2)
	a.Flush()
	b.Flush()
	if len(a.Results()) != 40 || len(b.Results()) != 40 || len(a.Unfinished()) != 2 {
		t.Fatal(len(a.Results()), len(b.Results()), len(a.Unfinished()))
	}
	// Both finish the same saved game.
	for _, s := range []*Store{a, b} {
		s.Resume(s.Unfinished()[0])
	}
	for _, s := range []*Store{a, b} {
		play(s, s.current.Game.(*solitaire.Game), toTheEnd)
		s.Flush()
	}
	replays, _ := folder.List(replaysFolder)
	if results := open(folder).Results(); len(results) != 41 || len(replays) != keptReplays || a.Replay(results[40]) == nil {
		t.Error(len(results), len(replays))
	}
}

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	memory := new(Memory)
	a, b := open(memory), open(memory)
	a.Settings.Learnt, a.Settings.Seats[0].Name, a.Settings.Music = 7, "Zoë", 0.1
	a.Flush()
	b.Settings.Window.Width, b.Settings.Music = 640, 0.2
	b.Flush()
	want := a.Settings
	want.Window.Width, want.Music = 640, 0.2
	if got := open(memory).Settings; got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAResultCountsOnce(t *testing.T) {
	s := open(new(Memory))
	reopen := func(record rules.Record) *solitaire.Game {
		g, _ := solitaire.Open(record)
		s.Adopt(g)
		s.Save(g)
		return g
	}
	g := play(s, deal(1), 5)
	midway := g.Record()
	play(s, g, toTheEnd).Restart()
	play(s, g, toTheEnd)
	play(s, reopen(midway), toTheEnd)
	if len(s.Results()) != 1 {
		t.Fatal("undo or a reopened record counted again")
	}
	midway.ID, midway.Deal = "", 1
	play(s, reopen(midway), toTheEnd)
	play(s, reopen(midway), toTheEnd)
	if len(s.Results()) != 2 {
		t.Fatal("a record with no identity did not count exactly once")
	}
	finished := g.Record()
	finished.Notes = rules.Notes{ID: "../a friend's"}
	theirs := reopen(finished)
	theirs.Undo()
	if play(s, theirs, toTheEnd); len(s.Results()) != 2 {
		t.Error("somebody else's finished game counted")
	}
}

func TestAGameFromOutsideIsNotAtStakeUntilItIsPlayed(t *testing.T) {
	s, shared := open(new(Memory)), play(open(new(Memory)), deal(1), 4).Record()
	for range 3 {
		g, _ := solitaire.Open(shared)
		s.Adopt(g)
		g.Seconds += 60
		s.Save(g)
	}
	if s.GiveUp(); len(s.Unfinished())+len(s.Results()) != 0 {
		t.Error("looking at a game saved it, or lost it")
	}
}

func TestResumingTakesUpWhatAnotherWindowHasPlayedSince(t *testing.T) {
	memory := new(Memory)
	a, b := open(memory), open(memory)
	g := play(a, deal(1), 1)
	a.Flush()
	listed := b.Unfinished()[0]
	play(a, g, 5)
	if a.Flush(); len(b.Resume(listed).Record().Moves) != 6 {
		t.Error("resumed a stale copy")
	}
	play(a, g, toTheEnd)
	if a.Flush(); b.Resume(listed) != nil {
		t.Error("resumed a finished game")
	}
}

func TestAnOldRecordDoesNotOverwriteALaterSave(t *testing.T) {
	s := open(new(Memory))
	g := play(s, deal(1), 2)
	old, _ := match.Open(g.Record())
	play(s, g, 6)
	s.Save(old)
	if !slices.ContainsFunc(s.Unfinished(), func(saved Saved) bool { return len(saved.Game.Record().Moves) == 8 }) {
		t.Error("the later save is gone")
	}
}
