package flaming

import (
	"fmt"
	"slices"

	"pyramids/rules"
)

// Reason is why a move is not allowed.
type Reason uint8

const (
	Allowed Reason = iota
	GameOver
	FallPending
	NothingFalling
	NotATile
	NotInHand
	CellTaken
	NeedsTwoBeneath
	NotTheFirstSpot
	GroundCannotGrow
)

// Objection is what the rules have against a move, for those who word it themselves.
type Objection struct {
	Reason Reason
	Move   Move
}

// Err is the objection as a rules.Refusal in English, or nil if the move is allowed.
func (o Objection) Err() error {
	if o.Reason == Allowed {
		return nil
	}
	return rules.Refusal(o.english())
}

func (o Objection) english() string {
	switch o.Reason {
	case GameOver:
		return "The game is over."
	case FallPending:
		return "A tile is falling: choose left or right first."
	case NothingFalling:
		return "No tile is falling."
	case NotInHand:
		return fmt.Sprintf("The %s is not in the hand of the player to move.", o.Move.Tile.Name())
	case CellTaken:
		return "There is a tile there already."
	case NeedsTwoBeneath:
		return "Above the ground, a tile must be placed on two tiles."
	case NotTheFirstSpot:
		return "The first tile goes on the marked spot, 0,0."
	case GroundCannotGrow:
		return "The ground row grows one tile at a time, and only when no other spot is open."
	default:
		return "That is not a tile."
	}
}

// Object says what is against a move. Its Reason is Allowed if nothing is.
func (s State) Object(m Move) Objection { return Objection{s.against(m), m} }

func (s *State) check(m Move) error { return Objection{s.against(m), m}.Err() }

func (s *State) against(m Move) Reason {
	switch {
	case s.won:
		return GameOver
	case s.falling && m.Fall != Left && m.Fall != Right:
		return FallPending
	case s.falling:
		return Allowed
	case m.Fall != 0:
		return NothingFalling
	case m.Tile == NoTile || m.Tile > TileCount:
		return NotATile
	case !slices.Contains(s.holdings.hand(s.Actor()), m.Tile):
		return NotInHand
	case slices.Contains(s.board.Spots(), m.Cell):
		return Allowed
	case m.Cell.key().cell() == m.Cell && s.board.At(m.Cell) != NoTile:
		return CellTaken
	case m.Cell.Row > 0:
		return NeedsTwoBeneath
	case s.board.count == 0:
		return NotTheFirstSpot
	default:
		return GroundCannotGrow
	}
}
