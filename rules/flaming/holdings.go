package flaming

import (
	"slices"

	"pyramids/rules"
)

const (
	MinPlayers = 2
	MaxPlayers = 6
	HandSize   = 5
)

// holdings is every seat's tiles in one small array. Each seat's run is its
// hand and then its pile from the top, so drawing only moves the boundary.
type holdings struct {
	tiles  [TileCount]Tile
	starts [MaxPlayers + 1]uint8
	inHand [MaxPlayers]uint8
}

func (h *holdings) owned(seat rules.Seat) []Tile { return h.tiles[h.starts[seat]:h.starts[seat+1]] }
func (h *holdings) hand(seat rules.Seat) []Tile  { return h.owned(seat)[:h.inHand[seat]] }
func (h *holdings) pile(seat rules.Seat) []Tile  { return h.owned(seat)[h.inHand[seat]:] }

func (h *holdings) putUnder(seat rules.Seat, t Tile) {
	end := h.starts[seat+1]
	copy(h.tiles[end+1:], h.tiles[end:])
	h.tiles[end] = t
	for later := seat + 1; later <= MaxPlayers; later++ {
		h.starts[later]++
	}
}

// give sets up a seat that has nothing yet.
func (h *holdings) give(seat rules.Seat, hand, pile []Tile) {
	for _, t := range slices.Concat(hand, pile) {
		h.putUnder(seat, t)
	}
	h.inHand[seat] = uint8(len(hand))
}

func (h *holdings) playFromHand(seat rules.Seat, t Tile) {
	i := int(h.starts[seat]) + slices.Index(h.hand(seat), t)
	_ = slices.Delete(h.tiles[:], i, i+1)
	h.inHand[seat]--
	for later := seat + 1; later <= MaxPlayers; later++ {
		h.starts[later]--
	}
}

// draw takes one tile into the hand, if it has room and the pile has one.
func (h *holdings) draw(seat rules.Seat) (Tile, bool) {
	pile := h.pile(seat)
	if len(pile) == 0 || h.inHand[seat] == HandSize {
		return NoTile, false
	}
	h.inHand[seat]++
	return pile[0], true
}
