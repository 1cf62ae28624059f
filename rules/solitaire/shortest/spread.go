package shortest

// spread is the order of a spread stock in one pass. The gap counts along it, and every third card goes to the same waste.
type spread struct {
	survived uint64
	order    [talonSize]uint8
	size     int
}

// oneRedeal is what a redeal adds to survived: one for each card of the talon that is left.
func oneRedeal(left places) (survived uint64) {
	for rest := left >> talonStart; rest != 0; rest &= rest - 1 {
		survived += 1 << (2 * rest.first())
	}
	return survived
}

// arrange works the order out, by gathering the wastes once for each redeal.
func (s *spread) arrange(survived uint64) {
	s.survived = survived
	s.size = talonSize
	for i := range s.order {
		s.order[i] = talonStart + uint8(i)
	}
	for pass := uint64(0); ; pass++ {
		var gathered [talonSize]uint8
		size := 0
		for pile := packet - 1; pile >= 0; pile-- {
			for i := pile; i < s.size; i += packet {
				if survived>>(2*(s.order[i]-talonStart))&3 > pass {
					gathered[size] = s.order[i]
					size++
				}
			}
		}
		if size == 0 {
			return
		}
		s.order = gathered
		s.size = size
	}
}

// split gives the places that have been dealt to the wastes in this pass, and those that have not.
func (s *spread) split(p *position) (dealt, rest []uint8) {
	if s.survived != p.survived {
		s.arrange(p.survived)
	}
	gap := int(p.gap - talonStart)
	return s.order[:gap], s.order[gap:s.size]
}

// tops is the top card of each waste.
func (s *spread) tops(p *position) (tops places) {
	dealt, _ := s.split(p)
	for last := len(dealt) - 1; last >= len(dealt)-packet; last-- {
		for i := last; i >= 0; i -= packet {
			card := p.left & (1 << dealt[i])
			if card != 0 {
				tops |= card
				break
			}
		}
	}
	return tops
}

// stock is the places still to be dealt in this pass, in order.
func (s *spread) stock(p *position) []uint8 {
	_, rest := s.split(p)
	// A search that begins after a redeal has the cards that are gone behind its stock.
	for len(rest) > 0 && p.left&(1<<rest[len(rest)-1]) == 0 {
		rest = rest[:len(rest)-1]
	}
	return rest
}

// draw reports whether there was anything to draw.
func (s *spread) draw(p *position) bool {
	cards := min(packet, len(s.stock(p)))
	p.gap += uint8(cards)
	return cards > 0
}
