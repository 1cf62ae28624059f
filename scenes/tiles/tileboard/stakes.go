package tileboard

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// Stake is the least that a move can cost its player, over every choice of fall.
type Stake struct {
	Tiles int
	Roll  bool // the fire die may add to it
	Exact bool // until it is, Tiles is a lower bound
}

// Services is what a board is told, or can ask for, that is no part of a view.
type Services struct {
	// Stake is what is known so far of a legal move. The board is told of more through Reweigh.
	Stake func(flaming.Move) Stake
	// CanAvalanche reports whether Avalanche, which has the rest of the falls played the cheapest way, is on offer.
	CanAvalanche func() bool
	Avalanche    func()
	OpenLog      func()
	// Presence is set only where the others play on devices of their own.
	Presence func(rules.Seat) Presence
	// Series goes with Presence. It gives each seat's wins, or nil before the first game has ended.
	Series func() []int
}

func (o option) curses() bool {
	return slices.ContainsFunc(o.events, func(e flaming.Event) bool { return e.Kind == flaming.Cursed })
}

func verdictColour(o option) paint.Colour {
	switch {
	case o.events == nil:
		return sprites.Gold
	case o.stake.Tiles > 0:
		return ui.Danger
	case o.stake.Roll || !o.stake.Exact:
		return sprites.Amber
	case o.curses():
		return sprites.Violet
	default:
		return ui.Good
	}
}

func paintVerdict(c *graph.Canvas, at geom.Vec, size float64, o option) {
	colour, count := verdictColour(o), text.Number(o.stake.Tiles)
	switch {
	case !o.stake.Exact:
		ui.Badge(c, at, size, "≥"+count, colour)
	case o.stake.Roll && o.stake.Tiles == 0:
		ui.Badge(c, at, size, "?", colour)
	case o.stake.Roll:
		ui.Badge(c, at, size, "+"+count+"?", colour)
	case o.stake.Tiles > 0:
		ui.Badge(c, at, size, "+"+count, colour)
	case o.curses():
		paintMark(c, at, size, sprites.Ankh, colour)
	default:
		paintMark(c, at, size, sprites.Check, colour)
	}
}

// stakeWords is needed only where the first events do not tell it all.
func stakeWords(stake Stake, events []flaming.Event) string {
	switch last := events[len(events)-1].Kind; {
	case last != flaming.Wobbled && last != flaming.Kindled && len(events) <= 3:
		return ""
	case !stake.Exact:
		return text.N(stake.Tiles, "It costs at least {n} tile, and is still being counted.", "It costs at least {n} tiles, and is still being counted.")
	case stake.Roll && stake.Tiles == 0:
		return text.T("The die decides the cost.")
	case stake.Roll:
		return text.N(stake.Tiles, "It costs at least {n} tile, and the die may add more.", "It costs at least {n} tiles, and the die may add more.")
	case stake.Tiles == 0:
		return text.T("It need cost nothing.")
	default:
		return text.N(stake.Tiles, "At best it costs {n} tile in all.", "At best it costs {n} tiles in all.")
	}
}
