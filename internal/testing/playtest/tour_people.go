package playtest

import (
	"fmt"

	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// StartRated begins a rated duel of the owner's, which is one move from being lost.
func (p *Player) StartRated() {
	record := LostDuel().Record()
	record.Moves, record.Rated = record.Moves[:len(record.Moves)-1], true
	record.Seats[0] = p.Stage.Settings.Person()
	p.Menu.Start(must(flaming.Open(record)))
}

// keepRatedGames gives the owner a rising rating, and an opponent online.
func (p *Player) keepRatedGames() {
	const outcomes = "WWLWLLWWLWLWWLWWLLWWWLWW"
	var skill stats.Skill
	name := p.Stage.Store.Roster().Owner().Name()
	keep := func(id string, terms stats.Terms, won bool, other stats.Seat) {
		other.Won, other.Colour = !won, 1
		p.Stage.Store.NewSlot().End(LostDuel().Record(), stats.Result{ID: id, Terms: terms, Seats: []stats.Seat{{Name: name, Won: won}, other}})
	}
	for i, outcome := range outcomes {
		rival := skill.NextRival()
		skill.Add(outcome == 'W', []int{stats.Anchor(rival)}, false)
		keep(fmt.Sprint("rated ", i), stats.Rated, outcome == 'W', stats.Seat{Name: text.SeatName(rival, 0), Level: rival})
	}
	keep("online", stats.Unrated, true, stats.Seat{Name: "Bruno", Level: rules.Human, Elsewhere: true})
}

func (p *Player) tourPeople(see func(name string)) {
	p.Stage.Home()
	p.keepRatedGames()
	p.StartRated()
	p.FinishTiles()
	p.Await("Rematch")
	see("rated-ending")
	p.Tap("Rematch", "Menu")
	see("rated-pause")
	p.Stage.Home()
	p.Tap("Statistics", option("Show", "Flaming"))
	see("statistics-rating")
	p.Stage.Home()
	p.SetUpTiles("Fewer options", option("Players", "2"), text.T("Seat {number} player", "2"), "New person")
	see("person")
	p.Tap("person|Save", "Rated game")
	see("rated-setup")
	p.Tap("Start")
	see("rated-unfinished")
	p.Stage.Home()
}
