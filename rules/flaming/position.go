package flaming

import (
	"encoding/json"
	"slices"

	"pyramids/internal/fault"
	"pyramids/rules"
)

// position is a State as `pyramids replay` prints it.
type position struct {
	Board   map[Cell]Tile `json:"board"`
	Hands   [][]Tile      `json:"hands"`
	Piles   [][]Tile      `json:"piles"`
	Turn    rules.Seat    `json:"turn"`
	Actor   rules.Seat    `json:"actor"`
	Falling *Cell         `json:"falling"`
	Winner  *rules.Seat   `json:"winner"`
	Legal   []string      `json:"legal"`
}

func (s *State) position(legal []Move) position {
	p := position{Board: map[Cell]Tile{}, Turn: s.Turn(), Actor: s.Actor(), Legal: rules.Strings(legal)}
	for placed := range s.board.All {
		p.Board[placed.Cell] = placed.Tile
	}
	for seat := range rules.Seat(s.players) {
		p.Hands = append(p.Hands, s.holdings.hand(seat))
		p.Piles = append(p.Piles, s.holdings.pile(seat))
	}
	if placed, ok := s.Falling(); ok {
		p.Falling = &placed.Cell
	}
	if s.won {
		p.Winner = new(s.Winner())
	}
	return p
}

// MarshalJSON writes the position as `pyramids replay` prints it.
func (s State) MarshalJSON() ([]byte, error) { return json.Marshal(s.position(s.Moves())) }

// writtenView is a position with null for each hidden tile, and the rest of what a seat knows.
type writtenView struct {
	position
	Seat    *rules.Seat `json:"seat"`
	Rules   Options     `json:"rules"`
	Turns   int32       `json:"turns"`
	Gone    []Tile      `json:"gone"`
	Smoking []Tile      `json:"smoking"`
	// Shown is the tiles of the seat's own hand that have been on the board, and so are known to all.
	Shown []Tile `json:"shown"`
}

func (v View) MarshalJSON() ([]byte, error) { return v.AppendJSON(nil), nil }

var errImpossible = fault.New("the position is not a possible one")

// UnmarshalJSON refuses anything that the rules could not have led to, so that whatever uses a view can trust it.
func (v *View) UnmarshalJSON(data []byte) error {
	var written writtenView
	if err := json.Unmarshal(data, &written); err != nil {
		return err
	}
	view, possible := written.view()
	if !possible {
		return errImpossible
	}
	*v = view
	return nil
}

func (w *writtenView) view() (View, bool) {
	v := View{known: emptyState(w.Rules, nil), Seat: rules.NoSeat}
	seated := func(seat rules.Seat) bool { return seat >= 0 && int(seat) < w.Rules.Players }
	if w.Rules.Check() != nil || len(w.Hands) != w.Rules.Players || len(w.Piles) != w.Rules.Players {
		return v, false
	}
	if !seated(w.Turn) || !seated(w.Actor) || w.Seat != nil && !seated(*w.Seat) || w.Turns < 0 || !w.usesEachTileOnce() {
		return v, false
	}
	if w.Seat != nil {
		v.Seat = *w.Seat
	}
	s := &v.known
	s.turn, s.actor, s.turns = uint8(w.Turn), uint8(w.Actor), w.Turns
	s.falling, s.won = w.Falling != nil, w.Winner != nil
	possible := w.layBoard(s) && w.deal(&v) && w.matchesBoard(s)
	return v, possible
}

func (w *writtenView) usesEachTileOnce() bool {
	tiles := slices.Concat(slices.Concat(w.Hands...), slices.Concat(w.Piles...), w.Gone)
	for _, t := range w.Board {
		tiles = append(tiles, t)
	}
	var used TileSet
	for _, t := range tiles {
		if t != NoTile && used.addOnce(t) != nil {
			return false
		}
	}
	return len(tiles) <= TileCount
}

func (w *writtenView) layBoard(s *State) bool {
	// No gap is wider than the tiles that could have filled it, but for the room that a start may leave.
	const widest = 2*maxStartX + 4*TileCount
	var xs []int
	for cell, t := range w.Board {
		if t == NoTile || cell.Row >= TileCount || cell.X <= -xOffset/2 || cell.X >= xOffset/2 {
			return false
		}
		xs = append(xs, cell.X)
		s.board.put(Placed{t, cell})
		s.seen.Add(t)
	}
	for _, t := range w.Gone {
		s.gone.Add(t)
		s.seen.Add(t)
	}
	for _, t := range w.Smoking {
		s.smoking.Add(t)
	}
	return !s.gone.Has(NoTile) && !s.smoking.Has(NoTile) && (len(xs) == 0 || slices.Max(xs)-slices.Min(xs) <= widest)
}

func (w *writtenView) deal(v *View) bool {
	s := &v.known
	for seat := range rules.Seat(s.players) {
		hand, pile := w.Hands[seat], w.Piles[seat]
		if len(hand) > HandSize || seat == v.Seat && slices.Contains(hand, NoTile) {
			return false
		}
		if len(hand) == 0 && !s.falling && (!s.won || seat != s.Turn()) {
			return false
		}
		s.holdings.give(seat, hand, pile)
		for i, t := range s.holdings.owned(seat) {
			secret := seat == v.Seat && i < len(hand) && !slices.Contains(w.Shown, t)
			if t != NoTile && !secret {
				s.seen.Add(t)
			}
		}
	}
	return true
}

// matchesBoard reports whether the fall and the winner are those that the tiles make.
func (w *writtenView) matchesBoard(s *State) bool {
	if s.falling {
		kind, p, found := s.trouble()
		return found && kind == Wobbled && p.Cell == *w.Falling && !s.won
	}
	if s.won && (*w.Winner != s.Turn() || len(s.holdings.owned(s.Turn())) > 0) {
		return false
	}
	return s.actor == s.turn && s.checkAtRest() == nil
}
