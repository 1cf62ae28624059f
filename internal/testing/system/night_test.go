//go:build linux

package system

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// hurriedSettings spend the least time on animation.
const hurriedSettings = `{"format":1,"welcomed":true,"speed":10,"reducedMotion":true}`

var (
	smallPhone      = image.Pt(360, 640)
	smallTelevision = image.Pt(960, 540)
)

// evening is a big screen, and a guest with a phone for each seat.
type evening struct {
	*overseer
	screen *bigScreen
	phones []handset
	guests []*guest
}

// TestGameNight has no fixed deals, as a server shuffles in secret.
func TestGameNight(t *testing.T) {
	if os.Getenv(inRoom) == "" {
		runInRoom(t, t.Output(), "-test.run=^TestGameNight$", "-test.v", "-test.timeout=10m")
		return
	}
	e := beginEvening(t)
	e.phones[0].comesToRest("in the lobby")
	e.screen.click("Start")
	e.awaitNews("the start", func(news *protocol.News) bool { return news.Phase == protocol.Playing })
	first := e.stored().Now()
	e.guests[first.Actor()].awaitTurn(first)
	e.phones[1-first.Actor()].comesToRest("during another's turn")
	e.photograph("2-tiles")

	wins := map[*guest]int{}
	wins[e.finishTiles()]++
	for _, g := range e.guests {
		g.confirm() // Rematch has the focus
	}
	e.follow()
	wins[e.finishTiles()]++
	e.checkSeries(2, wins)
	e.photograph("3-series")

	e.screen.tap("Another game", "Solitaire race")
	e.screen.click("Bring everyone")
	e.follow()
	e.screen.show(e.Invitation().Link())
	e.screen.click("Start")
	wins[e.finishRace()]++
	e.checkSeries(3, wins)
	e.photograph("5-result")
}

func beginEvening(t *testing.T) *evening {
	e := &evening{screen: openBigScreen(t, newWiFi(t), smallTelevision, hurriedSettings)}
	link := e.screen.host("Options", "Short game", "OK")
	if !strings.HasPrefix(link, "http://"+hostAddress+":") {
		t.Fatalf("the QR code says %q", link)
	}
	e.overseer = e.screen.watch(link)
	names := []string{"Ana", "Ben"}
	for _, name := range names {
		phone := newHandset(t, smallPhone, unoptimised)
		phone.prefer(hurriedSettings)
		phone.open(link)
		e.phones, e.guests = append(e.phones, phone), append(e.guests, newGuest(t, phone, name))
	}
	t.Cleanup(func() { e.photograph("last") })
	for seat, g := range e.guests {
		g.awaitNameField()
		g.giveName()
		g.hears(g.name + ": You.")
		e.awaitNews(g.name+"'s seat", func(news *protocol.News) bool { return news.Seats[seat].Name == g.name })
		if evaluate[bool](e.phones[seat].tab, `isSecureContext || !!navigator.serviceWorker || !!navigator.clipboard || !!crypto.subtle`) {
			t.Fatal("the page has more than plain HTTP gives a phone")
		}
	}
	return e
}

// photograph keeps every screen among the test's artifacts: see `go test -artifacts`.
func (e *evening) photograph(moment string) {
	e.Log(moment)
	e.screen.photograph(moment)
	for seat, phone := range e.phones {
		phone.keepPicture(moment + "-" + e.guests[seat].name)
	}
}

// at is who has a seat, since a series moves them round.
func (e *evening) at(seat rules.Seat) *guest {
	return e.guests[slices.IndexFunc(e.guests, func(g *guest) bool { return g.name == e.News().Seats[seat].Name })]
}

func (e *evening) finishTiles() (winner *guest) {
	defer func() {
		if e.Failed() {
			e.Logf("the game was %s", rules.Encode(e.stored().Record()))
		}
	}()
	for _, m := range quickGame(e.stored().Now()) {
		game := e.stored()
		e.seesPlayed(e.at(game.Now().Actor()), game, m)
	}
	winner = e.at(e.stored().Now().Winner())
	for _, g := range e.guests {
		g.hearsWinner(winner.name)
		g.hears("Rematch")
	}
	return winner
}

// quickGame has the players connive at an early end: it follows the lines in which most tiles have been shed.
func quickGame(start flaming.State) []flaming.Move {
	const mostLines = 300
	luck := rand.New(rand.NewPCG(1, 1))
	type line struct {
		flaming.State
		moves []flaming.Move
		held  int
	}
	for lines := []line{{State: start}}; ; {
		var longer []line
		for _, l := range lines {
			for _, m := range l.Moves() {
				after, _, _ := l.Apply(m)
				view, moves := after.View(0), append(slices.Clip(l.moves), m)
				if after.Winner() != rules.NoSeat {
					return moves
				}
				held := 2*view.Count(0) + view.Count(1)
				if _, falling := after.Falling(); falling {
					held = math.MaxInt // a fall is slow to play, and its tiles will come back
				}
				longer = append(longer, line{after, moves, held})
			}
		}
		luck.Shuffle(len(longer), reflect.Swapper(longer)) // or all would begin alike
		slices.SortStableFunc(longer, func(a, b line) int { return cmp.Compare(a.held, b.held) })
		lines = longer[:min(len(longer), mostLines)]
	}
}

// finishRace has one guest clear more than the other, and then both stop. A whole deal by Tab would take minutes.
func (e *evening) finishRace() (winner *guest) {
	const first, second = 0, 1
	e.awaitNews("the race", func(news *protocol.News) bool { return news.Race != nil })
	deal := solitaire.NewGame(e.News().Race.Deal, e.News().Rules.Cards)
	e.Log("the deal is", e.News().Race.Deal)
	line, _ := new(solver.Solver).Solve(deal.Now())
	for _, g := range e.guests {
		g.hears("Go!")
	}
	e.race(first, line, 2)
	e.race(second, line, 1)
	e.photograph("4-race")
	for _, g := range e.guests {
		g.choose("Escape", "Stop here")
		g.hears("you cannot go on")
		g.choose("Tab", "Stop here")
	}

	e.awaitNews("the end of the race", func(news *protocol.News) bool { return news.Phase == protocol.Over })
	racers := e.News().Race.Racers
	if won, lost := racers[first], racers[second]; won.Place != 1 || lost.Place != 2 || won.Score <= lost.Score || lost.Score == 0 {
		e.Errorf("the race ended as %+v", racers)
	}
	for _, g := range e.guests {
		g.hearsWinner(e.at(first).name)
	}
	return e.at(first)
}

// race has a guest play a line until it has made so many removals.
func (e *evening) race(seat rules.Seat, line []solitaire.Move, removals int) {
	for n := 0; removals > 0; n++ {
		e.at(seat).playCards(line[n])
		e.awaitNews("the move "+line[n].String(), func(news *protocol.News) bool { return news.Race.Racers[seat].N > n })
		if line[n].Action == solitaire.Remove {
			removals--
		}
	}
}

// follow takes the overseer to the next table, where both phones must arrive by themselves.
func (e *evening) follow() {
	e.awaitNews("the next table", func(news *protocol.News) bool { return news.Next != "" })
	e.Table = e.Session.Watch(e.News().Next)
	e.awaitNews("the phones to follow", func(news *protocol.News) bool {
		return news.Seats[0].Present && news.Seats[1].Present
	})
}

// checkSeries finds the score on the server, and every game's result on each phone.
func (e *evening) checkSeries(games int, wins map[*guest]int) {
	e.awaitNews("the end", func(news *protocol.News) bool { return news.Phase == protocol.Over })
	series := e.News().Series
	if want := []int{wins[e.at(0)], wins[e.at(1)]}; series.Games != games || !slices.Equal(series.Wins, want) {
		e.Errorf("the series is %+v, after %d games with the wins %v", series, games, want)
	}
	for _, g := range e.guests {
		g.awaitPage(g.name+"'s results to be stored", func(p pageReport) bool { return p.Results == games })
	}
}
