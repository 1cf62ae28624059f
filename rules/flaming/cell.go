package flaming

import (
	"strconv"
	"strings"

	"pyramids/internal/fault"
)

// Cell is a place on the board. Row 0 is the ground, and X counts half tiles.
type Cell struct{ Row, X int }

func (c Cell) String() string { return strconv.Itoa(c.Row) + "," + strconv.Itoa(c.X) }

func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = parseCell(string(text))
	return err
}

// parseCell reads "row,x".
func parseCell(text string) (Cell, error) {
	rowText, xText, _ := strings.Cut(text, ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	x, xErr := strconv.Atoi(strings.TrimSpace(xText))
	switch {
	case rowErr != nil || xErr != nil:
		return Cell{}, fault.New("%.24q is not a cell: write row,x", text)
	case row < 0:
		return Cell{}, fault.New("%.24q is below the ground", text)
	case (row^x)&1 != 0:
		return Cell{}, fault.New("%.24q is not a cell: x is even in even rows and odd in odd rows", text)
	}
	return Cell{row, x}, nil
}

// Below is the cell that c rests on, to one side.
func (c Cell) Below(d Direction) Cell { return Cell{c.Row - 1, c.X + int(d)} }

func (c Cell) touching() [6]Cell {
	r, x := c.Row, c.X
	return [6]Cell{{r + 1, x - 1}, {r + 1, x + 1}, {r, x - 2}, {r, x + 2}, {r - 1, x - 1}, {r - 1, x + 1}}
}

// scanKey is a cell packed so that ascending keys are in scan order.
type scanKey int32

// xOffset is wider than a pyramid can wander in the longest game.
const xOffset = 1 << 23

func (c Cell) key() scanKey { return scanKey(-c.Row<<24 + c.X + xOffset) }

func (k scanKey) cell() Cell { return Cell{-int(k >> 24), int(k&(1<<24-1)) - xOffset} }
