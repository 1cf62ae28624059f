package bot

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	forecastGuesses = 400
	forecastRounds  = 3
	// largestToll is the most tiles that a forecast tells apart.
	largestToll = 12
)

// forecast counts what follows a turn, over guesses at the hidden tiles, if everyone plays their cheapest move.
// A round ends with the mover's turn.
type forecast struct {
	tolls   [forecastRounds][flaming.MaxPlayers][largestToll + 1]int // how often a seat's turns had cost it at least so many tiles by the end of a round
	outs    [forecastRounds][flaming.MaxPlayers]int                  // how often a seat had won by the end of a round
	replies [playoutSpots]int                                        // how often the next player chose each spot
}

// play adds one guess, in which the turn has just ended.
func (f *forecast) play(g *table, mover int, dice rules.Random) {
	var list spotList
	var took [flaming.MaxPlayers]int
	for round := range forecastRounds {
		for seat := -1; seat != mover && !g.won; {
			first := round == 0 && seat < 0
			seat = g.turn
			spots := firstFew(list.find(&g.site))
			t, at := g.cheapestPlacement(g.seats[seat].hand, spots, adeptFalls)
			if first {
				f.replies[slices.Index(spots, *at)]++
			}
			g.play(t, at)
			held := g.seats[seat].owned.size()
			g.finishTurn(plan{}, &dice)
			took[seat] += g.seats[seat].owned.size() - held
		}
		if g.won {
			f.outs[round][g.turn]++
		}
		for seat := range g.players {
			for toll := range min(took[seat], largestToll) + 1 {
				f.tolls[round][seat][toll]++
			}
		}
	}
}

// step makes one more guess for both forecasts. There are none unless both turns pass to a rival.
func (c *comparison) step() (finished bool) {
	if !c.passes() {
		return true
	}
	var guessed table
	dice := c.guessWithLuck(&guessed, &c.random)
	for _, side := range []*side{&c.bad, &c.good} {
		g := guessed
		c.begin(&g, side.move)
		side.resolve(&g, side.falls)
		g.endTurn()
		side.play(&g, c.seat, dice)
	}
	c.guesses++
	return c.guesses >= forecastGuesses
}

// odds is a reason that gives how often something follows each turn.
func (c *comparison) odds(kind ReasonKind, seat, played, better int) Reason {
	r := Reason{Kind: kind, Seat: rules.Seat(seat)}
	r.Played = percent(certain * played / c.guesses)
	r.Better = percent(certain * better / c.guesses)
	return r
}

// widest is the reason whose odds differ most, if they differ by enough.
func widest(reasons []Reason, least int) Reason {
	best := plainReason(NoReason)
	for _, r := range reasons {
		if gap := max(r.Played-r.Better, r.Better-r.Played); gap >= least {
			best, least = r, gap+1
		}
	}
	return best
}

// finishes are the wins within some rounds that favour the better turn.
func (c *comparison) finishes(rounds int) (reasons []Reason) {
	bad, good := &c.bad.outs[rounds-1], &c.good.outs[rounds-1]
	var rivalsGain int
	for seat := range c.known.players {
		if seat != c.seat {
			rivalsGain += bad[seat] - good[seat]
		}
	}
	for seat := range c.known.players {
		var r Reason
		switch {
		case seat == c.seat && bad[seat] < good[seat]:
			r = c.odds(ReasonDelaysWin, seat, bad[seat], good[seat])
			r.Tiles = flaming.TileSet(c.bad.left())
		case seat != c.seat && bad[seat] > good[seat] && rivalsGain > 0:
			r = c.atReply(c.odds(ReasonLetsOut, seat, bad[seat], good[seat]))
		default:
			continue
		}
		r.Turns = rounds
		reasons = append(reasons, r)
	}
	return reasons
}

// tolls are the costs within some rounds that favour the better turn, both at some size and on average.
func (c *comparison) tolls(rounds int) (reasons []Reason) {
	for seat := range c.known.players {
		bad, good := &c.bad.tolls[rounds-1][seat], &c.good.tolls[rounds-1][seat]
		kind, sign := ReasonSpares, 1
		if seat == c.seat {
			kind, sign = ReasonStoresTrouble, -1
		}
		gain := 0
		for toll := 1; toll <= largestToll; toll++ {
			gain += sign * (good[toll] - bad[toll])
		}
		for toll := 1; toll <= largestToll && 4*gain >= c.guesses; toll++ {
			if sign*(good[toll]-bad[toll]) <= 0 {
				continue
			}
			r := c.odds(kind, seat, bad[toll], good[toll])
			r.Count = toll
			r.Turns = rounds
			if seat == c.seat {
				r.Tiles = flaming.TileSet(c.bad.kept)
			}
			reasons = append(reasons, c.atReply(r))
		}
	}
	return reasons
}

// atReply lights the spot that the next player most often chose after the played turn.
func (c *comparison) atReply(r Reason) Reason {
	likeliest := 0
	for i, count := range c.bad.replies {
		if count > c.bad.replies[likeliest] {
			likeliest = i
		}
	}
	r.Cells = []flaming.Cell{c.bad.spots[likeliest].place.cell()}
	return r
}
