package flaming

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"pyramids/internal/fault"
	"pyramids/rules"
)

// maxStartX is how far from the middle a record may start a tile.
const maxStartX = 200

// layout is a record's "start".
type layout struct {
	Board placements `json:"board"`
	Hands [][]string `json:"hands"`
	Piles [][]string `json:"piles"`
	Gone  []string   `json:"gone"` // fire tiles that all have seen leave the game
	Turn  int        `json:"turn"`
}

// placements reads a JSON object in order, since a map would hide a cell that is given twice.
type placements []Placed

func (list *placements) UnmarshalJSON(data []byte) error {
	var tiles map[string]string
	if err := rules.Decode(data, &tiles); err != nil {
		return fault.New("board: %w", err)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	_, _ = decoder.Token() // the brace; the text is known to be an object of strings
	for range tiles {
		key, _ := decoder.Token()
		_, _ = decoder.Token()
		cell, cellErr := parseCell(fmt.Sprint(key))
		tile, tileErr := ParseTile(tiles[fmt.Sprint(key)])
		if err := cmp.Or(cellErr, tileErr); err != nil {
			return fault.New("board: %w", err)
		}
		*list = append(*list, Placed{tile, cell})
	}
	if decoder.More() {
		return fault.New("board: a cell is given twice")
	}
	return nil
}

// state checks that the layout is a possible position at rest.
func (l layout) state(o Options, d *dice) (State, error) {
	s := emptyState(o, d)
	switch {
	case len(l.Hands) != o.Players:
		return s, fault.New("there are %d hands for %d players", len(l.Hands), o.Players)
	case l.Piles != nil && len(l.Piles) != o.Players:
		return s, fault.New("there are %d piles for %d players", len(l.Piles), o.Players)
	case l.Turn < 0 || l.Turn >= o.Players:
		return s, fault.New("there is no seat %d to take the turn: seats run from 0 to %d", l.Turn, o.Players-1)
	}
	s.turn, s.actor = uint8(l.Turn), uint8(l.Turn)
	if err := s.layBoard(l.Board); err != nil {
		return s, err
	}
	if err := s.putAway(l.Gone); err != nil {
		return s, fault.New("gone: %w", err)
	}
	used := s.seen
	for seat, names := range l.Hands {
		inHand := len(names)
		if inHand < 1 || inHand > HandSize {
			return s, fault.New("seat %d has %d tiles in hand, not 1 to %d", seat, inHand, HandSize)
		}
		if l.Piles != nil {
			names = slices.Concat(names, l.Piles[seat])
		}
		var tiles []Tile
		for _, name := range names {
			t, err := ParseTile(name)
			if err == nil {
				err = used.addOnce(t)
			}
			if err != nil {
				return s, fault.New("seat %d: %w", seat, err)
			}
			tiles = append(tiles, t)
		}
		s.holdings.give(rules.Seat(seat), tiles[:inHand], tiles[inHand:])
	}
	return s, s.checkAtRest()
}

func (s *TileSet) addOnce(t Tile) error {
	if s.Has(t) {
		return fault.New("%v is in the game twice", t)
	}
	s.Add(t)
	return nil
}

func (s *State) putAway(names []string) error {
	for _, name := range names {
		t, err := ParseTile(name)
		if err == nil {
			err = s.seen.addOnce(t)
		}
		if err != nil {
			return err
		}
		s.gone.Add(t)
	}
	return nil
}

func (s *State) layBoard(tiles []Placed) error {
	for _, p := range tiles {
		switch {
		case p.Cell.X < -maxStartX || p.Cell.X > maxStartX:
			return fault.New("%v is at %v, past the limit of ±%d for x", p.Tile, p.Cell, maxStartX)
		case p.Cell.Row >= TileCount:
			return fault.New("%v at %v floats with nothing beneath it", p.Tile, p.Cell)
		case s.board.At(p.Cell) != NoTile:
			return fault.New("cell %v is given twice", p.Cell)
		}
		if err := s.seen.addOnce(p.Tile); err != nil {
			return err
		}
		s.board.put(p)
	}
	return nil
}

func (s State) checkAtRest() error {
	if s.fireDie {
		s.smoking = ^TileSet(0)
	}
	kind, p, found := s.trouble()
	if !found {
		return nil
	}
	return fault.New("the board is not at rest: %w", map[EventKind]error{
		Wobbled:   fault.New("%v at %v floats with nothing beneath it", p.Tile, p.Cell),
		Collapsed: fault.New("%v at %v does not stand", p.Tile, p.Cell),
		Exploded:  fault.New("%v at %v touches another fire tile", p.Tile, p.Cell),
		Kindled:   fault.New("%v at %v touches its fuel", p.Tile, p.Cell),
		Cursed:    fault.New("%v at %v would bring the Curse", p.Tile, p.Cell),
	}[kind])
}
