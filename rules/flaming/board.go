package flaming

import "slices"

// Placed is a tile in a cell.
type Placed struct {
	Tile Tile `json:"tile"`
	Cell Cell `json:"cell"`
}

// Board is the tiles in play, kept in scan order. It is a value with no edges and no pointers.
type Board struct {
	keys  [TileCount]scanKey
	tiles [TileCount]Tile
	count uint8
}

// At is the tile in a cell, or NoTile.
func (b *Board) At(c Cell) Tile {
	if i, ok := slices.BinarySearch(b.keys[:b.count], c.key()); ok {
		return b.tiles[i]
	}
	return NoTile
}

// All yields the tiles in scan order.
func (b *Board) All(yield func(Placed) bool) {
	for i := range b.count {
		if !yield(Placed{b.tiles[i], b.keys[i].cell()}) {
			return
		}
	}
}

func (b *Board) put(p Placed) {
	i, _ := slices.BinarySearch(b.keys[:b.count], p.Cell.key())
	copy(b.keys[i+1:], b.keys[i:b.count])
	copy(b.tiles[i+1:], b.tiles[i:b.count])
	b.keys[i], b.tiles[i] = p.Cell.key(), p.Tile
	b.count++
}

func (b *Board) remove(t Tile) {
	i := slices.Index(b.tiles[:b.count], t)
	_ = slices.Delete(b.keys[:b.count], i, i+1) // it zeroes the tail, so equal boards stay ==
	_ = slices.Delete(b.tiles[:b.count], i, i+1)
	b.count--
}

// selection is the tiles of a set that are on the board, in scan order.
func (b *Board) selection(set TileSet) []Placed {
	var found []Placed
	for p := range b.All {
		if set.Has(p.Tile) {
			found = append(found, p)
		}
	}
	return found
}

// Spots is the cells where a tile may be placed, in scan order.
func (b *Board) Spots() []Cell {
	var spots, ground []Cell
	for p := range b.All {
		above := Cell{p.Cell.Row + 1, p.Cell.X + 1}
		if b.At(above.Below(Right)) != NoTile && b.At(above) == NoTile {
			spots = append(spots, above)
		}
		if p.Cell.Row == 0 {
			ground = append(ground, p.Cell)
		}
	}
	if len(ground) == 0 {
		return []Cell{{0, 0}}
	}
	for i, c := range ground[1:] {
		for x := ground[i].X + 2; x < c.X; x += 2 {
			spots = append(spots, Cell{0, x})
		}
	}
	if len(spots) == 0 {
		return []Cell{{0, ground[0].X - 2}, {0, ground[len(ground)-1].X + 2}}
	}
	return spots
}
