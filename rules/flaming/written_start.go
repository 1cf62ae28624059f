package flaming

import "pyramids/rules"

// shortTiles is about half of the box. A short game takes the next count that its players can share evenly.
const shortTiles = 24

// shortRolls is more rolls of the die than four fire tiles are likely to need.
const shortRolls = 48

// ShortGame is the record of a house option: a game with about half of the tiles, drawn by a deal number.
// It is written as a start, so it plays the same in any release.
func ShortGame(deal rules.Deal, o Options) rules.Record {
	tiles, random := AllTiles(), rules.Random(deal)
	rules.Shuffle(&random, tiles)
	record := StartWith(tiles, o, true)
	for n := 0; o.FireDie && n < shortRolls; n++ { // or every start would have the same rolls
		record.Dice = append(record.Dice, (&dice{deal: deal}).roll(n).String())
	}
	return record
}

// StartWith is the record of a game that is dealt from all the tiles in some order, written as a start.
// Its rolls are those of deal 1, unless it is given its own.
func StartWith(tiles []Tile, o Options, short bool) rules.Record {
	var start struct {
		Board map[Cell]Tile `json:"board,omitempty"`
		Hands [][]Tile      `json:"hands"`
		Piles [][]Tile      `json:"piles"`
		Gone  []Tile        `json:"gone,omitempty"`
	}
	share := TileCount / o.Players
	if short {
		share = (shortTiles + o.Players - 1) / o.Players
		tiles = tiles[:share*o.Players]
	}
	for range o.Players {
		inHand := min(HandSize, share)
		start.Hands, start.Piles = append(start.Hands, tiles[:inHand]), append(start.Piles, tiles[inHand:share])
		tiles = tiles[share:]
	}
	leftOver := emptyState(o, nil)
	leftOver.layLeftOvers(tiles)
	start.Board, start.Gone = leftOver.position(nil).Board, leftOver.gone.list()
	return rules.Record{Format: rules.Format, Game: rules.Flaming, Rules: rules.Encode(o), Start: rules.Encode(start), Notes: rules.Notes{Short: short}}
}
