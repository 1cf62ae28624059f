package playtest

import (
	"fmt"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/tournament"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/standings"
)

// Cup is a scripted tournament, whose rounds move on only when a test has them do so. Its news is the Script's Lobby.
type Cup struct {
	*Script
	State tournament.Tournament
	// Followed, Reopened and Chose are what the screen has asked for.
	Followed        protocol.Code
	Reopened, Chose bool

	begun bool
	luck  rules.Random
}

// Enter opens a tournament before its first round, at a seat or at rules.NoSeat to watch. It adds to AfterFrame.
func (p *Player) Enter(entrants, tableSize int, own rules.Seat) *Cup {
	c := &Cup{Script: NewScript(), luck: 5, State: tournament.Tournament{Entrants: entrants, TableSize: tableSize, Left: make([]bool, entrants)}}
	news, names := &c.Lobby, []string{"Ana", "Bruno", "Chidi", "Dasha", "Emil", "Farah"}
	news.Tournament, news.Rules.Tiles = protocol.Format{TableSize: tableSize}, flaming.Options{Players: tableSize}
	news.Seats, news.You, news.Host, news.Hosting = nil, nil, nil, false
	for i := range entrants {
		news.Seats = append(news.Seats, protocol.Seat{Name: names[i%len(names)], Colour: i, Present: true})
	}
	news.Seats[entrants-1].Name, news.Seats[entrants-1].Level = "", rules.Master
	if own != rules.NoSeat {
		news.You = &own
	}
	c.draw()
	c.Publish()
	session, now, earlier := client.NewSession("https://games.example.org/", "a key", "", c.Dial), p.Now(), p.AfterFrame
	table := session.Join(news.Table, "")
	p.AfterFrame = func(f input.Frame) {
		now = now.Add(time.Duration(f.Seconds * float64(time.Second)))
		session.Tick(now)
		if earlier != nil {
			earlier(f)
		}
	}
	p.Until("the tournament's news", func() bool { return table.News() != nil })
	p.Stage.Push(standings.Screen(p.Stage, table, new(company.Muted), company.Exits{
		Follow: func(next protocol.Code) { c.Followed = next }, Reopen: func() { c.Reopened = true }, Choose: func() { c.Chose = true },
	}))
	return c
}

func (c *Cup) draw() {
	c.State.Rounds, c.begun = append(c.State.Rounds, c.State.Draw(rules.Random(c.luck.Next()))), false
}

// Begin ends the countdown.
func (c *Cup) Begin() {
	c.begun = true
	c.Publish()
}

// Finish gives results to so many more games. The round's last draws the next round, or ends the tournament.
func (c *Cup) Finish(count int) {
	c.begun = true
	games := c.State.Rounds[len(c.State.Rounds)-1].Games
	for i, game := range games {
		if game.Places == nil && count > 0 {
			games[i].Places = []int{1, 2, 3, 4}[:len(game.Seats)]
			rules.Shuffle(&c.luck, games[i].Places)
			count--
		}
	}
	if c.State.RoundOver() && !c.State.Over() {
		c.draw()
	}
	c.Publish()
}

// FinishRounds plays so many rounds, or to the end.
func (c *Cup) FinishRounds(count int) {
	for ; count > 0 && !c.State.Over(); count-- {
		c.Finish(c.State.Entrants)
	}
}

// Publish tells how the tournament stands.
func (c *Cup) Publish() {
	progress := &protocol.Progress{RoundRobin: c.State.RoundRobin(), Length: c.State.Length()}
	for i, round := range c.State.Rounds {
		told := protocol.Round{Byes: round.Byes}
		for j, game := range round.Games {
			told.Games = append(told.Games, protocol.Meeting{Seats: game.Seats, Places: game.Places})
			if c.begun || i < len(c.State.Rounds)-1 {
				told.Games[j].Table = protocol.Code(fmt.Sprintf("GAME%02d%02d", i, j))
			}
		}
		progress.Rounds = append(progress.Rounds, told)
	}
	for _, line := range c.State.Standings() {
		progress.Standings = append(progress.Standings, protocol.Standing(line))
	}
	if !c.begun {
		progress.StartsIn = new(15.0)
	}
	c.Lobby.Phase, c.Lobby.Progress = protocol.Playing, progress
	if c.State.Over() {
		c.Lobby.Phase = protocol.Over
	}
	c.Tell()
}

// tourTournament enters one tournament and watches two. On a small stage it sees what a watcher's phone shows.
func (p *Player) tourTournament(see func(name string)) {
	before := p.AfterFrame
	enter := func(entrants, tableSize int, own rules.Seat) *Cup {
		p.Stage.Home()
		p.AfterFrame = before
		return p.Enter(entrants, tableSize, own)
	}
	cup := enter(11, 4, 2)
	see("tournament-drawn")
	cup.State.Left[4] = true
	cup.FinishRounds(2)
	see("tournament-standings")
	cup.Finish(1)
	if games := text.Labelled(text.T("Tournament"), text.T("Games")); p.Find(games) != nil {
		p.Tap(games)
	}
	see("tournament-playing")
	p.Tap("Menu")
	see("tournament-menu")
	p.Tap("Points and ties")
	see("tournament-ties")
	p.Tap("Close", "Leave")
	see("tournament-leave")
	p.Tap("Cancel", "Close")
	cup.Lobby.Hosting, cup.Lobby.Seats[1].Rematch = true, true
	cup.FinishRounds(1)
	p.Wait(2)
	see("tournament-podium")

	cup = enter(7, 2, rules.NoSeat)
	cup.FinishRounds(2)
	cup.Finish(1)
	see("tournament-big")
	cup.FinishRounds(2)
	see("tournament-big-podium")
	cup = enter(protocol.MostEntrants, 2, rules.NoSeat)
	cup.Finish(5)
	see("tournament-big-games")
	cup.FinishRounds(3)
	see("tournament-big-standings")
	p.Stage.Home()
	p.AfterFrame = before
}
