package bot

import (
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Without restless moves, Adepts pass the same tiles round for ever on these deals.
func TestEndlessGamesEnd(t *testing.T) {
	for _, deal := range []rules.Deal{11851, 12679, 16137, 21555} {
		s := flaming.NewGame(deal, flaming.DefaultOptions()).Now()
		for moves := 0; s.Winner() == rules.NoSeat; moves++ {
			if moves == 1500 {
				t.Fatalf("deal %v does not end", deal)
			}
			s, _ = apply(t, s, Choose(actorView(s), rules.Adept))
		}
	}
}

func TestRestlessMovesAreLateLegalAndPreferASafeTile(t *testing.T) {
	for _, s := range manyPositions(t, 1) {
		view := actorView(s)
		search := NewSearch(view, rules.Novice)
		var safe tileSet
		for _, m := range s.Moves() {
			if view.Safe(m) {
				safe |= only(m.Tile)
			}
		}
		for turns := longGame - 4; turns < longGame+4; turns++ {
			move, restless := restlessMove(&search.knowledge, search.spots, turns)
			if !restless {
				continue
			}
			apply(t, s, move)
			if turns < longGame || safe != 0 && !safe.has(move.Tile) {
				t.Fatalf("%v on turn %d in %s", move, turns, rules.Encode(s))
			}
		}
	}
}

// A loop can last only while each of its positions always gets the same answer.
func TestAPositionThatComesRoundAgainGetsEveryTilePlayed(t *testing.T) {
	view := actorView(flaming.NewGame(1, flaming.DefaultOptions()).Now())
	search := NewSearch(view, rules.Novice)
	var played tileSet
	for turns := longGame; turns < 2*longGame; turns += 2 {
		move, _ := restlessMove(&search.knowledge, search.spots, turns)
		played |= only(move.Tile)
	}
	if hand := search.knowledge.known.seats[view.Seat].hand; played != hand&safeSomewhere(search.spots) || played.size() < 2 {
		t.Errorf("%d of %d tiles are played", played.size(), hand.size())
	}
}

// The only way out of this game's loop is a fall that costs more than the other.
func TestALoopThatNeedsADearerFallEnds(t *testing.T) {
	s := flaming.NewGame(112005, flaming.Options{Players: 2}).Now()
	for moves := 0; s.Winner() == rules.NoSeat; moves++ {
		if moves == 5000 {
			t.Fatal("it does not end")
		}
		s, _ = apply(t, s, Choose(actorView(s), rules.Adept))
	}
}

func TestEveryLegalMoveHasAChanceInAStuckGame(t *testing.T) {
	all := dealtPositions(t)
	for i := 0; i < len(all); i += len(all) / 40 {
		view := actorView(all[i])
		seed := newKnowledge(&view).seed
		played := map[flaming.Move]bool{}
		for turns := range stuckGame + 200*len(view.Moves()) {
			move, wild := wildMove(&view, seed, turns)
			if wild && turns < stuckGame {
				t.Fatalf("%v on turn %d", move, turns)
			}
			played[move] = played[move] || wild
		}
		canWin := view.Count(view.Seat) == 1 && slices.ContainsFunc(view.Moves(), view.Safe)
		for _, move := range view.Moves() {
			if played[move] == canWin {
				t.Fatalf("%v is played: %v, in %s", move, played[move], rules.Encode(all[i]))
			}
		}
	}
}

func TestAHintIsNeverDrawnByLot(t *testing.T) {
	s, byLot := flaming.NewGame(112005, flaming.Options{Players: 2}).Now(), 0
	for s.Winner() == rules.NoSeat {
		view := actorView(s)
		if NewSearch(view, rules.Master).chosen {
			byLot++
		}
		if NewHint(view).chosen {
			t.Fatalf("the hint on turn %d is chosen without a search", view.Turns())
		}
		s, _ = apply(t, s, Choose(view, rules.Adept))
	}
	if byLot == 0 {
		t.Error("the game is too short to tell")
	}
}
