package bot

import (
	"math"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

var directions = [...]flaming.Direction{flaming.Left, flaming.Right}

// toll is the fewest tiles that the actor takes within some falls, or at least limit if that is no fewer.
// The actor is the player whose turn it is or, with victim, the one whom the Curse has struck. It spoils the site.
func (s *site) toll(victim bool, falls, limit int) int {
	pause := s.foresee()
	taken := int(s.kept)
	if victim {
		taken = int(s.count)
	}
	if pause == atRest || falls == 0 || taken >= limit || s.cursed != victim {
		return taken
	}
	other := *s
	other.fall(flaming.Left)
	limit = min(limit, other.toll(victim, falls-1, limit))
	if limit == taken {
		return taken
	}
	s.fall(flaming.Right)
	return min(limit, s.toll(victim, falls-1, limit))
}

// lots settles ties, by the position alone.
func (s *site) lots() rules.Random { return rules.Random(uint64(s.tiles) ^ s.salt) }

// cheapestFall is the fall that costs the actor least.
func (s *site) cheapestFall(falls int) flaming.Direction {
	random := s.lots()
	favourite := directions[random.Below(len(directions))]
	trial := *s
	trial.fall(favourite)
	least := trial.toll(s.cursed, falls, math.MaxInt)
	if least == int(s.count) {
		return favourite
	}
	trial = *s
	trial.fall(-favourite)
	if trial.toll(s.cursed, falls, least) < least {
		return -favourite
	}
	return favourite
}

// cheapestPlacement takes back the fewest tiles, and then is the heaviest.
func (s *site) cheapestPlacement(hand tileSet, spots []spot, falls int) (best tile, at *spot) {
	// A rank holds the toll, the lightness and the luck of a move, in that order. The lowest is the best.
	const tollShift, weightShift, collapseToll = 24, 16, 2
	least, random := flaming.TileCount<<(tollShift+1), s.lots()
	try := func(t tile, p *spot, leastToll int) {
		tieBreak := (math.MaxUint8-t.Weight())<<weightShift | random.Below(1<<weightShift)
		rank := leastToll<<tollShift | tieBreak
		if rank < least && !p.safe.has(t) {
			trial := *s
			trial.put(t, p.place, p.around)
			rank = trial.toll(false, falls, (least-tieBreak)>>tollShift+1)<<tollShift | tieBreak
		}
		if rank < least {
			best, at, least = t, p, rank
		}
	}
	// The likely best come first, so that most of the others need no trial.
	for i := range spots {
		for t := range (hand & spots[i].safe).all {
			try(t, &spots[i], 0)
		}
	}
	for i := range spots {
		for t := range (hand & spots[i].stands &^ spots[i].safe).all {
			try(t, &spots[i], 0)
		}
	}
	for i := 0; i < len(spots) && least >= collapseToll<<tollShift; i++ {
		for t := range (hand &^ spots[i].stands).all {
			try(t, &spots[i], collapseToll)
		}
	}
	return best, at
}

func placement(t tile, at *spot) flaming.Move { return flaming.Move{Tile: t, Cell: at.place.cell()} }
