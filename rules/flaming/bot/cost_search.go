package bot

import (
	"math"

	"pyramids/rules"
)

// price ranks the ways through an avalanche: two for each tile, and one for ending at a roll.
type price uint8

const (
	rollPrice price = 1
	tilePrice price = 2
	noWayYet  price = math.MaxUint8
)

func (p price) tiles() int  { return int(p / tilePrice) }
func (p price) rolls() bool { return p%tilePrice == rollPrice }

// tariff is what a search charges for a tile.
type tariff price

const (
	tilesThenRoll = tariff(tilePrice)
	rollAlone     = tariff(0)
)

func (t tariff) charge(a *avalanche) price {
	charged := price(t) * price(a.paid())
	if a.pause == forRoll {
		charged += rollPrice
	}
	return charged
}

// reachWork is how many falls take as long as one call of rollIsCertain.
const reachWork = 4

// fork is a choice of fall on the way that is being tried.
type fork struct {
	avalanche   avalanche
	fingerprint uint64
	tried       int   // of directions
	floor       price // no way through the tried directions is cheaper
}

// waySearch finds the price of the cheapest way by iterative deepening. Each pass tries every way within
// the floor, and raises the floor if none ends there. It keeps its own stack, so it can stop after any fall.
type waySearch struct {
	start    avalanche
	tariff   tariff
	floor    price // no way is cheaper
	cheapest price // of the ways followed to their end
	forks    []fork
	memo     priceMemo
	random   rules.Random // steers the dives, which change how soon the answer comes but never what it is
	work     int          // done in this advance, counted in falls
}

func (s *waySearch) begin(start avalanche, t tariff) {
	*s = waySearch{start: start, tariff: t, floor: t.charge(&start), cheapest: noWayYet}
	if start.pause != forFall {
		s.cheapest = s.floor
	}
}

// advance does about as much work as some falls. Until the least price is found, it gives a lower bound.
func (s *waySearch) advance(falls int) (least price, found bool) {
	s.work = 0
	for s.work < falls && s.floor < s.cheapest {
		if len(s.forks) == 0 {
			s.forks = append(s.forks, fork{avalanche: s.start, fingerprint: s.start.fingerprint(), floor: noWayYet})
		}
		s.tryNextFall()
	}
	if s.floor < s.cheapest {
		s.dive()
	}
	return s.floor, s.floor == s.cheapest
}

// dive follows one way at random, since a pass can spend long behind a bad first fall while good ways abound.
func (s *waySearch) dive() {
	way := s.start
	for way.pause == forFall && s.tariff.charge(&way) < s.cheapest {
		way.fall(directions[s.random.Below(len(directions))])
	}
	s.cheapest = min(s.cheapest, s.tariff.charge(&way))
}

func (s *waySearch) tryNextFall() {
	from := s.lastFork()
	direction := directions[from.tried]
	from.tried++
	s.work++
	s.forks = append(s.forks, *from)
	next := s.lastFork()
	next.avalanche.fall(direction)
	floor := s.tariff.charge(&next.avalanche)
	switch {
	case next.avalanche.pause != forFall:
		s.cheapest = min(s.cheapest, floor)
	case floor <= s.floor:
		next.fingerprint = next.avalanche.fingerprint()
		floor += s.stillToPay(next)
		if floor <= s.floor {
			next.tried = 0
			next.floor = noWayYet
			return
		}
	}
	s.backUp(floor)
}

// stillToPay is a lower bound on the rest of any way from a fork.
func (s *waySearch) stillToPay(f *fork) price {
	remembered := s.memo.stillToPay(f.fingerprint)
	if remembered > 0 {
		return remembered
	}
	if s.tariff == tilesThenRoll {
		if f.avalanche.site.collapseIsCertain() {
			return tilePrice
		}
		return 0
	}
	s.work += reachWork
	if f.avalanche.rollIsCertain() {
		return rollPrice
	}
	return 0
}

// backUp leaves the last fork, whose floor is known, and every fork that this finishes.
func (s *waySearch) backUp(floor price) {
	for {
		s.forks = s.forks[:len(s.forks)-1]
		if len(s.forks) == 0 {
			s.floor = floor
			return
		}
		last := s.lastFork()
		last.floor = min(last.floor, floor)
		if last.tried < len(directions) {
			return
		}
		floor = last.floor
		s.memo.note(last.fingerprint, floor-s.tariff.charge(&last.avalanche))
	}
}

func (s *waySearch) lastFork() *fork { return &s.forks[len(s.forks)-1] }
