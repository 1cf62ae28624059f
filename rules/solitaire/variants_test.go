package solitaire_test

import (
	"slices"
	"strings"
	"testing"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// shown is every card that a view names.
func shown(v solitaire.View) []solitaire.Card {
	cards := slices.Concat(v.Table, slices.Concat(v.Wastes...), v.Cleared, []solitaire.Card{v.Drawn})
	return slices.DeleteFunc(cards, func(c solitaire.Card) bool { return c == solitaire.NoCard })
}

func faceDown(s solitaire.State) (cards []solitaire.Card) {
	deck, _, _ := s.Cards()
	places := s.View(0).FaceDown
	for place, c := range deck {
		if places>>place&1 != 0 {
			cards = append(cards, c)
		}
	}
	return cards
}

// everyMove is all that could be asked for, allowed or not.
func everyMove() []solitaire.Move {
	moves := []solitaire.Move{{Action: solitaire.Draw}, {Action: solitaire.Redeal}}
	for high := solitaire.Card(1); high <= solitaire.DeckSize; high++ {
		for low := range high + 1 {
			moves = append(moves, solitaire.Take(low, high))
		}
	}
	return moves
}

func TestRandomPlayInClassic(t *testing.T) {
	random := rules.Random(1)
	for i := range 200 {
		o := solitaire.Options{Win: []solitaire.Goal{solitaire.Classic, solitaire.Relaxed}[i%2], Redeals: i / 2 % 4}
		g := solitaire.NewGame(rules.Deal(1+random.Below(1e9)), o)
		ruletest.PlayRandomly(t, &g.History, &random, func(solitaire.State, solitaire.Move, []solitaire.Event) {
			s := g.Now()
			v := s.View(0)
			cards := slices.Concat(v.Table, s.Stock(), v.Wastes[0], v.Cleared, []solitaire.Card{v.Drawn})
			if _, err := solitaire.NewDeck(slices.DeleteFunc(cards, func(c solitaire.Card) bool { return c == 0 })); err != nil {
				t.Fatal(err)
			}
			if (s.Status() == solitaire.Playing) != (len(s.Moves()) > 0) {
				t.Fatalf("%s with moves %v", s.Status(), s.Moves())
			}
			try := solitaire.Take(solitaire.Card(random.Below(53)), solitaire.Card(random.Below(53)))
			if _, _, err := s.Apply(try); (err == nil) != slices.Contains(s.Moves(), try) {
				t.Fatalf("%v: %v, but the moves are %v", try, err, s.Moves())
			}
		})
		ruletest.CheckRecord(t, g.Record(), g.Now())
	}
}

func TestRandomPlayInEveryVariant(t *testing.T) {
	tries := everyMove()
	for _, variant := range solitaire.Variants() {
		t.Run(variant.String(), func(t *testing.T) {
			random := rules.Random(1)
			for i := range 8 {
				o := variant.Options()
				o.Cover = i%2 == 1 && variant != solitaire.Thirteen
				g := solitaire.NewGame(rules.Deal(1+random.Below(1e9)), o)
				ruletest.PlayRandomly(t, &g.History, &random, func(before solitaire.State, move solitaire.Move, events []solitaire.Event) {
					checkCards(t, g.Now(), tries)
					checkGain(t, g.Now().Score()-before.Score(), move, events[0])
				})
				ruletest.CheckRecord(t, g.Record(), g.Now())
			}
		})
	}
}

// checkCards accounts for all 52, and holds the moves listed equal to those allowed.
func checkCards(t *testing.T, s solitaire.State, tries []solitaire.Move) {
	t.Helper()
	_, err := solitaire.NewDeck(slices.Concat(shown(s.View(0)), s.Stock(), faceDown(s)))
	if err != nil {
		t.Fatal(err)
	}
	listed := s.Moves()
	allowed := 0
	for _, try := range tries {
		if s.Object(try).Reason == solitaire.Allowed {
			allowed++
		}
	}
	for _, move := range listed {
		_, _, err := s.Apply(move)
		if err != nil {
			t.Fatalf("the listed move %v is refused: %v", move, err)
		}
	}
	if allowed != len(listed) || (s.Status() == solitaire.Playing) != (allowed > 0) {
		t.Fatalf("%s with %d moves allowed, and %v listed", s.Status(), allowed, listed)
	}
}

func checkGain(t *testing.T, gain int, move solitaire.Move, event solitaire.Event) {
	t.Helper()
	want := 0
	if move.Action == solitaire.Remove {
		want = solitaire.RemovalPoints
	}
	for _, row := range event.Rows {
		want += row.Points
	}
	if gain != want {
		t.Fatalf("%v scores %d, not %d", move, gain, want)
	}
}

func TestThirteenNeverNamesAFaceDownCard(t *testing.T) {
	random := rules.Random(2)
	tries := everyMove()
	for deal := rules.Deal(1); deal <= 3; deal++ {
		g := solitaire.NewGame(deal, solitaire.Thirteen.Options())
		if len(faceDown(g.Now())) != 21 {
			t.Fatalf("face down at first: %v", faceDown(g.Now()))
		}
		ruletest.PlayRandomly(t, &g.History, &random, func(_ solitaire.State, _ solitaire.Move, events []solitaire.Event) {
			s := g.Now()
			v := s.View(0)
			named := slices.Concat(shown(v), v.Playable, events[0].Cards, events[0].Uncovered)
			refusals := map[string]bool{}
			for _, try := range tries {
				objection := s.Object(try)
				if objection.Reason != solitaire.Allowed {
					named = append(named, objection.Card)
					refusals[objection.Err().Error()] = true
				}
			}
			for _, hidden := range faceDown(s) {
				if slices.Contains(named, hidden) {
					t.Fatalf("deal %v shows %v", deal, hidden)
				}
				for refusal := range refusals {
					if strings.Contains(refusal, hidden.Name()) {
						t.Fatalf("deal %v: %s", deal, refusal)
					}
				}
			}
		})
	}
}

func TestWhatEachVariantStartsWith(t *testing.T) {
	deck := solitaire.Shuffle(1)
	for variant, want := range map[solitaire.Variant][]solitaire.Card{
		solitaire.ClassicPyramid: deck[21:28],
		solitaire.Arcade:         deck[21:29],
		solitaire.Thirteen:       deck[21:29],
		solitaire.Triangle:       deck[27:29],
		solitaire.Tut:            deck[21:28],
		solitaire.Apophis:        deck[21:28],
		solitaire.Giza:           slices.Concat(deck[16:24], deck[45:]),
		solitaire.Pharaohs:       slices.Concat(deck[1:3], deck[24:31], deck[46:]),
	} {
		got := solitaire.Start(deck, variant.Options()).View(0).Playable
		if !slices.Equal(got, want) {
			t.Errorf("%v: %v can be played, want %v", variant, got, want)
		}
	}
}

func TestTheStockAfterARedeal(t *testing.T) {
	deck := solitaire.Shuffle(1)
	var spread []solitaire.Card
	for pile := 2; pile >= 0; pile-- {
		for place := solitaire.PyramidSize + pile; place < solitaire.DeckSize; place += 3 {
			spread = append(spread, deck[place])
		}
	}
	for variant, want := range map[solitaire.Variant]struct {
		draws int
		stock []solitaire.Card
	}{
		solitaire.ClassicPyramid: {24, deck[28:]},
		solitaire.Arcade:         {24, deck[29:]},
		solitaire.Tut:            {8, deck[28:]},
		solitaire.Apophis:        {8, spread},
	} {
		s := solitaire.Start(deck, variant.Options())
		draws := 0
		for ; s.StockMove().Action == solitaire.Draw; draws++ {
			s, _, _ = s.Apply(s.StockMove())
		}
		s, _, err := s.Apply(s.StockMove())
		if err != nil || draws != want.draws || !slices.Equal(s.Stock(), want.stock) {
			t.Errorf("%v: %d draws, then %v, %v", variant, draws, s.Stock(), err)
		}
	}
}

func TestARowIsOpenUntilItsLastCardGoesThoughThatBeFaceDown(t *testing.T) {
	s := solitaire.Start(solitaire.Shuffle(1), solitaire.Thirteen.Options())
	for emptied, want := range []int{25, 50, 75, 100, 150, 250, 500, 0} {
		v := s.View(0)
		cards, points := v.NextRow()
		if left := solitaire.Rows - emptied; points != want || len(cards) != left || len(v.OpenRows()) != left {
			t.Fatalf("after %d rows, %v are worth %d, and %v are open", emptied, cards, points, v.OpenRows())
		}
		for _, c := range cards {
			s = s.Without(c)
		}
	}
}
