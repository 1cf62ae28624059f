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
