package solitaire

import "math/bits"

func lowest(places uint64) uint64  { return places & -places }
func highest(places uint64) uint64 { return 1 << bits.Len64(places) >> 1 }

func (s State) stock() uint64 { return s.left & s.Layout().Talon >> s.next << s.next }

// turned is the wastes and the drawn card.
func (s State) turned() uint64 { return s.left & s.Layout().Talon &^ s.stock() }

func (s State) drawn() uint64 {
	if !s.hasDrawn {
		return 0
	}
	return 1 << (s.next - 1)
}

// waste is one waste pile. A spread stock starts each pass with no gaps, so its cards go to the piles by their places.
func (s State) waste(pile int) uint64 {
	const everyThird = 0o11111111 << PyramidSize
	if s.Layout().Stock == Spread {
		return s.turned() & (everyThird << pile)
	}
	return s.turned() &^ s.drawn()
}

// inHand is the playable cards of the talon.
func (s State) inHand() uint64 {
	places := s.drawn()
	for pile := range s.Layout().Stock.Wastes() {
		places |= highest(s.waste(pile))
	}
	return places
}

// canDraw is true of an open stock's last card too, which has still to go on the waste.
func (s State) canDraw() bool { return s.stock() != 0 || s.Layout().Stock == OpenStock && s.hasDrawn }

// draw gives the places of the cards that come off the stock.
func (s *State) draw() (turned uint64) {
	kind, count := s.Layout().Stock, 3
	if kind.HasDrawnCard() {
		count = 1
	}
	for ; count > 0 && s.stock() != 0; count-- {
		turned |= lowest(s.stock())
		s.next = uint8(bits.Len64(turned))
	}
	s.hasDrawn = turned != 0 && kind.HasDrawnCard()
	return turned
}

// turnUp fills an open stock's empty place for the drawn card, and gives the card that did.
func (s *State) turnUp() Card {
	if s.Layout().Stock != OpenStock || s.hasDrawn || s.draw() == 0 {
		return NoCard
	}
	return s.deck[s.next-1]
}

func (s *State) redeal() {
	if s.Layout().Stock == Spread {
		s.gatherWastes()
	}
	s.next, s.hasDrawn = PyramidSize, false
	if !s.unlimited {
		s.redeals--
	}
}

// gatherWastes makes the new stock of the third waste, the second and then the first. The cards that are gone go behind it.
func (s *State) gatherWastes() {
	talon := s.Layout().Talon
	kept := bits.OnesCount64(s.left & talon)
	var order []Card
	for _, places := range []uint64{s.waste(2), s.waste(1), s.waste(0), talon &^ s.left} {
		order = append(order, s.cards(places)...)
	}
	copy(s.deck[PyramidSize:], order)
	s.left = s.left&^talon | (1<<kept-1)<<PyramidSize
}

// StockMove is what touching the stock asks for: a draw, or a redeal once there is nothing to draw.
func (s State) StockMove() Move {
	if s.canDraw() {
		return Move{Action: Draw}
	}
	return Move{Action: Redeal}
}

// Stock is the face-down cards, top first.
func (s State) Stock() []Card { return s.cards(s.stock()) }
