package standings_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/online/protocol"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
)

var desktop, phone, television = image.Pt(1280, 800), image.Pt(360, 640), image.Pt(1920, 1080)

func hears(t *testing.T, p *playtest.Player, words ...string) {
	t.Helper()
	p.Wait(0.5)
	for _, w := range words {
		if !p.HasHeard(w) {
			t.Errorf("%q is not in %q", w, p.Heard)
		}
	}
	p.Heard = nil
}

func shown(p *playtest.Player, kind string) (nodes []*graph.Node) {
	for n := range p.Stage.Top().Core().Root.Visible {
		if strings.HasPrefix(string(n.ID), kind) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func asked(cup *playtest.Cup, verb protocol.Verb) bool {
	return slices.ContainsFunc(cup.Asked, func(r protocol.Request) bool { return r.Do == verb })
}

func TestEachEntrantIsToldWhatTheyAreWaitingFor(t *testing.T) {
	for own := range rules.Seat(2) {
		p := playtest.New(phone, playtest.Touch)
		cup := p.Enter(3, 2, own)
		byes := 0
		for range 3 {
			round := cup.State.Rounds[len(cup.State.Rounds)-1]
			if round.Byes[0] == own {
				byes++
				hears(t, p, "You have a bye", "It begins in 15 seconds.")
				cup.Begin()
				hears(t, p, "1 game is still on.")
			} else {
				hears(t, p, "of 3.", "You play ")
			}
			cup.FinishRounds(1)
		}
		if hears(t, p, "Final standings", "Points: "); byes != 1 {
			t.Error(byes, "byes")
		}
	}
}

func TestAGameThatIsOnCanBeReachedByEveryMeans(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		for _, own := range []bool{true, false} {
			p := playtest.New(desktop, means)
			cup := p.Enter(8, 2, 0)
			if p.Wait(1); p.Find("Go to your game") != nil || shown(p, "game ")[1].Tap != nil {
				t.Error("a game can be opened before it begins")
			}
			cup.Begin()
			p.Wait(1)
			games := cup.Lobby.Progress.Rounds[0].Games
			at, name := slices.IndexFunc(games, func(g protocol.Meeting) bool { return slices.Contains(g.Seats, 0) == own }), "Go to your game"
			if !own {
				name = shown(p, "game ")[1].Name
			}
			if p.Tap(name); cup.Followed != games[at].Table {
				t.Errorf("%s: %q leads to %q, not %q", means, name, cup.Followed, games[at].Table)
			}
		}
	}
}

func TestOnesOwnLineIsAlwaysInSight(t *testing.T) {
	for _, size := range []image.Point{desktop, phone, {640, 360}} {
		p := playtest.New(size, playtest.Touch)
		p.Enter(32, 2, 30).FinishRounds(2)
		p.Wait(1)
		if own := shown(p, "own line"); len(own) != 1 || own[0].Scroller() != nil || !strings.Contains(own[0].Name, "Ana 31") {
			t.Error(size, own)
		}
	}
}

func TestACrowdedBigScreenShowsEverythingInTurn(t *testing.T) {
	p := playtest.New(television, playtest.Mouse)
	p.Enter(32, 2, rules.NoSeat).FinishRounds(1)
	for _, want := range [][2]int{{32, 0}, {0, 16}, {32, 0}} {
		p.Wait(1)
		if got := [2]int{len(shown(p, "line ")), len(shown(p, "game "))}; got != want {
			t.Errorf("it has %v lines and games, not %v", got, want)
		}
		p.Wait(6.5)
	}
}

func TestNothingIsDrawnWhileNothingChanges(t *testing.T) {
	p := playtest.New(phone, playtest.Touch)
	cup := p.Enter(8, 2, 0)
	redraws := func() (count int) {
		for range int(2 / p.FrameSeconds) {
			if p.Step(input.Frame{}) {
				count++
			}
		}
		return count
	}
	p.Wait(2.5)
	if count := redraws(); count != 2 {
		t.Error("two seconds of a countdown are drawn", count, "times")
	}
	for _, change := range []func(){cup.Begin, func() { cup.FinishRounds(4) }} {
		change()
		if p.Wait(15); redraws() != 0 {
			t.Error("it is drawn at rest, in the phase", cup.Lobby.Phase)
		}
	}
}

func TestLeavingAsksFirst(t *testing.T) {
	p := playtest.New(desktop, playtest.Keyboard)
	cup := p.Enter(8, 2, 0)
	p.Wait(1)
	p.Press(ebiten.KeyEscape)
	if p.Tap("Leave", "Cancel"); asked(cup, protocol.Leave) {
		t.Fatal("it left without an answer")
	}
	p.Tap("Leave", "Leave")
	if p.Wait(1); !asked(cup, protocol.Leave) || len(p.Stage.Scenes()) != 1 {
		t.Error(cup.Asked)
	}
}

func TestThePodiumLeadsToTheNextTable(t *testing.T) {
	p := playtest.New(desktop, playtest.Mouse)
	cup := p.Enter(4, 2, 0)
	cup.Lobby.Hosting = true
	cup.FinishRounds(3)
	p.Await("Rematch")
	p.Tap("Another game", "Rematch")
	cup.Lobby.Next = "7M2D55ZC"
	cup.Publish()
	if p.Wait(1); !cup.Chose || !asked(cup, protocol.Rematch) || cup.Followed != cup.Lobby.Next {
		t.Error(cup.Chose, cup.Asked, cup.Followed)
	}
}

func TestATableThatBecomesAnotherIsOpenedAgain(t *testing.T) {
	for name, change := range map[string]func(*protocol.News){
		"lobby":        func(news *protocol.News) { news.Phase, news.Progress = protocol.Lobby, nil },
		"another seat": func(news *protocol.News) { news.You = nil },
	} {
		p := playtest.New(desktop, playtest.Mouse)
		cup := p.Enter(8, 2, 7)
		change(&cup.Lobby)
		cup.Tell()
		if p.Wait(1); !cup.Reopened {
			t.Error(name)
		}
	}
}

func TestEntrantsReactAndAnswerAClaimBetweenRounds(t *testing.T) {
	p := playtest.New(phone, playtest.Touch)
	cup := p.Enter(32, 2, 30)
	p.Tap("React", "Good game!")
	hears(t, p, "Ana 31: Good game!")
	cup.Lobby.Claim = &protocol.SeatClaim{Seat: 20, Name: "Eve"}
	cup.Publish()
	hears(t, p, "“Eve” asks for the seat of Chidi 21.")
	p.Tap("Answer", "Agree")
	if !asked(cup, protocol.React) || !asked(cup, protocol.Agree) {
		t.Error(cup.Asked)
	}
}
