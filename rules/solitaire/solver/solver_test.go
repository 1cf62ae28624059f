package solver

import (
	"slices"
	"testing"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// bruteForce tries every move that the rules allow, and prunes nothing.
type bruteForce map[solitaire.State]bool

func (known bruteForce) winnable(position solitaire.State) bool {
	wins, seen := known[position]
	if !seen {
		wins = position.Status() == solitaire.Won || slices.ContainsFunc(position.Moves(), func(m solitaire.Move) bool {
			return known.winnable(after(position, m))
		})
		known[position] = wins
	}
	return wins
}

func after(position solitaire.State, move solitaire.Move) solitaire.State {
	next, _, err := position.Apply(move)
	return must(next, err)
}

// lateCards is the most cards that brute force is asked to handle.
const lateCards = 32

func cardsLeft(position solitaire.State) int {
	return solitaire.DeckSize - len(position.View(0).Cleared)
}

// strayingGame follows a winning line for a while, if there is one, and then plays
// at random to the end, or until it is stuck. That gives late positions on both sides of the verdict.
func strayingGame(s *Solver, o solitaire.Options, random *rules.Random) []solitaire.State {
	first := rules.Deal(1 + random.Below(1_000_000))
	if random.Below(4) > 0 {
		first = search(NewDealer(first, o, rules.Ungraded))
	}
	position := dealt(first, o)
	line, _ := s.Solve(position)
	line = line[:random.Below(len(line)+1)]
	game := []solitaire.State{position}
	for moves := position.Moves(); len(moves) > 0; moves = position.Moves() {
		if len(line) == 0 && o.Unlimited && Fruitless(position) {
			break
		}
		move := moves[min(random.Below(len(moves)), random.Below(len(moves)))]
		if len(line) > 0 {
			move, line = line[0], line[1:]
		}
		position = after(position, move)
		game = append(game, position)
	}
	return game
}

func TestLatePositionsAgreeWithBruteForce(t *testing.T) {
	var s Solver
	random := rules.Random(1)
	for _, o := range everyOptionSet() {
		type kind struct{ winnable, emptySlot bool }
		met := map[kind]int{}
		for range 40 {
			known := bruteForce{}
			for _, position := range strayingGame(&s, o, &random) {
				if cardsLeft(position) <= lateCards {
					winnable := known.winnable(position)
					checkCase(t, &s, knownCase{position, winnable})
					met[kind{winnable, position.View(0).Drawn == solitaire.NoCard}]++
				}
			}
		}
		if len(met) < 4 {
			t.Errorf("%v: too few kinds of position: %v", o, met)
		}
	}
}

func TestFollowingHintsWins(t *testing.T) {
	var s Solver
	for _, o := range ruletest.Solitaires() {
		var deal rules.Deal
		for range 2 {
			deal = search(NewDealer(deal+1, o, rules.Ungraded))
			var hints []solitaire.Move
			for position := dealt(deal, o); position.Status() != solitaire.Won; {
				line, winnable := s.Solve(position)
				if !winnable || len(hints) > 1000 {
					t.Fatalf("deal %v, %v: the hints %v do not win", deal, o, hints)
				}
				hints, position = append(hints, line[0]), after(position, line[0])
			}
			checkLine(t, dealt(deal, o), hints)
		}
	}
}

func TestStartAbandonsASearch(t *testing.T) {
	var reused Solver
	if reused.Step() != Unknown || reused.Line() != nil {
		t.Fatal("a solver that has not started knows something")
	}
	slow := dealt(28576, solitaire.DefaultOptions())
	for i, position := range firstDeals(30, solitaire.DefaultOptions()) {
		reused.Start(slow)
		for range 3 * i {
			if reused.Step() != Unknown || reused.Line() != nil {
				t.Fatal("the slow deal is decided too soon to test cancelling")
			}
		}
		got, _ := reused.Solve(position)
		want, _ := new(Solver).Solve(position)
		if !slices.Equal(got, want) {
			t.Fatalf("deal %d: a reused solver gives %v, a new one %v", i+1, got, want)
		}
		if clear(got); !slices.Equal(reused.Line(), want) {
			t.Fatal("the caller does not own the line")
		}
	}
}

func TestAFullTableStaysExact(t *testing.T) {
	var s Solver
	s.decider.removals.table.forgone = maxDepth - 2
	for _, c := range numberedCases()[:100] {
		checkCase(t, &s, c)
	}
	if len(s.decider.removals.table.pages) != 4 {
		t.Errorf("the table has %d pages, and its cap is 4", len(s.decider.removals.table.pages))
	}
}

func TestReviewFindsTheLastWinnablePosition(t *testing.T) {
	var s Solver
	random := rules.Random(2)
	for _, o := range ruletest.MainSolitaires() {
		for range 10 {
			game, want := lateGame(&s, o, &random), -1
			for i, position := range game {
				if winnableByAnyMoves(position) {
					want = i
				}
			}
			review := NewReview(game)
			for !review.Step() {
			}
			index, better, ok := review.LastWinnable()
			if ok != (want >= 0) || ok && index != want {
				t.Fatalf("%v: got %d, %v, want %d", o, index, ok, want)
			}
			if !ok {
				continue
			}
			position := game[index]
			for _, move := range better {
				position = after(position, move)
			}
			if position.Status() != solitaire.Won {
				t.Fatalf("%v: the better moves %v do not win", o, better)
			}
		}
	}
}

// canEverRemove turns the stock until it runs out or repeats itself.
func canEverRemove(position solitaire.State) bool {
	for seen := map[solitaire.State]bool{}; !seen[position] && position.Status() == solitaire.Playing; {
		seen[position] = true
		if slices.ContainsFunc(position.Moves(), func(m solitaire.Move) bool { return !turnsStock(m) }) {
			return true
		}
		position = after(position, position.StockMove())
	}
	return false
}

func TestFruitlessAndStuck(t *testing.T) {
	var s Solver
	random := rules.Random(3)
	for _, o := range ruletest.Solitaires() {
		for range 3 {
			for _, position := range strayingGame(&s, o, &random) {
				stuck := position.Status() != solitaire.Won && !canEverRemove(position)
				fruitless := stuck && position.Status() == solitaire.Playing
				if Stuck(position) != stuck || Fruitless(position) != fruitless {
					t.Fatalf("%s: want %v and %v for %s", ruletest.Name(o), stuck, fruitless, rules.Encode(position))
				}
			}
		}
	}
}
