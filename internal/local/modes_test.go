package local

import (
	"errors"
	"slices"
	"testing"

	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/seat"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// played is a game after so many turns.
func played(t *testing.T, game match.Game, turns int) match.Game {
	t.Helper()
	m := match.Of(game)
	for range turns {
		for actor := actorOf(m); actorOf(m) == actor; {
			must(t, m.Make(found(m.Search(rules.Novice))))
		}
	}
	return game
}

func actorOf(m match.Match) rules.Seat {
	moves, _ := m.Position()
	return m.ActorAt(moves)
}

func TestALessonTakesOnlyWhatItAsksOrAtItsEndWhatIsAlike(t *testing.T) {
	const length = 3
	game := opened(t, rules.Record{Format: 1, Game: rules.Flaming, Notes: rules.Notes{Seats: []rules.Player{{}, {Level: rules.Master}}},
		Start: []byte(`{"board":{"0,0":"r120","0,2":"r100","0,4":"r60","0,6":"r40","0,8":"r30"},"hands":[["r20","r10","r6"],["r4","r2"]]}`),
		Moves: []string{"r20@1,1", "r4@1,3", "r10@1,5"}})
	l := Teach(game, 0, true)
	for index := range length {
		asked := l.Asked()
		others := slices.DeleteFunc(legal(l.Seat), func(move match.Move) bool { return move == asked })
		switch {
		case l.Phase() == seat.Waiting:
			if move := found(l.Think()); move != asked {
				t.Fatalf("the teacher chose %v, and not %v", move, asked)
			}
			must(t, l.submitForComputer(asked))
		case index == length-1:
			sameTile := func(move match.Move) bool { return move.(flaming.Move).Tile == asked.(flaming.Move).Tile }
			if i := slices.IndexFunc(others, func(move match.Move) bool { return !sameTile(move) }); l.Submit(others[i]) == nil {
				t.Fatal("another tile was taken")
			}
			must(t, l.Submit(others[slices.IndexFunc(others, sameTile)]))
		default:
			if err := l.Submit(others[0]); !errors.Is(err, referee.Refusal{Reason: referee.NotAsked}) {
				t.Fatal(err)
			}
			must(t, l.Submit(asked))
		}
	}
	l.NoteHelp()
	l.Tick(9, true)
	if notes := game.Noted(); l.Phase() != seat.Over || l.CanUndo() || l.Accepts(legal(l.Seat)[0]) || notes.Helped || notes.Seconds > 0 {
		t.Errorf("%d, %+v", l.Phase(), notes)
	}
}

func TestAReplayShowsEachHandInTurnAndTakesNoMove(t *testing.T) {
	game := played(t, tiles(rules.Human, rules.Novice, rules.Human), 4)
	game.Seek(len(game.Record().Moves) - 1) // an undone move is no part of it
	length := len(game.Record().Moves)
	r := NewReplay(game, 0)
	told := watch(r.Seat)
	if r.Submit(legal(r.Seat)[0]) == nil || r.submitForComputer(legal(r.Seat)[0]) == nil || r.Phase() != seat.Watching {
		t.Error("a move was taken")
	}
	for range length + 2 {
		r.Step()
	}
	r.Seek(length + 1)
	r.Seek(-1)
	if r.Played() != length || r.Length() != length || r.CanUndo() || !slices.Equal(slices.Compact(told.viewers)[:3], []rules.Seat{0, 1, 2}) {
		t.Error(r.Played(), told.viewers)
	}
	r.Seek(1)
	if r.Played() != 1 || !slices.Equal(told.causes, []seat.Cause{seat.WentTo}) {
		t.Error(r.Played(), told.causes)
	}
}
