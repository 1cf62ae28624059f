package flaming

import "pyramids/rules"

// EventKind is a kind of thing that happens.
type EventKind uint8

const (
	Played    EventKind = iota // Seat put Subject on the board
	Wobbled                    // Subject has nothing beneath it, and Seat must choose its fall
	Fell                       // Subject dropped out of the cell From
	Collapsed                  // Subject does not stand, for the reason in Footing
	Exploded                   // the fire tiles in Gone blew up
	Kindled                    // Subject touches its fuel, and the die is about to be rolled
	Rolled                     // the die shows Face
	Burnt                      // Subject set fire to the Taken tiles
	Cursed                     // Subject and the two beneath it go to Seat, who is now the actor
	Drew                       // Seat drew Subject.Tile, which only that seat may see
	Passed                     // it is Seat's turn
	Won                        // Seat has won
)

// Event is one thing that happened, with all that is needed to show and explain it.
type Event struct {
	Kind    EventKind
	Seat    rules.Seat
	Subject Placed
	From    Cell
	Footing Footing
	Face    Face
	// Taken went under Seat's pile in this order, and Gone left the game.
	Taken, Gone []Placed
	// Reach is, for each burnt tile in Taken, how many steps the fire took to get there.
	Reach []int
}

// TakenBy is how many tiles some events put under a seat's pile.
func TakenBy(seat rules.Seat, events []Event) (count int) {
	for _, e := range events {
		if e.Seat == seat {
			count += len(e.Taken)
		}
	}
	return count
}
