package cards_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/testing/servertest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/cards"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/input"
)

// racer is a device at a real server. It hears from the server only while its field waits.
type racer struct {
	*playtest.Player
	session *client.Session
	table   *client.Table
}

type field struct {
	*testing.T
	server *servertest.Server
	racers []*racer
}

func (f *field) connect(name string) *racer {
	session := client.NewSession(f.server.Address, strings.Repeat(name, 10), name, client.WebSockets(func() {}))
	f.Cleanup(session.Close)
	return &racer{Player: playtest.New(phone, playtest.Touch), session: session}
}

func (f *field) await(what string, done func(*racer) bool) {
	f.Helper()
	for start := time.Now(); slices.ContainsFunc(f.racers, func(r *racer) bool { return !done(r) }); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > 30*time.Second {
			f.Fatal("gave up waiting for", what)
		}
		for _, r := range f.racers {
			r.session.Tick(time.Now())
			r.Step(input.Frame{})
		}
	}
}

func (f *field) ask(by *racer, request protocol.Request) (reply protocol.Reply) {
	f.Helper()
	by.session.Ask(request, func(answer protocol.Reply) { reply = answer })
	f.await(string(request.Do), func(*racer) bool { return reply.Re != nil })
	return reply
}

func (r *racer) started() bool { return r.table.Race() != nil }
func (r *racer) sit() {
	r.Stage.Home(cards.Race(r.Stage, r.table, new(company.Muted), company.Exits{}))
}

// It is one race, as each has a real countdown.
func TestARaceWithAnIllegalMoveAReloadAndTwoWhoFinishTogether(t *testing.T) {
	t.Parallel()
	f := &field{T: t, server: servertest.Start(t)}
	ana, ben := f.connect("Ana"), f.connect("Ben")
	f.racers = []*racer{ana, ben}
	setup := protocol.Setup{Game: rules.Solitaire, Seats: []protocol.Occupant{protocol.Human, protocol.Human}}
	code := f.ask(ana, protocol.Request{Do: protocol.Create, Setup: setup}).Table
	for _, r := range f.racers {
		r.table = r.session.Join(code, "")
		f.await("a seat", func(*racer) bool { return r.table.News() != nil })
	}
	f.ask(ana, protocol.Request{Do: protocol.Start, Table: code})
	f.await("the race", (*racer).started)
	ana.sit()
	ben.sit()
	news := ana.table.News()
	solution, _ := new(solver.Solver).Solve(solitaire.NewGame(news.Race.Deal, news.Rules.Cards).Now())
	line, half, last := rules.Strings(solution), len(solution)/2, len(solution)-1
	stored := func(moves int) func(*racer) bool {
		return func(r *racer) bool { return r.table.News().N == moves }
	}
	f.await("the start", func(r *racer) bool { return r.Ready("Stock") })
	playMoves(ana.Player, line[:half])
	playMoves(ben.Player, line[:half])
	f.await("half of the moves", stored(half))

	gone := line[slices.IndexFunc(solution, func(m solitaire.Move) bool { return m.Action == solitaire.Remove })]
	if reply := f.ask(ana, protocol.Request{Do: protocol.Move, Table: code, N: &half, Move: gone}); reply.Error != protocol.Illegal {
		t.Fatalf("taking %s again was answered with %q", gone, reply.Error)
	}

	ben.session.Close()
	*ben = *f.connect("Ben")
	ben.table = ben.session.Join(code, "")
	f.await("the race again", (*racer).started)
	ben.sit()
	playMoves(ana.Player, line[half:last])
	playMoves(ben.Player, line[half:last])
	f.await("all but the last move", stored(last))

	playMoves(ana.Player, line[last:])
	playMoves(ben.Player, line[last:])
	if !ana.table.Race().View().Won() || !ben.table.Race().View().Won() || ana.HasHeard("You won!") {
		t.Fatal("each should have cleared the deal, and be waiting for the server's word")
	}
	f.await("the ending", func(r *racer) bool { return r.Ready("Rematch") })
	winner, loser, name := ana, ben, "Ana"
	if ana.table.News().Race.Racers[0].Place != 1 {
		winner, loser, name = ben, ana, "Ben"
	}
	won, lost := winner.Stage.Store.Results(), loser.Stage.Store.Results()
	if !winner.HasHeard("You won!") || loser.HasHeard("You won!") || !loser.HasHeard(name+" wins!") || len(won) != 1 || len(lost) != 1 {
		t.Fatalf("%s was first, and the results are %+v and %+v", name, won, lost)
	}
	if won, lost := won[0].Cards, lost[0].Cards; !won.Won || won.Moves != len(line) || lost.Won || lost.Place != 2 || lost.Moves != last {
		t.Errorf("the results are %+v and %+v", won, lost)
	}
}
