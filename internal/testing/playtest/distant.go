package playtest

import (
	"encoding/json"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/referee"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/tiles"
)

// Distant is a scripted server with one table, which a real client reaches through JSON. It does only what a test has it do.
type Distant struct {
	Game match.Tiles
	// News is sent by Tell, with the game filled in.
	News  protocol.News
	Table *client.Table
	// Asked is every request but those that only keep the connection going.
	Asked []protocol.Request
	// Holding leaves moves unanswered until Answer. Down fails every connection.
	Holding, Down bool
	// Followed, Reopened and Choosing are what the screen has asked for.
	Followed           protocol.Code
	Reopened, Choosing bool

	held   []protocol.Request
	outbox [][]byte
	told   int
}

// SitOnline opens a short game's table at a seat, or at rules.NoSeat to watch. It adds to AfterFrame.
func (p *Player) SitOnline(deal rules.Deal, options flaming.Options, own rules.Seat) *Distant {
	return p.SitAt(match.DealTiles(deal, options, true), own)
}

// SitAt is SitOnline for any game.
func (p *Player) SitAt(game *flaming.Game, own rules.Seat) *Distant {
	d, options := &Distant{Game: match.Tiles{Game: game}}, game.Options
	d.News = protocol.News{Topic: protocol.TableTopic, Table: "K3QX7A2B", Terms: &protocol.Terms{Game: rules.Flaming, Rules: protocol.Rules{Tiles: options}, Short: true}}
	for i, name := range []string{"Ana", "Bruno", "Chidi", "Dasha", "Emil", "Farah"}[:options.Players] {
		d.News.Seats = append(d.News.Seats, protocol.Seat{Name: name, Colour: i, Present: true})
	}
	if own != rules.NoSeat {
		d.News.You = &own
	}
	session, now := client.NewSession("https://games.example.org/", "a key", "", d.dial), p.Now()
	earlier := p.AfterFrame
	d.Table = session.Join(d.News.Table, "")
	p.AfterFrame = func(f input.Frame) {
		now = now.Add(time.Duration(f.Seconds * float64(time.Second)))
		session.Tick(now)
		if earlier != nil {
			earlier(f)
		}
	}
	p.Until("the table's news", func() bool { return d.Table.Seat() != nil })
	p.Elsewhere = d.Game
	p.Stage.Push(tiles.Online(p.Stage, d.Table, new(company.Muted), company.Exits{
		Follow: func(next protocol.Code) { d.Followed = next }, Reopen: func() { d.Reopened = true }, Choose: func() { d.Choosing = true },
	}))
	return d
}

func (d *Distant) dial(string) client.Socket {
	d.outbox, d.held, d.told = nil, nil, referee.Untold
	return distantSocket{d}
}

// Say sends the client any message.
func (d *Distant) Say(message any) { d.outbox = append(d.outbox, rules.Encode(message)) }

func (d *Distant) own() rules.Seat {
	if d.News.You == nil {
		return rules.NoSeat
	}
	return *d.News.You
}

// Tell sends the news.
func (d *Distant) Tell() {
	news, told := d.News, referee.New(d.Game).Tell(d.own(), d.told)
	news.Phase, news.N, news.Position, news.Record = protocol.Playing, told.View.Played, &told.View.Tiles.View, told.Record
	if told.Record != nil {
		news.Phase = protocol.Over
	}
	if told.From != nil {
		news.From = &told.From.Tiles.View
	}
	for _, events := range told.Events {
		news.Events = append(news.Events, events.Tiles)
	}
	d.told = news.N
	d.Say(news)
}

// Advance makes careful moves, for any seat, until something is so or the game is over. Then it tells of them all at once.
func (d *Distant) Advance(done func(flaming.State) bool) {
	for !d.Game.Won() && !done(d.Game.Now()) {
		must(d.Game.Play(Careful(d.Game.Now())))
	}
	d.Tell()
}

// Reseat gives the client another seat, and tells it everything afresh.
func (d *Distant) Reseat(own rules.Seat) {
	d.News.You, d.told = &own, referee.Untold
	d.Tell()
}

// ToOwnTurn plays the other seats.
func (d *Distant) ToOwnTurn() { d.Advance(func(s flaming.State) bool { return s.Actor() == d.own() }) }

// Answer makes the moves that are held, or refuses them with a problem.
func (d *Distant) Answer(problem protocol.Problem) {
	for _, request := range d.held {
		reply := protocol.Reply{Re: request.ID, Failure: protocol.Failure{Error: problem}}
		if problem == "" && referee.New(d.Game).Move(d.own(), *request.N, must(flaming.ParseMove(request.Move))) != nil {
			reply.Error = protocol.Stale
		}
		d.Say(reply)
		d.Tell()
	}
	d.held = nil
}

type distantSocket struct{ *Distant }

func (distantSocket) Close() {}

func (d distantSocket) Receive() (messages [][]byte, alive bool) {
	if d.Down {
		return nil, false
	}
	messages, d.outbox = d.outbox, nil
	return messages, true
}

func (d distantSocket) Send(message []byte) {
	var request protocol.Request
	if err := json.Unmarshal(message, &request); err != nil {
		panic(err)
	}
	if request.Do != protocol.Hello && request.Do != protocol.Ping {
		d.Asked = append(d.Asked, request)
	}
	if request.Do == protocol.Move {
		if d.held = append(d.held, request); !d.Holding {
			d.Answer("")
		}
		return
	}
	d.Say(protocol.Reply{Re: request.ID, Page: true, Pass: "7GQ2M4XW9KD3PZ6TB8RHC5VN1E"})
	if request.Do == protocol.Forget {
		d.told = referee.Untold
	}
	if request.Do == protocol.Join {
		d.Tell()
	}
}

func (p *Player) tourOnline(see func(name string)) {
	p.Stage.Home()
	before := p.AfterFrame
	options := flaming.Options{Players: 5, Curse: true}
	d := p.SitOnline(3, options, 0)
	d.News.Seats[2].Present, d.News.Seats[3].StandIn, d.News.Seconds, d.News.TimeLeft = false, true, 90, new(90.0)
	d.Advance(func(flaming.State) bool { return len(d.Game.Played()) >= 6 })
	p.Wait(12)
	d.Say(protocol.ReactionNews{Topic: protocol.ReactionTopic, Table: d.News.Table, Seat: 1, Reaction: "wellPlayed"})
	d.Say(protocol.ReactionNews{Topic: protocol.ReactionTopic, Table: d.News.Table, Seat: 4, Reaction: "laugh"})
	see("online-waiting")
	p.Tap("React")
	see("online-react")
	p.Tap("Close", "Menu")
	see("online-menu")
	p.Tap("Play on another device")
	see("online-pass")
	p.Tap("Close", "Mute players")
	see("online-mute")
	p.Tap("Close", "Close")
	d.News.TimeLeft, d.News.HeldUp = nil, true
	d.Advance(func(s flaming.State) bool { return s.Actor() == 2 })
	p.Await("Use a stand-in")
	see("online-held-up")
	d.News.HeldUp = false
	d.ToOwnTurn()
	p.Wait(8)
	see("online-turn")
	d.News.Claim = &protocol.SeatClaim{Seat: 2, Name: "Chidi's tablet"}
	d.Tell()
	p.Await("Answer")
	see("online-claimed")
	p.Tap("Answer")
	see("online-claim")
	d.News.Claim, d.News.Seats[1].Rematch, d.News.Series = nil, true, protocol.Series{Games: 3, Wins: []int{1, 2, 0, 0, 0}}
	d.Advance(func(flaming.State) bool { return false })
	p.Await("Rematch")
	p.Wait(8) // for the word on what was missed to go
	see("online-ending")
	p.Tap("Leave")
	d = p.SitOnline(3, flaming.DefaultOptions(), rules.NoSeat)
	d.Advance(func(flaming.State) bool { return len(d.Game.Played()) >= 4 })
	p.Wait(8)
	see("online-watching")
	p.tourBigScreen(see)
	p.Stage.Home()
	p.AfterFrame, p.Elsewhere = before, nil
}

// tourBigScreen watches a full table. On a small stage it sees what a watcher's phone shows.
func (p *Player) tourBigScreen(see func(name string)) {
	p.Stage.Home()
	d := p.SitOnline(3, flaming.Options{Players: 6, Curse: true}, rules.NoSeat)
	d.News.Seats[2].Present, d.News.Seconds, d.News.TimeLeft = false, 90, new(90.0)
	d.News.Series = protocol.Series{Games: 3, Wins: []int{1, 2, 0, 0, 0, 0}}
	d.Advance(func(flaming.State) bool { return len(d.Game.Played()) >= 10 })
	p.Wait(12)
	see("big-screen")
	d.Say(protocol.ReactionNews{Topic: protocol.ReactionTopic, Table: d.News.Table, Seat: 1, Reaction: "wellPlayed"})
	p.Wait(0.8)
	d.Say(protocol.ReactionNews{Topic: protocol.ReactionTopic, Table: d.News.Table, Seat: 5, Reaction: "laugh"})
	see("big-screen-reactions")
	d.News.Seats[1].Rematch = true
	d.Advance(func(flaming.State) bool { return false })
	d.News.Series.Games++
	d.News.Series.Wins[d.Game.Now().Winner()]++
	d.Tell()
	p.Await("Main menu")
	p.Wait(10)
	see("big-screen-podium")
}
