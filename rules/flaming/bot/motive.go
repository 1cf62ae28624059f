package bot

// Motive is why a move was chosen.
type Motive uint8

const (
	Wins      Motive = iota // it ends the game
	Curses                  // it hands tiles to the previous player
	Traps                   // it is safe, and leaves the next player notably few safe moves
	Sheds                   // it is safe, and is rid of a tile that is hard to place later
	Stands                  // it is safe, and keeps the best hand
	LeastHarm               // every move causes mayhem, or it is a fall; this looks cheapest
	Sacrifice               // it takes tiles although a safe move exists, because it wins more often
)
