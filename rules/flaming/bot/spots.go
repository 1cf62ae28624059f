package bot

import "pyramids/rules/flaming"

// spot is an open cell, and what may go in it.
type spot struct {
	place  place
	around neighbours
	stands tileSet
	safe   tileSet // they cause no mayhem at all
}

// spotList has room for the most spots that a board can have: three to the right of each tile.
type spotList struct {
	spots [3 * flaming.TileCount]spot
	count int
}

// find lists the open spots of a board at rest. Of a wide gap in the ground it lists both
// ends and one cell between, since those between touch nothing and so are alike.
func (l *spotList) find(s *site) []spot {
	l.count = 0
	if s.tiles == 0 {
		l.add(s, origin, neighbours{})
		return l.spots[:l.count]
	}
	var runStarts, runEnds tileSet
	for t := range s.tiles.all {
		near := &s.around[t]
		if r := near[right]; r != flaming.NoTile && near[upRight] == flaming.NoTile {
			l.add(s, s.places[t]-rowStep+1, neighbours{left: near[upLeft], right: s.around[r][upRight], downLeft: t, downRight: r})
		}
	}
	for t := range s.ground.all {
		if s.around[t][left] == flaming.NoTile {
			runStarts |= only(t)
		}
		if s.around[t][right] == flaming.NoTile {
			runEnds |= only(t)
		}
	}
	leftmost := s.first(runStarts)
	for runStarts &^= only(leftmost); runStarts != 0; {
		before, after := s.first(runEnds), s.first(runStarts)
		l.addGap(s, before, after)
		runEnds, runStarts = runEnds&^only(before), runStarts&^only(after)
	}
	if rightmost := runEnds.lowest(); l.count == 0 {
		l.add(s, s.places[leftmost]-2, neighbours{right: leftmost})
		l.add(s, s.places[rightmost]+2, neighbours{left: rightmost})
	}
	if _, smouldering := s.flaring(); smouldering != 0 { // the die is rolled again after any move
		for i := range l.count {
			l.spots[i].safe = 0
		}
	}
	return l.spots[:l.count]
}

func (l *spotList) addGap(s *site, before, after tile) {
	first, last := s.places[before]+2, s.places[after]-2
	if first == last {
		l.add(s, first, neighbours{left: before, right: after})
		return
	}
	l.add(s, first, neighbours{left: before})
	if first+2 < last {
		l.add(s, first+2, neighbours{})
	}
	l.add(s, last, neighbours{right: after})
}

// add is given all but the upper neighbours. At rest, those can only be overhangs on the tiles beside.
func (l *spotList) add(s *site, p place, n neighbours) {
	n[upLeft], n[upRight] = s.around[n[left]][upRight], s.around[n[right]][upLeft]
	stands := everyTile
	if !p.onGround() {
		stands = standsOn[n[downLeft]][n[downRight]]
	}
	safe := stands
	for _, near := range &n {
		safe &^= flaresWith[near]
	}
	if s.curse {
		safe &^= thirdOfCurse(n[downLeft], n[downRight]) | thirdOfCurse(n[upLeft], n[left]) | thirdOfCurse(n[upRight], n[right])
	}
	l.spots[l.count] = spot{p, n, stands, safe}
	l.count++
}

func safeSomewhere(spots []spot) (safe tileSet) {
	for i := range spots {
		safe |= spots[i].safe
	}
	return safe
}

// outermost reports whether the spots are the two beyond the ends of the ground row.
func outermost(spots []spot) bool {
	return len(spots) == 2 && spots[0].place.onGround() && spots[0].around[left] == flaming.NoTile
}
