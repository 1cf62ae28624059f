package local

import (
	"strings"
	"testing"

	"pyramids/internal/seat"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

func TestAGameWithNoMoveCanBeContinuedAndCostsNothingToLeave(t *testing.T) {
	disk := new(store.Memory)
	settle(t, Start(open(disk), cards()).saves)
	p := resume(t, open(disk))
	if p.UnderWay() || p.AtStake() {
		t.Error("it is at stake")
	}
	p.GiveUp()
	settle(t, p.saves)
	if s := open(disk); len(s.Games())+len(s.Results()) != 0 {
		t.Error("it was kept, or counted")
	}
}

func TestTheClockRunsOnlyWhileAStartedGameIsAttended(t *testing.T) {
	disk := new(store.Memory)
	p := Start(open(disk), cards())
	p.Tick(100, true)
	advance(t, p, 1)
	p.Tick(2, true)
	p.Tick(100, false)
	settle(t, p.saves)
	p = resume(t, open(disk))
	p.Tick(1, true)
	win(t, p)
	p.Tick(100, true)
	if best := summary(p.saves).Overall.BestSeconds; best != 3 || p.game.Noted().Seconds != 3 {
		t.Error(best, p.game.Noted().Seconds)
	}
}

func TestTheClockCannotRunAGameOutOfItsFormat(t *testing.T) {
	disk, record := new(store.Memory), winning(9)
	record.Seconds = mostSeconds
	p := Adopt(open(disk), opened(t, record))
	p.Tick(1, true)
	advance(t, p, 1)
	settle(t, p.saves)
	if got := resume(t, open(disk)).Played(); got != p.Played() {
		t.Error(got)
	}
}

func TestAWinIsKeptThoughResultsCannotBeRead(t *testing.T) {
	memory := new(store.Memory)
	disk, fail := breakable(memory)
	fail("read results", "list results")
	p := Start(open(disk), cards())
	win(t, p)
	_ = p.saves.Flush()
	if failure := p.saves.Unsaved(); failure == nil {
		t.Error("there was no warning")
	}
	stillFailing := open(disk)
	stillFailing.Games()
	_ = stillFailing.Flush()
	if overall := summary(open(memory)).Overall; overall.Won != 1 {
		t.Errorf("%+v", overall)
	}
}

func TestAWinOnAFullDiskIsWrittenAtClosing(t *testing.T) {
	disk, fail := breakable(new(store.Memory))
	fail("write")
	p := Start(open(disk), cards())
	win(t, p)
	if p.saves.Flush() == nil {
		t.Error("there was no failure")
	}
	fail()
	settle(t, p.saves)
	if s := open(disk); summary(s).Overall.Won != 1 || len(s.Games()) != 0 {
		t.Error("the win was not written")
	}
}

func TestADeadEndCanBeContinuedAndThenWon(t *testing.T) {
	for _, date := range []string{"", today} {
		disk := new(store.Memory)
		p := Start(open(disk), daily(date))
		reachDeadEnd(t, p)
		settle(t, p.saves)
		p = resume(t, open(disk))
		if p.Phase() != seat.DeadEnd || !p.CanUndo() || len(p.saves.Results()) != 0 {
			t.Fatal(p.Phase(), p.saves.Results())
		}
		p.Restart()
		win(t, p)
		if score := summary(p.saves).Overall.Score; score != (stats.Score{Played: 1, Won: 1}) || p.Repeat() {
			t.Errorf("%q: %+v", date, score)
		}
	}
}

func TestADeadEndIsALossOnceItIsGivenUp(t *testing.T) {
	p := Start(open(new(store.Memory)), cards())
	reachDeadEnd(t, p)
	p.GiveUp()
	if score := summary(p.saves).Overall.Score; score != (stats.Score{Played: 1}) || len(p.saves.Games()) != 0 {
		t.Errorf("%+v", score)
	}
}

func TestAGameThatHasGoneBackIsStillUnderWay(t *testing.T) {
	p := Start(open(new(store.Memory)), cards())
	reachDeadEnd(t, p)
	p.GoBack(0)
	if !p.UnderWay() || !p.AtStake() {
		t.Error("it could be discarded unasked")
	}
}

func TestATileGameThatIsLeftDoesNotCountAndAnUndoIsHelp(t *testing.T) {
	s := open(new(store.Memory))
	left := Start(s, tiles(rules.Human, rules.Novice))
	step(t, left.Seat)
	left.GiveUp()
	p := Start(s, tiles(rules.Human, rules.Novice))
	finishTurn(t, p.Seat)
	finishTurn(t, p.Seat)
	p.Restart()
	for p.Phase() != seat.Over {
		step(t, p.Seat)
	}
	if results := s.Results(); len(results) != 1 || !results[0].Helped || len(s.Games()) != 0 {
		t.Errorf("%+v", results)
	}
}

func TestWinningAgainAfterAnUndoCountsOnceAndCrowdsOutNoReplay(t *testing.T) {
	s := open(new(store.Memory))
	win(t, Start(s, cards()))
	p := Start(s, cards())
	win(t, p)
	for range 40 {
		p.Undo()
		p.Redo()
	}
	results := s.Results()
	if len(results) != 2 || !p.Repeat() || len(s.Games()) != 0 {
		t.Fatal(len(results), p.Repeat())
	}
	for _, result := range results {
		if replay, kept := s.Replay(result); !kept || !replay.Time.Equal(result.Time) {
			t.Errorf("%s has lost its replay", result.ID)
		}
	}
}

func TestHelpSticksToADateWhichCountsOnce(t *testing.T) {
	disk := new(store.Memory)
	watched := Start(open(disk), daily(today))
	watched.NoteHelp()
	watched.GiveUp() // before any move, so that only the help is left of it
	settle(t, watched.saves)
	for try := range 3 {
		p := Start(open(disk), daily(today))
		win(t, p)
		settle(t, p.saves)
		if p.Repeat() != (try > 0) {
			t.Errorf("try %d: repeat is %v", try, p.Repeat())
		}
	}
	if sum := summary(open(disk)); dailyScore(sum) != (stats.Score{Played: 1, Helped: 1}) || sum.Overall.BestStreak != 0 {
		t.Errorf("%+v", sum)
	}
}

func TestADateKeepsItsBestResultApartFromOtherDeals(t *testing.T) {
	s := open(new(store.Memory))
	for _, won := range []bool{false, true, false} {
		p := Start(s, daily(today))
		advance(t, p, 1)
		if won {
			win(t, p)
		}
		p.GiveUp()
	}
	win(t, Start(s, cards()))
	if sum := summary(s); dailyScore(sum) != (stats.Score{Played: 1, Won: 1}) || len(sum.ByKind) != 2 || sum.Overall.Played != 2 {
		t.Errorf("%+v", sum)
	}
}

func TestOthersMovesEarnNoBestStreakOrDaily(t *testing.T) {
	s, record := open(new(store.Memory)), winning(1)
	record.Grade, record.Daily = rules.Hard, today
	win(t, Adopt(s, opened(t, record)))
	sum := summary(s)
	if o := sum.Overall; o.Score != (stats.Score{Played: 1, Helped: 1}) || o.BestStreak+o.BestSeconds+o.FewestMoves+o.BestScore != 0 || dailyScore(sum).Played != 0 || sum.ByKind[0].Grade != rules.Ungraded {
		t.Errorf("%+v", sum)
	}
	own := Start(s, daily(today))
	win(t, own)
	if own.Repeat() {
		t.Error("the date was spent")
	}
}

func TestACopyDoesNotSpendTheOriginalsResult(t *testing.T) {
	s := open(new(store.Memory))
	original := Start(s, cards())
	advance(t, original, 2)
	copied := Adopt(s, opened(t, original.game.Record()))
	advance(t, original, 6)
	advance(t, copied, 1)
	if games := s.Games(); len(games) != 2 || games[1].Moves != 8 {
		t.Errorf("the later save is gone: %+v", games)
	}
	copied.GiveUp()
	win(t, original)
	if score := summary(s).Overall.Score; score != (stats.Score{Played: 1, Won: 1}) {
		t.Errorf("%+v", score)
	}
}

func TestAGameFromOutsideCountsAtMostOnce(t *testing.T) {
	for _, id := range []string{"", "../a friend's"} {
		s, record := open(new(store.Memory)), winning(9)
		record.ID = id
		passedOn := Adopt(s, opened(t, record)).game.Record()
		for _, copied := range []rules.Record{passedOn, record, record, passedOn} {
			win(t, Adopt(s, opened(t, copied)))
		}
		if len(s.Results()) != 1 {
			t.Errorf("%q counted %d times", id, len(s.Results()))
		}
	}
}

func TestAGameThatWasOverWhenItWasOpenedDoesNotCount(t *testing.T) {
	p := Adopt(open(new(store.Memory)), opened(t, winning(0)))
	p.Undo()
	win(t, p)
	if len(p.saves.Results()) != 0 || !p.Repeat() {
		t.Error("somebody else's finished game counted")
	}
}

func TestAGameFromOutsideIsNeitherSavedNorAtStakeUntilAPersonMoves(t *testing.T) {
	s := open(new(store.Memory))
	looked := Adopt(s, opened(t, winning(9)))
	looked.Tick(60, true)
	looked.NoteHelp()
	looked.GiveUp()
	p := Adopt(s, tiles(rules.Novice, rules.Human))
	finishTurn(t, p.Seat)
	if len(s.Games())+len(s.Results()) != 0 || !p.Visiting() {
		t.Fatal("looking at a game saved it, or lost it")
	}
	step(t, p.Seat)
	if len(s.Games()) != 1 || p.Visiting() {
		t.Error("a person's move was not saved")
	}
}

func TestAnOverLongNameIsShortenedAndNotRefused(t *testing.T) {
	disk, record := new(store.Memory), tiles(rules.Human, rules.Novice).Record()
	record.Seats[0].Name = strings.Repeat("<", 4_000_000)
	p := Adopt(open(disk), opened(t, record))
	step(t, p.Seat)
	settle(t, p.saves)
	stored, err := disk.Read(p.saves.Games()[0].Name())
	if err != nil || len(stored) > 4000 {
		t.Error(len(stored), err)
	}
}
