package bot

import "slices"

// Motive is why a move was chosen.
type Motive uint8

const (
	Wins      Motive = iota // it ends the game
	Curses                  // it hands tiles to the previous player
	Traps                   // it is safe, and leaves the next player notably few safe moves
	Sheds                   // it is safe, and is rid of a tile that is hard to place later
	Stands                  // it is safe, and keeps the best hand
	LeastHarm               // every move causes mayhem, or it is a fall; this looks cheapest
	Sacrifice               // it takes tiles although a safe move exists, because it wins more often
)

// Motive is why the move was chosen, once Step has reported it. It claims only what is sure before
// any later fall or roll. Where a Novice blunders, it is Sacrifice.
func (s *Search) Motive() Motive {
	if !s.chosen {
		return LeastHarm
	}
	k := &s.knowledge
	var g table
	random := k.seed
	k.guess(&g, &random) // for the sizes of the hands and piles; nothing below depends on a guessed tile
	hand, safe := g.seats[k.seat].hand, false
	if k.falling {
		g.fall(s.move.Fall)
	} else {
		at := &s.spots[slices.IndexFunc(s.spots, func(at spot) bool { return at.place.cell() == s.move.Cell })]
		safe = at.safe.has(s.move.Tile)
		g.play(s.move.Tile, at)
	}
	rested := g.settle() == atRest
	curses, free := g.cursed && !k.known.cursed, rested && g.count == 0
	if rested {
		g.endTurn()
	}
	switch {
	case g.won && g.turn == k.seat:
		return Wins
	case curses:
		return Curses
	case hand&safeSomewhere(s.spots) == 0:
		return LeastHarm
	case !free:
		return Sacrifice
	case safe && stuckChance(g.seats[g.turn].hand, safeSomewhere(new(spotList).find(&g.site)), everyTile&^g.seen) >= certain/2:
		return Traps
	case (heavyTiles | fireTiles).has(s.move.Tile):
		return Sheds
	default:
		return Stands
	}
}
