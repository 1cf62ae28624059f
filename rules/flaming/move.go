package flaming

import (
	"strings"

	"pyramids/internal/fault"
)

// Direction is the way a tile falls.
type Direction int8

const (
	Left  Direction = -1
	Right Direction = 1
)

func (d Direction) String() string {
	if d == Left {
		return "left"
	}
	return "right"
}

// Move places Tile on Cell or, when Fall is set, chooses which way a tile falls.
type Move struct {
	Tile Tile
	Fall Direction
	Cell Cell
}

func (m Move) String() string {
	if m.Fall != 0 {
		return m.Fall.String()
	}
	return m.Tile.String() + "@" + m.Cell.String()
}

// ParseMove reads a move in either case.
func ParseMove(text string) (m Move, err error) {
	for _, d := range []Direction{Left, Right} {
		if strings.EqualFold(strings.TrimSpace(text), d.String()) {
			return Move{Fall: d}, nil
		}
	}
	tile, cell, ok := strings.Cut(text, "@")
	if !ok {
		return m, fault.New("not left, right, or a placement such as y6@1,1")
	}
	m.Tile, err = ParseTile(tile)
	if err != nil {
		return m, err
	}
	m.Cell, err = parseCell(cell)
	return m, err
}

func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}
