package cardtable_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/kit/input"
)

func solution(t *testing.T, position solitaire.State) []string {
	t.Helper()
	line, ok := new(solver.Solver).Solve(position)
	if !ok {
		t.Fatal("the game cannot be won")
	}
	return rules.Strings(line)
}

func TestEveryVariantIsChosenDealtContinuedAndWon(t *testing.T) {
	for i, variant := range solitaire.Variants() {
		t.Run(variant.String(), func(t *testing.T) {
			saves, means := new(store.Memory), []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad}[i%4]
			p := playtest.Return(saves, playtest.Sizes[i%6], means)
			p.SetUpCards(text.Variant(variant), "Close")
			p.SetUpCards("Deal")
			game := p.Cards()
			line := solution(t, game.Now())
			if game.Options != variant.Options() || game.Grade != rules.Easy {
				t.Fatalf("%+v, %+v", game.Options, game.Notes)
			}
			p.PlayCards(strings.Join(line[:12], " "))
			p.Tap("Undo", "Hint")
			p.Await("Show me the win")
			settled(t, p, onTop(p))
			p.Stage.Close()

			p = playtest.Return(saves, playtest.Sizes[(i+3)%6], means)
			p.Tap("Continue solitaire")
			p.PlayCards(strings.Join(line[11:], " "))
			p.Tap("Main menu", "Statistics")
			if !p.HasHeard("medal, with help") || !p.HasHeard("first win at "+text.Variant(variant)) || !p.HasHeard(text.Variant(variant)+". 0 won, 1 with help") {
				t.Error(p.Heard[len(p.Heard)-4:])
			}
		})
	}
}

func TestNoStormLosesACardOfAnyVariantOrNamesAFaceDownOne(t *testing.T) {
	for seed := range uint64(32) {
		p, random := playtest.New(playtest.Sizes[0], playtest.Mouse), rand.New(rand.NewPCG(seed, 3))
		game := solitaire.NewGame(rules.Deal(seed+1), solitaire.Variants()[seed%8].Options())
		p.Menu.Start(game)
		table, seen, heard := onTop(p), map[solitaire.Card]bool{}, 0
		p.AfterFrame = func(input.Frame) {
			checkHidden(t, p, table, seen, p.Heard[heard:])
			heard = len(p.Heard)
		}
		for range 250 {
			if moves := game.Now().Moves(); random.IntN(6) == 0 && len(moves) > 0 && p.Stage.Top() == table.Screen {
				table.cards.Submit(moves[random.IntN(len(moves))])
			}
			if p.Storm(random); p.Stage.Top() != table.Screen {
				p.Stage.Home(table.Screen)
			}
		}
		p.Press(ebiten.KeyEscape)
		p.Stage.Home(table.Screen)
		table.cards.Submit(solitaire.Move{}) // which takes over, if the solver is playing
		p.Stage.Top().Core().Cancel()
		settled(t, p, table)
	}
}

// checkHidden looks for a card that has never been face up, in what was said and in what can be seen.
func checkHidden(t *testing.T, p *playtest.Player, table sitting, seen map[solitaire.Card]bool, said []string) {
	game := table.Game()
	for i := range len(game.Played()) + len(game.Undone()) + 1 {
		view := game.After(i).View(0)
		for _, cards := range append(view.Wastes, view.Table, []solitaire.Card{view.Drawn}) {
			for _, c := range cards {
				seen[c] = true
			}
		}
	}
	if p.Stage.Top() != table.Screen || table.cards.View().Won {
		return
	}
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		if !seen[c] && (table.cards.Shows(c) || table.Root.Find(c.Name()) != nil || !game.Helped && strings.Contains(strings.Join(said, " "), c.Name())) {
			t.Fatalf("%v gives away the %s: %q", game.Options, c.Name(), said)
		}
	}
}

func TestTheCoverRuleIsPlayedByTapAndByDrag(t *testing.T) {
	options := solitaire.DefaultOptions()
	options.Cover = true
	for deal, found := rules.Deal(1), 0; found < 4; deal++ {
		plain, covered := solitaire.NewGame(deal, solitaire.DefaultOptions()), solitaire.NewGame(deal, options)
		for len(plain.Now().Moves()) > 0 && len(plain.Now().Moves()) == len(covered.Now().Moves()) {
			move := plain.Now().Moves()[0]
			_, _ = plain.Play(move)
			_, _ = covered.Play(move)
		}
		for _, move := range covered.Now().Moves() {
			if plain.Now().Object(move).Reason == solitaire.Allowed {
				continue
			}
			p := playtest.New(playtest.Sizes[found], playtest.Touch)
			p.Menu.Open(covered)
			if found++; found%2 == 0 {
				p.Drag(move.Low.Name(), move.High.Name())
			} else {
				p.Tap(move.Low.Name(), move.High.Name())
			}
			if len(covered.Played()) != len(plain.Played())+1 {
				t.Errorf("deal %v: %v was not played", deal, move)
			}
			break
		}
	}
}

func TestRulesThatDoNotGoTogetherAreRefusedWithTheReason(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.SetUpCards()
	for variant, choice := range map[solitaire.Variant]string{solitaire.Tut: "Clear: All cards", solitaire.Apophis: "Redeals: ∞", solitaire.Thirteen: "Cover rule"} {
		if p.Tap(text.Variant(variant), choice); p.Stage.Settings.Solitaire != variant.Options() || !p.HasHeard(text.Variant(variant)+" cannot") {
			t.Errorf("%v took %q", variant, choice)
		}
	}
}

func TestADeckIsTappedInOrPastedAndThenSolved(t *testing.T) {
	deck, saves := solitaire.Shuffle(2), new(store.Memory)
	p := playtest.Return(saves, playtest.Sizes[4], playtest.Touch)
	p.SetUpCards("Your own deck", deck[0].Name(), deck[0].Name(), deck[5].Name(), "Undo")
	p.Stage.Close()
	p = playtest.Return(saves, playtest.Sizes[4], playtest.Touch)
	p.SetUpCards("Your own deck")
	for _, c := range deck[1:] {
		if !p.Find("Solve it").Disabled {
			t.Fatal("a short deck can be solved")
		}
		p.Tap(c.Name())
	}
	p.Tap("Solve it")
	game := p.Cards()
	if p.Await("Main menu"); game.Record().Deck != deck.String() || game.Now().Status() != solitaire.Won || !game.Helped {
		t.Error(game.Record())
	}

	p.Clipboard = solitaire.Shuffle(3).String()
	p.Tap("Main menu")
	p.SetUpCards("Giza", "Your own deck", "Paste", "Play it")
	if record := p.Cards().Record(); record.Deck != p.Clipboard || p.Cards().Options.Variant != solitaire.Giza {
		t.Error(record)
	}
}
