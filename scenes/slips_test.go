package scenes_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
)

const ready = "I'm ready"

func tapAt(p *playtest.Player, at geom.Vec, times int, gap float64) {
	for range times {
		p.Point(input.Press, at)
		p.Point(input.Release, at)
		p.Wait(gap)
	}
}

func handShows(p *playtest.Player) bool { return handShowsIn(p.Stage.Top().Core().Root) }

func handShowsIn(root *graph.Node) bool {
	for n := range root.Visible {
		if strings.HasPrefix(string(n.ID), "hand ") {
			return true
		}
	}
	return false
}

func TestNoTapMeantToHurryShowsTheNextHand(t *testing.T) {
	for _, gap := range []float64{0.1, 0.3, 0.55} {
		for _, means := range []playtest.Means{playtest.Touch, playtest.Keyboard} {
			p := playtest.New(playtest.Sizes[4], means)
			p.Open(playtest.Bonfire)
			at := p.Where(ready)
			p.PlayTiles("y4@0,12")
			p.Until("the hand-over", func() bool { return p.Find(ready) != nil })
			for range 8 {
				if means == playtest.Keyboard {
					p.Press(ebiten.KeyEnter)
					p.Wait(gap)
				} else {
					tapAt(p, at, 1, gap)
				}
			}
			if handShows(p) {
				t.Errorf("%s every %v s showed the hand", means, gap)
			}
		}
	}
}

func TestAHandCanBeHiddenAgainAndIsThenOutOfTheLiveRegion(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Open(playtest.Bonfire)
	for _, leave := range []func(){func() { p.Tap("Hide the hand") }, func() { p.PlayTiles("y4@0,12") }} {
		p.Tap(ready)
		if p.Press(ebiten.KeyT); !strings.Contains(strings.Join(p.Heard[p.Hushed:], " "), "blue stone 60") {
			t.Fatal("the hand was not read out")
		}
		leave()
		p.Await(ready)
		if p.Press(ebiten.KeyT); handShows(p) || strings.Contains(strings.Join(p.Heard[p.Hushed:], " "), "blue stone 60") {
			t.Error("the hand can still be seen or read", p.Heard[p.Hushed:])
		}
	}
}

func TestTheSecondTapOfADoubleTapLandsOnNothingNew(t *testing.T) {
	for _, size := range playtest.Sizes {
		p := playtest.New(size, playtest.Touch)
		p.Open(playtest.Bonfire)
		game := p.Tiles()
		p.Tap("Menu")
		if tapAt(p, p.Where("Hand a seat to a computer"), 3, 0.27); slices.ContainsFunc(game.Seats, func(s rules.Player) bool { return s.Level != rules.Human }) {
			t.Errorf("%v: a seat was given away", size)
		}

		lost := playtest.Lost()
		lost.Seek(len(lost.Played()) - 12)
		p.Menu.Open(lost)
		p.Tap("Hint")
		if tapAt(p, p.Where("Go back"), 2, 0.15); p.HasHeard("Watch how") {
			t.Errorf("%v: the solver took over", size)
		}

		p.Open(`{"format":1,"game":"solitaire","deal":2}`)
		p.Await("king of spades")
		if tapAt(p, p.Find("king of spades").Bounds().At(0.2, 0.1), 2, 0.1); len(p.Cards().Played()) != 1 || p.HasHeard("still covered") {
			t.Errorf("%v: the card beneath was refused", size)
		}
		if tapAt(p, p.Where("Stock"), 3, 0.05); len(p.Cards().Played()) != 4 {
			t.Errorf("%v: quick taps on the stock were lost", size)
		}
	}
}

func TestASeatCanBeTakenBackAndTheLastHandWaitsForItsOwner(t *testing.T) {
	saves := new(store.Memory)
	p := playtest.Return(saves, playtest.Sizes[0], playtest.Mouse)
	p.Open(playtest.Bonfire)
	p.Tap("Menu", "Hand a seat to a computer", "Adept for Ramses", "Menu", "Hand a seat to a computer", "Adept for Imhotep")
	p.Stage.Close()
	p = playtest.Return(saves, playtest.Sizes[0], playtest.Mouse)
	p.Tap("Continue Flaming Pyramids")
	if p.Wait(1); handShows(p) || p.Find(ready) == nil {
		t.Fatal("the last person's hand opened")
	}
	p.Tap("Menu", "Take a seat back", "Seat 2: Ramses")
	if seats := p.Tiles().Seats; seats[1] != (rules.Player{Name: "Ramses", Colour: 1}) || seats[2].Level != rules.Adept {
		t.Error(seats)
	}
}

func TestEnterToDrawNeverDealsOverADeadEnd(t *testing.T) {
	for _, gap := range []float64{0.1, 0.45, 1} {
		p, game := playtest.New(playtest.Sizes[0], playtest.Keyboard), playtest.Lost()
		for game.Undo(); match.Of(game).Standing() != match.Going; {
			game.Undo()
		}
		p.Menu.Open(game)
		p.PlayCards(game.Undone()[0].String())
		for range 40 {
			p.Press(ebiten.KeyEnter)
			p.Wait(gap)
		}
		if games := p.Stage.Store.Games(); len(games) != 1 || games[0].Record.Deal != game.Deal || len(p.Stage.Store.Results()) != 0 {
			t.Errorf("every %v s: the game is gone", gap)
		}
	}
}

func TestTappingATileOnTheBoardPlaysNothing(t *testing.T) {
	p := playtest.New(playtest.Sizes[4], playtest.Touch)
	p.Menu.Open(playtest.Crowded(true))
	before := len(p.Tiles().Played())
	p.Tap(p.Tiles().Now().Moves()[0].Tile.Name())
	view := p.Tiles().Now().View(0)
	for placed := range view.Board().All {
		p.Tap(placed.Tile.Name() + " on the board")
		if len(p.Tiles().Played()) != before {
			t.Fatalf("a tap on %v played a tile", placed)
		}
	}
}

func TestSmallSlipsOnTheCardTable(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Touch)
	p.Open(`{"format":1,"game":"solitaire","deal":1}`)
	slide := func(name string, by float64) {
		at := p.Where(name)
		p.Carry(at, at.Add(geom.V(by, 0)))
		p.Point(input.Release, at.Add(geom.V(by, 0)))
	}
	p.Tap("three of clubs")
	slide("ten of spades", 8)
	if slide("Stock", -80); !slices.Equal(p.Cards().Record().Moves, []string{"3c+Ts", "draw"}) {
		t.Error(p.Cards().Played())
	}

	p.Press(slices.Repeat([]ebiten.Key{ebiten.KeyArrowRight}, 12)...)
	for _, way := range [][2]ebiten.Key{{ebiten.KeyArrowLeft, ebiten.KeyArrowRight}, {ebiten.KeyArrowDown, ebiten.KeyArrowUp}} {
		from := p.Stage.Top().Core().Focused()
		if p.Press(way[:]...); p.Stage.Top().Core().Focused() != from || from.Name != "Stock" && !strings.Contains(from.Name, " of ") {
			t.Errorf("from %q to %q", from.Name, p.Stage.Top().Core().Focused().Name)
		}
	}
}

// meant is what a player must aim at on purpose. A storm's bursts begin anywhere else.
func meant(n *graph.Node) bool {
	return slices.Contains([]string{ready, "Show my hand", "Cheapest way", "Hint", "Show me the win", "Review", "Show if winnable", "Language"}, n.Name) ||
		n.Name == "Give it up" || n.Name == "New deal" && n.ID == "" || strings.Contains(n.Name, " for ")
}

func TestAStormOfDoubleTapsAndHeldKeysShowsDiscardsAndGivesAwayNothing(t *testing.T) {
	moves := 0
	for seed := range uint64(24) {
		random, p := rand.New(rand.NewPCG(seed, 2)), playtest.New(playtest.Sizes[seed%6], playtest.Touch)
		var game match.Game = flaming.NewGame(rules.Deal(seed+1), flaming.Options{Players: 3, Curse: true})
		if seed%4 == 0 {
			game = solitaire.NewGame(rules.Deal(seed+1), solitaire.Options{Win: solitaire.Classic})
		}
		p.Menu.Start(game)
		table, frame := p.Stage.Top(), []float64{1.0 / 30, 0.25, 0.5}[seed/6%3]
		if game.Record().Game == rules.Solitaire {
			p.PlayCards("draw")
		}
		for range 70 {
			if p.Wait(0.8); random.IntN(5) == 0 {
				p.Stage.Home(table)
				p.Wait(0.8)
			}
			if p.Ready(ready) && random.IntN(3) > 0 {
				p.Tap(ready)
				continue
			}
			hidden, before := !handShowsIn(table.Core().Root), len(game.Record().Moves)
			p.AfterFrame = func(f input.Frame) {
				shows := handShowsIn(table.Core().Root)
				if hidden && shows {
					t.Fatalf("seed %d: a hidden hand came up at %+v", seed, f)
				}
				hidden = !shows
			}
			burst(p, random, frame)
			p.AfterFrame = nil
			made := game.Record().Moves[min(before, len(game.Record().Moves)):]
			if len(made) > 1 && (slices.Contains(made[1:], "left") || slices.Contains(made[1:], "right")) {
				t.Fatalf("seed %d: one burst chose %v", seed, made)
			}
			if game.Noted().Helped {
				t.Fatalf("seed %d: a hint was taken", seed)
			}
			saved := slices.ContainsFunc(p.Stage.Store.Games(), func(s store.Save) bool { return s.Record.ID == game.Noted().ID })
			if !saved && match.Of(game).Standing() != match.Won || slices.ContainsFunc(game.Noted().Seats, func(s rules.Player) bool { return s.HandedOver }) {
				t.Fatalf("seed %d: the game is gone, or a seat is: %+v", seed, game.Noted())
			}
		}
		moves += len(game.Record().Moves)
	}
	if moves < 60 {
		t.Errorf("the storm made only %d moves", moves)
	}
}

// burst is one aimed tap or key, and then more of the same, in frames of some length.
func burst(p *playtest.Player, random *rand.Rand, frame float64) {
	top, gap := p.Stage.Top().Core(), 0.03+0.27*random.Float64()
	if focus := top.Focused(); random.IntN(2) == 0 && (focus == nil || !meant(focus)) {
		key := input.Key{Code: []ebiten.Key{ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeySpace, ebiten.KeyN, ebiten.KeyEscape}[random.IntN(5)]}
		first := input.Frame{Keys: []input.Key{key}}
		if key.Repeat = random.IntN(2) == 0; key.Repeat {
			p.Step(first)
		}
		repeatedly(p, input.Frame{Keys: []input.Key{key}}, 2+random.IntN(20), gap, frame)
		return
	}
	var places []geom.Vec
	for n := range top.Root.Visible {
		at := n.Bounds().At(random.Float64(), random.Float64())
		if hit := top.Root.HitTest(at, nil); n.Tap != nil && hit != nil && !meant(hit) {
			places = append(places, at)
		}
	}
	if len(places) > 0 {
		repeatedly(p, tap(p, places[random.IntN(len(places))]), 2+random.IntN(16), gap, frame)
	}
}

func TestAStallDoesNotTurnATapIntoALongPress(t *testing.T) {
	p := playtest.New(playtest.Sizes[4], playtest.Touch)
	p.Open(playtest.Bonfire)
	p.Tap(ready, "yellow straw 4")
	p.Wait(1)
	at := p.Where("Spot 0,12")
	p.Point(input.Press, at)
	p.FrameSeconds = 0.8
	p.Wait(0.1)
	if p.Point(input.Release, at); len(p.Tiles().Played()) != 1 {
		t.Error("the tap was lost")
	}
}

func TestKingsGoAsFastAsTheyAreTapped(t *testing.T) {
	var deck solitaire.Deck
	var kings, others []solitaire.Card
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		if c.Rank() == solitaire.King {
			kings = append(kings, c)
		} else {
			others = append(others, c)
		}
	}
	copy(deck[:], slices.Insert(others, 28, kings...)) // on top of the stock
	p := playtest.New(playtest.Sizes[4], playtest.Touch)
	p.Menu.Start(solitaire.FromDeck(deck, solitaire.DefaultOptions()))
	p.PlayCards("draw draw draw draw")
	if tapAt(p, p.Where(text.Card(kings[2])), 3, 0.15); len(p.Cards().Played()) != 7 {
		t.Error(p.Cards().Played())
	}
}

func TestARefusalLeavesADeadEndsButtonsInReach(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Menu.Open(playtest.Lost())
	p.Await("Review")
	for n := range p.Stage.Top().Core().Root.Visible {
		if strings.Contains(n.Name, " of ") && n.NoFocus {
			n.Tap()
			break
		}
	}
	if !p.HasHeard("still covered") || !p.Ready("Review") {
		t.Error(p.Heard)
	}
}
