package flaming

import "pyramids/rules"

// Place is a kind of place for a tile.
type Place uint8

const (
	Unseen Place = iota
	OnBoard
	OutOfGame
	InHand
	InPile
)

// Whereabouts is where a tile is known to be. A tile in a hand or a pile has a Seat, and in a pile a Depth, from 1 at the top.
type Whereabouts struct {
	Place Place
	Seat  rules.Seat
	Depth int
}

// Memory is where each tile is, for a player who forgets nothing. It leaves out those that they have never seen.
type Memory map[Tile]Whereabouts

// InSight is what can be seen with no memory of who took what: the board, the tiles that are out, and the seat's own hand.
func (v *View) InSight() Memory {
	m := Memory{}
	for p := range v.Board().All {
		m[p.Tile] = Whereabouts{Place: OnBoard}
	}
	for _, t := range AllTiles() {
		if v.Gone().Has(t) {
			m[t] = Whereabouts{Place: OutOfGame}
		}
	}
	if v.Seat != rules.NoSeat {
		m.Hold(v.Seat, v.Hand(v.Seat))
	}
	return m
}

// Memory adds the tiles that each seat has taken, and so holds.
func (v *View) Memory() Memory {
	m := v.InSight()
	for seat := range rules.Seat(v.known.players) {
		m.Hold(seat, v.Hand(seat))
		for i, t := range v.Pile(seat) {
			if t != NoTile {
				m[t] = Whereabouts{InPile, seat, i + 1}
			}
		}
	}
	return m
}

// Hold puts the known tiles of a hand there.
func (m Memory) Hold(seat rules.Seat, hand []Tile) {
	for _, t := range hand {
		if t != NoTile {
			m[t] = Whereabouts{Place: InHand, Seat: seat}
		}
	}
}

// Onlooker is the view without the seat's own secrets.
func (v *View) Onlooker() View { return v.known.View(rules.NoSeat) }
