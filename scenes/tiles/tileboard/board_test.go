package tileboard_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/play"
	"pyramids/scenes/tiles"
	"pyramids/scenes/tiles/tileboard"
)

func TestAWholeGameFromTheMenu(t *testing.T) {
	for i, means := range []playtest.Means{playtest.Mouse, playtest.Keyboard, playtest.Touch} {
		t.Run(string(means), func(t *testing.T) {
			p := playtest.New(playtest.Sizes[2*i], means)
			p.SetUpTiles("Players: 3", "Fire die")
			p.SeatNew(2, "Zoe\u0308 <b>")
			p.Type("Deal number", "12")
			p.Tap("Start")
			game := p.Tiles()
			p.FinishTiles()
			p.Tap("Results", "Close")
			if game.Deal != 12 || !game.Options.FireDie || !p.HasHeard(" wins!") || !p.HasHeard("deal 12") {
				t.Errorf("played %v %+v", game.Deal, game.Options)
			}
			if p.Tap("Rematch"); p.Tiles() == game || p.Tiles().Seats[0].Name != "Zoë <b>" {
				t.Errorf("the rematch seats %+v", p.Tiles().Seats)
			}
		})
	}
}

func TestTheEventsAloneLeadToThePosition(t *testing.T) {
	random := rules.Random(7)
	for players := 2; players <= 6; players++ {
		p := playtest.New(playtest.Sizes[0], playtest.Keyboard)
		game := flaming.NewGame(rules.Deal(players), flaming.Options{Players: players, Curse: true, FireDie: players%2 == 0})
		game.OpenHands = players > 4
		p.Menu.Open(game)
		board := onTop(p)
		for moves := game.Now().Moves(); len(moves) > 0 && len(game.Played()) < 90; moves = game.Now().Moves() {
			p.PlayTile(moves[random.Below(len(moves))])
			p.Until("the chain's end", func() bool { return !board.Busy() })
			if err := board.Misshown(); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestEveryKindOfMayhemIsCaptionedAndHeard(t *testing.T) {
	p, _ := sitDown(playtest.Inferno)
	p.PlayTiles(playtest.InfernoLine)
	p.Await("I'm ready")
	p.Open(playtest.Omen)
	p.PlayTiles(playtest.OmenLine)
	p.Await("I'm ready", "Fall left")
	for _, want := range []string{
		"sets fire to the straw and wood. Player 1 takes 26.", "overhangs a red tile", "Coal 1 falls left.", "Fire tiles touch",
		"the Curse on Player 2", "The Curse gives Player 2 the choice", "the die is rolled", "Blaze: ",
	} {
		if !p.HasHeard(want) {
			t.Errorf("never said %q", want)
		}
	}
	for _, sound := range []audio.Sound{audio.Crackle, audio.Rumble, audio.Boom, audio.Curse, audio.Rattle, audio.Collect, audio.StoneKnock} {
		if !slices.Contains(p.Sounds, sound) {
			t.Errorf("never played sound %d", sound)
		}
	}
}

const heavy = `{"format":1,"game":"flaming","start":{"board":{"0,0":"y6","0,2":"g20"},"hands":[["g40","g10"],["b2"]]}}`

func TestThePreviewSaysWhatWillHappenAndCanBeTurnedOff(t *testing.T) {
	p, board := sitDown(heavy)
	p.Tap("I'm ready")
	hold := func() string {
		p.Carry(p.Where("green wood 40"), p.Where("Spot 1,1"))
		p.Wait(0.2)
		defer p.Press(ebiten.KeyEscape, ebiten.KeyEscape)
		return board.Caption()
	}
	if got := hold(); got != "Wood 40 is too heavy for 6 + 20. Player 1 takes 2. Then wood 40 falls. At best it costs 2 tiles in all." {
		t.Errorf("previewed %q", got)
	}
	if p.Find("green wood 10").Value() == p.Find("green wood 40").Value() {
		t.Error("the safe tile is not marked")
	}
	p.Tap("Menu", "Settings", "Show: Aids", "Preview mayhem", "Close", "Resume")
	if got := hold(); got != "Player 1, place a tile. Player 2 is on their last tile!" {
		t.Errorf("previewed %q", got)
	}
}

func TestAnIllegalDropSaysWhy(t *testing.T) {
	p, board := sitDown(playtest.Bonfire)
	p.Tap("I'm ready")
	p.Wait(1)
	p.Drag("yellow straw 4", "green wood 10 on the board")
	if board.Caption() != "There is a tile there already." || len(board.Game().Played()) != 0 {
		t.Errorf("said %q", board.Caption())
	}
}

func TestALongPressExplainsAndDoesNotTap(t *testing.T) {
	p, board := sitDown(heavy)
	p.Means = playtest.Touch
	p.Tap("I'm ready", "green wood 40")
	at := p.Where("yellow straw 6 on the board")
	p.Point(input.Press, at)
	if p.Wait(0.7); board.Explained() == nil || !strings.Contains(board.Explained().Explain(), "stands on the ground") {
		t.Error("nothing is explained")
	}
	if p.Point(input.Release, at); len(board.Game().Played()) != 0 || p.HasHeard("already") {
		t.Error("the press was taken for a tap")
	}
}

func TestClicksDuringAChainOnlyHurryIt(t *testing.T) {
	frames := func(click bool) (n int) {
		p, board := sitDown(playtest.Inferno)
		p.PlayTiles("r7@7,7")
		for ; board.Busy(); n++ {
			if p.Wait(0.01); click {
				p.Point(input.Press, p.Stage.Size().Mul(0.4))
			}
		}
		p.Wait(0.1)
		for i := 0; click && i < 20; i++ {
			at := p.Find("Fall left").Bounds().Centre()
			p.Point(input.Press, at)
			p.Point(input.Release, at)
			p.Wait(0.15)
		}
		if moves := board.Game().Played(); len(moves) != 1 {
			t.Errorf("the clicks played %v", moves)
		}
		return n
	}
	if hurried, plain := frames(true), frames(false); hurried*5 > plain {
		t.Errorf("%d frames, against %d", hurried, plain)
	}
}

func TestAStrayKeyDuringAChainDoesNotSendEnterToTheToolbar(t *testing.T) {
	for _, stray := range []ebiten.Key{ebiten.KeyDigit1, ebiten.KeyD, ebiten.KeyPageDown} {
		p, board := sitDown(playtest.Inferno)
		p.Means = playtest.Keyboard
		p.PlayTiles("r7@7,7")
		p.Wait(0.5)
		p.Press(stray, ebiten.KeyEnter)
		if p.Stage.Top() != board.Screen {
			t.Errorf("%v and Enter left the board", stray)
		}
	}
}

func TestClosedHandsHaveNoUndoAndNoDealNumber(t *testing.T) {
	for _, open := range []bool{false, true} {
		p := playtest.New(playtest.Sizes[0], playtest.Mouse)
		game := playtest.Crowded(open)
		p.Menu.Open(game)
		before := len(game.Played())
		p.Step(input.Frame{Keys: []input.Key{{Code: ebiten.KeyZ, Command: true}}})
		p.Tap("Menu")
		if undone := len(game.Played()) < before; undone != open || p.HasHeard("deal 3") != open {
			t.Errorf("open hands %v: undone %v", open, undone)
		}
	}
}

func TestNoStormLosesATileOrShowsAHiddenHand(t *testing.T) {
	moves := 0
	for seed := range uint64(40) {
		p := playtest.New(playtest.Sizes[0], playtest.Mouse)
		game := flaming.NewGame(rules.Deal(seed+1), flaming.Options{Players: 2 + int(seed%5), Curse: true, FireDie: seed%2 == 0})
		p.Menu.Open(game)
		board, random := onTop(p), rand.New(rand.NewPCG(seed, 0))
		for range 1200 {
			if random.IntN(12) == 0 && p.Stage.Top() != board.Screen {
				p.Stage.Home(board.Screen)
			}
			holder, wasHandingOver, heard := board.tiles.TraySeat(), board.tiles.HandingOver(), len(p.Heard)
			wasHandingOver = wasHandingOver || p.Ready("Show my hand")
			p.Storm(random)
			if len(game.Seats) > 0 && !slices.ContainsFunc(game.Seats, func(s rules.Player) bool { return s.Level == rules.Human }) {
				break // everyone has left, and there are no secrets from onlookers
			}
			if seat := board.tiles.TraySeat(); seat != rules.NoSeat && seat != holder && !wasHandingOver {
				t.Fatalf("seed %d: seat %d's hand came up with no hand-over", seed, seat)
			}
			if p.Stage.Top() == board.Screen {
				checkSecrets(t, board, holder, p.Heard[heard:])
			}
		}
		moves += len(game.Played())
		p.Stage.Home(board.Screen)
		p.Until("the chain's end", func() bool { return !board.Busy() })
		if board.Misshown() != nil {
			t.Fatalf("seed %d: %v", seed, board.Misshown())
		}
	}
	if moves < 100 {
		t.Errorf("the storm made only %d moves", moves)
	}
}

// checkSecrets looks in the tray, the graph and what was said for tiles that only another seat may see.
func checkSecrets(t *testing.T, board sitting, holder rules.Seat, said []string) {
	t.Helper()
	state := board.Game().Now()
	public := state.View(rules.NoSeat)
	for n := range board.Root.Visible {
		said = append(said, n.Name)
	}
	for seat := range rules.Seat(board.Game().Options.Players) {
		own := state.View(seat)
		for _, tile := range own.Hand(seat) {
			if seat == holder || seat == board.tiles.TraySeat() || slices.Contains(public.Hand(seat), tile) {
				continue
			}
			names := func(text string) bool {
				_, after, found := strings.Cut(text, tile.Name())
				return found && !strings.HasPrefix(after, "0")
			}
			if slices.Contains(board.tiles.Tray(), tile) || slices.ContainsFunc(said, names) {
				t.Fatalf("seat %d's %v is given away: %q", seat, tile, said)
			}
		}
	}
}

func TestHoldingAFingerOnAFallOnlyPreviewsIt(t *testing.T) {
	p, board := sitDown(heavy)
	p.Means = playtest.Touch
	p.PlayTiles("g40@1,1")
	p.Await("Fall left")
	p.Wait(1)
	p.Point(input.Press, p.Where("Fall left"))
	p.Wait(1)
	previewed := board.Caption()
	if p.Point(input.Release, p.Where("Fall left")); len(board.Game().Played()) != 1 || previewed != "To the left? Any tile stands on the ground." {
		t.Errorf("previewed %q, and played %v", previewed, board.Game().Played())
	}
}

func TestChoosingByKeyDropsTheTileBeingDragged(t *testing.T) {
	p, board := sitDown(heavy)
	p.Tap("I'm ready")
	p.Carry(p.Where("green wood 10"), p.Where("Spot 1,1"))
	p.Press(ebiten.KeyDigit1)
	if p.Point(input.Release, p.Where("Spot 1,1")); board.Game().Started() {
		t.Error(board.Game().Played())
	}
}

func TestPauseHoldsAChain(t *testing.T) {
	p, board := sitDown(playtest.Inferno)
	p.PlayTiles("r7@7,7")
	p.Press(ebiten.KeyEscape)
	if p.Wait(30); !board.Busy() || p.HasHeard("sets fire") {
		t.Error("the chain played on")
	}
}

func TestImpatientKeysDoNotDismissTheResults(t *testing.T) {
	p, board := sitDown(`{"format":1,"game":"flaming","start":{"hands":[["b2"],["b4"]]}}`)
	p.PlayTiles("b2@0,0")
	for range 40 {
		p.Press(ebiten.KeyEnter)
		p.Wait(0.2)
	}
	p.Tap("Close")
	p.Step(input.Frame{Keys: []input.Key{{Code: ebiten.KeyZ, Command: true}}})
	if p.Tiles() != board.Game() || p.Find("Results") == nil {
		t.Error("the results are gone")
	}
}

func TestTheArrowsHideNoTile(t *testing.T) {
	p, _ := sitDown(`{"format":1,"game":"flaming","start":{"board":{"0,0":"y6","0,2":"g20","0,4":"r100","1,3":"r30"},
		"hands":[["g40","b2"],["b4"]]},"moves":["g40@1,1"]}`)
	p.Tap("I'm ready")
	p.Wait(1)
	for _, arrow := range []string{"Fall left", "Fall right"} {
		for _, tile := range []string{"red wood 30", "red stone 100", "green wood 40"} {
			if p.Find(arrow).Bounds().Overlaps(p.Find(tile+" on the board").Bounds().Inset(4, 4)) {
				t.Errorf("%s hides the %s", arrow, tile)
			}
		}
	}
}

// sitting is a board and the screen that it stands in.
type sitting struct {
	*play.Screen
	tiles *tileboard.Board
}

func (s sitting) Game() *flaming.Game { return local.Unveil(s.Seat()).(match.Tiles).Game }
func (s sitting) Caption() string     { return s.Note.Text() }
func (s sitting) Busy() bool          { return s.tiles.Animating() }
func (s sitting) Misshown() error     { return s.tiles.Misshown(s.Game().Now()) }

func onTop(p *playtest.Player) sitting {
	screen := p.Stage.Top().(*play.Screen)
	return sitting{screen, screen.Table().(*tiles.Table).Board}
}

func sitDown(record string) (*playtest.Player, sitting) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Open(record)
	return p, onTop(p)
}
