package server

import (
	"slices"
	"testing"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
)

func (g *guest) sitsAt(seat rules.Seat) bool {
	you := g.news().You
	return you != nil && *you == seat
}

func TestAKeyReturnsToItsSeatThroughARestart(t *testing.T) {
	inWorld(t, func(w *world) {
		code, p := w.game("human human", 0)
		p[0].playTurn()
		before := p[1].news()
		w.restart(time.Hour)
		w.check(p[1].dropped())
		phone := w.guestAt(elsewhere, "p1")
		phone.ok(at(code, protocol.Join))
		w.check(phone.sitsAt(1) && slices.Equal(rules.Encode(phone.news().Position), rules.Encode(before.Position)))
		tab := w.entering("p1", at(code, protocol.Join))
		phone.playTurn()
		phone.quit()
		w.check(tab.news().N > before.N && tab.news().Seats[1].Present && !tab.news().Seats[0].Present)
	})
}

func TestAPassWorksOnceForTenMinutes(t *testing.T) {
	inWorld(t, func(w *world) {
		code, p := w.game("human human", 0)
		join := protocol.Request{Do: protocol.Join, Table: code, Pass: p[0].ok(at(code, protocol.Pass)).Pass}
		old := protocol.Request{Do: protocol.Join, Table: code, Pass: p[0].ok(at(code, protocol.Pass)).Pass}
		w.restart(protocol.PassLife - time.Second)
		phone := w.entering("phone", join)
		phone.ok(join)
		w.check(phone.sitsAt(0) && phone.news().Hosting && phone.news().Seats[0].Name == "p0")
		w.guest("other").gets(protocol.Forbidden, join)
		w.sleep(time.Second)
		w.guest("other").gets(protocol.Forbidden, old)
		w.check(!w.guest("p0").ok(at(code, protocol.Join)).Retaken)
		phone.ok(phone.choice())
	})
}

func TestALostSeatIsGivenOnlyIfAllWhoArePresentAgree(t *testing.T) {
	inWorld(t, func(w *world) {
		code, p := w.game("human human human", 0)
		claim, yes := about(code, protocol.Claim, 0), protocol.Request{Do: protocol.Agree, Table: code, Seat: new(rules.Seat(0)), Name: "new", Yes: true}
		no, yesToAnother := yes, yes
		no.Yes, yesToAnother.Name = false, "earlier"
		device := w.entering("new", at(code, protocol.Watch))
		device.gets(protocol.Forbidden, claim)
		p[0].quit()
		p[1].gets(protocol.Forbidden, claim)
		w.guest("unseen").gets(protocol.Forbidden, claim)
		device.ok(claim)
		w.entering("rival", at(code, protocol.Watch)).gets(protocol.Waiting, claim)
		device.gets(protocol.Forbidden, yes)
		p[2].gets(protocol.Stale, yesToAnother)
		p[1].ok(yes)
		told := p[2].news().Claim
		w.check(told.Name == "new" && slices.Equal(told.Agreed, []rules.Seat{1}) && !told.Yours && device.news().Claim.Yours, told)
		p[2].ok(no)
		w.check(device.news().Claim == nil && device.news().You == nil)

		device.ok(claim)
		p[2].ok(yes)
		w.check(device.news().You == nil, "an earlier agreement was counted")
		p[1].ok(yes)
		w.check(device.sitsAt(0) && device.toMove() && p[1].news().Seats[0].ClaimedBy == "new")
		back := w.entering("new", at(code, protocol.Watch))
		back.ok(claim)
		w.check(back.sitsAt(0), "a claimant who missed the answer is left watching")
		second := w.entering("new too", protocol.Request{Do: protocol.Join, Table: code, Pass: device.ok(at(code, protocol.Pass)).Pass})

		w.check(w.guest("p0").ok(at(code, protocol.Join)).Retaken)
		w.check(device.news().You == nil && second.news().You == nil && p[1].news().Seats[0].ClaimedBy == "")
		device.gets(protocol.Full, at(code, protocol.Join))
	})
}

func TestAClaimNeedsSomeoneToAgreeAndEndsWithItsMaker(t *testing.T) {
	inWorld(t, func(w *world) {
		code, p := w.game("human human", 0)
		p[0].quit()
		p[1].quit()
		device := w.entering("new", at(code, protocol.Watch))
		device.ok(about(code, protocol.Claim, 0))
		w.sleep(time.Hour)
		back := w.entering("p1", at(code, protocol.Join))
		w.check(device.news().You == nil && back.news().Claim != nil)
		device.quit()
		w.check(back.news().Claim == nil)
	})
}

func TestAComputerCanStandInForSomeoneWhoWalksAway(t *testing.T) {
	inWorld(t, func(w *world) {
		code, p := w.game("human human", 0)
		standIn := about(code, protocol.StandIn, 0)
		w.sleep(time.Hour)
		p[1].gets(protocol.Illegal, standIn)
		p[0].deaf.Store(true)
		for waited := 0; p[1].news().Seats[0].Present; waited++ {
			w.check(waited < 15, "absence does not show")
			w.sleep(time.Second)
		}
		w.sleep(2*time.Minute - time.Second)
		p[1].gets(protocol.Illegal, standIn)
		w.check(!p[1].news().HeldUp)
		w.sleep(time.Second)
		w.check(p[1].news().HeldUp)
		w.guest("w").gets(protocol.Forbidden, standIn)
		p[1].ok(standIn)
		p[1].ok(standIn)
		w.check(p[1].toMove() && p[1].news().Seats[0].StandIn && !p[1].news().HeldUp)

		back := w.entering("p0", at(code, protocol.Join))
		p[1].playTurn()
		w.check(back.toMove() && !back.news().Seats[0].StandIn)
	})
}

func (g *guest) timeLeft() time.Duration {
	return time.Duration(*g.news().TimeLeft * float64(time.Second))
}

// runOut waits for the end of the guest's turn, which must have just begun.
func (g *guest) runOut() {
	g.w.Helper()
	before := g.news().N
	g.w.check(g.toMove())
	g.w.sleep(g.timeLeft() - 100*time.Millisecond)
	g.w.check(g.news().N == before, "the clock ran out early")
	g.w.sleep(101 * time.Millisecond)
	g.w.check(g.news().N > before, "the clock did not run out")
}

// calmGame has a clock, and no Curse to give anyone a move out of turn.
func (w *world) calmGame(seconds int) (protocol.Code, []*guest) {
	setup := create("human human", seconds)
	setup.Rules = []byte(`{"curse":false}`)
	code := w.guest("p0").ok(setup).Table
	p := []*guest{w.entering("p0", at(code, protocol.Join)), w.entering("p1", at(code, protocol.Join))}
	p[0].ok(at(code, protocol.Start))
	return code, p
}

func TestAdeptFinishesALateTurnAndStandsInAfterTwoInARow(t *testing.T) {
	inWorld(t, func(w *world) {
		code, p := w.calmGame(30)
		p[0].runOut()
		w.check(p[1].timeLeft() > 30*time.Second, "animations cost time")
		p[1].playTurn()
		p[0].playTurn()
		p[1].playTurn()
		p[0].runOut()
		w.check(!p[0].news().Seats[0].StandIn, "those were not in a row")
		p[1].runOut()
		p[0].runOut()
		w.check(p[0].news().Seats[0].StandIn)
		p[1].runOut()

		waiting := p[0].news()
		w.sleep(time.Hour)
		w.check(p[0].news().N == waiting.N && waiting.TimeLeft == nil, "computers played by themselves")
		p[0].gets(protocol.Turn, p[0].choice())
		p[0].ok(at(code, protocol.Join))
		w.check(!p[0].news().Seats[0].StandIn && p[0].timeLeft() == 30*time.Second)
		p[0].runOut()
	})
}

func TestAClockRunsWithNobodyThereButNotWhileTheServerIsAway(t *testing.T) {
	inWorld(t, func(w *world) {
		code, _ := w.calmGame(3600)
		w.restart(24 * time.Hour)
		g := w.entering("p0", at(code, protocol.Join))
		w.check(g.timeLeft() == 30*time.Second, g.timeLeft())
		g.playTurn()
		played := g.news().N
		g.quit()
		w.sleep(10 * time.Minute)
		w.check(w.server.loaded(code) == nil, "an idle table stays in memory")
		w.sleep(52 * time.Minute)
		listed := w.guest("p0").ok(protocol.Request{Do: protocol.Tables}).Tables[0]
		w.check(listed.N > played && listed.YourTurn(), listed)
	})
}

func TestARematchNeedsOffersFromThoseWhoArePresent(t *testing.T) {
	inWorld(t, func(w *world) {
		code, p := w.game("human human human", 0)
		offer := vote(code, protocol.Rematch, true)
		p[0].gets(protocol.Waiting, offer)
		p[2].ok(at(code, protocol.Leave))
		w.finish(p[:2]...)
		p[0].ok(offer)
		w.check(p[1].news().Seats[0].Rematch)
		p[0].quit()
		p[0] = w.entering("p0", at(code, protocol.Join))
		p[1].ok(offer)
		w.check(!p[1].news().Seats[0].Rematch && p[1].news().Next == "", "an offer outlived its maker")
		p[0].ok(offer)
		p[0].ok(offer)

		over := p[1].news()
		next := w.entering("p1", at(over.Next, protocol.Join))
		news, wins := next.news(), over.Series.Wins
		w.check(next.sitsAt(0) && next.toMove() && news.Seats[0].Colour == 1 && news.Seats[1].StandIn && *news.Host == 2, news)
		w.check(wins[over.Position.Winner()] == 1 && news.Series.Games == 1 && slices.Equal(news.Series.Wins, []int{wins[1], wins[2], wins[0]}), news.Series)
		w.check(len(p[0].ok(protocol.Request{Do: protocol.Tables}).Tables) == 2)
	})
}

func TestThereIsAWayOutOfALobby(t *testing.T) {
	inWorld(t, func(w *world) {
		code, p := w.lobby("human human human", 0)
		p[1].gets(protocol.Forbidden, about(code, protocol.Remove, 2))
		p[0].gets(protocol.Bad, about(code, protocol.Remove, 3))
		removal := about(code, protocol.Remove, 1)
		removal.Name = "earlier"
		p[0].gets(protocol.Stale, removal)
		removal.Name = "p1"
		p[0].ok(removal)
		w.check(p[1].news().You == nil && p[0].news().Seats[1] == protocol.Seat{Colour: 1, Free: true} && p[0].news().Watchers == 0, p[1].news().You, p[0].news().Seats[1], p[0].news().Watchers)
		p[1].gets(protocol.Forbidden, at(code, protocol.Join))
		p[1].gets(protocol.Forbidden, at(code, protocol.Watch))

		p[0].ok(at(code, protocol.Leave))
		p[0].ok(at(code, protocol.Leave))
		w.check(p[2].news().Hosting && *p[2].news().Host == 2 && !p[0].news().Hosting && p[0].news().You == nil)
		p[2].ok(at(code, protocol.Leave))
		last := w.entering("last", at(code, protocol.Join))
		w.check(last.sitsAt(0) && last.news().Hosting)

		fill := func(seat rules.Seat, level protocol.Occupant) protocol.Request {
			return protocol.Request{Do: protocol.Fill, Table: code, Seat: &seat, Level: level}
		}
		last.gets(protocol.Full, fill(0, "adept"))
		last.ok(fill(1, "novice"))
		last.ok(fill(2, "adept"))
		last.ok(at(code, protocol.Start))
		last.gets(protocol.Stale, fill(2, protocol.Human))

		code = last.ok(create("human adept", 0)).Table
		last.gets(protocol.Bad, fill(0, "adept"))
	})
}

func TestAPlayersTablesSayWhoseTurnItIs(t *testing.T) {
	inWorld(t, func(w *world) {
		list := protocol.Request{Do: protocol.Tables}
		code, p := w.game("human human", 0)
		none := w.guest("stranger").ok(list).Tables
		w.check(none != nil && len(none) == 0)
		p[0].playTurn()
		p[0].quit()
		hosted := p[1].ok(create("human human", 0)).Table
		listed := p[1].ok(list).Tables
		w.check(len(listed) == 2 && listed[0].Table == hosted && listed[0].You == nil && listed[0].Actor == nil, listed)
		game := listed[1]
		w.check(game.Table == code && game.YourTurn() && game.Seats[0].Name == "p0" && !game.Seats[0].Present && game.Seats[1].Present, game)
		p[1].ok(at(code, protocol.Leave))
		w.check(len(p[1].ok(list).Tables) == 1)
	})
}

func TestOldTablesAreDeletedAndTheirLinksSaySo(t *testing.T) {
	inWorld(t, func(w *world) {
		lobby, _ := w.lobby("human human", 0)
		game, _ := w.game("human human", 0)
		w.restart(tables.LobbyLife - time.Minute)
		waiting := w.entering("p0", at(lobby, protocol.Join))
		w.entering("p0", at(game, protocol.Join)).playTurn()
		w.sleep(expireEvery + sweepEvery + w.config.pollEvery)
		w.check(waiting.dropped() && w.guest("p0").gets(protocol.Unknown, at(lobby, protocol.Join)).Expired)
		w.restart(tables.GameLife - 2*time.Hour)
		w.entering("p0", at(game, protocol.Join))
		w.restart(time.Hour)
		g := w.guest("p0")
		w.check(g.gets(protocol.Unknown, at(game, protocol.Watch)).Expired && len(g.ok(protocol.Request{Do: protocol.Tables}).Tables) == 0)
	})
}

func TestSomeoneWhoWalkedAwayHoldsUpNoRematch(t *testing.T) {
	inWorld(t, func(w *world) {
		code, p := w.game("human human", 0)
		p[0].playTurn()
		p[1].quit()
		w.sleep(tables.HeldUpAfter)
		p[0].ok(about(code, protocol.StandIn, 1))
		w.finish(p[0])
		p[0].ok(vote(code, protocol.Rematch, true))
		w.check(p[0].news().Next != "", "there is no rematch")
		w.check(w.entering("p0", at(p[0].news().Next, protocol.Join)).news().Seats[0].StandIn, "the next game waits for them")
	})
}
