package tiles_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pyramids/audio"
	"pyramids/internal/online/protocol"
	"pyramids/internal/stats"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/company"
	"pyramids/scenes/tiles"
	"pyramids/scenes/tiles/tileboard"
)

var allMeans = []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad}

func sitOnline(means playtest.Means, own rules.Seat) (*playtest.Player, *playtest.Distant) {
	p := playtest.New(playtest.Sizes[0], means)
	d := p.SitOnline(1, flaming.DefaultOptions(), own)
	p.Wait(1)
	d.Asked = nil
	return p, d
}

func move(p *playtest.Player, d *playtest.Distant) {
	before := len(d.Game.Played())
	p.PlayTile(playtest.Careful(d.Game.Now()))
	p.Until("the server to have the move", func() bool { return len(d.Game.Played()) > before })
}

func onBoard(p *playtest.Player, t flaming.Tile) bool {
	return p.Find(text.T("{tile} on the board", text.Tile(t))) != nil
}

func timesHeard(p *playtest.Player, words string) (times int) {
	for _, heard := range p.Heard {
		times += strings.Count(heard, words)
	}
	return times
}

func lastAsked(t *testing.T, d *playtest.Distant, want protocol.Verb) protocol.Request {
	t.Helper()
	if len(d.Asked) == 0 || d.Asked[len(d.Asked)-1].Do != want {
		t.Fatalf("wanted %s, and the server was asked %+v", want, d.Asked)
	}
	return d.Asked[len(d.Asked)-1]
}

func never(flaming.State) bool { return false }

func TestWholeGamesArePlayedOnlineAndCountOnceForOneSeat(t *testing.T) {
	for i, means := range allMeans {
		p := playtest.New(playtest.Sizes[0], means)
		d := p.SitOnline(rules.Deal(i+1), flaming.Options{Players: 2 + i, Curse: true, FireDie: i%2 == 1}, 1)
		d.Holding = true
		for d.ToOwnTurn(); !d.Game.Won(); d.ToOwnTurn() {
			played := len(d.Game.Played())
			p.PlayTile(playtest.Careful(d.Game.Now()))
			p.Wait(0.1 + float64(played%4)/3) // from before the tile lands to after
			if d.Answer(""); len(d.Game.Played()) == played {
				t.Fatalf("%s: move %d was not sent", means, played)
			}
		}
		p.Await("Rematch")
		winner := d.Game.Now().Winner()
		if p.HasHeard(d.News.Seats[winner].Name+" wins!") == (winner == 1) || p.HasHeard("You won!") != (winner == 1) {
			t.Errorf("%s: heard %q", means, p.Heard[len(p.Heard)-3:])
		}
		p.Stage.Home(tiles.Online(p.Stage, d.Table, new(company.Muted), company.Exits{}))
		p.Await("Rematch")
		results := p.Stage.Store.Results()
		people := stats.Summarise(results).Players
		if len(results) != 1 || len(people) != 1 || people[0].Name != "Bruno" || results[0].PersonWon() != (winner == 1) {
			t.Fatalf("%s: seat %d won, and the results are %+v", means, winner, results)
		}
		if _, kept := p.Stage.Store.Replay(results[0]); !kept || len(p.Stage.Store.Games()) > 0 {
			t.Errorf("%s: it is not a replay alone", means)
		}
	}
}

func TestATileLandsBeforeItsAnswerAndIsShownOnce(t *testing.T) {
	p, d := sitOnline(playtest.Mouse, 0)
	d.Holding = true
	m := playtest.Careful(d.Game.Now())
	p.PlayTile(m)
	p.Wait(2)
	if !onBoard(p, m.Tile) || len(d.Game.Played()) != 0 {
		t.Fatal("the tile waited for the server")
	}
	d.Answer("")
	p.Wait(3)
	if times := timesHeard(p, "Ana plays"); times != 1 || !onBoard(p, m.Tile) || !p.HasHeard("Waiting for Bruno.") {
		t.Errorf("heard %q", p.Heard)
	}
}

func TestARefusedTileComesBackAndCanBePlayedAgain(t *testing.T) {
	p, d := sitOnline(playtest.Mouse, 0)
	d.Holding = true
	m := playtest.Careful(d.Game.Now())
	p.PlayTile(m)
	p.Wait(1)
	d.Answer(protocol.Stale)
	p.Until("the refusal", func() bool { return p.HasHeard("It is not your move.") })
	if onBoard(p, m.Tile) || p.Find(text.Tile(m.Tile)) == nil || p.Find("Hint") != nil || p.Find("Undo") != nil {
		t.Fatal("the tile stayed, or the seat offers what it does not have")
	}
	d.Holding = false
	move(p, d)
}

func TestAMoveThatTheClockMadeReplacesTheOneThatWasShown(t *testing.T) {
	p, d := sitOnline(playtest.Touch, 0)
	d.Holding = true
	moves := d.Game.Now().Moves()
	mine, clocks := moves[0], moves[len(moves)-1]
	p.PlayTile(mine)
	p.Wait(1)
	if err := d.Game.Make(clocks); err != nil {
		t.Fatal(err)
	}
	d.Tell()
	p.Wait(0.3)
	if onBoard(p, mine.Tile) || !onBoard(p, clocks.Tile) {
		t.Error("the board shows the move that was not made")
	}
}

func TestAWaitingPlayerTriesTilesAndSendsNothing(t *testing.T) {
	for _, means := range allMeans {
		for _, aids := range []rules.Aids{rules.AllAids, rules.NoAids} {
			p := playtest.New(playtest.Sizes[0], means)
			d := p.SitOnline(1, flaming.DefaultOptions(), 0)
			d.News.Aids = aids
			d.Advance(func(s flaming.State) bool { return s.Actor() == 1 })
			p.Wait(3)
			d.Asked = nil
			view := d.Game.Now().View(0)
			p.Tap(text.Tile(view.Hand(0)[0]), tileboard.SpotName(view.Board().Spots()[0]))
			p.Wait(1)
			if len(d.Asked) > 0 || p.HasHeard("If it were your turn:") != (aids == rules.AllAids) {
				t.Errorf("%s, %s: asked %v, and heard %q", means, aids, d.Asked, p.Heard)
			}
		}
	}
}

func TestTheGameGoesOnBeneathADialogAndTheEndingWaits(t *testing.T) {
	p, d := sitOnline(playtest.Mouse, 1)
	p.Tap("Menu")
	menu := p.Stage.Top()
	d.ToOwnTurn()
	p.Wait(3)
	if !p.HasHeard("Ana plays") || !p.HasHeard("Your turn!") || !slices.Contains(p.Sounds, audio.Hint) {
		t.Fatalf("heard %q", p.Heard)
	}
	d.Advance(never)
	p.Wait(20)
	if p.Stage.Top() != menu {
		t.Fatal("the ending covered the menu")
	}
	p.Tap("Resume")
	p.Await("Rematch")
}

func TestAPlayerWhoReturnsCatchesUpAtOnceAndIsTold(t *testing.T) {
	p, d := sitOnline(playtest.Mouse, 1)
	d.Down = true
	p.Wait(1)
	if p.HasHeard("Reconnecting") {
		t.Error("a blip was spoken of")
	}
	p.Wait(2)
	d.Advance(func(s flaming.State) bool { view := s.View(1); return view.Turns() == 9 })
	d.Down = false
	p.Until("the news", func() bool { return d.Table.Seat().View().Played > 0 })
	p.Wait(0.2)
	if !p.HasHeard("Reconnecting") || !p.HasHeard("You missed 9 turns.") || !p.HasHeard("Your turn!") {
		t.Errorf("heard %q", p.Heard)
	}
}

func TestQueuedTurnsAreAllShownAndFasterThanOneByOne(t *testing.T) {
	frames := func(atOnce int) (count int) {
		p, d := sitOnline(playtest.Mouse, rules.NoSeat)
		for shown := atOnce; shown <= 6; shown += atOnce {
			d.Advance(func(s flaming.State) bool { view := s.View(0); return view.Turns() == shown })
			prompts := timesHeard(p, "You are watching.")
			p.Until("the turns", func() bool { count++; return timesHeard(p, "You are watching.") > prompts })
		}
		if timesHeard(p, " plays ") != 6 {
			t.Errorf("heard %q", p.Heard)
		}
		return count
	}
	if queued, single := frames(6), frames(1); queued >= single {
		t.Errorf("%d frames, against %d", queued, single)
	}
}

func TestAWaitingTableDrawsNothingButItsClock(t *testing.T) {
	p, d := sitOnline(playtest.Mouse, 1)
	if frames := framesDrawn(p); frames > 0 {
		t.Errorf("%d frames were drawn", frames)
	}
	d.News.Seconds, d.News.TimeLeft = 60, new(60.0)
	d.Tell()
	if frames := framesDrawn(p); frames < 9 || frames > 11 || p.Stage.Rest() == 0 {
		t.Errorf("with a clock, %d frames were drawn in ten seconds", frames)
	}
	p = playtest.New(playtest.Sizes[0], playtest.Mouse)
	d = p.SitOnline(1, flaming.DefaultOptions(), rules.NoSeat)
	for falling := false; !falling; _, falling = d.Game.Now().Falling() {
		moves := d.Game.Now().Moves()
		if err := d.Game.Make(moves[len(moves)-1]); err != nil {
			t.Fatal(err)
		}
	}
	d.Tell()
	if frames := framesDrawn(p); frames > 0 {
		t.Errorf("during another's fall, %d frames were drawn", frames)
	}
}

func TestStandInsAreAskedForAndSeatsTakenBack(t *testing.T) {
	for _, means := range allMeans {
		p, d := sitOnline(means, 1)
		d.News.Seats[0].Present, d.News.HeldUp = false, true
		d.Tell()
		p.Tap("Use a stand-in")
		if asked := lastAsked(t, d, protocol.StandIn); *asked.Seat != 0 {
			t.Errorf("asked %+v", asked)
		}
		d.News.HeldUp, d.News.Seats[1].StandIn = false, true
		d.Tell()
		p.Tap("Take over")
		lastAsked(t, d, protocol.Join)
	}
}

func TestAClaimIsAnsweredOnlyOnPurpose(t *testing.T) {
	p, d := sitOnline(playtest.Keyboard, 1)
	table := p.Stage.Top()
	d.News.Claim = &protocol.SeatClaim{Seat: 0, Name: "Eve"}
	d.Tell()
	p.Await("Answer")
	if p.Stage.Top() != table {
		t.Fatal("the claim came up unasked")
	}
	p.Tap("Answer")
	d.News.Claim = &protocol.SeatClaim{Seat: 0, Name: "Mallory"}
	d.Tell()
	p.Wait(0.2)
	if p.Stage.Top() != table || len(d.Asked) > 0 {
		t.Fatal("the question outlived its claim")
	}
	p.Tap("Answer", "Agree")
	if !lastAsked(t, d, protocol.Agree).Yes {
		t.Error("it was refused")
	}
}

func TestAWatcherClaimsASeatAndIsReseated(t *testing.T) {
	p, d := sitOnline(playtest.Gamepad, rules.NoSeat)
	d.News.Seats[1].Present = false
	d.Tell()
	p.Tap("Menu", "I am Bruno")
	if asked := lastAsked(t, d, protocol.Claim); *asked.Seat != 1 || d.Reopened {
		t.Fatalf("asked %+v", asked)
	}
	d.Reseat(1)
	p.Wait(0.1)
	if !d.Reopened {
		t.Error("the watcher's table stayed up")
	}
}

func TestReactionsAreSentSpokenAndMuted(t *testing.T) {
	for _, means := range allMeans {
		p, d := sitOnline(means, 1)
		for _, words := range []string{"Wow!", "Good game!"} {
			p.Tap("React", words)
			p.Wait(1)
		}
		if len(d.Asked) != 2 || d.Asked[0].Reaction != "gasp" || d.Asked[1].Reaction != "goodGame" {
			t.Fatalf("%s: asked %+v", means, d.Asked)
		}
		greet := func() {
			d.Say(protocol.ReactionNews{Topic: protocol.ReactionTopic, Table: d.News.Table, Reaction: "hello"})
			p.Wait(1)
		}
		greet()
		p.Tap("Menu", "Mute players", "Ana")
		greet()
		if times := timesHeard(p, "Ana: Hello!"); times != 1 {
			t.Errorf("%s: greeted %d times", means, times)
		}
	}
}

func TestTheMenuGivesLinksAndLeaves(t *testing.T) {
	p, d := sitOnline(playtest.Touch, 0)
	p.Tap("Menu", "Play on another device", "Copy the link")
	if !strings.HasPrefix(p.Clipboard, "https://games.example.org/#table=K3QX-7A2B&pass=") {
		t.Errorf("copied %q", p.Clipboard)
	}
	p.Tap("Close", "Table K3QX-7A2B", "Copy the link")
	if p.Clipboard != "https://games.example.org/#table=K3QX-7A2B" {
		t.Errorf("copied %q", p.Clipboard)
	}
	d.Asked = nil
	p.Tap("Close", "Leave", "Leave")
	if len(d.Asked) == 0 || d.Asked[0].Do != protocol.Leave || p.Stage.Top() != scenes.Scene(p.Menu) {
		t.Errorf("asked %+v", d.Asked)
	}
}

func TestTheEndingReviewsOneSeatAndLeadsToARematch(t *testing.T) {
	p, d := sitOnline(playtest.Mouse, 1)
	d.News.Series = protocol.Series{Games: 3, Wins: []int{1, 2}}
	d.Advance(never)
	p.Tap("Rematch")
	if !lastAsked(t, d, protocol.Rematch).Yes || !p.HasHeard("2 wins for Bruno") {
		t.Fatalf("heard %q", p.Heard)
	}
	d.News.Seats[1].Rematch = true
	d.Tell()
	p.Tap("Withdraw")
	if lastAsked(t, d, protocol.Rematch).Yes || !p.HasHeard("Ready for a rematch: Bruno.") {
		t.Fatalf("heard %q", p.Heard)
	}
	p.Tap("Results", "Review with the coach")
	p.Until("the review", func() bool { return p.HasHeard("Bruno: ") })
	p.Tap("Review the next player")
	p.Until("the other seat", func() bool { return p.HasHeard("Ana: ") })
	d.News.Next = "AAAABBBB"
	d.Tell()
	p.Wait(0.2)
	if d.Followed != "AAAABBBB" {
		t.Error("the rematch was not followed")
	}
}

func TestAHostMayChooseAnotherGameButATournamentLeadsToItsStandings(t *testing.T) {
	p, d := sitOnline(playtest.Mouse, 1)
	d.News.Hosting = true
	d.Advance(never)
	p.Tap("Results", "Another game", "Close")
	d.News.Hosting, d.News.PartOf = false, "AAAABBBB"
	d.Tell()
	p.Tap("Standings")
	if !d.Choosing || d.Followed != "AAAABBBB" || p.Find("Rematch") != nil {
		t.Errorf("the host chose: %t, and followed %q", d.Choosing, d.Followed)
	}
}

// The server here loses moves, goes back on them, and says anything of its seats that the client lets through.
func TestNoNewsOrInputBreaksTheTable(t *testing.T) {
	finished := 0
	for seed := range uint64(6) {
		random, count := rand.New(rand.NewPCG(seed, 1)), 2+int(seed%5)
		p := playtest.New(playtest.Sizes[int(seed)%len(playtest.Sizes)], allMeans[seed%2])
		d := p.SitOnline(rules.Deal(seed+1), flaming.Options{Players: count, Curse: true, FireDie: seed%2 == 0}, rules.Seat(int(seed%3)-1))
		table, toss := p.Stage.Top(), func() bool { return random.IntN(4) == 0 }
		for range 250 {
			anyone := rules.Seat(random.IntN(count))
			switch played := len(d.Game.Played()); random.IntN(8) {
			case 0, 1:
				goal := played + 1 + random.IntN(3)*random.IntN(6)
				d.Advance(func(flaming.State) bool { return len(d.Game.Played()) >= goal })
			case 2:
				d.News.Seats[anyone] = protocol.Seat{Name: strings.Repeat("{n}\u202e", random.IntN(40)), Colour: random.IntN(20) - 5, Present: toss(), StandIn: toss(), Rematch: toss()}
				d.News.HeldUp, d.News.TimeLeft, d.News.Seconds = toss(), new(random.NormFloat64()*1e18), random.Int()>>random.IntN(64)
				d.News.Claim = []*protocol.SeatClaim{nil, {Seat: anyone, Agreed: []rules.Seat{99}, Yours: toss()}}[random.IntN(2)]
				d.Tell()
			case 3:
				d.Answer([]protocol.Problem{"", protocol.Turn}[random.IntN(2)])
				d.Holding, d.Down = toss(), random.IntN(16) == 0
			case 4:
				d.Say(protocol.ReactionNews{Topic: protocol.ReactionTopic, Table: d.News.Table, Seat: anyone, Reaction: protocol.Reactions[random.IntN(8)]})
			case 5:
				if d.Game.Won() {
					finished++
					record := d.Game.Record()
					record.Moves = record.Moves[:random.IntN(played)]
					if err := d.Game.Replace(record); err != nil {
						t.Fatal(err)
					}
					d.Tell()
				}
			}
			p.Storm(random)
			p.Wait(random.Float64())
			if !slices.Contains(p.Stage.Scenes(), table) {
				d.Down, d.Table = false, d.Table.Session.Join(d.News.Table, "")
				p.Until("the table", func() bool { return d.Table.Seat() != nil })
				table = tiles.Online(p.Stage, d.Table, new(company.Muted), company.Exits{})
				p.Stage.Home(table)
			}
		}
		d.Down, d.Holding = false, false
		d.Answer("")
		d.Advance(never)
		p.Stage.Return(table)
		p.Until("the end", func() bool { return d.Table.Seat().View().Won() })
		p.Await("Results")
	}
	if finished == 0 {
		t.Error("no ending was taken back")
	}
}

func TestWhoTookWhatIsShownOnlyWithAllAids(t *testing.T) {
	for _, aids := range []rules.Aids{rules.AllAids, rules.MarksOnly, rules.NoAids} {
		p := playtest.New(playtest.Sizes[0], playtest.Mouse)
		d := p.SitOnline(3, flaming.DefaultOptions(), 0)
		d.News.Aids = aids
		d.Advance(func(s flaming.State) bool {
			view := s.View(0)
			return s.Actor() == 0 && len(view.Memory()) > len(view.InSight())
		})
		p.Wait(30)
		if p.Tap("Tiles"); !p.HasHeard("In your hand: ") || (p.HasHeard(": pile: ") || p.HasHeard(": hand: ")) != (aids == rules.AllAids) {
			t.Errorf("%s: %s", aids, p.Heard[len(p.Heard)-1])
		}
	}
}
