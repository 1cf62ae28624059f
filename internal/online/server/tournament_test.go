package server

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
)

func asTournament(r protocol.Request, tableSize int) protocol.Request {
	r.Tournament, r.Short = &protocol.Format{TableSize: tableSize}, true
	return r
}

// ownGame is the entrant's in the round under way, if that has begun.
func (g *guest) ownGame() (protocol.Meeting, bool) {
	news := g.news()
	for _, game := range news.Progress.Rounds[len(news.Progress.Rounds)-1].Games {
		if slices.Contains(game.Seats, *news.You) {
			return game, game.Table != ""
		}
	}
	return protocol.Meeting{}, false
}

func (w *world) awaitPodium(g *guest, within time.Duration) *protocol.Progress {
	w.Helper()
	for end := time.Now().Add(within); g.news().Phase != protocol.Over; w.sleep(5 * time.Second) {
		w.check(time.Now().Before(end), "the tournament has stalled", string(rules.Encode(g.news().Progress)))
	}
	return g.news().Progress
}

func TestATournamentsChoicesAreChecked(t *testing.T) {
	onSQLite(t, func(w *world) {
		g := w.guest("host")
		for _, wrong := range []protocol.Request{
			asTournament(create("human human", 0), 2), asTournament(create(strings.Repeat("human ", 33), 0), 2),
			asTournament(create("human human human", 0), 5), asTournament(create("human human human", 3601), 2),
			asTournament(create("adept adept adept", 0), 2), createRace("human", 0), createRace(strings.Repeat("human ", 9), 0), createRace("human human", 4),
		} {
			g.gets(protocol.Bad, wrong)
		}
		code := g.ok(asTournament(create(strings.Repeat("human ", 32), 0), 4)).Table
		g.ok(at(code, protocol.Join))
		news, listed := g.news(), g.ok(protocol.Request{Do: protocol.Tables}).Tables
		w.check(len(news.Seats) == 32 && news.Seconds == 30 && news.Rules.Tiles.Players == 4 && listed[0].Tournament, news.Terms, listed)
	})
}

func TestRoundsStartByThemselvesAndOutlastRestarts(t *testing.T) {
	inWorld(t, func(w *world) {
		code, people := w.gather(asTournament(create("human human novice", 3600), 2), 2)
		people[0].ok(at(code, protocol.Start))
		wins := make([]float64, 3)
		for round := range 3 {
			progress := people[1].news().Progress
			w.check(len(progress.Rounds) == round+1 && *progress.StartsIn > 0 && progress.RoundRobin && progress.Length == 3, progress)
			w.restart(time.Minute)
			w.sleep(9 * time.Second)
			w.restart(time.Minute)
			people = []*guest{w.entering("p0", at(code, protocol.Join)), w.entering("p1", at(code, protocol.Join))}

			drawn := people[0].news().Progress.Rounds[round]
			game := drawn.Games[0]
			var players []*guest
			for i, entrant := range game.Seats {
				if entrant < 2 {
					g := w.entering(people[0].news().Seats[entrant].Name, at(game.Table, protocol.Join))
					w.check(int(*g.news().You) == i && g.news().PartOf == code && !g.news().Hosting, g.news().Terms)
					players = append(players, g)
				}
			}
			w.sleep(15 * time.Second)
			w.finish(players...)
			players[0].gets(protocol.Forbidden, vote(game.Table, protocol.Rematch, true))
			wins[game.Seats[players[0].news().Position.Winner()]]++
			wins[drawn.Byes[0]]++
			w.sleep(time.Second)
		}
		for _, standing := range w.awaitPodium(people[0], time.Second).Standings {
			w.check(standing.Points == wins[standing.Seat], standing, wins)
		}
		listed := people[0].ok(protocol.Request{Do: protocol.Tables}).Tables
		w.check(len(listed) == 3 && len(slices.DeleteFunc(listed, func(s protocol.Summary) bool { return s.PartOf == code })) == 1, listed)
	})
}

func TestThoseWhoLeaveOrNeverComeStallNothing(t *testing.T) {
	for name, made := range map[string]protocol.Request{"tiles": create("human human human novice novice", 0), "races": createRace("human human human master master", 0)} {
		t.Run(name, func(t *testing.T) {
			onSQLite(t, func(w *world) {
				code, people := w.gather(asTournament(made, 3), 3)
				people[0].ok(at(code, protocol.Start))
				w.sleep(9 * time.Second)
				game, begun := people[1].ownGame()
				w.check(begun, "the round has not begun")
				people[1].ok(at(code, protocol.Leave))
				people[2].quit()
				progress := w.awaitPodium(people[0], time.Duration(people[0].news().Progress.Length)*11*time.Minute)
				for i, round := range progress.Rounds {
					for _, played := range round.Games {
						at := slices.Index(played.Seats, 1)
						w.check(played.Places != nil && (i == 0 || at < 0), "a leaver is drawn", played)
						for j, other := range played.Seats {
							w.check(played.Table != game.Table || other < 3 || played.Places[j] < played.Places[at], "a leaver beats a computer", played)
						}
					}
				}
				w.check(slices.ContainsFunc(progress.Standings, func(s protocol.Standing) bool { return s.Seat == 1 && s.Left }), progress.Standings)
			})
		})
	}
}

func TestAResultThatCannotBeStoredIsGivenAgain(t *testing.T) {
	onSQLite(t, func(w *world) {
		code, people := w.gather(asTournament(createRace("human human human human", 30), 4), 4)
		people[0].ok(at(code, protocol.Start))
		w.sleep(20 * time.Second)
		w.db.doubtful.Store(true)
		w.sleep(30 * time.Second)
		w.db.down.Store(true)
		w.restart(time.Minute)
		w.db.doubtful.Store(false)
		w.db.down.Store(false)
		progress := w.awaitPodium(w.entering("p0", at(code, protocol.Join)), 10*time.Minute)
		w.check(len(progress.Rounds) == progress.Length && slices.Equal(progress.Rounds[0].Games[0].Places, []int{1, 1, 1, 1}), progress)
	})
}

func TestATournamentWaitsOnceEveryPersonHasLeft(t *testing.T) {
	onSQLite(t, func(w *world) {
		code, people := w.gather(asTournament(create("human novice novice novice", 0), 2), 1)
		people[0].ok(at(code, protocol.Start))
		people[0].ok(at(code, protocol.Leave))
		w.sleep(time.Hour)
		w.check(len(people[0].news().Progress.Rounds) == 1, people[0].news().Progress)
		people[0].ok(at(code, protocol.Join))
		w.awaitPodium(people[0], time.Hour)
	})
}
