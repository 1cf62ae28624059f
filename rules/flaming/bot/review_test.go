package bot

import (
	"encoding/json"
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

func shortGame(t *testing.T, start string, moves ...string) *flaming.Game {
	t.Helper()
	game, err := flaming.Open(rules.Record{Format: rules.Format, Game: rules.Flaming, Start: json.RawMessage(start), Moves: moves})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestReviewNamesAMissedWin(t *testing.T) {
	game := shortGame(t, `{"board":{"0,0":"r60","0,2":"g40","0,4":"b20"},"hands":[["r10"],["b2"]]}`, "r10@1,3", "left")
	points := finishedReview(game, 0).TurningPoints(0)
	if len(points) == 0 {
		t.Fatal("no turning point")
	}
	p := points[0]
	if p.Index != 0 || p.Luck || p.Better.String() != "r10@1,1" || p.Before != 1 || p.Against.Kind != ReasonMissesWin || p.For.Kind != ReasonWins {
		t.Errorf("%+v", p)
	}
}

func TestReviewDoesNotBlameAForcedMove(t *testing.T) {
	game := shortGame(t, `{"board":{"0,0":"r2"},"hands":[["r4","r6"],["y2"]]}`, "r4@0,2", "y2@1,1")
	points := finishedReview(game, 0).TurningPoints(0)
	if len(points) != 1 {
		t.Fatalf("%+v", points)
	}
	p := points[0]
	held := Reason{Kind: ReasonRivalHeld, Tile: game.Played()[1].Tile, Seat: 1}
	if !p.Luck || p.Better != p.Played || p.After != 0 || p.Against != held {
		t.Errorf("%+v", p)
	}
}

func TestReviewOfAWholeGame(t *testing.T) {
	game := playOn(t, flaming.NewGame(3, flaming.Options{Players: 4, Curse: true, FireDie: true}), rules.Novice)
	seats := []rules.Seat{0, 2}
	r := NewReview(game, seats)
	game.Seek(0) // the review has its own copy
	for progress := 0.0; !r.Step(); progress = r.Progress() {
		if r.Progress() < progress || r.Progress() >= 1 || r.TurningPoints(0) != nil {
			t.Fatalf("progress went from %v to %v", progress, r.Progress())
		}
	}
	if !r.Step() || r.Progress() != 1 || r.TurningPoints(1) != nil {
		t.Error("a finished review changed, or covers another seat")
	}
	game.Seek(len(game.Undone()))
	for _, seat := range seats {
		points := r.TurningPoints(seat)
		if len(points) == 0 || len(points) > 3 {
			t.Errorf("seat %d has %d turning points", seat, len(points))
		}
		earlier := -1
		for _, p := range points {
			s := game.After(p.Index)
			inPlace := p.Index > earlier && p.Seat == seat && s.Actor() == seat && p.Played == game.Played()[p.Index]
			if !inPlace || p.Before <= p.After || p.Luck != (p.Better == p.Played) || !slices.Contains(s.Moves(), p.Better) {
				t.Errorf("%+v", p)
			}
			earlier = p.Index
		}
	}
	if !slices.Equal(finishedReview(game, 2).TurningPoints(2), r.TurningPoints(2)) {
		t.Error("one seat's review depends on another's")
	}
}

func TestReviewOfNothing(t *testing.T) {
	game := flaming.NewGame(1, flaming.DefaultOptions())
	if finishedReview(game, 0, 1).TurningPoints(0) != nil {
		t.Error("a turning point before the first move")
	}
	if finishedReview(playOn(t, game, rules.Adept)).TurningPoints(0) != nil {
		t.Error("a turning point without seats")
	}
}

func TestReviewOfAVeryLongGameKeepsToItsEnd(t *testing.T) {
	game := flaming.NewGame(1, flaming.DefaultOptions())
	random := rules.Random(1)
	for len(game.Played()) < 2*mostReviewed {
		moves := game.Now().Moves()
		if len(moves) == 0 {
			game.Seek(0)
			continue
		}
		playMove(t, game, moves[random.Below(len(moves))])
	}
	r := NewReview(game, []rules.Seat{0, 1})
	if len(r.decisions) != mostReviewed || r.point(r.decisions[mostReviewed-1], 0, 0).Index != len(game.Played())-1 {
		t.Errorf("reviews %d moves from move %d", len(r.decisions), r.first)
	}
}

func finishedReview(game *flaming.Game, seats ...rules.Seat) *Review {
	r := NewReview(game, seats)
	for !r.Step() {
	}
	return r
}
