package bot

import (
	"encoding/json"
	"reflect"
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
	if p.Index != 0 || p.Luck || p.Better.String() != "r10@1,1" || p.Before != 1 || p.Reason.Kind != ReasonMissesWin || len(p.Line) != 1 {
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
	held.Tiles.Add(held.Tile)
	if !p.Luck || p.Better != p.Played || p.After != 0 || !reflect.DeepEqual(p.Reason, held) {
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
			turn := new(s.View(seat)).Turns()
			inPlace := turn > earlier && p.Seat == seat && s.Actor() == seat && p.Played == game.Played()[p.Index]
			if !inPlace || p.Before <= p.After || p.Luck != (p.Better == p.Played) || !slices.Contains(s.Moves(), p.Better) {
				t.Errorf("%+v", p)
			}
			earlier = turn
			checkLine(t, game, p)
		}
	}
	if !reflect.DeepEqual(finishedReview(game, 2).TurningPoints(2), r.TurningPoints(2)) {
		t.Error("one seat's review depends on another's")
	}
}

func checkLine(t *testing.T, game *flaming.Game, p TurningPoint) {
	t.Helper()
	if p.Luck {
		return
	}
	start := game.After(p.Index)
	s := start
	for _, move := range p.Line {
		s, _ = apply(t, s, move)
	}
	played, better := plainTurnOf(t, start, restOfTurn(game.Played()[p.Index:])), plainTurnOf(t, start, restOfTurn(p.Line))
	if _, falling := s.Falling(); falling || p.Line[0] != p.Better || !trueOfOneAlone(p.Reason, played, better) {
		t.Errorf("%+v", p)
	}
}

func TestAPlacementAndItsFallAreNamedOnce(t *testing.T) {
	game := shortGame(t, `{"board":{"0,0":"r60","0,2":"g40","0,4":"b20"},"hands":[["r10"],["b2"]]}`, "r10@1,3", "left")
	r := finishedReview(game, 0)
	r.points = []TurningPoint{r.point(r.decisions[1], certain, 0), r.point(r.decisions[0], certain, 0)}
	if points := r.TurningPoints(0); len(points) != 1 || points[0].Index != 1 {
		t.Errorf("%+v", points)
	}
}

func TestChancesGrowToTheResultForEverySeat(t *testing.T) {
	game := playOn(t, flaming.NewGame(2, flaming.Options{Players: 3, Curse: true}), rules.Adept)
	r := NewReview(game, []rules.Seat{0, 1, 2})
	turns := game.Tally().Turns
	for drawn := 0; drawn < len(turns); drawn = len(r.Chances(2)) {
		if r.Step() || len(r.Chances(2)) > drawn+1 {
			t.Fatalf("the chances stop or leap after %d of %d", drawn, len(turns))
		}
	}
	for seat := range rules.Seat(3) {
		chances := r.Chances(seat)
		for i, estimate := range chances {
			if estimate.Moves != turns[i] || estimate.Chance < 0 || estimate.Chance > 1 {
				t.Errorf("seat %d, turn %d: %+v", seat, i, estimate)
			}
		}
		first, late, last := chances[0].Chance, chances[len(turns)-2].Chance, chances[len(turns)-1].Chance
		if won := seat == game.Now().Winner(); first < 0.15 || first > 0.55 || won && (late < 0.9 || last != 1) || !won && last != 0 {
			t.Errorf("seat %d goes from %v by %v to %v", seat, first, late, last)
		}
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
