package bot

import (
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
