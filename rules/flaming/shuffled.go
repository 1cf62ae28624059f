package flaming

import "pyramids/rules"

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

// Rolls is the faces that a legal move needs, each drawn by roll. It is for a game whose rolls are not fixed in advance.
func (s State) Rolls(m Move, roll func() Face) []Face {
	if !s.fireDie {
		return nil
	}
	s.dice, s.rolls = &dice{}, 0
	for {
		next, _, _ := s.Apply(m)
		if int(next.rolls) <= len(s.dice.fixed) {
			return s.dice.fixed
		}
		s.dice.fixed = append(s.dice.fixed, roll())
	}
}

// AddRolls fixes the next rolls of such a game, before the move that needs them is played.
func (g *Game) AddRolls(faces []Face) {
	dice := g.Now().dice
	dice.fixed = append(dice.fixed, faces...)
}
