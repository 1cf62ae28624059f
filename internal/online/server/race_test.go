package server

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

func createRace(seats string, seconds int) protocol.Request {
	r := create(seats, seconds)
	r.Game, r.Rules = rules.Solitaire, json.RawMessage(`{"variant":"arcade"}`)
	return r
}

// gather makes a table, and seats so many of p0, p1 and so on. The first is the host.
func (w *world) gather(made protocol.Request, count int) (code protocol.Code, people []*guest) {
	w.Helper()
	for i := range count {
		people = append(people, w.guest(fmt.Sprint("p", i)))
		if i == 0 {
			code = people[0].ok(made).Table
		}
		people[i].ok(at(code, protocol.Join))
	}
	return code, people
}

// race is past its countdown. It comes with a line that wins it.
func (w *world) race(seats string, seconds int) (protocol.Code, []*guest, []string) {
	w.Helper()
	code, people := w.gather(createRace(seats, seconds), strings.Count(seats, "human"))
	people[0].ok(at(code, protocol.Start))
	w.sleep(4 * time.Second)
	return code, people, people[0].winningLine()
}

func (g *guest) winningLine() []string {
	news := g.news()
	line, winnable := new(solver.Solver).Solve(solitaire.NewGame(news.Race.Deal, news.Rules.Cards).Now())
	g.w.check(winnable, "the deal cannot be won")
	return rules.Strings(line)
}

// run makes moves from the nth on.
func (g *guest) run(code protocol.Code, line []string, n int) {
	g.w.Helper()
	for ; n < len(line); n++ {
		g.ok(move(code, n, line[n]))
		g.w.sleep(20 * time.Millisecond)
	}
}

func (g *guest) places() (places []int) {
	for _, racer := range g.news().Race.Racers {
		places = append(places, racer.Place)
	}
	return places
}

func TestARaceCountsDownAndEachSeatHasItsOwnGame(t *testing.T) {
	inWorld(t, func(w *world) {
		code, people := w.gather(createRace("human human", 0), 2)
		watcher := w.entering("w", at(code, protocol.Watch))
		people[0].gets(protocol.Waiting, move(code, 0, "draw"))
		people[0].ok(at(code, protocol.Start))
		news := people[1].news()
		w.check(news.Race.StartsIn == 4 && *news.TimeLeft == 604 && news.Rules.Cards == solitaire.Arcade.Options(), news.Race, news.Rules)
		people[0].gets(protocol.Waiting, move(code, 0, "draw"))
		w.sleep(4 * time.Second)

		line := people[0].winningLine()
		people[0].run(code, line[:12], 0)
		people[0].gets(protocol.Stale, move(code, 13, "draw"))
		people[0].gets(protocol.Bad, move(code, 12, "y6@0,0"))
		people[0].gets(protocol.Illegal, move(code, 12, "2c+3c"))
		people[0].ok(move(code, 3, line[3]))
		watcher.gets(protocol.Forbidden, move(code, 0, "draw"))

		game, err := solitaire.Open(rules.Record{Format: 2, Game: rules.Solitaire, Rules: rules.Encode(news.Rules), Deal: news.Race.Deal, Moves: line[:12]})
		w.must(err)
		own, seen := people[0].news(), watcher.news()
		w.check(own.N == 12 && slices.Equal(own.Moves, line[11:12]) && string(own.Cards) == string(rules.Encode(game.Now())), own.N, own.Moves, string(own.Cards))
		w.check(people[1].news().N == 0 && seen.N == 0 && seen.Cards == nil, "another's moves are counted")
		ahead, behind := seen.Race.Racers[0], seen.Race.Racers[1]
		w.check(ahead.N == 12 && ahead.Score == game.Now().Score() && ahead.Cards < 52 && behind.Cards == 52 && len(behind.Left) == 28, ahead, behind)
	})
}

func TestOfTwoWhoFinishTogetherOnlyOneWins(t *testing.T) {
	inWorld(t, func(w *world) {
		code, people, line := w.race("human human", 0)
		last := len(line) - 1
		for _, g := range people {
			g.run(code, line[:last], 0)
		}
		final := move(code, last, line[last])
		final.ID = json.RawMessage("8")
		for _, g := range people {
			go func() { g.toSend <- rules.Encode(final) }()
		}
		synctest.Wait()
		winner := slices.Index(people[0].places(), 1)
		w.check(slices.Equal(people[0].places(), people[1].places()) && people[0].places()[1-winner] == 2, people[0].places(), people[1].places())
		people[winner].ok(final)
		people[1-winner].gets(protocol.Illegal, final)
		news := people[winner].news()
		game, err := solitaire.Open(*news.Record)
		w.must(err)
		w.check(news.Phase == protocol.Over && game.Now().Status() == solitaire.Won && news.Series.Wins[winner] == 1 && news.Series.Wins[1-winner] == 0, news.Series)
		w.check(len(people[1-winner].news().Record.Moves) == last, "the loser's record is not their own")
	})
}

func TestARaceOutlastsAReloadAndARestart(t *testing.T) {
	inWorld(t, func(w *world) {
		code, people, line := w.race("human human", 0)
		people[0].run(code, line[:30], 0)
		people[1].run(code, line[:20], 0)
		w.restart(10 * time.Second)
		back := w.entering("p1", at(code, protocol.Join))
		w.check(back.news().N == 20 && slices.Equal(back.news().Moves, line[:20]) && *back.news().TimeLeft == 589, back.news().Moves, *back.news().TimeLeft)
		back.run(code, line, 19)
		w.check(slices.Equal(back.places(), []int{2, 1}), back.places())
	})
}

func TestAtTheTimeLimitTheBestScoreWins(t *testing.T) {
	inWorld(t, func(w *world) {
		code, people, line := w.race("human human human", 30)
		people[2].run(code, line[:len(line)/2], 0)
		people[1].run(code, line[:len(line)/2], 0)
		w.sleep(time.Duration(*people[0].news().TimeLeft*float64(time.Second)) - 100*time.Millisecond)
		w.check(people[0].news().Phase == protocol.Playing, "it ends early")
		w.sleep(200 * time.Millisecond)
		w.check(people[0].news().Phase == protocol.Over && slices.Equal(people[0].places(), []int{3, 2, 1}), people[0].places())
		people[0].gets(protocol.Illegal, move(code, 0, line[0]))
	})
}

func TestComputersKeepTheirPaceUntilNoPersonIsRacing(t *testing.T) {
	onSQLite(t, func(w *world) {
		code, people, _ := w.race("human human novice master", 0)
		w.sleep(13*time.Second + time.Millisecond)
		racers := people[0].news().Race.Racers
		w.check(racers[2].N == 3 && racers[3].N == 10, racers)
		people[0].ok(at(code, protocol.Retire))
		people[0].ok(at(code, protocol.Retire))
		people[0].gets(protocol.Illegal, move(code, 0, "draw"))
		people[1].ok(at(code, protocol.Leave))
		w.sleep(45 * time.Second)
		news := people[0].news()
		w.check(news.Phase == protocol.Over && news.Race.Racers[0].Status == protocol.Retired && !news.Seats[1].StandIn, news.Race)
		w.check(slices.Equal(people[0].places()[:2], []int{3, 3}), people[0].places())
	})
}

func TestAnEarlyStartClosesTheFreeSeats(t *testing.T) {
	inWorld(t, func(w *world) {
		code, people := w.gather(create("human human human human", 0), 1)
		early := protocol.Request{Do: protocol.Start, Table: code, Early: true}
		people[0].gets(protocol.Waiting, early)
		leaver, last := w.entering("gone", at(code, protocol.Join)), w.entering("p1", at(code, protocol.Join))
		leaver.ok(at(code, protocol.Leave))
		people[0].gets(protocol.Waiting, at(code, protocol.Start))
		people[0].ok(early)
		news := last.news()
		w.check(*news.You == 1 && len(news.Seats) == 2 && news.Rules.Tiles.Players == 2 && news.Seats[1].Name == "p1" && news.Seats[1].Present, news.Seats)
		w.finish(people[0], last)
	})
}

func TestAGroupGoesOnToAnotherKindOfGame(t *testing.T) {
	inWorld(t, func(w *world) {
		code, people, line := w.race("human human human human", 0)
		watcher := w.entering("w", at(code, protocol.Watch))
		goOn := create("novice human human", 0)
		goOn.Do, goOn.Table = protocol.GoOn, code
		people[0].gets(protocol.Waiting, goOn)
		people[2].run(code, line, 0)
		people[1].ok(at(code, protocol.Leave))
		people[2].gets(protocol.Forbidden, goOn)
		next := people[0].ok(goOn).Table
		w.check(next != "" && people[0].ok(goOn).Table == next && watcher.news().Next == next, next)

		people[3].gets(protocol.Full, at(next, protocol.Join))
		w.check(*people[2].ok(at(next, protocol.Join)).Seat == 2, "the winner has no seat")
		news := people[2].news()
		w.check(news.Phase == protocol.Lobby && *news.Host == 1 && news.Series.Games == 1 && slices.Equal(news.Series.Wins, []int{0, 0, 1}), news.Terms)
		people[0].ok(at(next, protocol.Start))
	})
}

func TestARaceHasARematch(t *testing.T) {
	onSQLite(t, func(w *world) {
		code, people, line := w.race("human human", 0)
		people[0].run(code, line, 0)
		for _, g := range people {
			g.ok(vote(code, protocol.Rematch, true))
		}
		people[0].ok(at(people[0].news().Next, protocol.Join))
		news := people[0].news()
		w.check(news.Table != code && news.Race.StartsIn == 4 && news.N == 0 && news.Series.Wins[*news.You] == 1, news.Race, news.Series)
	})
}
