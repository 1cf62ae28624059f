package flaming

import (
	"encoding/json"

	"pyramids/rules"
)

// MarshalJSON writes the position as `pyramids replay` prints it.
func (s State) MarshalJSON() ([]byte, error) {
	position := struct {
		Board   map[Cell]Tile `json:"board"`
		Hands   [][]string    `json:"hands"`
		Piles   [][]string    `json:"piles"`
		Turn    rules.Seat    `json:"turn"`
		Actor   rules.Seat    `json:"actor"`
		Falling *Cell         `json:"falling"`
		Winner  *rules.Seat   `json:"winner"`
		Legal   []string      `json:"legal"`
	}{Board: map[Cell]Tile{}, Turn: s.Turn(), Actor: s.Actor(), Legal: rules.Strings(s.Moves())}
	for p := range s.board.All {
		position.Board[p.Cell] = p.Tile
	}
	for seat := range rules.Seat(s.players) {
		position.Hands = append(position.Hands, rules.Strings(s.holdings.hand(seat)))
		position.Piles = append(position.Piles, rules.Strings(s.holdings.pile(seat)))
	}
	if p, ok := s.Falling(); ok {
		position.Falling = &p.Cell
	}
	if s.won {
		position.Winner = new(s.Winner())
	}
	return json.Marshal(position)
}
