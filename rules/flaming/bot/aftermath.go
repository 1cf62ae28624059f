package bot

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// aftermath is what a move is sure to do, before any later fall or roll.
type aftermath struct {
	move   flaming.Move
	kept   tileSet // the rest of the mover's hand
	taken  int     // from the board, by anyone
	victim rules.Seat
	cursed int // how many tiles the victim of a new Curse takes
	wins   bool

	// The rest is known only if the turn ends and the game goes on.
	rested bool
	safe   tileSet // they have a safe spot

	// And these only if a rival is next.
	next      rules.Seat
	nextCount int
	nextHand  tileSet // those that the mover has seen
	nextStuck int     // the chance of having no safe move
}

func (k *knowledge) aftermathOf(move flaming.Move) aftermath {
	var g table
	random := k.seed
	k.guess(&g, &random) // for the sizes of the hands and piles; nothing below depends on a guessed tile
	if move.Fall != 0 {
		g.fall(move.Fall)
	} else {
		at := k.spotAt(move.Cell)
		g.play(move.Tile, &at)
	}
	settle := g.foresee
	if g.fireDie {
		settle = g.settle
	}
	stop := settle()
	a := aftermath{move: move, kept: g.seats[k.seat].hand, taken: int(g.count), victim: rules.NoSeat, next: rules.NoSeat}
	if g.cursed && !k.known.cursed {
		a.victim = rules.Seat(g.before(g.turn))
		a.cursed = int(g.count - g.kept)
	}
	if stop != atRest {
		return a
	}
	g.endTurn()
	if g.won {
		a.wins = g.turn == k.seat
		return a
	}
	a.rested = true
	a.safe = safeSomewhere(new(spotList).find(&g.site))
	if g.turn != k.seat {
		next := &g.seats[g.turn]
		a.next = rules.Seat(g.turn)
		a.nextCount = next.owned.size()
		a.nextHand = next.hand & k.known.seen
		a.nextStuck = stuckChance(next.hand, a.safe, everyTile&^k.known.seen)
	}
	return a
}

func (a *aftermath) free() bool { return a.rested && a.taken == 0 }

func (a *aftermath) traps() bool { return a.next != rules.NoSeat && a.nextStuck >= certain/2 }

func (a *aftermath) letsPlay() bool { return a.next != rules.NoSeat && a.nextStuck < certain/2 }

func (a *aftermath) letsOut() bool { return a.letsPlay() && a.nextCount == 1 }

func (a *aftermath) sheds() bool { return a.free() && (heavyTiles | fireTiles).has(a.move.Tile) }
