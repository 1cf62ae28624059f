package flaming

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"pyramids/internal/fault"
)

// Kind is what a tile is made of.
type Kind uint8

const (
	Straw Kind = iota
	Wood
	Stone
	Millstone
	Coal
	Blowtorch
)

func (k Kind) String() string {
	return [...]string{"straw", "wood", "stone", "millstone", "coal", "blowtorch"}[k]
}

// Colour is a set of colours. Only the millstone has more than one.
type Colour uint8

const (
	Red Colour = 1 << iota
	Green
	Yellow
	Blue
	EveryColour = Red | Green | Yellow | Blue
)

func (c Colour) String() string {
	switch c {
	case Red:
		return "red"
	case Green:
		return "green"
	case Yellow:
		return "yellow"
	case Blue:
		return "blue"
	default:
		return "every colour"
	}
}

// Tile is one of the 45, numbered from 1. The numbering feeds the shuffle, so it must never change.
type Tile uint8

// NoTile is an empty cell, or a tile that a player cannot see.
const NoTile Tile = 0

// TileCount is the number of tiles in the box.
const TileCount = 45

type tileFacts struct {
	kind   Kind
	colour Colour
	weight int
}

var box = func() (facts [TileCount + 1]tileFacts) {
	list := facts[:1]
	for kind, weights := range [][]int{Straw: {2, 4, 6}, Wood: {10, 20, 30, 40}, Stone: {60, 100, 120}} {
		for _, weight := range weights {
			for colour := Red; colour <= Blue; colour <<= 1 {
				list = append(list, tileFacts{Kind(kind), colour, weight})
			}
		}
	}
	copy(facts[len(list):], []tileFacts{
		{Millstone, EveryColour, 200}, {Coal, Green, 1}, {Coal, Yellow, 1}, {Blowtorch, Red, 7}, {Blowtorch, Blue, 7},
	})
	return facts
}()

// AllTiles lists the box: straw, wood and stone by weight and colour, the millstone, the fire tiles.
func AllTiles() []Tile {
	tiles := make([]Tile, TileCount)
	for i := range tiles {
		tiles[i] = Tile(i + 1)
	}
	return tiles
}

func (t Tile) Kind() Kind     { return box[t].kind }
func (t Tile) Colour() Colour { return box[t].colour }
func (t Tile) Weight() int    { return box[t].weight }

// IsFire reports whether t is a coal or a blowtorch.
func (t Tile) IsFire() bool { return t.Kind() >= Coal }

// Burns reports whether t is a fire tile and other is its fuel.
func (t Tile) Burns(other Tile) bool {
	return other != NoTile && (t.IsFire() && other.Kind() == Straw || t.Kind() == Blowtorch && other.Kind() == Wood)
}

// String is the tile as records write it, such as "g40".
func (t Tile) String() string {
	if t.Kind() == Millstone {
		return "m200"
	}
	return t.Colour().String()[:1] + strconv.Itoa(t.Weight())
}

// Name is the tile as a player says it, such as "green wood 40".
func (t Tile) Name() string {
	if t.Kind() == Millstone {
		return "millstone 200"
	}
	return fmt.Sprintf("%v %v %d", t.Colour(), t.Kind(), t.Weight())
}

var tilesByName = func() map[string]Tile {
	names := map[string]Tile{}
	for _, t := range AllTiles() {
		names[t.String()] = t
	}
	return names
}()

// ParseTile reads a tile in either case.
func ParseTile(text string) (Tile, error) {
	if t, ok := tilesByName[strings.ToLower(strings.TrimSpace(text))]; ok {
		return t, nil
	}
	return NoTile, fault.New("%.20q is not a tile", text)
}

// MarshalJSON writes a tile that is not known as null.
func (t Tile) MarshalJSON() ([]byte, error) {
	if t == NoTile {
		return []byte("null"), nil
	}
	return []byte(`"` + t.String() + `"`), nil
}

func (t *Tile) UnmarshalText(text []byte) (err error) {
	*t, err = ParseTile(string(text))
	return err
}

// TileSet is a set of tiles.
type TileSet uint64

func (s TileSet) Has(t Tile) bool { return s>>t&1 != 0 }
func (s *TileSet) Add(t Tile)     { *s |= 1 << t }

// list is the set's tiles in the order of the box.
func (s TileSet) list() []Tile {
	tiles := []Tile{}
	for rest := uint64(s); rest != 0; rest &= rest - 1 {
		tiles = append(tiles, Tile(bits.TrailingZeros64(rest)))
	}
	return tiles
}
