// Package rules holds what both games share: the shape of a game, deal numbers,
// history and records. Nothing under it touches the screen, the clock or a file.
package rules

import (
	"fmt"
	"slices"
)

// Seat is a place at the table, from 0.
type Seat int

// NoSeat is nobody.
const NoSeat Seat = -1

// RematchOrder moves everyone up a seat, so that the first move passes on.
func RematchOrder[T any](seats []T) []T { return slices.Concat(seats[1:], seats[:1]) }

// Move is one action of a player. Its String is how records write it.
type Move interface {
	comparable
	fmt.Stringer
}

// State is a position S with moves M that cause events E. It is a value: Apply leaves it as it was.
type State[S any, M Move, E any] interface {
	// Moves lists the legal moves. There are none once the game is over.
	Moves() []M
	// Apply gives the next position and what happened on the way, or a Refusal.
	Apply(move M) (S, []E, error)
}

// Refusal says why a move is not allowed, in a sentence for the player.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refuse formats a Refusal.
func Refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// Strings writes each item as records do. The result is never nil, so it is [] in JSON.
func Strings[T fmt.Stringer](items []T) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return texts
}
