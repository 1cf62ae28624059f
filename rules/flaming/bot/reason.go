package bot

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Reason is a fact about a move, or about what followed it. Its Kind says which fields it fills.
// Of the others, Seat is rules.NoSeat and the rest are zero.
type Reason struct {
	Kind  ReasonKind
	Tile  flaming.Tile
	Seat  rules.Seat
	Count int
	Other int // the better move's Count
	// Played and Better are the chances of something after either turn, in per cent.
	Played, Better int
	Turns          int // of Seat's own, that a forecast looks ahead
	// Under is the two tiles beneath the first of Cells, or none if it is on the ground.
	Under [2]flaming.Tile
	// Tiles and Cells are what to light, in a review. The tiles are on the board or in the mover's hand.
	Tiles flaming.TileSet
	Cells []flaming.Cell
}

// ReasonKind is what a Reason asserts. A safe move causes no mayhem at all. A hard tile is stone, the millstone
// or a fire tile. "Probably" is at least an even chance, by the tiles that the mover has seen.
type ReasonKind uint8

// NoReason asserts nothing: the difference shows only when the game is played on.
const NoReason ReasonKind = 0

// For a move, from WhyGood.
const (
	// ReasonWins: the move is sure to win at once.
	ReasonWins ReasonKind = iota + 1
	// ReasonCurses: the move is sure to bring the Curse on Seat, who takes at least Count tiles.
	ReasonCurses
	// ReasonTraps: Seat, who is next, probably has no safe move. After some other move that takes no tiles, they probably have one.
	ReasonTraps
	// ReasonSheds: the move takes no tiles, and plays the hard Tile.
	ReasonSheds
	// ReasonKeepsSpot: the move leaves a safe spot for Tile, in the mover's hand. Some other move that takes no tiles leaves none.
	// Others play first, and may spoil it.
	ReasonKeepsSpot
	// ReasonCheapest: the move can cost as few as Count tiles (perhaps 0) with no roll, and every other move costs more.
	ReasonCheapest
	// ReasonUnsettles: the move is sure to take tiles off the board although a safe move exists, while Seat,
	// the rival with the fewest tiles, has only Count (1 to 3).
	ReasonUnsettles
)

// Between a played turn and a better one, each with its falls, as far as any roll of the die.
const (
	// ReasonMissesWin: the better turn wins, and the played one does not.
	ReasonMissesWin ReasonKind = iota + ReasonUnsettles + 1
	// ReasonTakesMore: the mover took Count tiles, and the better turn takes Other, which is fewer, with no roll.
	ReasonTakesMore
	// ReasonBurnsMore is ReasonTakesMore where only the played turn starts a fire.
	ReasonBurnsMore
	// ReasonPaysUp: the mover took Count tiles with no roll. The better turn takes Other, which is fewer, and then rolls the die.
	ReasonPaysUp
	// ReasonRisksRoll: only the played turn reaches a roll of the die.
	ReasonRisksRoll
	// ReasonMissesCurse: only the better turn brings the Curse, on Seat, who takes at least Count tiles.
	ReasonMissesCurse
	// ReasonOpensSpot: Seat is next. Cells are safe for tiles that they may hold, and after the better turn no cell is.
	ReasonOpensSpot
	// ReasonFitsKnown: Seat is next, and is known to hold Tile, which is safe in Cells. After the better turn it is safe nowhere.
	ReasonFitsKnown
	// ReasonLetsOff: Seat is next, and has a safe move, in Cells, with the chance Played. Better is much less.
	ReasonLetsOff
	// ReasonLetsOut is the first of four forecasts, in which everyone plays their cheapest move from then on.
	// Seat wins within Turns with the chance Played, and Better is much less.
	ReasonLetsOut
	// ReasonDelaysWin: the mover wins within Turns with the chance Played, and Better is much more.
	ReasonDelaysWin
	// ReasonSpares: Seat's next Turns (one or three) cost them at least Count tiles with the chance Played, and Better is much more.
	ReasonSpares
	// ReasonStoresTrouble: the mover's next Turns (one or three) cost at least Count tiles with the chance Played, and Better is much less.
	ReasonStoresTrouble
	// ReasonTookHard: the mover took the hard Tile, which the better turn does not take. That leaves them fewer hard tiles.
	ReasonTookHard
	// ReasonKeptHard: the hard Tile stayed in hand. The better turn is rid of it, and leaves the mover fewer hard tiles.
	ReasonKeptHard
	// ReasonNoSpot: the played turn left no safe spot for Tile, in the mover's hand. The better turn leaves one.
	ReasonNoSpot
	// ReasonLastOfColour: the played Tile was the last of its colour in hand. The better turn keeps it, and every other colour.
	ReasonLastOfColour
	// ReasonKeptFire: the fire Tile stayed in hand, and the better turn plays it. The tile played was no fire tile.
	ReasonKeptFire
	// ReasonKeptHeavy: Tile stayed in hand, and the better turn is rid of it. It is at least twice as heavy as the tile played.
	ReasonKeptHeavy
)

// showsAfter is whether the reason is about the board that the played turn left.
func (k ReasonKind) showsAfter() bool {
	return k >= ReasonOpensSpot && k <= ReasonStoresTrouble || k == ReasonNoSpot
}

// What happened between a move and the same seat's next, where TurningPoint.Luck is set.
const (
	// ReasonBadRoll: the die was rolled for the fire Tile, and the seat took Count tiles (at least 1) from then on.
	ReasonBadRoll ReasonKind = iota + ReasonKeptHeavy + 1
	// ReasonDrew: the seat drew Tile, which it had never seen, and had no safe move at all on its next turn.
	ReasonDrew
	// ReasonRivalHeld: Seat played Tile, which had not been seen before. Count is how many tiles that left them: 0 is a win.
	ReasonRivalHeld
)

func plainReason(kind ReasonKind) Reason { return Reason{Kind: kind, Seat: rules.NoSeat} }

func tileReason(kind ReasonKind, t tile) Reason {
	return Reason{Kind: kind, Tile: t, Seat: rules.NoSeat}
}

func countReason(kind ReasonKind, count int) Reason {
	return Reason{Kind: kind, Seat: rules.NoSeat, Count: count}
}
