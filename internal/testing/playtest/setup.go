package playtest

import "pyramids/internal/text"

// SetUpCards goes from the menu to the solitaire's set-up with every option unfolded, and taps on from there.
func (p *Player) SetUpCards(then ...string) { p.setUp("Play solitaire", then) }

// SetUpTiles is SetUpCards for the tile game.
func (p *Player) SetUpTiles(then ...string) { p.setUp("Play Flaming Pyramids", then) }

// setUp leaves the game that a first Play deals. No move is made in it, so the next new game puts it away.
func (p *Player) setUp(play string, then []string) {
	p.Tap(play)
	if p.Await("More options", "Menu") == "Menu" {
		p.Tap("Menu", "Main menu", play)
	}
	p.Tap("More options")
	p.Tap(then...)
}

// SeatNew makes a person, and gives them a seat of the tile game's set-up, from 1.
func (p *Player) SeatNew(seat int, name string) {
	p.Tap(text.T("Seat {number} player", text.Number(seat)), "New person")
	p.Type("Name", name)
	p.Tap("person|Save")
}
