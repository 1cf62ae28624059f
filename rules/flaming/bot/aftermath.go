package bot

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// aftermath is what a move and some falls are sure to do, before any later fall or roll.
type aftermath struct {
	move   flaming.Move
	kept   tileSet // the rest of the mover's hand
	took   tileSet // the mover
	taken  int     // from the board, by anyone
	victim rules.Seat
	cursed int // how many tiles the victim of a new Curse takes
	burns  bool
	rolls  bool
	wins   bool

	// The rest is known only if the turn ends and the game goes on.
	rested bool
	spots  []spot
	safe   tileSet // they have a safe spot

	// And these only if a rival is next.
	next      rules.Seat
	nextHand  tileSet // those that the mover has seen
	nextMay   tileSet // and all that it may hold
	nextStuck int     // the chance of having no safe move
}

func (k *knowledge) aftermathOf(move flaming.Move, falls ...flaming.Move) aftermath {
	var g table
	random := k.seed
	k.guess(&g, &random) // for the sizes of the hands and piles; nothing below depends on a guessed tile
	k.begin(&g, move)
	a := aftermath{move: move, kept: g.seats[k.seat].hand, victim: rules.NoSeat, next: rules.NoSeat}
	stop := a.resolve(&g, falls)
	a.taken = int(g.count)
	own := g.taken[:g.kept]
	switch {
	case k.known.cursed:
		own = g.taken[:g.count]
	case g.cursed:
		a.victim = rules.Seat(g.before(g.turn))
		a.cursed = int(g.count - g.kept)
	}
	for _, t := range own {
		a.took |= only(t)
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
	a.spots = slices.Clone(new(spotList).find(&g.site))
	a.safe = safeSomewhere(a.spots)
	if g.turn != k.seat {
		hand, unseen := g.seats[g.turn].hand, everyTile&^k.known.seen
		a.next = rules.Seat(g.turn)
		a.nextHand = hand &^ unseen
		a.nextMay = a.nextHand
		if hand&unseen != 0 {
			a.nextMay |= unseen
		}
		a.nextStuck = stuckChance(hand, a.safe, unseen)
	}
	return a
}

func (k *knowledge) begin(g *table, move flaming.Move) {
	if move.Fall != 0 {
		g.fall(move.Fall)
	} else {
		g.play(move.Tile, new(k.spotAt(move.Cell)))
	}
}

// resolve goes on until the board is at rest, the die is needed or the falls run out.
func (a *aftermath) resolve(g *table, falls []flaming.Move) pause {
	for {
		switch stop := g.settle(); {
		case stop == forRoll && !g.fireDie:
			a.burns = true
			g.roll(flaming.Burnout)
		case stop == forFall && len(falls) > 0:
			g.fall(falls[0].Fall)
			falls = falls[1:]
		default:
			a.rolls = stop == forRoll
			return stop
		}
	}
}

func (a *aftermath) free() bool { return a.rested && a.taken == 0 }

func (a *aftermath) traps() bool { return a.next != rules.NoSeat && a.nextStuck >= certain/2 }

func (a *aftermath) letsPlay() bool { return a.next != rules.NoSeat && a.nextStuck < certain/2 }
