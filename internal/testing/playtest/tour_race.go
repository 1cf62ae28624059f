package playtest

import (
	"encoding/json"
	"math/bits"
	"strings"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/race"
	"pyramids/scenes/cards"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/input"
)

// Racecourse is a scripted server with one race, which a real client reaches through JSON.
type Racecourse struct {
	*race.Race
	// News is sent by Tell, with the race filled in.
	News     protocol.News
	StartsIn float64
	Table    *client.Table
	// Answer, if set, may refuse a move in the rules' place.
	Answer func(n int) protocol.Problem
	// Down fails every connection.
	Down bool
	// Followed, Reopened and Choosing are what the screen has asked for.
	Followed           protocol.Code
	Reopened, Choosing bool

	outbox [][]byte
}

// RaceDeal is won by WinningLine.
const RaceDeal = 897712762

// SitAtRace opens a race of so many, with five seconds to its start, at a seat or at rules.NoSeat. It adds to AfterFrame.
func (p *Player) SitAtRace(options solitaire.Options, racers int, own rules.Seat) *Racecourse {
	c := &Racecourse{Race: race.New(RaceDeal, options, racers), StartsIn: 5}
	terms := &protocol.Terms{Game: rules.Solitaire, Rules: protocol.Rules{Cards: options}, Seconds: protocol.UsualRaceSeconds}
	c.News = protocol.News{Topic: protocol.TableTopic, Table: "K3QX7A2B", Terms: terms, TimeLeft: new(605.0)}
	for i, name := range []string{"Ana", "Bruno", "Chidi", "Dasha", "Emil", "Farah", "Nefertiti", "Tutankhamun"}[:racers] {
		c.News.Seats = append(c.News.Seats, protocol.Seat{Name: name, Colour: i, Present: true})
	}
	if own != rules.NoSeat {
		c.News.You = &own
	}
	session := client.NewSession("https://games.example.org/", "a key", "", func(string) client.Socket { return raceSocket{c} })
	now, earlier := p.Now(), p.AfterFrame
	c.Table = session.Join(c.News.Table, "")
	p.AfterFrame = func(f input.Frame) {
		now = now.Add(time.Duration(f.Seconds * float64(time.Second)))
		c.StartsIn, *c.News.TimeLeft = max(0, c.StartsIn-f.Seconds), *c.News.TimeLeft-f.Seconds
		session.Tick(now)
		if earlier != nil {
			earlier(f)
		}
	}
	p.Until("the race's news", func() bool { return c.Table.Race() != nil })
	p.Stage.Push(cards.Race(p.Stage, c.Table, new(company.Muted), company.Exits{
		Follow: func(next protocol.Code) { c.Followed = next }, Reopen: func() { c.Reopened = true }, Choose: func() { c.Choosing = true },
	}))
	return c
}

// Say sends the client any message.
func (c *Racecourse) Say(message any) { c.outbox = append(c.outbox, rules.Encode(message)) }

// Now is the news as the race stands.
func (c *Racecourse) Now() protocol.News {
	news := c.News
	news.Phase, news.Race = protocol.Playing, &protocol.Race{Deal: RaceDeal, StartsIn: c.StartsIn}
	for i, racer := range c.Racers {
		_, left, _ := racer.Now().Cards()
		told := protocol.Racer{
			N: len(racer.Played()), Score: racer.Now().Score(), Cards: bits.OnesCount64(left), Status: protocol.RacerStatus(racer.Status), Seconds: racer.Scored,
		}
		for place := range racer.Now().Layout().Places {
			if left>>place&1 != 0 {
				told.Left = append(told.Left, place)
			}
		}
		if c.Over() {
			news.Phase, told.Place = protocol.Over, c.Places()[i]
		}
		news.Race.Racers = append(news.Race.Racers, told)
	}
	if news.You != nil {
		news.Moves = rules.Strings(c.Racers[*news.You].Played())
		news.N = len(news.Moves)
	}
	return news
}

// Tell sends the news.
func (c *Racecourse) Tell() { c.Say(c.Now()) }

// Run takes a seat along WinningLine until it has made so many moves, or the line ends, and tells of it.
func (c *Racecourse) Run(seat rules.Seat, moves int) {
	line := strings.Fields(WinningLine)
	for n := len(c.Racers[seat].Played()); n < min(moves, len(line)); n++ {
		must(0, c.Move(seat, must(solitaire.ParseMove(line[n])), float64(2*n)))
	}
	c.Tell()
}

// Blunder makes a seat's first legal move so many times, or until it can race no more, and tells of it.
func (c *Racecourse) Blunder(seat rules.Seat, moves int) {
	for ; moves > 0 && c.CanRetire(seat); moves-- {
		must(0, c.Move(seat, c.Racers[seat].Now().Moves()[0], 30))
	}
	c.Tell()
}

func (c *Racecourse) move(request protocol.Request) protocol.Problem {
	own, n := *c.News.You, *request.N
	if c.Answer != nil {
		if problem := c.Answer(n); problem != "" {
			return problem
		}
	}
	switch {
	case n != len(c.Racers[own].Played()):
		return protocol.Stale
	case c.Move(own, must(solitaire.ParseMove(request.Move)), float64(2*n)) != nil:
		return protocol.Illegal
	default:
		return ""
	}
}

type raceSocket struct{ *Racecourse }

func (raceSocket) Close() {}

func (c raceSocket) Receive() (messages [][]byte, alive bool) {
	messages, c.outbox = c.outbox, nil
	return messages, !c.Down
}

func (c raceSocket) Send(message []byte) {
	var request protocol.Request
	must(0, json.Unmarshal(message, &request))
	reply := protocol.Reply{Re: request.ID}
	switch {
	case c.Down:
		return
	case request.Do == protocol.Move:
		reply.Error = c.move(request)
	case request.Do == protocol.Retire:
		c.Retire(*c.News.You)
	}
	c.Say(reply)
	if reply.Error == "" && request.Do != protocol.Hello && request.Do != protocol.Ping {
		c.Tell()
	}
}

// spreadOut has a full field at different stages, and one of each state.
func (c *Racecourse) spreadOut() {
	for seat, moves := range []int{9, 36, 24, 13, 0, 30, 20, 5} {
		c.Run(rules.Seat(seat), moves)
	}
	c.Retire(3)
	c.News.Seats[7].Present = false
	c.Racers[6].Status = race.Stuck
	c.Blunder(4, 12)
}

func (p *Player) tourRace(see func(name string)) {
	p.Stage.Home()
	before := p.AfterFrame
	c := p.SitAtRace(solitaire.DefaultOptions(), protocol.MostRacers, 0)
	p.Wait(2)
	see("race-countdown")
	p.Wait(3)
	c.spreadOut()
	p.Wait(2)
	see("race")
	p.Tap("Menu")
	see("race-menu")
	p.Tap("Stop here")
	see("race-stop")
	p.Tap("Stop here")
	see("race-stopped")
	c.News.Hosting, c.News.Series = true, protocol.Series{Games: 2, Wins: []int{1, 1, 0, 0, 0, 0, 0, 0}}
	c.Run(1, rules.MaxMoves)
	p.Await("Rematch")
	see("race-ending")

	p.Stage.Home()
	c = p.SitAtRace(solitaire.Pharaohs.Options(), 3, 0)
	p.Wait(5)
	c.Blunder(1, 3)
	c.Blunder(0, rules.MaxMoves)
	p.Await("Watch the others")
	p.Wait(1)
	see("race-stuck")

	p.Stage.Home()
	c = p.SitAtRace(solitaire.DefaultOptions(), protocol.MostRacers, rules.NoSeat)
	p.Wait(5)
	c.spreadOut()
	p.Wait(2)
	c.Say(protocol.ReactionNews{Topic: protocol.ReactionTopic, Table: c.News.Table, Seat: 2, Reaction: "gasp"})
	see("race-big-screen")
	c.News.Hosting, c.News.Series = true, protocol.Series{Games: 2, Wins: []int{1, 1, 0, 0, 0, 0, 0, 0}}
	c.Run(1, rules.MaxMoves)
	p.Await("Another game")
	p.Wait(10)
	see("race-podium")
	p.Stage.Home()
	p.AfterFrame = before
}
