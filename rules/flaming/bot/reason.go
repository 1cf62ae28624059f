package bot

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Reason is a fact about a move, or about what followed it. Its Kind says which fields it fills.
// Of the others, Tile is flaming.NoTile, Seat is rules.NoSeat and Count is 0.
type Reason struct {
	Kind  ReasonKind
	Tile  flaming.Tile
	Seat  rules.Seat
	Count int
}

// ReasonKind is what a Reason asserts. A safe move causes no mayhem at all. A hard tile is stone, the millstone
// or a fire tile. "Probably" is at least an even chance, by the tiles that the mover has seen.
type ReasonKind uint8

// ReasonOutlook asserts nothing: the difference shows only when the game is played on. It is for or against a move.
const ReasonOutlook ReasonKind = 0

// For a move, from WhyGood and in TurningPoint.For.
const (
	// ReasonWins: the move is sure to win at once.
	ReasonWins ReasonKind = iota + 1
	// ReasonCurses: the move is sure to bring the Curse on Seat, who takes at least Count tiles.
	ReasonCurses
	// ReasonTraps: the move takes no tiles, and Seat, who is next and has Count tiles in all, probably has no safe move.
	ReasonTraps
	// ReasonSheds: the move takes no tiles, and plays the hard Tile.
	ReasonSheds
	// ReasonKeepsSpot: the move takes no tiles, and leaves a safe spot for Tile, which stays in the mover's hand.
	// Others play first, and may spoil it.
	ReasonKeepsSpot
	// ReasonFree: the move is sure to end the turn with no tiles taken.
	ReasonFree
	// ReasonCheapest: the move can cost as few as Count tiles (perhaps 0) with no roll, and no legal move can cost fewer.
	ReasonCheapest
	// ReasonUnsettles: the move is sure to take tiles off the board although a safe move exists, while Seat,
	// the rival with the fewest tiles, has only Count (1 to 3).
	ReasonUnsettles
)

// Against the played move, in TurningPoint.Against.
const (
	// ReasonMissesWin: playing Tile was sure to win at once, and this move was not. Tile is NoTile for a fall.
	ReasonMissesWin ReasonKind = iota + ReasonUnsettles + 1
	// ReasonLetsOut: Seat is next with one tile left, and probably has a safe spot for it.
	// If the mover had seen that tile, it is Tile, and the spot is sure.
	ReasonLetsOut
	// ReasonTakesMore: the least that the move can cost is Count tiles more than the least for the better move,
	// which needs no roll.
	ReasonTakesMore
	// ReasonRisksRoll: every cheapest way through the move reaches a roll of the die, and the better move need not.
	ReasonRisksRoll
	// ReasonNoSpot: the move left no safe spot for Tile, in the mover's hand. The better move leaves one.
	ReasonNoSpot
	// ReasonKeptHard: the hard Tile stayed in hand, where the better move plays it and takes no tiles.
	ReasonKeptHard
	// ReasonLetsOff: Seat is next, and probably has a safe move. After the better move they probably have none.
	ReasonLetsOff
)

// What happened between a move and the same seat's next, in TurningPoint.Against where Luck is set.
const (
	// ReasonBadRoll: the die was rolled for the fire Tile, and the seat took Count tiles (at least 1) from then on.
	ReasonBadRoll ReasonKind = iota + ReasonLetsOff + 1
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
