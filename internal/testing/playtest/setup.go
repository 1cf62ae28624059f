package playtest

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
