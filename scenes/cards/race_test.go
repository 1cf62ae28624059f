package cards_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/stats"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/race"
	"pyramids/scenes/cards"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/play"
)

var (
	phone, television = image.Pt(360, 640), image.Pt(1920, 1080)
	winningLine       = strings.Fields(playtest.WinningLine)
)

// startRace sits in the first of three seats, and waits out the countdown.
func startRace(means playtest.Means) (*playtest.Player, *playtest.Racecourse) {
	p := playtest.New(phone, means)
	c := p.SitAtRace(solitaire.DefaultOptions(), 3, 0)
	p.Wait(6)
	return p, c
}

func playMoves(p *playtest.Player, moves []string) { p.PlayCards(strings.Join(moves, " ")) }
func shown(c *playtest.Racecourse) int             { return c.Table.Race().View().Played }
func stored(c *playtest.Racecourse) int            { return len(c.Racers[0].Played()) }

func TestNoCardIsShownSpokenOrPlayedBeforeTheStart(t *testing.T) {
	p := playtest.New(phone, playtest.Keyboard)
	c := p.SitAtRace(solitaire.DefaultOptions(), 2, 0)
	for c.StartsIn > 0.5 {
		p.Press(ebiten.KeyD, ebiten.KeySpace, ebiten.KeyT)
		if p.Wait(0.2); p.Find("Stock") != nil || p.HasHeard(" of spades") || shown(c) != 0 {
			t.Fatalf("with %.1f s to go, heard %q", c.StartsIn, p.Heard)
		}
	}
	p.Wait(1)
	counted := slices.DeleteFunc(slices.Clone(p.Heard), func(words string) bool { return len(words) > 3 || words == "" })
	if !slices.Equal(counted, []string{"3", "2", "1", "Go!"}) || !p.HasHeard(" of spades") || p.Find("Undo") != nil || p.Find("Hint") != nil {
		t.Errorf("heard %q", p.Heard)
	}
}

func TestARaceIsWonByAnyMeansAndCountsOnce(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		p, c := startRace(means)
		c.Run(0, len(winningLine)-6) // on another device
		p.Wait(1)
		playMoves(p, winningLine[len(winningLine)-6:])
		p.Await("Rematch")
		p.Stage.Home(cards.Race(p.Stage, c.Table, new(company.Muted), company.Exits{}))
		p.Await("Rematch")
		sum := stats.Summarise(p.Stage.Store.Results()).Overall
		if sum.Played != 1 || sum.Won != 1 || sum.BestSeconds != 2*(len(winningLine)-1) || !p.HasHeard("You won!") || !p.HasHeard("First to clear the deal") {
			t.Errorf("%s: %+v, heard %q", means, sum, p.Heard[len(p.Heard)-3:])
		}
	}
}

func TestALostRaceIsAReplayButNoLostDeal(t *testing.T) {
	p, c := startRace(playtest.Touch)
	playMoves(p, winningLine[:3])
	p.Tap("Stop here", "Stop here")
	if p.Wait(0.5); p.Find("Stock") != nil || !p.HasHeard("The others are still racing.") {
		t.Fatalf("heard %q", p.Heard)
	}
	c.Run(2, rules.MaxMoves)
	p.Await("Rematch")
	results := p.Stage.Store.Results()
	if len(results) != 1 || cards.Outcome(results[0]) != "Place 2 in a race" || stats.Summarise(results).Overall.Played != 0 {
		t.Fatalf("%+v", results)
	}
	if replay, kept := p.Stage.Store.Replay(results[0]); !kept || replay.Record.Deal != playtest.RaceDeal {
		t.Errorf("the replay is %+v", replay)
	}
}

func TestARacerPlaysOnThroughTroubleAndLosesNoMove(t *testing.T) {
	for _, trouble := range []protocol.Problem{"no connection", protocol.Unavailable, protocol.OverLimit, protocol.Waiting} {
		p, c := startRace(playtest.Mouse)
		c.Down = trouble == "no connection"
		c.Answer = func(n int) protocol.Problem { return map[int]protocol.Problem{0: trouble}[n] }
		if playMoves(p, winningLine[:5]); shown(c) != 5 || stored(c) != 0 {
			t.Fatalf("%s: %d moves are shown, and %d stored", trouble, shown(c), stored(c))
		}
		c.Down, c.Answer = false, nil
		if p.Wait(10); shown(c) != 5 || stored(c) != 5 {
			t.Errorf("%s: %d moves are shown, and %d stored", trouble, shown(c), stored(c))
		}
	}
}

func TestTheServersMovesAreTheTruth(t *testing.T) {
	p, c := startRace(playtest.Mouse)
	expect := func(after string, moves int) {
		t.Helper()
		if p.Wait(10); shown(c) != moves || stored(c) != moves {
			t.Fatalf("after %s, %d moves are shown and %d stored", after, shown(c), stored(c))
		}
	}
	playMoves(p, winningLine[:2])
	c.Answer = func(int) protocol.Problem { return protocol.Illegal }
	playMoves(p, winningLine[2:3])
	expect("a refusal", 2)

	c.Answer, c.Down = nil, true
	playMoves(p, []string{"draw", "draw"})
	c.Run(0, 5)
	c.Down = false
	expect("other moves on a second device", 5)

	c.Down = true
	p.Wait(1)
	c.Racers[0].Game = solitaire.NewGame(playtest.RaceDeal, solitaire.DefaultOptions())
	c.Down = false
	expect("a restore", 0)
	playMoves(p, winningLine[:4])
	expect("playing on", 4)
}

func TestNewsOfAnImpossibleRaceIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*protocol.News){
		"no race":         func(n *protocol.News) { n.Race = nil },
		"no deal":         func(n *protocol.News) { n.Race.Deal = 0 },
		"a racer short":   func(n *protocol.News) { n.Race.Racers = n.Race.Racers[1:] },
		"a place too far": func(n *protocol.News) { n.Race.Racers[1].Left = []int{28} },
		"a place below":   func(n *protocol.News) { n.Race.Racers[1].Left = []int{-1} },
		"a status":        func(n *protocol.News) { n.Race.Racers[1].Status = "flying" },
		"no places":       func(n *protocol.News) { n.Phase = protocol.Over },
		"untold moves":    func(n *protocol.News) { n.N = 3 },
		"an illegal move": func(n *protocol.News) { n.N, n.Moves = 1, []string{"redeal"} },
		"other rules":     func(n *protocol.News) { n.Rules.Cards.Redeals = 1 },
	} {
		p, c := startRace(playtest.Mouse)
		news, before := c.Now(), c.Table.News()
		spoil(&news)
		c.Say(news)
		if p.Step(input.Frame{}); c.Table.News() != before || c.Table.Session.State() != client.Reconnecting {
			t.Errorf("news with %s was taken", name)
		}
	}
}

func TestAWaitingPhoneDrawsOnlyItsClock(t *testing.T) {
	p := playtest.New(phone, playtest.Touch)
	c := p.SitAtRace(solitaire.DefaultOptions(), 3, rules.NoSeat)
	p.Wait(8)
	c.Run(1, 2) // draws, which change nothing that is shown
	drawn := 0
	for range int(5 / p.FrameSeconds) {
		if p.Step(input.Frame{}) {
			drawn++
		}
	}
	if drawn < 4 || drawn > 6 {
		t.Errorf("%d frames were drawn in 5 s", drawn)
	}
}

func TestWhereAnEndingLeads(t *testing.T) {
	const next = "AAAABBBB"
	for _, at := range []struct {
		size image.Point
		own  rules.Seat
	}{{phone, 0}, {phone, rules.NoSeat}, {television, rules.NoSeat}} {
		end := func(terms func(*protocol.Terms)) (*playtest.Player, *playtest.Racecourse) {
			p := playtest.New(at.size, playtest.Mouse)
			c := p.SitAtRace(solitaire.DefaultOptions(), 2, at.own)
			terms(c.News.Terms)
			c.Run(1, rules.MaxMoves)
			return p, c
		}
		p, c := end(func(terms *protocol.Terms) { terms.Hosting = true })
		p.Tap("Another game")
		c.News.Next = next
		c.Tell()
		if p.Wait(0.2); !c.Choosing || c.Followed != next {
			t.Errorf("%v: the host chose: %t, and followed %q", at, c.Choosing, c.Followed)
		}

		p, c = end(func(terms *protocol.Terms) { terms.PartOf = next })
		if p.Await("Standings"); p.Find("Rematch") != nil || p.Find("Another game") != nil {
			t.Errorf("%v: a tournament's game offers another", at)
		}
		if p.Wait(10); (c.Followed == next) != (at.size == television) {
			t.Errorf("%v: it went to %q by itself", at, c.Followed)
		}
		if p.Tap("Standings"); c.Followed != next {
			t.Errorf("%v: Standings led to %q", at, c.Followed)
		}
	}
}

func TestMutingOutlastsAReload(t *testing.T) {
	p, c := startRace(playtest.Touch)
	for _, wanted := range []bool{true, false} {
		p.Today = p.Today.Add(time.Second)
		p.Tap("Menu", "Mute players", "Bruno")
		var muted company.Muted
		p.Stage.Home(cards.Race(p.Stage, c.Table, &muted, company.Exits{}))
		if muted != (company.Muted{1: wanted}) {
			t.Errorf("wanted Bruno muted: %t, and have %v", wanted, muted)
		}
	}
}

// The server here refuses moves, drops the line and takes endings back, while the player presses anything.
func TestNoNewsOrInputPartsARacerFromTheServer(t *testing.T) {
	for seed, variant := range solitaire.Variants() {
		random, count := rand.New(rand.NewPCG(uint64(seed), 1)), 2+seed%7
		p := playtest.New(playtest.Sizes[seed%len(playtest.Sizes)], playtest.Mouse)
		c := p.SitAtRace(variant.Options(), count, 0)
		screen := p.Stage.Top()
		c.Answer = func(int) protocol.Problem {
			return []protocol.Problem{"", "", "", protocol.Illegal, protocol.Unavailable}[random.IntN(5)]
		}
		for range 120 {
			c.Down = random.IntN(12) == 0
			c.Blunder(rules.Seat(random.IntN(count)), random.IntN(4))
			switch view := c.Table.Race().View().Cards; {
			case random.IntN(40) == 0:
				c.TimeUp()
			case c.Over() && random.IntN(6) == 0:
				c.Race, c.Down = race.New(playtest.RaceDeal, variant.Options(), count), true
			case len(view.Moves) > 0:
				c.Table.Race().Send(view.Moves[random.IntN(len(view.Moves))])
			}
			p.Storm(random)
			if p.Wait(random.Float64() / 2); !slices.Contains(p.Stage.Scenes(), screen) {
				c.Down, c.Table = false, c.Table.Session.Join(c.News.Table, "")
				p.Until("the race", func() bool { return c.Table.Race() != nil })
				screen = cards.Race(p.Stage, c.Table, new(company.Muted), company.Exits{})
				p.Stage.Home(screen)
			}
		}
		c.Down, c.Answer = false, nil
		c.Tell()
		if p.Wait(12); shown(c) != stored(c) || !c.Table.Race().Leads(c.Racers[0].Played()) {
			t.Errorf("%v: %d moves are shown, and the server has %v", variant, shown(c), c.Racers[0].Played())
		}
	}
}

func TestCardsAreCountedOnlyInARaceWithAllAids(t *testing.T) {
	for _, aids := range []rules.Aids{rules.AllAids, rules.NoAids} {
		p := playtest.New(playtest.Sizes[0], playtest.Keyboard)
		c := p.SitAtRace(solitaire.DefaultOptions(), 2, 0)
		c.News.Aids = aids
		c.Tell()
		p.Await("Stock")
		p.Press(ebiten.KeyC)
		if aided := aids == rules.AllAids; p.HasHeard("Not seen yet") != aided || (p.Find("Count the cards") != nil) != aided {
			t.Errorf("%s: %s", aids, p.Heard[len(p.Heard)-1])
		}
	}
}

func TestANoteLeavesTheRivalsInViewOnAnUprightPhone(t *testing.T) {
	for _, size := range []image.Point{{360, 740}, {390, 844}} {
		p := playtest.New(size, playtest.Touch)
		p.SitAtRace(solitaire.DefaultOptions(), 3, 0)
		p.Wait(6)
		screen := p.Stage.Top().(*play.Screen)
		screen.Note.Refuse("No.")
		_, rivals := screen.Table().(interface{ Room() (_, _ geom.Rect) }).Room()
		if rivals.H == 0 || p.Find("Note").Bounds().Overlaps(rivals) {
			t.Errorf("%v: the rivals are at %.0f", size, rivals)
		}
	}
}
