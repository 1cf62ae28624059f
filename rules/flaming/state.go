// Package flaming is the rules of Flaming Pyramids, a game by Norbert Abel.
package flaming

import (
	"cmp"
	"slices"

	"pyramids/rules"
)

// State is a position: a board at rest, or one where a tile awaits its fall.
type State struct {
	dice                 *dice   // shared, and only ever added to
	smoking              TileSet // fire tiles that rolled smoke this turn
	seen                 TileSet // tiles that have been on the board, which everyone may remember
	gone                 TileSet
	board                Board
	rolls, turns         int32
	holdings             holdings
	players, turn, actor uint8
	curse, fireDie       bool
	falling, won         bool
}

var _ rules.State[State, Move, Event] = State{}

// Turn is the seat whose turn it is.
func (s State) Turn() rules.Seat { return rules.Seat(s.turn) }

// Actor is the seat that must move now. After the Curse, that is not Turn.
func (s State) Actor() rules.Seat { return rules.Seat(s.actor) }

// Winner is the seat that has won, or rules.NoSeat.
func (s State) Winner() rules.Seat {
	if s.won {
		return s.Turn()
	}
	return rules.NoSeat
}

// Places ranks the seats by how few tiles they have left.
func (s State) Places() []int {
	counts := make([]int, s.players)
	for seat := range counts {
		counts[seat] = len(s.holdings.owned(rules.Seat(seat)))
	}
	return rules.Places(counts, cmp.Compare)
}

// IsFalling reports whether a tile awaits a direction.
func (s State) IsFalling() bool { return s.falling }

// Falling is the tile that awaits a direction, if one does.
func (s State) Falling() (Placed, bool) {
	if !s.falling {
		return Placed{}, false
	}
	_, p, _ := s.trouble()
	return p, true
}

// Moves lists the actor's legal moves.
func (s State) Moves() []Move {
	if s.won {
		return nil
	}
	if s.falling {
		return []Move{{Fall: Left}, {Fall: Right}}
	}
	spots, hand := s.board.Spots(), s.holdings.hand(s.Actor())
	moves := slices.Grow([]Move(nil), len(hand)*len(spots))
	for _, t := range hand {
		for _, spot := range spots {
			moves = append(moves, Move{Tile: t, Cell: spot})
		}
	}
	return moves
}

// Apply makes a move, and all that follows from it up to the next choice.
func (s State) Apply(m Move) (State, []Event, error) {
	if err := s.check(m); err != nil {
		return s, nil, err
	}
	r := resolution{State: s}
	r.begin(m)
	if r.mayhem() {
		r.endTurn()
	}
	return r.State, r.events, nil
}

func (r *resolution) begin(m Move) {
	if p, falling := r.Falling(); falling {
		landed := Placed{p.Tile, p.Cell.Below(m.Fall)}
		r.board.remove(p.Tile)
		r.board.put(landed)
		r.falling = false
		r.emit(Event{Kind: Fell, Subject: landed, From: p.Cell, Footing: r.board.Footing(landed)})
		return
	}
	p := Placed{m.Tile, m.Cell}
	r.holdings.playFromHand(r.Actor(), p.Tile)
	r.board.put(p)
	r.seen.Add(p.Tile)
	r.emit(Event{Kind: Played, Subject: p, Footing: r.board.Footing(p)})
}

func (r *resolution) endTurn() {
	for seat := range rules.Seat(r.players) {
		for t, ok := r.holdings.draw(seat); ok; t, ok = r.holdings.draw(seat) {
			r.events = append(r.events, Event{Kind: Drew, Seat: seat, Subject: Placed{Tile: t}})
		}
	}
	last := Won
	r.turns++
	r.won = len(r.holdings.owned(r.Turn())) == 0
	if !r.won {
		r.turn, last = (r.turn+1)%r.players, Passed
	}
	r.actor, r.smoking = r.turn, 0
	r.emit(Event{Kind: last})
}
