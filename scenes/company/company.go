// Package company is what any game on a server has, whichever is played: the people, their reactions, the menu and the ending.
package company

import "pyramids/internal/online/protocol"

// Exits is where a table on a server leads.
type Exits struct {
	// Follow goes on to another table: the next, or the tournament that this one is part of.
	Follow func(next protocol.Code)
	// Reopen follows a refusal, a return to the lobby, or a change of seat.
	Reopen func()
	// Choose opens the host's choice of the next game, over the table.
	Choose func()
}

// Muted is whose reactions are hidden, by their colours, which they keep through a series.
type Muted [protocol.MostEntrants]bool
