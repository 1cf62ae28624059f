package bot

import "pyramids/rules/flaming"

// site is the board during one turn, with the tiles that its mayhem has taken so far.
// It holds no hands or piles, so looking ahead copies little.
type site struct {
	board
	smoking tileSet
	salt    uint64 // varies how ties are settled, so that a Master's playouts cannot count on them
	taken   [flaming.TileCount]tile
	count   uint8 // of taken
	kept    uint8 // how many of taken came before any Curse, and so go to the player whose turn it is
	curse   bool  // the rule is in play
	cursed  bool  // it has struck this turn
}

// pause is what mayhem stops for.
type pause uint8

const (
	atRest pause = iota
	forFall
	forRoll
)

// settle resolves mayhem until it ends, or needs a fall or a face of the die.
func (s *site) settle() pause {
	for {
		if s.loose != 0 {
			return forFall
		}
		if s.shaky != 0 {
			s.take(s.beneath(s.first(s.shaky)))
			continue
		}
		switch exploding, kindled := s.flaring(); {
		case exploding != 0:
			s.explode(s.spread(s.first(exploding), fireTiles))
		case kindled&^s.smoking != 0:
			return forRoll
		case s.curse && s.triples != 0:
			t := s.first(s.triples)
			s.cursed = true
			s.take(only(t) | s.beneath(t))
		default:
			return atRest
		}
	}
}

// foresee is settle with every roll taken for burnout.
func (s *site) foresee() pause {
	for {
		if p := s.settle(); p != forRoll {
			return p
		}
		s.roll(flaming.Burnout)
	}
}

func (s *site) fall(d flaming.Direction) {
	t := s.first(s.loose)
	p := s.places[t] + rowStep + place(d)
	s.remove(t)
	s.put(t, p, s.neighboursOf(p))
}

func (s *site) roll(face flaming.Face) {
	_, kindled := s.flaring()
	t := s.first(kindled &^ s.smoking)
	switch face {
	case flaming.Smoke:
		s.smoking |= only(t)
	case flaming.Explosion:
		s.explode(only(t))
	case flaming.Blaze:
		s.take(s.spread(t, fuelOf[t]))
	case flaming.Burnout:
		s.take(s.spread(t, fuelOf[t]))
		s.remove(t)
	}
}

func (s *site) explode(group tileSet) {
	s.take(s.touching(group) &^ fireTiles)
	for t := range group.all {
		s.remove(t)
	}
}

func (s *site) take(set tileSet) {
	for set != 0 {
		t := s.first(set)
		set &^= only(t)
		s.remove(t)
		s.taken[s.count] = t
		s.count++
	}
	if !s.cursed {
		s.kept = s.count
	}
}
