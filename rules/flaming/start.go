package flaming

import (
	"pyramids/internal/fault"
	"pyramids/rules"
)

// Options is the rules that a game is played by.
type Options struct {
	Players int  `json:"players"`
	Curse   bool `json:"curse"`
	FireDie bool `json:"fireDie"`
}

// DefaultOptions is two players, with the Curse and without the die.
func DefaultOptions() Options { return Options{Players: MinPlayers, Curse: true} }

// Check says what is wrong with the options, if anything.
func (o Options) Check() error {
	if o.Players < MinPlayers || o.Players > MaxPlayers {
		return fault.New("the game takes %d to %d players, not %d", MinPlayers, MaxPlayers, o.Players)
	}
	return nil
}

func emptyState(o Options, d *dice) State {
	return State{dice: d, players: uint8(o.Players), curse: o.Curse, fireDie: o.FireDie}
}

// dealt shares out a numbered deal. It must never change.
func dealt(o Options, d *dice) State {
	s := emptyState(o, d)
	tiles, random := AllTiles(), rules.Random(d.deal)
	rules.Shuffle(&random, tiles)
	share := TileCount / o.Players
	for seat := range rules.Seat(o.Players) {
		s.holdings.give(seat, tiles[:HandSize], tiles[HandSize:share])
		tiles = tiles[share:]
	}
	s.layLeftOvers(tiles)
	return s
}

// layLeftOvers begins the ground row with the tiles that could not be shared. Fire tiles among them leave the game.
func (s *State) layLeftOvers(tiles []Tile) {
	for _, t := range tiles {
		s.seen.Add(t)
		if t.IsFire() {
			s.gone.Add(t)
		} else {
			s.board.put(Placed{t, Cell{0, 2 * int(s.board.count)}})
		}
	}
}
